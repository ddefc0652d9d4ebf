/** The ways to choose a deal. The coach adds those that need the engine, such as the deal of the day. */

import { randomDeal, today } from "../engine/opening.js";
import { language, say } from "../words.js";
import { dealName } from "./links.js";

/**
 * @typedef {object} Dealt
 * @property {string} deal
 * @property {import("../words.js").Message | string} [note] Shown beside the deal's number.
 * @property {number} [day] Of a deal of the day, which is resumed if it was dealt before.
 * @property {string} [remark] Said once the cards are dealt.
 */

/**
 * A way to choose a deal, offered under "Choose a game".
 * @typedef {object} Dealer
 * @property {string} label
 * @property {boolean} repeats Whether New Game goes on dealing this way.
 * @property {(rules: string, signal: AbortSignal) => Dealt | Promise<Dealt | null>} deal
 *   Null once cancelled. If there is no such deal, the error's `instead` may name a kind that has one.
 *   While a search is slow, the session's "rare-deal" event may name one too.
 */

export const dealAtRandom = () => ({ deal: randomDeal(), note: { id: "deal.random.note" } });

/** @returns {Map<string, Dealer>} By kind of deal. */
export const firstDealers = () =>
  new Map([["random", { label: say("deal.random"), repeats: true, deal: dealAtRandom }]]);

/**
 * What a game's deal is called. A deal of the day goes by that name first, and by its date once that is past.
 * @param {Pick<import("../store/saves.js").SavedGame, "scene" | "kind" | "note" | "day">} game
 */
export function dealTitle({ scene, kind, note, day }) {
  const deal = dealName(scene.deal);
  if (kind !== "daily") return note ? say("header.deal", { deal, note }) : deal;
  if (!day || day === today()) return note ? say("coach.daily.title", { deal, note }) : deal;
  return say("coach.daily.past", {
    deal,
    date: shortDate(dateOfDay(day)),
  });
}

/** @param {number | Date} time */
export const shortDate = (time) => new Date(time).toLocaleDateString(language, { day: "numeric", month: "short" });

/** @param {number} day Such as 20270131. */
export const dateOfDay = (day) => new Date(Math.floor(day / 10_000), (Math.floor(day / 100) % 100) - 1, day % 100);
