/** Building elements. Text always goes in as text, so nothing a user typed can become markup. */

/** @typedef {Node | string | null | false | undefined} Child */

/**
 * An element with attributes and children. `onclick` and the like take listeners; false and null are left out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | null | ((event: any) => unknown)>} [attributes]
 * @param {Child[]} children
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value !== false && value !== null)
      element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...children.filter((child) => typeof child === "string" || child instanceof Node));
  return element;
}

/**
 * A decorative drawing, from markup of our own.
 * @param {string} className
 * @param {string} viewBox
 * @param {string} markup
 */
export function svg(className, viewBox, markup) {
  const drawing = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  drawing.setAttribute("class", className);
  drawing.setAttribute("viewBox", viewBox);
  drawing.setAttribute("aria-hidden", "true");
  drawing.innerHTML = markup;
  return drawing;
}

/**
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {{primary?: boolean, repeats?: boolean}} [options] `repeats`: each tap of a quick run counts.
 */
export function button(label, onclick, { primary = false, repeats = false } = {}) {
  return el(
    "button",
    { type: "button", class: primary ? "cf-button cf-primary" : "cf-button", "data-repeats": repeats, onclick },
    label,
  );
}

/**
 * @param {string} label
 * @param {() => unknown} onclick
 */
export const closeButton = (label, onclick) =>
  el("button", { type: "button", class: "cf-close", "aria-label": label, onclick }, "×");

/**
 * Sets an attribute, or removes it for null, touching the element only when that changes it.
 * @param {Element} element
 * @param {string} name
 * @param {string | null} value
 */
export function setAttribute(element, name, value) {
  if (element.getAttribute(name) === value) return;
  if (value === null) element.removeAttribute(name);
  else element.setAttribute(name, value);
}

/**
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** Pixels on the screen to one of an element's own, in a page that scales or zooms it. @param {HTMLElement} element */
export const scaleOf = (element) => element.getBoundingClientRect().width / element.offsetWidth;

/**
 * Gives the focus back to the board that `part` belongs to, if it was lost with something that closed.
 * @param {Element | null} part
 */
export function keepFocus(part) {
  const game = part?.closest("canfield-game");
  const focused = document.activeElement;
  if (!game || (game.contains(focused) && focused?.getClientRects().length)) return;
  /** @type {HTMLElement | null} */ (game.querySelector(".cf-board"))?.focus({ preventScroll: true });
}
