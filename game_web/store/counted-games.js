/** How far each recent game has been counted in the statistics, so that two tabs never count one twice. */

import { expect, store } from "./storage.js";

const NAME = "counted";
const VERSION = 1;
const KEPT = 200;

/**
 * Notes that a game was begun or won, and tells whether that is news.
 * @param {string} game Its id when it was dealt.
 * @param {"played" | "won"} event
 */
export function isFirstCount(game, event) {
  /** @type {string[]} */
  const counted =
    store.read(NAME, "store.unreadable.statistics", ({ version, events }) => {
      expect(version === VERSION && Array.isArray(events));
      return events;
    }) ?? [];
  const entry = `${game} ${event}`;
  if (counted.includes(entry)) return false;
  store.write(NAME, { version: VERSION, events: [...counted, entry].slice(-KEPT) });
  return true;
}
