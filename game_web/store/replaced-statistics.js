/** What a reset or an import replaced. It is kept for a week, and each can be taken back in turn. */

import { TAKE_BACK_MS, clearFinished, unclearFinished } from "./finished-games.js";
import { allowedSettings, settings } from "./settings.js";
import { checkStatistics, readStatistics, statisticsData, writeStatistics } from "./statistics.js";
import { expect, store } from "./storage.js";

const NAME = "earlier";
const VERSION = 1;

/** @typedef {import("./statistics.js").Tally} Tally */
/**
 * @typedef {object} Change
 * @property {"reset" | "import"} kind
 * @property {number} at
 * @property {object} before The statistics.
 * @property {object} after
 * @property {Record<string, unknown>} [settings] As they were before an import.
 * @property {Record<string, unknown>} [imported] The file's settings.
 */

/** Oldest first. @returns {Change[]} */
export function readChanges() {
  const changes = store.read(NAME, "store.unreadable.statistics", ({ version, changes }) => {
    expect(version === VERSION);
    for (const { before, after } of changes) [before, after].forEach(checkStatistics);
    return /** @type {Change[]} */ (changes);
  });
  return (changes ?? []).filter(({ at }) => Date.now() - at < TAKE_BACK_MS);
}

/** @param {Change[]} changes */
const writeChanges = (changes) => store.write(NAME, { version: VERSION, changes });

/**
 * @param {Change["kind"]} kind
 * @param {Map<string, Tally>} tallies
 * @param {Change["imported"]} [imported]
 */
export function replaceStatistics(kind, tallies, imported) {
  const [before, after] = [readStatistics(), tallies].map(statisticsData);
  const kept = imported && { settings: settings.values, imported };
  const at = Date.now();
  writeChanges([...readChanges(), { kind, at, before, after, ...kept }]);
  if (kind === "reset") clearFinished(at);
  writeStatistics(tallies);
}

/**
 * The earlier record with the games that were played since the change.
 * @param {Tally | undefined} before
 * @param {Tally | undefined} after
 * @param {Tally} now
 * @returns {Tally | undefined}
 */
function withGamesSince(before, after, now) {
  /** @param {"played" | "won" | "wonAssisted" | "carried"} name */
  const since = (name) => Math.max(0, (now[name] ?? 0) - (after?.[name] ?? 0));
  if (!since("played") && !since("won")) return before;
  /** @type {(name: "bestStreak" | "bestSeconds" | "fewestMoves") => number[]} */
  const bests = (name) => [before?.[name] ?? 0, now[name] === after?.[name] ? 0 : now[name]].filter(Boolean);
  const least = (/** @type {number[]} */ figures) => (figures.length ? Math.min(...figures) : 0);
  /** @type {(name: "played" | "won") => number} */
  const random = (name) =>
    (before?.random?.[name] ?? 0) + Math.max(0, (now.random?.[name] ?? 0) - (after?.random?.[name] ?? 0));
  const won = (before?.won ?? 0) + since("won");
  const streak = streakAcross(before, now, { played: since("played"), won: since("won") }, since("carried") > 0);
  return {
    ...now,
    played: Math.max(won, (before?.played ?? 0) + since("played") - since("carried")),
    won,
    wonAssisted: (before?.wonAssisted ?? 0) + since("wonAssisted"),
    carried: before?.carried,
    random: { played: random("played"), won: random("won") },
    streak,
    heldStreak: 0,
    bestStreak: Math.max(streak, ...bests("bestStreak")),
    bestSeconds: least(bests("bestSeconds")),
    fewestMoves: least(bests("fewestMoves")),
  };
}

/**
 * The earlier streak goes on unless a game has been given up since.
 * @param {Tally | undefined} before
 * @param {Tally} now
 * @param {{played: number, won: number}} since
 * @param {boolean} wasCarried Whether the game that was under way at the change has been won.
 */
function streakAcross(before, now, { played, won }, wasCarried) {
  const isUnbroken = played - won <= Number(now.unfinished) && (!before?.unfinished || wasCarried);
  if (!isUnbroken || now.heldStreak) return Math.min(now.streak, won);
  return (before?.streak ?? 0) + (before?.heldStreak ?? 0) + Math.min(now.streak, won);
}

/** Takes back the latest change. Games played since then still count, and settings chosen since then stay. */
export function takeBack() {
  const changes = readChanges();
  const change = changes.pop();
  if (!change) return;
  unclearFinished(change.at);
  const [tallies, after] = [change.before, change.after].map(checkStatistics);
  for (const [rules, now] of readStatistics()) {
    const tally = withGamesSince(tallies.get(rules), after.get(rules), now);
    if (tally) tallies.set(rules, tally);
  }
  writeStatistics(tallies);
  const unchanged = Object.entries(settings.values).filter(([name, value]) => change.imported?.[name] === value);
  settings.update(allowedSettings(Object.fromEntries(unchanged.map(([name]) => [name, change.settings?.[name]]))));
  writeChanges(changes);
}
