/** Looks through finished games for their mistakes while the player is idle, and says when each comes back. */

import { EngineError } from "../engine/runtime.js";
import { continues, finishedGame, forgetFinished, isOneGame, packed, readFinished, unpacked, writeFinished } from "../store/finished-games.js";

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
 * @param {() => unknown} [onEach] Called at once, and after each game.
 */
export async function lookThrough(felt, signal, onEach) {
  joinDoubles(); // An import, or a reset taken back, may have brought an earlier try back.
  onEach?.();
  for (const game of readFinished().filter(({ mistakes }) => !mistakes)) {
    const mistakes = await findMistakes(felt, game, signal).catch((error) => {
      if (!signal.aborted && !(error instanceof EngineError)) throw error;
      return [];
    });
    if (signal.aborted) return;
    const now = finishedGame(game.id); // Another tab, or a reset, may have changed it.
    if (now?.at === game.at && !now.mistakes) writeFinished({ ...now, mistakes });
    joinDoubles();
    onEach?.();
  }
}

function joinDoubles() {
  const games = readFinished().filter(({ mistakes }) => mistakes);
  shareSchedules(games);
  forgetDoubles(games);
}

/** A mistake that was made twice has the more practised schedule in both games. @param {FinishedGame[]} games */
function shareSchedules(games) {
  const all = everyMistake(games).sort((a, b) => (a.mistake.tries ?? 0) - (b.mistake.tries ?? 0));
  const mostPractised = new Map(all.map(({ key, mistake }) => [key, mistake]));
  for (const { game, mistake, key } of all) {
    const { due, solved, tries = 0 } = mostPractised.get(key) ?? mistake;
    if (tries <= (mistake.tries ?? 0)) continue;
    Object.assign(mistake, { due, solved, tries });
    writeFinished(game);
  }
}

/** Forgets a game that was left and then played on, and a failed try after a loss with no mistake of its own. @param {FinishedGame[]} games */
function forgetDoubles(games) {
  const instructive = new Set(mistakesIn(games).map(({ game }) => game));
  /** @type {(game: FinishedGame, other: FinishedGame) => boolean} */
  const yieldsTo = (game, other) =>
    other.at < game.at
      ? other.end === "lost" && game.end !== "won" && !instructive.has(game)
      : other.at > game.at && game.end === "left" && continues(other.moves, game.moves);
  const double = games.findLast((game) => games.some((other) => yieldsTo(game, other) && isOneGame(game.id, other.id)));
  if (!double) return;
  forgetFinished(double.id);
  forgetDoubles(games.filter((game) => game !== double)); // Its mistakes are now another's own.
}

/** Two have one key if they were made after the same moves but for draws, and for one reason. @param {FinishedGame[]} games */
function everyMistake(games) {
  /** @type {(line: string, length?: number) => string[]} */
  const plays = (line, length) => unpacked(line).split(" ", length).filter((move) => move !== "D");
  /** @type {(game: FinishedGame, mistake: Mistake) => string} */
  const keyOf = ({ rules, deal, moves }, { move, kind, plan }) => [rules, deal, kind, plays(moves, move), plays(plan)[0]].join(" ");
  return games.flatMap((game) => (game.mistakes ?? []).map((mistake) => ({ game, mistake, key: keyOf(game, mistake) })));
}

/** One that was made twice is the older game's. @param {FinishedGame[]} games Newest first. */
export const mistakesIn = (games) => [...new Map(everyMistake(games).map((each) => [each.key, each])).values()];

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
