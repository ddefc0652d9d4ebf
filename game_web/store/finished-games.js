/** Finished games, with their mistakes and when each is next due. They give way to anything else that is stored. */

import { SPARE, expect, isCount, store } from "./storage.js";

const VERSION = 1;
const MOST_GAMES = 500;
/** Under a megabyte, at two bytes a character. */
const MOST_CHARACTERS = 480_000;
/** How long a reset or an import can be taken back. */
export const TAKE_BACK_MS = 7 * 24 * 3600 * 1000;
const PACKED = /^(?:[a-z]|[A2-9TJQK][CDHS][1-4F])*$/;
const KINDS = /^(look|passed|stock|covered|buried|home|space|misplaced|gave_up|deep)$/;

/** @typedef {import("../practice/types.js").FinishedGame} FinishedGame */

/** A run of draws becomes one letter, and a move three characters. @param {string} line */
export const packed = (line) =>
  ` ${line}`.replace(/( D){1,26}/g, (draws) => String.fromCharCode(96 + draws.length / 2)).replace(/[ -]/g, "");

/** @param {string} text */
export const unpacked = (text) =>
  text.replace(/([a-z])|(..)(.)/g, (_, draws, card, to) => (draws ? " D".repeat(draws.charCodeAt(0) - 96) : ` ${card}-${to}`)).trim();

/** @param {any} game @returns {FinishedGame} */
export function checkFinished(game) {
  expect(game.version === VERSION && isCount(game.at) && PACKED.test(game.moves));
  expect([game.id, game.rules, game.deal, game.moves].every((text) => typeof text === "string"));
  expect(["won", "lost", "left"].includes(game.end) && isCount(game.day ?? 0));
  for (const { move, kind, cause, plan, due, solved = 0, tries = 0 } of game.mistakes ?? [])
    expect([move, due, solved, tries].every(isCount) && KINDS.test(kind) && PACKED.test(plan) && cause.length === 3);
  return game;
}

/** @param {string} name */
const read = (name) => store.read(name, "store.unreadable.game", checkFinished);

/** Newest first, with those that a reset has cleared. */
const readAll = () => store.names(SPARE).flatMap((name) => read(name) ?? []).sort((a, b) => b.at - a.at);

export const readFinished = () => readAll().filter((game) => !game.cleared);

/** @param {string} id */
export const finishedGame = (id) => read(SPARE + id);

/** Whether two ids are of one game. An ending that is kept beside later ones has its time added. @type {(a: string, b: string) => boolean} */
export const isOneGame = (a, b) => a.split("@")[0] === b.split("@")[0];

/** Whether a packed line begins with another, but for that one's last draws. @type {(line: string, start: string) => boolean} */
export const continues = (line, start) => line.startsWith(start.replace(/[a-z]+$/, ""));

/** @param {FinishedGame} game */
export const writeFinished = (game) => store.write(SPARE + game.id, game);

/** @param {string} id */
export const forgetFinished = (id) => store.remove(SPARE + id);

/** Adds games, keeping the later ending and the more practised mistakes of each, and forgets the oldest. @param {Omit<FinishedGame, "version">[]} games */
export function addFinished(games) {
  for (const game of games) {
    const known = finishedGame(game.id);
    const latest = known && (known.moves === game.moves || known.at > game.at) ? known : game;
    const others = latest.moves === game.moves ? game.mistakes : undefined;
    const mistakes = latest.mistakes?.map((own) => others?.find(({ move, tries = 0 }) => move === own.move && tries > (own.tries ?? 0)) ?? own);
    writeFinished({ version: VERSION, ...latest, mistakes: mistakes ?? others, cleared: game.cleared });
  }
  let [room, count] = [MOST_CHARACTERS, 0];
  for (const game of readAll()) {
    room -= JSON.stringify(game).length + SPARE.length + game.id.length;
    if (room < 0 || ++count > MOST_GAMES || Date.now() - (game.cleared ?? Infinity) > TAKE_BACK_MS) forgetFinished(game.id);
  }
}

/** A reset hides the games, so that it can be taken back. @param {number} at The reset's time. */
export const clearFinished = (at) => readFinished().forEach((game) => writeFinished({ ...game, cleared: at }));

/** @param {number} at */
export function unclearFinished(at) {
  for (const game of readAll()) if (game.cleared === at) writeFinished({ ...game, cleared: undefined });
}
