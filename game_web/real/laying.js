/** Laying the table out: one pile is in hand, and the picker's cards go onto it. */

import { button, el } from "../dom.js";
import { field, select } from "../panels/panel.js";
import { say } from "../words.js";
import * as lay from "./layout.js";
import { about, cardLabel, cardName } from "./names.js";
import { smallFace } from "./picker.js";

/** @typedef {import("./types.js").Layout} Layout */

export class Laying {
  #panel;
  #place = { pile: "", at: -1 };

  /** @param {import("./index.js").RealTable} panel */
  constructor(panel) {
    this.#panel = panel;
  }

  /** Takes the first pile in hand, unless one is there already and `isNew` is false. */
  begin(isNew = false) {
    const { step, setup } = this.#panel;
    const parts = lay.partsOf(setup);
    const isKept = !isNew && parts.includes(this.#place.pile) && step.base;
    this.#take(isKept ? this.#place.pile : step.base ? "home" : parts[0]);
  }

  /** @param {string} card */
  pick(card) {
    const { step, setup } = this.#panel;
    const { pile, at } = this.#place;
    const index = step.piles[pile]?.indexOf(card) ?? -1;
    if (index >= 0) return this.#clear(index);
    const lies = lay.pilesByCard(step).get(card);
    if (lies && lies !== (pile === "base" ? "home" : pile)) return this.#panel.refuse(card, lies);
    this.#save(lay.withCard(step, this.#place, card));
    const isReserveDone = pile === "reserve" && !setup.open && at === step.piles.reserve.length - 1;
    if (pile === "base" || isReserveDone) this.#next();
    else this.#take(pile, at);
  }

  /** @param {Layout} layout */
  #save(layout) {
    this.#panel.save({ ...layout, playing: false });
  }

  /** @param {string} pile @param {number} [from] */
  #take(pile, from) {
    const { step, setup } = this.#panel;
    // Only the top of a closed reserve shows, so a card replaces that one unless a deeper place is chosen.
    const isTop = pile === "reserve" && !setup.open && from === undefined;
    this.#place = isTop ? { pile, at: step.piles.reserve.length - 1 } : lay.nextPlace(step, pile, from);
    this.#show();
  }

  #following() {
    const parts = lay.partsOf(this.#panel.setup);
    return parts.at(parts.indexOf(this.#place.pile) + 1);
  }

  #next() {
    this.#take(this.#following() ?? "home");
  }

  /** Takes the card at this index off the pile in hand, and makes that the place to fill. @param {number} at */
  #clear(at) {
    const { pile } = this.#place;
    this.#save(lay.withoutCard(this.#panel.step, { pile, at }));
    this.#take(pile, at);
  }

  /** Adds or removes a card at the bottom of the pile in hand. @param {boolean} isMore */
  #resize(isMore) {
    const { pile } = this.#place;
    /** @param {Layout} layout */
    const resize = ({ piles }) => (isMore ? piles[pile].unshift(null) : piles[pile].shift());
    this.#save(lay.changed(this.#panel.step, resize));
    this.#take(pile);
  }

  #show() {
    const { step, setup } = this.#panel;
    const { pile, at } = this.#place;
    const isDeeper = pile === "reserve" && (setup.open || at < step.piles.reserve.length - 1);
    const isLaid = pile === "stock" || (pile === "waste" && !setup.redeals);
    const next = this.#following() && button(say("real.next"), () => this.#next(), { primary: !isLaid });
    const start = button(say("real.start"), () => this.#panel.setPlaying(true), { primary: isLaid });
    this.#panel.show({
      marks: { piles: lay.partsOf(setup), lit: [pile], onPile: (other) => this.#take(other) },
      words: [isDeeper ? say("real.lay.open-reserve") : about("real.lay", pile)],
      hand: [this.#cards(), ...this.#counter()],
      picks: pile === "base" ? "home" : pile,
      buttons: [next, start],
    });
  }

  #cards() {
    const { pile, at: current } = this.#place;
    const { step } = this.#panel;
    const cards = lay.inOrder(step, pile).map((at, index) => {
      const card = step.piles[pile][at];
      const label = card ? say("real.remove", { card: cardName(card) }) : say("real.face-down", { number: index + 1 });
      const attributes = {
        type: "button",
        class: `cf-pick ${card ? `cf-suit-${card[1]}` : "cf-down"}`,
        title: card && say("real.remove", { card: cardLabel(card) }),
        "aria-label": label,
        "aria-current": at === current && "true",
        "data-key": `place-${at}`,
        onclick: () => this.#clear(at),
      };
      return el("button", attributes, card && smallFace(card));
    });
    const room = current < 0 && pile !== "stock" && el("div", { class: "cf-pick cf-room" });
    return el("div", { class: "cf-real-places" }, ...cards, room);
  }

  #counter() {
    const { pile } = this.#place;
    const { step, setup } = this.#panel;
    if (pile === "stock" && setup.redeals) return [this.#redeals(setup.redeals)];
    if (pile !== "reserve" && pile !== "waste") return [];
    const count = step.piles[pile].length;
    const isFull = pile === "reserve" ? count >= setup.reserve : step.piles.stock.at(-1) !== null;
    /** @param {string} sign @param {string} label @param {boolean} disabled */
    const key = (sign, label, disabled) =>
      el(
        "button",
        { type: "button", class: "cf-button", "aria-label": label, "data-key": sign, "data-repeats": true, disabled, onclick: () => this.#resize(sign === "+") },
        sign,
      );
    return [key("−", say("real.fewer"), !count), el("b", {}, String(count)), key("+", say("real.more"), isFull)];
  }

  /** @param {number} most */
  #redeals(most) {
    const choices = Object.fromEntries(Array.from({ length: most + 1 }, (_, n) => [n, String(n)]));
    /** @param {string} left */
    const set = (left) => this.#save({ ...this.#panel.step, redeals: Number(left) });
    return field(say("real.redeals"), select(choices, String(this.#panel.step.redeals), set));
  }
}
