/** A panel is a modal dialog inside the game's element, which exists only while it is open. */

import { ruleSets } from "../catalog.js";
import { closeButton, el, keepFocus } from "../dom.js";
import { inWords, say } from "../words.js";

/** @typedef {import("../chrome/chrome.js").Game & {actions: import("../chrome/actions.js").Actions}} Game */

/**
 * @param {HTMLElement} element The game's.
 * @param {string} title
 * @param {import("../dom.js").Child[]} content
 */
export function openPanel(element, title, ...content) {
  element.querySelector("dialog")?.close();
  const close = closeButton(say("panel.close"), () => panel.close());
  const heading = el(
    "div",
    { class: "cf-panel-head" },
    el("div", { role: "heading", "aria-level": 2 }, title),
    close,
  );
  // Focusable so that it can be scrolled from the keyboard.
  const body = el(
    "div",
    { class: "cf-panel-body", tabindex: 0, role: "group", "aria-label": title },
    ...content,
  );
  /** @type {HTMLDialogElement} */
  const panel = el("dialog", { class: "cf-panel", "aria-label": title }, heading, body);
  let pressedOutside = false;
  panel.addEventListener("pointerdown", ({ target }) => (pressedOutside = target === panel));
  panel.addEventListener(
    "click",
    ({ target }) => pressedOutside && target === panel && panel.close(),
  );
  panel.addEventListener("close", () => {
    panel.remove();
    keepFocus(element);
  });
  element.append(panel);
  if (element.isConnected) panel.showModal(); // The game may have left the page while the panel's code loaded.
  return panel;
}

/**
 * A control with its label, and perhaps a line of explanation.
 * @param {string} label
 * @param {HTMLElement} control
 * @param {string} [help]
 */
export function field(label, control, help) {
  return el(
    "label",
    { class: "cf-field" },
    el("span", {}, label, help && el("small", {}, help)),
    control,
  );
}

/**
 * @param {Record<string, string>} choices Labels by value.
 * @param {string} chosen
 * @param {(value: string) => void} onChange
 */
export function select(choices, chosen, onChange) {
  const options = Object.entries(choices).map(([value, label]) =>
    el("option", { value, selected: value === chosen }, label),
  );
  return el("select", { onchange: (event) => onChange(event.target.value) }, ...options);
}

/**
 * A list of the site's rule sets, and of the chosen rules if they are not among those.
 * @param {{rules: string, rulesLabel: string}} chosen
 * @param {(rules: string) => void} onChange
 */
export function selectRules({ rules, rulesLabel }, onChange) {
  const offered = Object.values(ruleSets).filter(({ hidden }) => !hidden);
  const labels = Object.fromEntries(offered.map(({ text, label }) => [text, inWords(label)]));
  return select({ ...labels, [rules]: rulesLabel }, rules, onChange);
}

/** @param {string} [title] */
export const section = (title = "") => el("div", { class: "cf-section", role: "heading", "aria-level": 3 }, title);

/** A button with a line about it. @type {(name: Node, about: string, onclick: () => unknown) => HTMLElement} */
export const listItem = (name, about, onclick) =>
  el("button", { type: "button", class: "cf-item", onclick }, el("span", {}, name, el("small", {}, about)));

/** A place for the result of something done in a panel, which is read out when it changes. */
export const statusLine = () => el("div", { class: "cf-status", role: "status" });

/**
 * A link in a box, to copy by hand.
 * @param {string} label
 * @param {string} link
 */
export const linkField = (label, link) =>
  field(label, el("input", { type: "text", readonly: true, value: link, onfocus: ({ target }) => target.select() }));

/**
 * Tells whether the browser let a field's link be copied. If not, the link is shown and selected.
 * @param {HTMLElement} box From `linkField`.
 * @param {(box: HTMLElement) => unknown} [show] Puts it in the page, if it is not there yet.
 */
export async function copyLink(box, show) {
  const input = /** @type {HTMLInputElement} */ (box.lastElementChild);
  try {
    await navigator.clipboard.writeText(input.value);
    return true;
  } catch {
    show?.(box);
    input.focus();
    return false;
  }
}
