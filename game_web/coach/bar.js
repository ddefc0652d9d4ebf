/** The bar under the board where the coach speaks. It stays until closed, so the cards keep still. */

import { button, closeButton, el } from "../dom.js";
import { say, sentences } from "../words.js";
import { floats, place } from "./float.js";

/** A button. With nothing to run it keeps its place, dimmed. @typedef {[message: string, run: (() => unknown) | null, options?: {repeats: boolean}]} Choice */

/**
 * Shows a message, bold between its asterisks, and gives the same for a screen reader.
 * @param {HTMLElement} box
 * @param {string} id
 * @param {Record<string, unknown>} values `spoken` is `text` with its cards named.
 * @param {HTMLElement | null} [link]
 */
export function write(box, id, values, link) {
  const parts = say(id, values).split("*");
  const words = parts.map((part, i) => (i % 2 ? el("b", {}, part) : part));
  box.replaceChildren(el("span", {}, ...words, link && " ", link));
  const spoken = say(id, { ...values, text: values.spoken });
  return sentences(spoken.replaceAll("*", ""), link?.textContent);
}

/**
 * Replaces a row's buttons. If one of them had the focus, the first new one takes it.
 * @param {HTMLElement} row
 * @param {(Choice | false)[]} choices
 */
export function offer(row, choices) {
  const hadFocus = row.contains(document.activeElement);
  const buttons = choices
    .filter((choice) => choice !== false)
    .map(([id, run, options]) => {
      const made = button(say(id), () => run?.(), options);
      if (!run) made.setAttribute("aria-disabled", "true");
      return made;
    });
  row.replaceChildren(...buttons);
  if (hadFocus) buttons[0]?.focus({ preventScroll: true });
}

export class Bar {
  #felt;
  #words = el("div", { class: "cf-coach-words", tabindex: 0, role: "note" });
  #buttons = el("div", { class: "cf-coach-buttons" });

  /**
   * @param {import("../mount.js").Parts} game
   * @param {() => void} onClose
   */
  constructor({ felt, dock, signal }, onClose) {
    this.#felt = felt;
    this.element = el(
      "div",
      { class: "cf-coach", role: "group", "aria-label": say("coach.name"), hidden: true },
      this.#words,
      this.#buttons,
      closeButton(say("coach.close"), onClose),
    );
    this.element.addEventListener("keydown", ({ key }) => key === "Escape" && onClose());
    dock.append(this.element);
    let width = 0;
    const observer = new ResizeObserver(([{ contentRect }]) => {
      if (floats(this.element) || contentRect.width !== width) requestAnimationFrame(() => this.#fit(true));
      width = contentRect.width;
    });
    observer.observe(felt.element);
    signal.addEventListener("abort", () => observer.disconnect());
  }

  /** Words are never cut off. A docked bar keeps the most room that it has needed, so the cards stay still. */
  #fit(isAfresh = false) {
    const { style } = this.#words;
    if (isAfresh) style.removeProperty("--cf-most");
    place(this.element, this.#felt.element);
    if (!floats(this.element)) style.setProperty("--cf-most", `${this.#words.offsetHeight}px`);
  }

  /**
   * Changes the buttons, and keeps the words.
   * @param {string} state
   * @param {(Choice | false)[]} choices
   */
  offer(state, choices) {
    this.element.dataset.coach = state;
    offer(this.#buttons, choices);
  }

  /**
   * @param {string} state For styles and tests. The passing ones are not read out.
   * @param {string} id
   * @param {(Choice | false)[]} choices
   * @param {Record<string, unknown>} [values]
   * @param {HTMLElement | null} [link]
   */
  show(state, id, choices, values = {}, link = null) {
    // The coach and the tutor take turns.
    for (const bar of this.element.parentElement?.querySelectorAll(".cf-coach") ?? []) bar.toggleAttribute("hidden", bar !== this.element);
    const spoken = write(this.#words, id, values, link);
    this.offer(state, choices);
    this.#fit();
    if (state !== "idle" && state !== "thinking") this.#felt.notices.announce(spoken);
  }

  /**
   * Changes the words without reading them out, and keeps the buttons, which may be under a finger.
   * @param {string} id
   * @param {Record<string, unknown>} values
   */
  reword(id, values) {
    write(this.#words, id, values);
  }

  hide() {
    const hadFocus = this.element.contains(document.activeElement);
    this.element.hidden = true;
    this.#words.style.removeProperty("--cf-most");
    if (hadFocus) this.#felt.cursor.restore(true);
  }
}
