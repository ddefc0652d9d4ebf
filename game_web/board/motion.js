/**
 * Animation. Only a card's face ever moves: the card itself, which takes taps, is already where the
 * engine says it is. So nothing waits for an animation, and any of them can be cut short.
 */

/** @typedef {{x: number, y: number}} Point */

const EASE = "cubic-bezier(.25, .8, .3, 1)";
const FLYING = 100;
const PACES = { slow: 1.8, normal: 1, fast: 0.55, off: 0 };
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** The factor on every duration; 0 for no animation. @param {keyof typeof PACES} speed */
export function paceOf(speed) {
  return reducedMotion.matches ? 0 : PACES[speed];
}

/** @param {Element} card */
export const faceOf = (card) => /** @type {HTMLElement} */ (card.firstElementChild);

/** @type {WeakMap<Element, {animation: Animation, takeOff: number}>} */
const running = new WeakMap();

/** @param {HTMLElement} card */
export const isHeld = (card) => card.classList.contains("cf-lifted");

/** @param {HTMLElement} card */
export const isAway = (card) => isHeld(card) || running.has(card);

/** How far a card's face is from the card. @param {HTMLElement} card */
export function offsetOf(card) {
  const { e: x, f: y } = new DOMMatrix(
    isAway(card) ? getComputedStyle(faceOf(card)).transform : "",
  );
  return { x, y };
}

/** Puts a card's face back on the card at once. @param {HTMLElement} card */
export function settle(card) {
  if (!isAway(card)) return;
  running.get(card)?.animation.cancel();
  clearTimeout(running.get(card)?.takeOff);
  running.delete(card);
  card.style.zIndex = faceOf(card).style.transform = "";
  card.classList.remove("cf-lifted");
}

/**
 * The z-index is set rather than animated, which leaves every frame to the compositor.
 * @param {HTMLElement} card
 * @param {Keyframe[]} frames
 * @param {KeyframeAnimationOptions} timing
 * @param {{waiting?: number, flying?: number}} [layers] The card's z-index during the delay, and after.
 */
function play(card, frames, timing, { flying, waiting } = {}) {
  settle(card);
  const animation = faceOf(card).animate(frames, { fill: "backwards", ...timing });
  animation.onfinish = () => running.get(card)?.animation === animation && settle(card);
  const rise = () => (card.style.zIndex = String(flying ?? ""));
  const waits = timing.delay && waiting !== undefined;
  if (waits) card.style.zIndex = String(waiting);
  else rise();
  running.set(card, { animation, takeOff: waits ? setTimeout(rise, timing.delay) : 0 });
}

/**
 * Brings a card's face to the card from `from` pixels away.
 * @param {HTMLElement} card
 * @param {Point} from
 * @param {{pace: number, delay?: number, order?: number, layer?: number, turns?: boolean, slides?: boolean}} options
 *   `layer` is its z-index while it waits, `turns` whether it was face down, and `slides` whether it stays in its pile.
 */
export function fly(card, from, { pace, delay = 0, order = 0, layer, turns = false, slides = false }) {
  const duration = pace * (slides ? 200 : Math.min(360, 170 + Math.hypot(from.x, from.y) * 0.3));
  const start = `translate(${from.x}px, ${from.y}px) scaleX(${turns ? 0 : 1})`;
  const timing = { duration, delay: delay * pace, easing: EASE };
  const frames = [{ transform: start }, { transform: "none" }];
  play(card, frames, timing, slides ? {} : { waiting: layer, flying: FLYING + order });
}

/**
 * @param {HTMLElement} card
 * @param {number} pace
 */
export function shake(card, pace) {
  const frames = [0, -7, 6, -4, 2, 0].map((x) => ({ transform: `translateX(${x}%)` }));
  play(card, frames, { duration: 300 * pace, easing: "ease-out" });
}

/**
 * The won deck streams out into a turning ring, and back.
 * @param {{card: HTMLElement, at: Point}[]} cards Those that leave first come first.
 * @param {{centre: Point, radius: Point, pace: number}} ring
 */
export function celebrate(cards, { centre, radius, pace }) {
  const STEPS = 36;
  const TURNS = 1.25;
  cards.forEach(({ card, at }, order) => {
    const ring = Array.from({ length: STEPS + 1 }, (_, step) => {
      const angle = (step / STEPS) * TURNS * 2 * Math.PI;
      const x = centre.x + radius.x * Math.sin(angle) - at.x;
      const y = centre.y - radius.y * Math.cos(angle) - at.y;
      return {
        transform: `translate(${x}px, ${y}px) rotate(${angle}rad) scale(.72)`,
        offset: 0.07 + (0.84 * step) / STEPS,
      };
    });
    /** @param {number} turns */
    const rest = (turns) => ({ transform: `translate(0, 0) rotate(${turns}turn) scale(1)` });
    const timing = {
      duration: 4200 * pace,
      delay: order * 54 * pace,
      fill: /** @type {const} */ ("none"),
    };
    play(card, [rest(0), ...ring, rest(1)], timing, { waiting: 0, flying: FLYING + 60 - order });
  });
}

/**
 * Moves a picture that is no card to its place from `from`, then removes it.
 * @param {HTMLElement} picture
 * @param {string} from A transform.
 * @param {number} duration
 */
export function passBy(picture, from, duration) {
  const frames = [{ transform: from }, { transform: "none" }];
  const flight = picture.animate(frames, { duration, easing: "ease-out" });
  flight.onfinish = flight.oncancel = () => picture.remove();
}
