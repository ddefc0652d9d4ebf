/** Every page loads this. It fetches a feature's module only when a page has a use for it. */

import { orRenew } from "../release.js";
import { loadWords } from "../words.js";

/** @type {Record<string, () => Promise<{install: (element: HTMLElement) => unknown}>>} */
const FEATURES = {
  "canfield-try": () => import("./try-it.js"),
  "canfield-walkthrough": () => import("./walkthrough.js"),
  "canfield-puzzles": () => import("./puzzles.js"),
};

// Custom elements hear of their own arrival, so they need nothing from a theme that swaps pages.
for (const [name, load] of Object.entries(FEATURES)) {
  class Feature extends HTMLElement {
    /** @type {Promise<unknown> | undefined} */
    installed;

    connectedCallback() {
      this.installed ??= orRenew(Promise.all([load(), loadWords(this)])).then(([feature]) =>
        feature.install(this),
      );
    }
  }
  if (!customElements.get(name)) customElements.define(name, Feature);
}
