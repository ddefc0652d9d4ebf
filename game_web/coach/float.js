/** On a low stage the coach floats over the felt, as taking room from it would rearrange the cards. */

import { scaleOf } from "../dom.js";

/** Shares of the felt's width to try. */
const WIDTHS = [1, 0.66];
const WIDEST = 440;
const STEP = 6;
/** Covering this much of any other card is as bad as covering a pixel of one that matters. */
const WEIGHT = 200;
const MATTERS = ".cf-hinted, .cf-hinted-target, .cf-aimed, .cf-aimed-target";

/** @typedef {{left: number, top: number, width: number, height: number}} Box */

/** @param {Box} a @param {Box} b */
function overlap(a, b) {
  const width = Math.min(a.left + a.width, b.left + b.width) - Math.max(a.left, b.left);
  const height = Math.min(a.top + a.height, b.top + b.height) - Math.max(a.top, b.top);
  return Math.max(0, width) * Math.max(0, height);
}

/** @param {HTMLElement} bar */
export const floats = (bar) => getComputedStyle(bar).position === "absolute";

/**
 * Puts the bar where it hides none of the marked cards, and as little of the rest as it can.
 * @param {HTMLElement} bar
 * @param {HTMLElement} felt
 */
export function place(bar, felt) {
  Object.assign(bar.style, { left: "", top: "", width: "" });
  if (!bar.offsetParent || !floats(bar)) return;
  const scale = scaleOf(felt);
  const boxOf = (/** @type {Element} */ element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return new DOMRect(x / scale, y / scale, width / scale, height / scale);
  };
  const [stage, area] = [bar.offsetParent, felt].map(boxOf);
  const obstacles = [...felt.querySelectorAll(".cf-card, .cf-slot, .cf-strip")].map((each) => ({
    box: boxOf(each),
    weight: each.matches(MATTERS) ? WEIGHT : each.matches(".cf-slot") ? 0.3 : 1,
  }));
  let best = { cost: Infinity, left: 0, top: 0, width: 0 };
  for (const share of WIDTHS) {
    const width = Math.min(WIDEST, Math.floor(share * area.width));
    bar.style.width = `${width}px`;
    const height = bar.offsetHeight;
    const lowest = Math.max(stage.top, area.bottom - height);
    for (let top = lowest; top >= stage.top; top -= STEP) {
      for (let left = area.left; left + width <= area.right + 1; left += STEP) {
        const spot = { left, top, width, height };
        const hidden = obstacles.reduce((sum, { box, weight }) => sum + weight * overlap(box, spot), 0);
        // Among equals, the bottom of the felt and its middle.
        const cost = hidden + lowest - top + Math.abs(left + width / 2 - area.left - area.width / 2);
        if (cost < best.cost) best = { cost, left, top, width };
      }
    }
  }
  Object.assign(bar.style, {
    left: `${best.left - stage.left}px`,
    top: `${best.top - stage.top}px`,
    width: `${best.width}px`,
  });
}
