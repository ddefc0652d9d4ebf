/** The <canfield-game> element. It stays small: the game itself loads when one nears the viewport. */

import { isSupported } from "./browsers.js";
import { el } from "./dom.js";
import { runtime } from "./engine/runtime.js";
import { orRenew } from "./release.js";
import "./session/arrival.js"; // It must see every change of page, with or without a game.
import { loadStylesheet } from "./styles/load.js";
import { causeOf, loadWords, say } from "./words.js";

const STYLESHEETS = ["canfield.css", "styles/board.css"];
const NEAR = "300px";
const FAST_LINK_MS = 100;
const PATIENCE_MS = 20_000;

/** @typedef {import("./mount.js").Mounted} Mounted */

/** On a slow link the cards come first, since Python's download would take most of it. */
function isLinkFast() {
  const [own] = performance.getEntriesByName(import.meta.url);
  return !own || own.duration < FAST_LINK_MS;
}

/** This module may run while the page is still being read, before its scripts listen for the game's events. */
const parsed = new Promise((done) =>
  document.readyState === "loading" ? addEventListener("DOMContentLoaded", done) : done(null),
);

export class CanfieldGame extends HTMLElement {
  static observedAttributes = ["rules", "deal", "moves"];

  /** Aborted when the element leaves the page, which undoes everything that mounting did. */
  #life = new AbortController();
  #watching = false;
  /** @type {Mounted | null} */
  #mounted = null;

  connectedCallback() {
    this.#life = new AbortController();
    this.#watching = true;
    const { signal } = this.#life;
    this.dataset.state = "loading";
    const observer = new IntersectionObserver(
      (entries) => {
        if (!entries.some((entry) => entry.isIntersecting)) return;
        observer.disconnect();
        void this.#mount(signal);
      },
      { rootMargin: NEAR },
    );
    observer.observe(this);
    signal.addEventListener("abort", () => observer.disconnect());
  }

  disconnectedCallback() {
    this.#watching = false;
    this.#mounted = null;
    this.#life.abort();
  }

  attributeChangedCallback() {
    if (!this.#watching) return;
    this.disconnectedCallback();
    this.connectedCallback();
  }

  /**
   * The parts that the site's other modules build on, once the game can be played.
   * @returns {Promise<Mounted>}
   */
  async whenReady() {
    while (!this.#mounted) {
      await new Promise((resolve) =>
        this.addEventListener("canfield-ready", resolve, { once: true }),
      );
    }
    return this.#mounted;
  }

  /** @param {AbortSignal} signal */
  async #mount(signal) {
    if (!isSupported) return this.#turnAway();
    // With no core to spare, Python would hold up the cards. `mount` starts it once they show.
    if (isLinkFast() && navigator.hardwareConcurrency > 2) runtime.start();
    // A module's download cannot be watched or cancelled. If it does arrive, the game replaces this.
    const timer = setTimeout(() => {
      if (!signal.aborted && !this.querySelector(".cf-app")) this.#offerReload(say("load.slow"));
    }, PATIENCE_MS);
    try {
      const modules = orRenew(Promise.all([import("./mount.js"), loadWords(this)]));
      const [[{ mount }]] = await Promise.all([modules, ...STYLESHEETS.map(loadStylesheet)]);
      await parsed;
      const mounted = await mount(this, signal);
      if (signal.aborted) return;
      this.#mounted = mounted;
      this.dataset.state = "ready";
      this.dispatchEvent(new Event("canfield-ready", { bubbles: true }));
    } catch (error) {
      if (signal.aborted) return;
      this.#offerReload(say("load.failed", { cause: causeOf(error) }));
      this.dataset.state = "failed";
    } finally {
      clearTimeout(timer);
    }
  }

  async #turnAway() {
    await Promise.all([loadWords(this), loadStylesheet(STYLESHEETS[0])]);
    this.replaceChildren(el("p", { role: "alert" }, say("load.old-browser")));
    this.dataset.state = "failed";
  }

  /** A browser never fetches a failed module again, so only a reload can retry. @param {string} text */
  #offerReload(text) {
    const retry = el("button", { onclick: () => location.reload() }, say("load.retry"));
    this.replaceChildren(el("p", { role: "alert" }, text, " ", retry));
  }
}

// A page that opens with a game says so by asking for the board, and Python need not wait for its theme.
if (isSupported && document.querySelector("link[rel=modulepreload][href$='/mount.js']") && isLinkFast()) runtime.start();

if (!customElements.get("canfield-game")) customElements.define("canfield-game", CanfieldGame);
