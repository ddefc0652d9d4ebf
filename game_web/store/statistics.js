/** The player's record with each rule set. A game counts from its first move. */

import { isFirstCount } from "./counted-games.js";
import { expect, isCount, store } from "./storage.js";

const VERSION = 1;
const NAME = "statistics";

/** `won` includes `wonAssisted`. The two bests are of unassisted wins, and 0 until there is one. */
const FRESH = {
  played: 0,
  won: 0,
  wonAssisted: 0,
  streak: 0,
  bestStreak: 0,
  bestSeconds: 0,
  fewestMoves: 0,
};
export const NO_GAMES = { played: 0, won: 0 };

/**
 * `unfinished`: the game begun last, whose id is `latest`, is not won. While it stands lost or left, the
 * streak is 0, and waits in `heldStreak` in case the player goes back and wins.
 * `random`: the random deals among those played, and how many were won with no help. It is absent from
 * older statistics, and so may cover fewer games.
 * `carried`: games that were begun before a reset and won after it, which both records count as played.
 * @typedef {typeof FRESH & {label: string, unfinished: boolean, latest?: string, heldStreak?: number,
 *   random?: {played: number, won: number}, carried?: number}} Tally
 */
/** @typedef {import("./saves.js").SavedGame} SavedGame */

/**
 * @param {any} data
 * @returns {Map<string, Tally>} By the text of the rules.
 */
export function checkStatistics(data) {
  expect(
    data?.rules && typeof data.rules === "object" && !Array.isArray(data.rules),
    "statistics.fault.other",
  );
  expect(data.version === VERSION, "statistics.fault.later");
  for (const tally of Object.values(data.rules)) {
    expect(
      Object.keys(FRESH).every((name) => isCount(tally?.[name])) &&
        [tally.heldStreak ?? 0, tally.carried ?? 0].every(isCount) &&
        typeof tally.label === "string",
      "statistics.fault.figure",
    );
    expect(tally.wonAssisted <= tally.won && tally.won <= tally.played, "statistics.fault.wins");
    const { played, won } = tally.random ?? NO_GAMES;
    expect(isCount(played) && isCount(won), "statistics.fault.figure");
    expect(won <= played, "statistics.fault.wins");
  }
  return new Map(Object.entries(data.rules));
}

/** @param {Map<string, Tally>} tallies */
export const statisticsData = (tallies) => ({ version: VERSION, rules: Object.fromEntries(tallies) });

/** @returns {Map<string, Tally>} */
export function readStatistics() {
  return store.read(NAME, "store.unreadable.statistics", checkStatistics) ?? new Map();
}

/** @param {Map<string, Tally>} tallies */
export const writeStatistics = (tallies) => store.write(NAME, statisticsData(tallies));

/**
 * Reads afresh for each change, since another tab may have played.
 * @param {SavedGame} game
 * @param {(tally: Tally) => void} change
 */
function update({ scene: { rules, rulesLabel } }, change) {
  const tallies = readStatistics();
  const tally = { ...FRESH, unfinished: false, ...tallies.get(rules), label: rulesLabel };
  change(tally);
  writeStatistics(tallies.set(rules, tally));
}

/** A game keeps this name when a second tab's copy of it takes another id. @param {SavedGame} game */
const nameOf = (game) => game.firstId ?? game.id;

/** A streak ends when a game is begun with the last one not won. @param {SavedGame} game */
export function countStart(game) {
  if (!isFirstCount(nameOf(game), "played")) return;
  update(game, (tally) => {
    tally.played++;
    const { played, won } = tally.random ?? NO_GAMES;
    if (game.kind === "random") tally.random = { played: played + 1, won };
    if (tally.unfinished) tally.streak = 0;
    Object.assign(tally, { unfinished: true, latest: nameOf(game), heldStreak: 0 });
  });
}

/**
 * Ends the streak while the latest game is lost or left, and gives it back when that game goes on.
 * @param {SavedGame} game
 * @param {{isLost: boolean}} standing
 */
export function countStanding(game, { isLost }) {
  const { unfinished, latest = nameOf(game), streak = 0, heldStreak = 0 } = readStatistics().get(game.scene.rules) ?? {};
  if (game.counted !== "played" || !unfinished || latest !== nameOf(game)) return;
  if (isLost ? streak : heldStreak)
    update(game, (tally) => {
      [tally.streak, tally.heldStreak] = isLost ? [0, streak + heldStreak] : [streak + heldStreak, 0];
    });
}

/**
 * @param {SavedGame} game
 * @param {number} seconds
 */
export function countWin(game, seconds) {
  if (!isFirstCount(nameOf(game), "won")) return;
  update(game, (tally) => {
    tally.won++;
    if (tally.won > tally.played) Object.assign(tally, { played: tally.won, carried: (tally.carried ?? 0) + 1 });
    if (!game.peeked) tally.bestStreak = Math.max(tally.bestStreak, ++tally.streak);
    Object.assign(tally, { unfinished: false, heldStreak: 0 });
    if (game.assisted) return void tally.wonAssisted++;
    const { played, won } = tally.random ?? NO_GAMES;
    if (game.kind === "random") tally.random = { played: Math.max(played, won + 1), won: won + 1 };
    tally.bestSeconds = Math.min(tally.bestSeconds || Infinity, Math.max(1, seconds));
    tally.fewestMoves = Math.min(tally.fewestMoves || Infinity, game.scene.moves);
  });
}
