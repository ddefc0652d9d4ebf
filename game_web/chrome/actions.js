/** The things that a player can ask for, each from the toolbar or the menu, and by a key. */

import { keyOf } from "../board/keys.js";
import { el, setAttribute } from "../dom.js";
import { unlockSound } from "../felt/sound.js";
import { say } from "../words.js";
import { icon } from "./icons.js";

/**
 * @typedef {object} Action
 * @property {string} [id] What `before` finds it by.
 * @property {string} label
 * @property {() => unknown} run
 * @property {"toolbar" | "games" | "help" | "options"} [place] The toolbar, or a group of the menu. Without one, it has only its key.
 * @property {string} [icon] The strokes of a path in a box of 24.
 * @property {string} [key] One character, in lower case.
 * @property {boolean} [repeats] Whether holding its key, or a double tap, runs it again.
 * @property {() => boolean} [isOn] Makes it a switch in the menu.
 * @property {() => boolean} [enabled]
 */

export class Actions {
  /** @type {Action[]} */
  all = [];
  toolbar = el("div", { class: "cf-toolbar", role: "group", "aria-label": say("action.toolbar") });
  /** @type {Map<Action, HTMLElement>} */
  #buttons = new Map();

  /** @param {HTMLElement} app Keys work while the focus is inside it. */
  constructor(app) {
    app.addEventListener("keydown", (event) => {
      const action = this.#actionFor(event);
      if (!action) return;
      event.preventDefault();
      if (!event.repeat || action.repeats) this.#run(action);
    });
  }

  /**
   * @param {Action} action
   * @param {{before?: string}} [order] The id of the action that it goes before.
   */
  add(action, { before } = {}) {
    const at = before ? this.all.findIndex(({ id }) => id === before) : -1;
    const next = this.#buttons.get(this.all[at]) ?? null;
    this.all.splice(at < 0 ? this.all.length : at, 0, action);
    if (action.place !== "toolbar") return;
    const { label, key = null } = action;
    const title = key ? say("action.with-key", { label, key: key.toUpperCase() }) : label;
    const attributes = {
      type: "button",
      class: "cf-tool",
      title,
      "aria-keyshortcuts": key,
      "data-repeats": action.repeats ?? false,
      onclick: () => this.#run(action),
    };
    const button = el("button", attributes, icon(action.icon ?? ""), el("span", {}, label));
    this.toolbar.insertBefore(button, next);
    this.#buttons.set(action, button);
    this.refresh();
  }

  /** Dims the buttons that would do nothing. They stay focusable, so the focus is never lost. */
  refresh() {
    for (const [action, button] of this.#buttons)
      setAttribute(button, "aria-disabled", action.enabled?.() === false ? "true" : null);
  }

  /** Runs even a dimmed action, since a move still on its way may be about to enable it. @param {Action} action */
  #run(action) {
    unlockSound();
    action.run();
  }

  /** @param {KeyboardEvent} event */
  #actionFor(event) {
    const { ctrlKey, metaKey, altKey, shiftKey, target, defaultPrevented } = event;
    if (
      altKey ||
      defaultPrevented ||
      /** @type {Element} */ (target).matches("input, select, textarea")
    )
      return undefined;
    /** @type {Record<string, string>} */
    const chords = { z: shiftKey ? "y" : "u", y: "y" };
    const wanted = ctrlKey || metaKey ? chords[keyOf(event)] : keyOf(event);
    return wanted ? this.all.find((action) => action.key === wanted) : undefined;
  }
}
