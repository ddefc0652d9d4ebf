/** Versioned JSON in the browser's storage, which may be blocked, full or damaged. Play goes on regardless. */

import { failure } from "../words.js";

const PREFIX = "canfield.";
/** What is stored under names that start so makes room for the rest, the oldest first. */
export const SPARE = "finished.";

/** Fires "trouble" for each new thing that the player should be told. */
class Store extends EventTarget {
  /** Troubles that no game has shown yet. @type {import("../words.js").Message[]} */
  unshown = [];
  #hasAskedToPersist = false;
  /** @type {Set<string>} */
  #reported = new Set();
  /** What could not be written, kept for as long as the page is open. @type {Map<string, string>} */
  #unwritten = new Map();

  /** The stored names that start with `start`. @param {string} start */
  names(start) {
    const stored = this.#attempt(() => Object.keys(localStorage)) ?? [];
    const keys = new Set([...stored, ...this.#unwritten.keys()]);
    return [...keys]
      .filter((key) => key.startsWith(PREFIX + start))
      .map((key) => key.slice(PREFIX.length));
  }

  /**
   * The value under a name, or null. One that `check` rejects is set aside, never overwritten.
   * @template T
   * @param {string} name
   * @param {string} trouble The id of what to say if it cannot be read.
   * @param {(data: any) => T} check Throws on a value that it cannot use.
   */
  read(name, trouble, check) {
    const text = this.#text(name);
    if (text === null) return null;
    try {
      return check(JSON.parse(text));
    } catch {
      this.setAside(name, trouble);
      return null;
    }
  }

  /**
   * @param {string} name
   * @param {unknown} value
   */
  write(name, value) {
    const [key, text] = [PREFIX + name, JSON.stringify(value)];
    if (this.#put(key, text)) this.#unwritten.delete(key);
    else this.#unwritten.set(key, text);
  }

  /** @param {string} name */
  remove(name) {
    this.#unwritten.delete(PREFIX + name);
    this.#attempt(() => localStorage.removeItem(PREFIX + name));
  }

  /**
   * @param {string} name
   * @param {string} trouble
   */
  setAside(name, trouble) {
    const text = this.#text(name);
    if (text !== null && this.#put(`${PREFIX}unreadable.${Date.now()}.${name}`, text))
      this.remove(name);
    this.#report(trouble);
  }

  /**
   * Calls `listener` when another tab changes the name that `watched` gives.
   * @param {() => string} watched
   * @param {() => void} listener
   * @param {AbortSignal} [signal]
   */
  watch(watched, listener, signal) {
    addEventListener("storage", ({ key }) => key === PREFIX + watched() && listener(), { signal });
  }

  /**
   * Asks the browser not to clear the storage by itself, as Safari may after a week without a visit.
   * Firefox would put the question to the player in mid-move, and clears storage only when its disk is full.
   */
  persist() {
    const wouldPrompt = navigator.userAgent.includes("Gecko/");
    if (!this.#hasAskedToPersist && !wouldPrompt) navigator.storage?.persist?.().catch(() => {});
    this.#hasAskedToPersist = true;
  }

  /** A note that lasts as long as this tab. @param {string} name */
  readForTab(name) {
    return this.#attempt(() => sessionStorage.getItem(PREFIX + name));
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  writeForTab(name, text) {
    this.#attempt(() => sessionStorage.setItem(PREFIX + name, text));
  }

  /** @param {string} name */
  #text(name) {
    return (
      this.#unwritten.get(PREFIX + name) ?? this.#attempt(() => localStorage.getItem(PREFIX + name))
    );
  }

  /**
   * @param {string} key
   * @param {string} text
   */
  #put(key, text) {
    const isSpare = key.startsWith(PREFIX + SPARE);
    for (;;) {
      try {
        return (localStorage.setItem(key, text), true);
      } catch {
        const [oldest] = isSpare ? [] : this.#spareKeys();
        this.#report(oldest ? "store.made-room" : isSpare ? "store.unkept" : "store.unsaved");
        if (!oldest) return false;
        localStorage.removeItem(oldest);
      }
    }
  }

  #spareKeys() {
    const keys = this.#attempt(() => Object.keys(localStorage)) ?? [];
    const time = (/** @type {string} */ key) => Number(localStorage.getItem(key)?.match(/"at":(\d+)/)?.[1] ?? 0);
    return keys.filter((key) => key.startsWith(PREFIX + SPARE)).sort((a, b) => time(a) - time(b));
  }

  /**
   * @template T
   * @param {() => T} access
   */
  #attempt(access) {
    try {
      return access();
    } catch {
      this.#report("store.unsaved");
      return null;
    }
  }

  /** @param {string} trouble */
  #report(trouble) {
    if (this.#reported.has(trouble)) return;
    this.#reported.add(trouble);
    this.unshown.push({ id: trouble });
    this.dispatchEvent(new Event("trouble"));
  }
}

export const store = new Store();

/**
 * For the checks that `store.read` takes.
 * @param {unknown} condition
 * @param {string} [fault] The id of a message.
 * @returns {asserts condition}
 */
export function expect(condition, fault = "store.unexpected") {
  if (!condition) throw failure({ id: fault });
}

/** @param {unknown} value */
export const isCount = (value) => Number.isSafeInteger(value) && /** @type {number} */ (value) >= 0;
