/** Decides when a game shows the stock strip, which is fetched the first time that it does. */

import { el, setAttribute } from "../dom.js";
import { orRenew } from "../release.js";
import { settings } from "../store/settings.js";
import { say } from "../words.js";

const KEY = "k";
const LEGEND_MS = 7000;

export class StripSwitch {
  /** Settles once the strip has its room, if the game starts with it. */
  ready;
  #felt;
  #signal;
  /** What the page or a review has asked for, which outranks the setting. @type {boolean | null} */
  #forced;
  /** @type {import("./strip.js").StockStrip | undefined} */
  #strip;
  /** @type {HTMLElement | undefined} */
  #button;

  /**
   * @param {HTMLElement} element
   * @param {import("../felt/felt.js").Felt} felt
   * @param {AbortSignal} signal
   */
  constructor(element, felt, signal) {
    this.#felt = felt;
    this.#signal = signal;
    this.#forced = element.hasAttribute("strip") || (element.hasAttribute("bare") ? false : null);
    settings.addEventListener("change", () => this.#apply(), { signal });
    this.ready = this.#apply();
  }

  get #isOn() {
    return this.#forced ?? settings.values.strip;
  }

  /**
   * Puts the switch in the header. Rules with no waste have neither switch nor strip.
   * @param {HTMLElement} app
   * @param {import("../chrome/actions.js").Actions} actions
   */
  offer(app, actions) {
    const label = say("strip.title");
    const run = () => this.#toggle();
    const attributes = {
      type: "button",
      class: "cf-strip-switch",
      role: "switch",
      "aria-label": label,
      "aria-keyshortcuts": KEY,
      title: say("action.with-key", { label, key: KEY.toUpperCase() }),
      onclick: run,
    };
    const button = (this.#button = el("button", attributes, say("strip.switch")));
    app.querySelector(".cf-header")?.append(button);
    actions.add({ id: "strip", label, key: KEY, run });
    this.#felt.addEventListener("scene", () => {
      button.hidden = !this.#felt.board.scene?.piles.waste;
    });
    void this.#apply();
  }

  /** Shows the strip for a while, without changing the player's setting. @param {AbortSignal} signal */
  showUntil(signal) {
    const before = this.#forced;
    this.#force(true);
    signal.addEventListener("abort", () => this.#force(before));
  }

  /** @param {boolean | null} forced */
  #force(forced) {
    this.#forced = forced;
    void this.#apply();
  }

  #toggle() {
    if (this.#button?.hidden) return;
    const strip = !this.#isOn;
    this.#forced = null;
    settings.update({ strip });
    this.#felt.notices.remark(strip ? say("strip.legend") : "", LEGEND_MS);
  }

  async #apply() {
    if (this.#button) setAttribute(this.#button, "aria-checked", String(this.#isOn));
    if (this.#isOn && !this.#strip) {
      const module = await orRenew(import("./strip.js")).catch(() => null);
      if (!module) return this.#felt.notices.warn(say("strip.not-loaded"));
      this.#strip ??= new module.StockStrip(this.#felt, this.#signal);
    }
    this.#strip?.turn(this.#isOn);
  }
}
