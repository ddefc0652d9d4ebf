/**
 * What the page's presses have in common. The later taps of a double or triple tap are told from the
 * first, since what lay under it may have changed, and so is a touch that only stops the page's scrolling.
 */

/** From one tap's release to the next press. Nobody sees a new card and decides on it this quickly. */
const GAP_MS = { mouse: 500, touch: 400 };
/** How far apart, in pixels, two taps of one finger may land. */
const REACH = 24;
/** A page that moved this lately is still gliding. */
const GLIDE_MS = 80;

/**
 * @typedef {object} Press
 * @property {PointerEvent} down
 * @property {Element} target
 * @property {Element | null} game The one that the target, or its panel, was in.
 * @property {string | undefined} pile The one that the target was in.
 * @property {Press | null} repeats The tap that this one follows as part of one gesture.
 * @property {boolean} brakes Whether it stopped the page from gliding.
 * @property {number} [tappedAt] When it was released, if that was where it began.
 */

/** The latest press. @type {Press | null} */
export let press = null;
/** @type {Press | null} */
let before = null;
let glidedAt = -Infinity;
let wasSwipe = false;

/** @type {(a: MouseEvent, b: MouseEvent) => number} */
export const distance = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

/**
 * @param {Press} next
 * @param {number} gap
 */
function tapBefore({ down, game }, gap) {
  if (!before?.tappedAt || before.game !== game) return null;
  const isQuick = Math.abs(down.timeStamp - before.tappedAt) < gap;
  return isQuick && distance(down, before.down) < REACH ? before : null;
}

/** @type {<Type extends keyof WindowEventMap>(type: Type, listener: (event: WindowEventMap[Type]) => unknown) => void} */
const watch = (type, listener) => addEventListener(type, listener, { capture: true, passive: true });

watch("pointerdown", (down) => {
  const target = /** @type {Element} */ (down.target);
  const isMouse = down.pointerType === "mouse";
  before = press;
  press = {
    down,
    target,
    game: (target.closest("dialog") ?? target).closest("canfield-game"),
    pile: target.closest("[data-pile]")?.getAttribute("data-pile") ?? undefined,
    repeats: null,
    brakes: !isMouse && down.timeStamp - glidedAt < GLIDE_MS,
  };
  if (!isMouse) press.repeats = tapBefore(press, GAP_MS.touch);
  wasSwipe = false;
});
// A mouse counts its own clicks, by the player's system settings.
watch("mousedown", ({ detail }) => {
  if (press?.down.pointerType === "mouse" && detail > 1)
    press.repeats = tapBefore(press, GAP_MS.mouse);
});
watch("pointerup", (up) => {
  if (press && distance(up, press.down) < REACH) press.tappedAt = up.timeStamp;
});
watch("pointercancel", () => (wasSwipe = true));
watch("scroll", ({ timeStamp }) => wasSwipe && (glidedAt = timeStamp));

/**
 * Drops a click on a control that appeared under the finger during the gesture, such as a sheet's
 * button after the move that ended the game, or a panel's backdrop after the tap that opened it.
 * A double tap presses a button once, unless it has `data-repeats`, as Undo has, and selects no text.
 * @param {HTMLElement} element
 * @param {AbortSignal} signal
 */
export function ignoreStrayClicks(element, signal) {
  /** @param {Element} target */
  const controlOf = (target) => target.closest("button, label, summary, dialog, .cf-board");
  /** @param {MouseEvent} click */
  function check(click) {
    const target = /** @type {Element} */ (click.target);
    if (!press?.tappedAt || !click.detail || click.timeStamp - press.tappedAt > GAP_MS.mouse) return;
    let first = press;
    while (first.repeats) first = first.repeats;
    const [meant, hit] = [controlOf(first.target), controlOf(target)];
    const isOther = meant !== hit && meant?.textContent !== hit?.textContent;
    const actsOnce = hit?.matches("button:not([data-repeats])");
    if (!(first === press ? isOther && first.pile : isOther || actsOnce)) return;
    click.preventDefault();
    click.stopPropagation();
  }
  element.addEventListener("click", check, { capture: true, signal });
  element.addEventListener("mousedown", (down) => press?.repeats?.target.closest("button") && down.preventDefault(), { signal });
}
