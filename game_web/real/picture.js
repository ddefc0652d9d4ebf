/** A small picture of the real table. It knows no rules: it is told what may be tapped. */

import { drawBase, drawFace } from "../board/faces.js";
import { el } from "../dom.js";
import { inWords, say } from "../words.js";
import { SUITS, columnsOf, hasPlaces } from "./layout.js";
import { about, cardName, rankLabel } from "./names.js";
import { smallFace } from "./picker.js";

/**
 * @typedef {object} Marks
 * @property {string[]} [piles] The piles that are buttons.
 * @property {(pile: string) => void} [onPile]
 * @property {string[]} [lit] Piles and cards to point out.
 * @property {import("./types.js").Place} [asked] A face-up card that is still to be named.
 * @property {(card: string) => void} [onCard]
 */

/**
 * @param {import("./types.js").Layout} layout
 * @param {import("./types.js").Setup} setup
 * @param {Marks} marks
 */
export function drawPicture({ base, piles }, setup, { piles: open = [], lit = [], ...marks }) {
  const { asked, onCard, onPile } = marks;

  /** @param {string} pile @param {number} at */
  function cardAt(pile, at) {
    const card = pile === "stock" ? null : piles[pile][at];
    if (asked?.pile === pile && asked.at === at)
      return el("div", { class: "cf-real-card cf-asked" }, el("div", { class: "cf-slot" }, "?"));
    if (!card) return el("div", { class: "cf-real-card" }, el("div", { class: "cf-back" }));
    const isFanned = pile === "waste" && at < piles.waste.length - 1;
    const art = isFanned ? smallFace(card) : drawFace(card, "big");
    const face = el("div", { class: `cf-face cf-suit-${card[1]}` }, art);
    const shown = { class: `cf-real-card${lit.includes(card) ? " cf-lit" : ""}`, "data-real": card };
    if (!onCard) return el("div", shown, face);
    const action = { type: "button", "data-key": card, onclick: () => onCard(card) };
    return el("button", { ...shown, ...action, "aria-label": cardName(card) }, face);
  }

  /** @param {import("../dom.js").Child} [mark] */
  const gap = (mark) => el("div", { class: "cf-real-card" }, el("div", { class: "cf-slot" }, mark));

  /** @param {string} pile @param {number} most */
  function top(pile, most) {
    const shown = [...piles[pile].keys()].slice(-most).map((at) => cardAt(pile, at));
    return shown.length ? shown : [gap()];
  }

  /**
   * @param {string} pile
   * @param {HTMLElement[]} cards
   */
  function drawPile(pile, cards) {
    const [kind, number] = pile.split("-");
    const name = about("real.label", pile);
    const contents = pile === "base" ? rankLabel(base ?? "?") : spoken(piles[pile]);
    const label = say("real.pile", { pile: name, cards: contents });
    const count = hasPlaces(pile) ? piles[pile].length : 0;
    const action = { type: "button", "data-key": pile, "data-repeats": pile === "stock", onclick: () => onPile?.(pile) };
    return el(
      "div",
      { class: `cf-real-pile cf-real-${kind}${lit.includes(pile) ? " cf-lit" : ""}`, role: "group", "aria-label": label },
      el("div", { class: "cf-real-label", "aria-hidden": "true" }, number ?? name),
      el("div", { class: "cf-real-cards" }, ...cards),
      count > 0 && el("div", { class: "cf-real-count", "aria-hidden": "true" }, String(count)),
      open.includes(pile) && el("button", { ...action, class: "cf-real-cover", "aria-label": label }),
    );
  }

  const homes = SUITS.map((suit) => {
    const at = piles.home.findIndex((card) => card?.[1] === suit);
    return at < 0 ? gap(base && drawBase(base, suit)) : cardAt("home", at);
  });
  return [
    drawPile("stock", top("stock", 1)),
    setup.packet > 0 && drawPile("waste", top("waste", setup.packet)),
    drawPile("home", homes),
    drawPile("reserve", top("reserve", 1)),
    drawPile("base", [el("b", {}, rankLabel(base ?? "?"))]),
    ...columnsOf(setup).map((pile) => drawPile(pile, top(pile, Infinity))),
  ].filter((pile) => pile !== false);
}

/** @param {(string | null)[]} cards */
function spoken(cards) {
  const names = cards.flatMap((card) => (card ? [cardName(card)] : []));
  const count = cards.length - names.length;
  return inWords([...(count ? [say("real.unseen", { count })] : []), ...names]) || say("real.empty");
}
