/**
 * Saved games. Each has a name of its own, so a link, an example or another tab adds a game and never
 * replaces one. A "place" is where a game is resumed: the usual game for some rules, a link or an example.
 */

import { columnsOf, pilesOf } from "../engine/scene.js";
import { expect, isCount, store } from "./storage.js";
import { canSay } from "../words.js";

const VERSION = 1;
const PREFIX = "game.";
const UNREADABLE = "store.unreadable.game";
/** Older games are forgotten, except the newest in each usual place and the latest day's deals. */
const KEPT = 30;
const USUAL = "usual ";

/**
 * @typedef {object} SavedGame
 * @property {number} version
 * @property {string} id
 * @property {string} [firstId] The id that it was dealt with, if a second tab has made it a separate game.
 * @property {string[]} places
 * @property {number} revision Tells whether another tab has written since.
 * @property {number} savedAt
 * @property {string} save The engine's save, which holds the game and its undo history.
 * @property {import("../engine/types.js").Scene} scene Shown until the engine has started.
 * @property {string} kind How the deal was chosen: "random", "daily", "chosen", "link", "example"...
 * @property {import("../words.js").Message | string} note The same, for the player. Older saves hold words.
 * @property {number} [day] Of a deal of the day, as 20270131.
 * @property {number} start The move that Restart goes back to.
 * @property {number} [restartedFrom] The move that Undo goes back to, until the next one is made.
 * @property {number} [restartedAt] Likewise the clock's seconds, if that Restart began a replay.
 * @property {number} [replays] How often it has been restarted after a win.
 * @property {number} seconds
 * @property {number} earlierSeconds Older saves keep the time before a restart apart.
 * @property {"never" | "not yet" | "played" | "won"} counted In the statistics.
 * @property {boolean} touched Whether the player has made a move in it.
 * @property {boolean} assisted
 * @property {boolean} [peeked] Whether Peek has shown a move, so that a win adds nothing to the streak.
 * @property {boolean} [imported] Until it is played on, it is never forgotten and pushes out no other.
 * @property {string | null} previous The game that this one replaced.
 * @property {string | null} next The game that replaced this one, until that was undone.
 */

const newId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/** @param {string} rules */
export const usualPlace = (rules) => USUAL + rules;

/** @param {SavedGame} game */
export const isInProgress = (game) => game.touched && game.scene.home < 52;

/**
 * @param {Pick<SavedGame, "places" | "save" | "scene" | "kind"> & Partial<SavedGame>} fields
 * @returns {SavedGame}
 */
export function newSavedGame(fields) {
  const progress = {
    start: 0,
    seconds: 0,
    earlierSeconds: 0,
    touched: false,
    assisted: false,
    previous: null,
    next: null,
  };
  return {
    version: VERSION,
    id: newId(),
    revision: 0,
    savedAt: 0,
    note: "",
    counted: "not yet",
    ...progress,
    ...fields,
  };
}

/** @param {any} scene */
function checkScene(scene) {
  const names = Object.keys(scene.piles).sort();
  expect(columnsOf(scene).length && names.join() === pilesOf(scene).sort().join());
  expect(Object.values(scene.targets).every(Array.isArray));
  expect(
    [scene.rules, scene.rulesLabel, scene.deal].every((text) => typeof text === "string") &&
      /^[A2-9TJQK]$/.test(scene.baseRank),
  );
  for (const { cards, hidden } of Object.values(scene.piles)) {
    expect(
      isCount(hidden) &&
        hidden < 52 &&
        cards.every((/** @type {string} */ card) => /^[A2-9TJQK][CDHS]$/.test(card)),
    );
  }
}

/**
 * @param {any} game
 * @returns {SavedGame}
 */
export function checkGame(game) {
  expect(game.version === VERSION && Array.isArray(game.places));
  expect([game.id, game.save, ...game.places].every((text) => typeof text === "string"));
  expect(
    [game.revision, game.savedAt, game.start, game.seconds, game.earlierSeconds].every(isCount),
  );
  checkScene(game.scene);
  return canSay(game.note) ? game : { ...game, note: "" };
}

/** @param {string | null} id */
export function readGame(id) {
  return store.read(PREFIX + id, UNREADABLE, (game) => {
    expect(game.id === id);
    return checkGame(game);
  });
}

/** Newest first. */
export function readGames() {
  const games = store.names(PREFIX).map((name) => readGame(name.slice(PREFIX.length)));
  return games.filter((game) => game !== null).sort((a, b) => b.savedAt - a.savedAt);
}

/** The game that a plain visit to a place resumes. @param {string} place */
export const gameAt = (place) => tabsGame(place) ?? readGames().find((game) => game.places.includes(place));

/** The game that this tab last played in a place. @param {string} place */
export function tabsGame(place) {
  const id = store.readForTab(place);
  return id ? readGame(id) : null;
}

/**
 * @param {SavedGame} game
 * @param {string[]} places
 */
export function claimForTab(game, places) {
  for (const place of places) store.writeForTab(place, game.id);
}

/** @param {SavedGame} game */
export function wasChangedElsewhere(game) {
  return (readGame(game.id)?.revision ?? game.revision) !== game.revision;
}

/** @param {SavedGame} game */
const separate = (game) => Object.assign(game, { firstId: game.firstId ?? game.id, id: newId() });

/** Adds games from elsewhere. One that differs from its namesake here is kept beside it. @param {SavedGame[]} games */
export function addGames(games) {
  const own = readGames();
  for (const game of games) {
    const kin = own.filter(({ id, firstId }) => (firstId ?? id) === (game.firstId ?? game.id));
    if (kin.some(({ save }) => save === game.save)) continue;
    if (readGame(game.id)) separate(game);
    store.write(PREFIX + game.id, { ...game, imported: true });
  }
}

/**
 * Writes a game. If another tab has played on from the same save, this one becomes a separate game.
 * @param {SavedGame} game
 * @param {{played: boolean}} reason Without play, it keeps its age and other tabs need not mind.
 */
export function writeGame(game, { played }) {
  if (wasChangedElsewhere(game)) separate(game);
  if (played) Object.assign(game, { revision: game.revision + 1, savedAt: Date.now(), imported: undefined });
  store.write(PREFIX + game.id, game);
}

/**
 * @param {() => SavedGame | null} current
 * @param {() => void} listener
 * @param {AbortSignal} signal
 */
export function watchOtherTabs(current, listener, signal) {
  store.watch(() => PREFIX + current()?.id, listener, signal);
}

/** @param {SavedGame} game */
export function setGameAside(game) {
  store.setAside(PREFIX + game.id, UNREADABLE);
}

/** Forgets the games least worth keeping: after the last few, those that are won or were never begun go first. */
export function forgetOldGames() {
  if (store.names(PREFIX).length <= KEPT) return;
  const games = readGames().filter((game) => !game.imported);
  if (games.length <= KEPT) return;
  const usual = games.flatMap((game) => game.places).filter((place) => place.startsWith(USUAL));
  const resumed = usual.map((place) => games.find((game) => game.places.includes(place)));
  const lastDay = Math.max(...games.map((game) => game.day ?? 0));
  const spare = games.slice(KEPT / 3).filter((game) => !resumed.includes(game) && game.day !== lastDay);
  spare.sort((a, b) => Number(isInProgress(b)) - Number(isInProgress(a)));
  for (const game of spare.slice(KEPT / 2)) store.remove(PREFIX + game.id);
}
