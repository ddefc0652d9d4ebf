/** The kinds of deal that need the engine: the deal of the day, and winnable deals of each grade. */

import { randomDeal, today } from "../engine/opening.js";
import { say } from "../words.js";

/** @typedef {import("../felt/felt.js").Felt} Felt */

export const GRADES = ["medium", "easy", "hard"];
const SAY_SO_AFTER_MS = 300;
/** Under some rules a grade is rare, or does not exist. After so long, another is looked for too. */
const OFFER_AFTER_MS = 2500;
/** How long a grade has to itself before the next joins the race. */
const HEAD_START_MS = 1000;

/**
 * The first winnable deal to be found of any of these grades. The earlier ones start sooner.
 * @param {Felt} felt
 * @param {string | undefined} rules
 * @param {string[]} grades
 * @param {AbortSignal} cancelled
 * @returns {Promise<import("../session/dealers.js").Dealt & {kind: string}>}
 */
export async function firstWinnable(felt, rules, grades, cancelled) {
  const race = new AbortController();
  const signal = AbortSignal.any([cancelled, race.signal]);
  const searches = grades.map(async (grade, place) => {
    if (place) await new Promise((go) => setTimeout(go, place * HEAD_START_MS));
    const seed = Number(randomDeal());
    const found = await felt.ask("coach.winnable", { rules, grade, seed }, { signal });
    // Under some rules the engine settles for an easier deal, and says so.
    const note = { id: `coach.note.winnable.${found.grade}` };
    return { deal: found.deal, kind: `winnable-${found.grade}`, note };
  });
  return Promise.any(searches)
    .catch(({ errors }) => Promise.reject(errors[0]))
    .finally(() => race.abort());
}

/** @param {import("../mount.js").FullGame} game */
export function addDealers({ felt, session }) {
  /**
   * Says that a slow search is on. A cancelled one gives null.
   * @template T
   * @param {Promise<T>} search
   * @param {AbortSignal} signal
   */
  async function awaited(search, signal) {
    const { notices } = felt;
    const slow = setTimeout(() => notices.remark(say("coach.finding-a-deal"), 60_000), SAY_SO_AFTER_MS);
    try {
      return await search;
    } catch (error) {
      if (signal.aborted) return null;
      throw error;
    } finally {
      clearTimeout(slow);
      notices.remark("");
    }
  }

  /**
   * @param {string} grade
   * @param {string} rules
   * @param {AbortSignal} cancelled
   */
  async function dealGraded(grade, rules, cancelled) {
    const over = new AbortController();
    const signal = AbortSignal.any([cancelled, over.signal]);
    const slow = setTimeout(async () => {
      const other = await firstWinnable(felt, rules, GRADES.filter((each) => each !== grade), signal).catch(() => null);
      if (other && !signal.aborted) session.dispatchEvent(new CustomEvent("rare-deal", { detail: other.kind }));
    }, OFFER_AFTER_MS);
    try {
      const found = await awaited(firstWinnable(felt, rules, [grade], signal), signal);
      const hasSettled = found && found.kind !== `winnable-${grade}`;
      return hasSettled ? { ...found, remark: say("coach.settled") } : found;
    } finally {
      clearTimeout(slow);
      over.abort();
    }
  }

  session.dealers.set("daily", {
    label: say("coach.deal.daily"),
    repeats: false,
    async deal(rules, signal) {
      const day = today();
      const found = await awaited(felt.ask("coach.daily", { rules, day }, { signal }), signal);
      return found && { deal: found.deal, note: { id: `coach.note.daily.${found.grade}` }, day };
    },
  });
  for (const grade of ["easy", "medium", "hard"]) {
    session.dealers.set(`winnable-${grade}`, {
      label: say(`coach.deal.${grade}`),
      repeats: true,
      deal: (rules, signal) => dealGraded(grade, rules, signal),
    });
  }
}
