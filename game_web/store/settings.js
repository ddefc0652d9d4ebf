/** The player's settings, shared by every game in every tab. */

import { expect, store } from "./storage.js";

const VERSION = 1;

const DEFAULTS = {
  oneTap: true,
  safeMoves: false,
  autoFinish: true,
  outlook: false,
  tutor: false,
  showTime: true,
  showMoves: true,
  markLast: true,
  /** The rules that the player last made in Choose a game. */
  ownRules: "",
  /** Whether the line for a first visit has been read. */
  welcomed: false,
  strip: false,
  face: /** @type {"auto" | "full" | "big"} */ ("auto"),
  back: "lattice",
  fourColours: false,
  felt: "site",
  leftHanded: false,
  speed: /** @type {"slow" | "normal" | "fast" | "off"} */ ("normal"),
  sound: true,
  volume: 0.6,
};

/** The values that a setting may take. @type {Record<string, unknown[]>} */
export const CHOICES = {
  face: ["auto", "full", "big"],
  back: ["lattice", "scales", "sunburst", "tartan"],
  felt: ["site", "ocean", "wine", "violet", "slate"],
  speed: ["slow", "normal", "fast", "off"],
};

/** @typedef {typeof DEFAULTS} Values */

/**
 * @param {string} name
 * @param {unknown} value
 */
function isAllowed(name, value) {
  if (name === "ownRules") return typeof value === "string";
  if (name === "volume") return typeof value === "number" && value >= 0 && value <= 1;
  return Object.hasOwn(CHOICES, name) ? CHOICES[name].includes(value) : typeof value === "boolean";
}

/** @param {object} values @returns {Partial<Values>} */
export const allowedSettings = (values) =>
  Object.fromEntries(Object.entries(values).filter(([name, value]) => isAllowed(name, value)));

/** @returns {Values} */
function load() {
  const stored = store.read("settings", "store.unreadable.settings", (data) => {
    expect(data.version === VERSION);
    return allowedSettings(data.values);
  });
  return { ...DEFAULTS, ...stored };
}

/** Fires "change". */
class Settings extends EventTarget {
  values = load();

  constructor() {
    super();
    store.watch(
      () => "settings",
      () => this.#take(load()),
    );
  }

  /** @param {Partial<Values>} changes */
  update(changes) {
    this.#take({ ...this.values, ...changes });
    store.write("settings", { version: VERSION, values: this.values });
  }

  /** @param {Values} values */
  #take(values) {
    this.values = values;
    this.dispatchEvent(new Event("change"));
  }
}

export const settings = new Settings();
