/** A step is any draws and the move that they are for, in notation. Marking one, and playing it. */

import { settings } from "../store/settings.js";
import { cardAndPile } from "../felt/felt.js";

const PAUSE_MS = { least: 110, most: 320 };

/** @param {number} milliseconds */
const pause = (milliseconds) => new Promise((go) => setTimeout(go, milliseconds));

/**
 * Lights a step's first move. While that is a draw, the card and place that it is for are outlined.
 * @param {import("../felt/felt.js").Felt} felt
 * @param {string[]} step Empty to clear the marks.
 */
export function mark(felt, step) {
  felt.highlight(step[0] ?? null);
  const last = step.length > 1 ? step[step.length - 1] : "D";
  const aim = last === "D" ? null : cardAndPile(last);
  felt.dispatchEvent(new CustomEvent("aim", { detail: aim?.card ?? null }));
  felt.board.mark("cf-aimed", aim ? { card: aim.card, piles: [aim.to] } : {});
}

/**
 * What is left of a step after these moves, if they were some of its draws.
 * @param {string[]} step
 * @param {string[]} played
 */
export function restOf(step, played) {
  const isOnTheWay = played.length > 0 && played.every((move, at) => move === step[at]);
  return isOnTheWay ? step.slice(played.length) : [];
}

/**
 * Plays moves at a pace that the eye can follow, until the signal says stop.
 * @param {import("../felt/felt.js").Felt} felt
 * @param {string[]} line
 * @param {AbortSignal} signal
 * @param {(isOurs: boolean) => void} onTurn Tells which of the felt's views come from this line.
 * @param {{goesOn?: boolean, haste?: number}} [options] `goesOn` says that the line is the start of a longer one.
 */
export async function playLine(felt, line, signal, onTurn, { goesOn = false, haste = 1 } = {}) {
  const { safeMoves, autoFinish } = settings.values;
  for (const [index, move] of line.entries()) {
    // An automatic move in the middle would take a card that the line goes on to name.
    const isLast = !goesOn && index === line.length - 1;
    await felt.enqueue(async () => {
      if (signal.aborted) return;
      onTurn(true);
      await felt
        .run("play", { move, safe: isLast && safeMoves, finish: autoFinish })
        .finally(() => onTurn(false));
    });
    if (signal.aborted || isLast || felt.view?.status === "won") return;
    const flight = Math.min(felt.board.restsAt - performance.now(), PAUSE_MS.most);
    await pause(Math.max(PAUSE_MS.least, move === "D" ? 0 : flight) / haste);
  }
}
