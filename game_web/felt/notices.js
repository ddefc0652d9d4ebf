/** What the felt says: brief remarks, warnings that stay, announcements for screen readers, and the loading bar. */

import { button, closeButton, el, keepFocus } from "../dom.js";
import { runtime } from "../engine/runtime.js";
import { say } from "../words.js";

const REMARK_MS = 3500;
const WARNING_MS = 20_000;

export class Notices {
  #remark = el("div", { class: "cf-notice", hidden: true, "aria-hidden": "true" });
  #spoken = el("div", { class: "cf-spoken", role: "status", "aria-live": "polite" });
  #warnings = el("div", { class: "cf-warnings" });
  #bar = el("progress", { max: 1, "aria-label": say("load.progress") });
  #loading = el("div", { class: "cf-notice cf-loading" }, say("load.waiting"), this.#bar);
  #failure = el("div", { class: "cf-notice cf-failure", role: "alert" });
  #timer = 0;
  element = el("div", { class: "cf-notices" }, this.#warnings, this.#remark, this.#spoken);

  /** @param {AbortSignal} signal */
  constructor(signal) {
    let hasRun = false;
    const showRuntime = () => {
      hasRun ||= runtime.state === "ready";
      // The download is most of the wait, and starting Python the rest.
      this.#bar.value = 0.04 + 0.86 * runtime.progress;
      this.#loading.remove();
      this.#failure.remove();
      if (runtime.state === "loading") this.element.append(this.#loading);
      if (runtime.state !== "failed") return;
      const again = () => (hasRun ? location.reload() : runtime.start());
      this.#failure.replaceChildren(
        el("span", {}, say("load.not-started", { cause: runtime.failure })),
        button(say("load.retry"), again, { primary: true }),
      );
      this.element.append(this.#failure);
    };
    runtime.addEventListener("change", showRuntime, { signal });
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
    showRuntime();
  }

  /** For screen readers alone. A new node each time, so that the same words are spoken again. @param {string} text */
  announce(text) {
    this.#spoken.replaceChildren(el("span", {}, text));
  }

  /** Shows a few words until the next move, or for a moment. @param {string} text */
  remark(text, milliseconds = REMARK_MS) {
    clearTimeout(this.#timer);
    this.#remark.hidden = !text;
    this.#remark.textContent = text;
    if (!text) return;
    this.announce(text);
    this.#timer = setTimeout(() => this.remark(""), milliseconds);
  }

  /** Shows something that the player should not miss. @param {string} text */
  warn(text) {
    const dismiss = closeButton(say("table.dismiss"), () => {
      warning.remove();
      keepFocus(this.element);
    });
    /** @type {HTMLElement} */
    const warning = el(
      "div",
      { class: "cf-notice cf-warning", role: "alert" },
      el("span", {}, text),
      dismiss,
    );
    this.#warnings.replaceChildren(...[...this.#warnings.children].slice(-2), warning);
    setTimeout(() => warning.remove(), WARNING_MS);
  }
}
