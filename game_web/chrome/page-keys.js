/** A game that its page is about takes its keys at once, and is where "Skip to content" leads. */

/** These go on scrolling the page and following its links, until the game has the focus. */
const PAGE_KEYS = /^( |Enter|Home|End|ArrowUp|ArrowDown)$/;
const CONTROLS = "a, button, input, select, textarea, summary, dialog, canfield-game, [contenteditable]";

/** @param {import("./chrome.js").Game} game */
export function takePageKeys({ element, felt, signal }) {
  function isInView() {
    const { top, height } = element.getBoundingClientRect();
    return top + height / 2 > 0 && top + height / 2 < Math.max(innerHeight, height);
  }

  /** @param {KeyboardEvent} event */
  function passOn(event) {
    const target = /** @type {Element} */ (event.target);
    if (PAGE_KEYS.test(event.key) || target.closest(CONTROLS) || !isInView()) return;
    const isTaken = !felt.board.element.dispatchEvent(new KeyboardEvent("keydown", event));
    if (!isTaken) return;
    event.preventDefault();
    event.stopPropagation();
    if (!element.contains(document.activeElement)) felt.board.element.focus({ preventScroll: true });
  }

  /** @param {MouseEvent} event */
  function skip(event) {
    if (!(/** @type {Element} */ (event.target).closest(".md-skip"))) return;
    event.preventDefault();
    event.stopPropagation();
    element.scrollIntoView({ block: "nearest" });
    felt.cursor.restore(true);
  }

  addEventListener("keydown", passOn, { capture: true, signal });
  addEventListener("click", skip, { capture: true, signal });
}
