/** Looks through finished games for their mistakes while the player is idle, and says when each comes back. */

import { EngineError } from "../engine/runtime.js";
import { finishedGame, forgetFinished, isLossOf, packed, readFinished, unpacked, writeFinished } from "../store/finished-games.js";

/** @typedef {import("./types.js").FinishedGame} FinishedGame */
/** @typedef {import("./types.js").Mistake} Mistake */

const DAY_MS = 24 * 3600 * 1000;
const AFTER_A_MISS_MS = 10 * 60 * 1000;
const GROWTH = 3;
const LONGEST_SITTING = 10;

/**
 * @param {import("../felt/felt.js").Felt} felt
 * @param {import("./types.js").Played & {at?: number}} game
 * @param {AbortSignal} signal
 * @returns {Promise<Mistake[]>}
 */
export async function findMistakes(felt, { rules, deal, moves, end, at = 0 }, signal) {
  const request = { rules, deal, moves: unpacked(moves), gaveUp: end === "left" };
  /** @type {Mistake[]} */
  const found = await felt.ask("practice.mistakes", request, { signal });
  return found.map((each) => ({ ...each, plan: packed(each.plan), due: at + DAY_MS }));
}

/**
 * Newest first, until the signal says stop. A game that the engine cannot replay has none.
 * @param {import("../felt/felt.js").Felt} felt
 * @param {AbortSignal} signal
 * @param {() => unknown} [onEach]
 */
export async function lookThrough(felt, signal, onEach) {
  if (forgetIdleRetries()) onEach?.(); // An import, or a reset taken back, may have brought the first try back.
  for (const game of readFinished().filter(({ mistakes }) => !mistakes)) {
    const mistakes = await findMistakes(felt, game, signal).catch((error) => {
      if (!signal.aborted && !(error instanceof EngineError)) throw error;
      return [];
    });
    if (signal.aborted) return;
    const now = finishedGame(game.id); // Another tab, or a reset, may have changed it.
    if (now?.at === game.at && !now.mistakes) writeFinished({ ...now, mistakes });
    forgetIdleRetries();
    onEach?.();
  }
}

/** A try after a loss is worth keeping if it is won, or has a mistake of its own. Says how many were not. */
function forgetIdleRetries() {
  const games = readFinished();
  const instructive = new Set(mistakesIn(games).map(({ game }) => game));
  const idle = games.filter((each) => each.mistakes && each.end !== "won" && !instructive.has(each));
  const retries = idle.filter((game) => games.some((other) => other.at < game.at && isLossOf(other, game.id)));
  return retries.map(({ id }) => forgetFinished(id)).length;
}

/** One that was made twice, after the same moves but for draws, is the more practised one, or else the older. @param {FinishedGame[]} games Newest first. */
export function mistakesIn(games) {
  const all = games.flatMap((game) => (game.mistakes ?? []).map((mistake) => ({ game, mistake })));
  /** @type {(line: string, length?: number) => string[]} */
  const plays = (line, length) => unpacked(line).split(" ", length).filter((move) => move !== "D");
  /** @param {(typeof all)[0]} each */
  const key = ({ game, mistake: { move, kind, plan } }) => [game.rules, game.deal, kind, plays(game.moves, move), plays(plan)[0]].join(" ");
  all.sort((a, b) => (a.mistake.tries ?? 0) - (b.mistake.tries ?? 0));
  return [...new Map(all.map((each) => [key(each), each])).values()];
}

/** Every mistake that can be practised, the soonest due first. @param {FinishedGame[]} games */
export const exercisesIn = (games) =>
  mistakesIn(games)
    .filter(({ mistake }) => mistake.kind !== "gave_up")
    .sort((a, b) => a.mistake.due - b.mistake.due);

/** @param {FinishedGame[]} games */
export const dueIn = (games) =>
  exercisesIn(games).filter(({ mistake }) => mistake.due <= Date.now()).slice(0, LONGEST_SITTING);

/**
 * Solved, it comes back after 3 days, then 9, then 27. Missed, it starts again, and soon.
 * @param {string} id The game's.
 * @param {number} move
 * @param {boolean} isSolved
 */
export function reschedule(id, move, isSolved) {
  const game = finishedGame(id);
  const mistake = game?.mistakes?.find((each) => each.move === move);
  if (!game || !mistake) return;
  const solved = isSolved ? (mistake.solved ?? 0) + 1 : 0;
  const due = Date.now() + (solved ? GROWTH ** Math.min(solved, 6) * DAY_MS : AFTER_A_MISS_MS);
  Object.assign(mistake, { solved, due, tries: (mistake.tries ?? 0) + 1 });
  writeFinished(game);
}
