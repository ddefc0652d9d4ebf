/** Works out from two scenes which cards travel, from where, and in what order. */

import { faceOf, fly, isAway, passBy } from "./motion.js";
import { drawBack } from "./pile.js";

/** @typedef {import("./board.js").Board} Board */
/** @typedef {import("./board.js").Shown} Shown */
/** @typedef {import("./board.js").Spot} Spot */

/** Milliseconds between the cards of one step, and the most that they may add up to. */
const STAGGER = 110;
const LONGEST_STAGGER = 2400;
const LONGEST_FLIGHT = 360;

/**
 * Animates a board that already shows `scene`, and gives the milliseconds that it will take.
 * @param {Board} board
 * @param {{before: Map<string, Spot>, last: Shown | null, scene: Shown, pace: number}} change
 *   `before` is where each card was seen, and `last` is null for a new deal.
 */
export function animateChange(board, { before, last, scene, pace }) {
  const { stock, reserve, waste } = board.layout.piles;
  const played = (scene.played ?? []).map((move) => move.slice(0, 2));
  const stagger = Math.min(STAGGER, LONGEST_STAGGER / Math.max(1, played.length));
  const dealing = last ? 45 : Math.min(70, 600 / board.spots.size);
  const refills = last !== null && scene.piles.reserve.hidden < last.piles.reserve.hidden;
  const drawn = last === null || scene.piles.stock.hidden < last.piles.stock.hidden;
  let arrivals = 0;
  let latest = 0;

  for (const [code, spot] of board.spots) {
    const card = board.card(code);
    const from = before.get(code);
    const turn = played.lastIndexOf(code);
    const order = Math.max(turn, 0) + spot.layer;
    /** @param {{x: number, y: number}} start */
    const away = (start) => ({ x: start.x - spot.x, y: start.y - spot.y });
    let delay = Math.max(turn, 0) * stagger;

    if (from?.pile === spot.pile) {
      if (!isAway(card) && (from.x !== spot.x || from.y !== spot.y))
        fly(card, away(from), { pace, slides: true });
    } else if (from) {
      if (turn < 0 && from.pile === "reserve" && played.length) delay = STAGGER;
      fly(card, away(from), { pace, delay, order, layer: from.layer + 1 });
    } else if (spot.pile === "reserve" && last) {
      fly(card, away(spot), { pace, delay: STAGGER, turns: true, slides: true });
    } else if (turn >= 0 || (spot.pile === "waste" ? drawn : !card.matches(".cf-buried"))) {
      const source = refills && spot.pile !== "waste" ? reserve : drawn ? stock : waste;
      delay ||= arrivals++ * dealing;
      fly(card, away(source), { pace, delay, order, turns: true });
    }
    latest = Math.max(latest, delay);
  }

  const duration = (latest + LONGEST_FLIGHT) * pace;
  if (last && scene.piles.stock.hidden > last.piles.stock.hidden) returnToStock(board, pace);
  else if (drawn) gatherOldFan(board, before, 0.8 * duration);
  return duration;
}

/**
 * Leaves a picture of the waste's old fan in place until the new one has covered it.
 * @param {Board} board
 * @param {Map<string, Spot>} before
 * @param {number} duration
 */
function gatherOldFan(board, before, duration) {
  for (const [code, { pile }] of before) {
    if (pile !== "waste" || board.spots.has(code)) continue;
    const card = board.card(code);
    const picture = /** @type {HTMLElement} */ (faceOf(card).cloneNode(true));
    board.piles.get(pile)?.cards.before(picture);
    passBy(picture, `translateY(${card.style.top})`, duration);
  }
}

/**
 * @param {Board} board
 * @param {number} pace
 */
function returnToStock(board, pace) {
  const { stock, waste } = board.layout.piles;
  const back = drawBack();
  back.classList.add("cf-ghost");
  board.piles.get("stock")?.element.append(back);
  passBy(back, `translate(${waste.x - stock.x}px, ${waste.y - stock.y}px) scaleX(.2)`, 220 * pace);
}
