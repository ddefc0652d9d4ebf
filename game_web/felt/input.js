/** What the player's taps, drags and keys mean: a selection, a question, or a command to the engine. */

import { settings } from "../store/settings.js";
import { say } from "../words.js";

export class Input {
  /** The card's move that is pointed out. @type {{card: string, to: string} | null} */
  hinted = null;
  /** @type {string | null} */
  #selected = null;
  #felt;
  #board;

  /** @param {import("./felt.js").Felt} felt */
  constructor(felt) {
    this.#felt = felt;
    this.#board = felt.board;
  }

  /** Whether the board takes input now. */
  isOpen() {
    return !this.#felt.locked && this.#board.scene !== null;
  }

  /**
   * @param {string} command
   * @param {{card?: string, to?: string, rough?: boolean}} [details]
   */
  async #play(command, details = {}) {
    const { safeMoves, autoFinish: finish } = settings.values;
    const safe = safeMoves && !this.#felt.asksWhere;
    const view = await this.#felt.run(command, { ...details, safe, finish });
    if (details.card) this.#board.putBack(details.card, { refused: view.event === "refused" });
  }

  /**
   * @param {string} pile
   * @param {string | null} card
   * @param {boolean} rough A finger on a crowded column.
   */
  tap(pile, card, rough = false) {
    this.#inTurn(card, () => {
      const selected = this.#selected;
      if (pile === "stock") return this.#play("draw");
      if (selected && this.#isMeantFor(selected, pile, card))
        return this.#play("move", { card: selected, to: pile });
      // A second tap that was aimed at a card before it moved is not a new move.
      if (!card || card === selected || this.#board.pileOf(card) !== pile) return this.select(null);
      if (settings.values.oneTap || !(card in (this.#felt.view?.targets ?? {})))
        return this.#playTapped(card, rough);
      this.select(card);
      this.#felt.notices.announce(say("table.selected", { card: this.#felt.view?.names[card] }));
    });
  }

  /** Plays the hinted move, or asks for a place, or leaves the place to the engine. @param {string} card */
  #playTapped(card, rough = false) {
    const places = this.#felt.view?.targets[card] ?? [];
    if (this.hinted) {
      const { card: hinted } = this.hinted;
      const isLit = this.#board.groupOf(hinted).includes(this.#board.card(card));
      const isNear = rough && this.#board.pileOf(card) === this.#board.pileOf(hinted);
      if (isLit || (isNear && !places.length)) return this.#play("move", this.hinted);
    }
    // One empty column is as good as another.
    const isSpace = (/** @type {string} */ pile) =>
      pile.startsWith("column") && !this.#felt.view?.piles[pile].cards.length;
    const choices = new Set(places.map((pile) => isSpace(pile) || pile));
    if (!this.#felt.asksWhere || choices.size < 2) return this.#play("tap", { card, rough });
    this.select(card);
    // A whole sentence would hide the ends of the columns, which are the places to choose from.
    this.#felt.notices.remark(say("coach.which-place.brief"));
    this.#felt.notices.announce(say("coach.which-place"));
  }

  /**
   * Whether a tap says where the selected card goes. One on another card that can be picked up, in a pile
   * that would not take the first, is a change of mind.
   * @param {string} selected
   * @param {string} pile
   * @param {string | null} card
   */
  #isMeantFor(selected, pile, card) {
    if (!/^(column|foundation)/.test(pile) || pile === this.#board.pileOf(selected)) return false;
    const targets = this.#felt.view?.targets ?? {};
    const place = pile.startsWith("foundation") ? `foundation-${selected[1]}` : pile;
    return targets[selected]?.includes(place) || !(card && card in targets);
  }

  /** A drag of a card that cannot be picked up. The engine says why. @param {string} card */
  tug(card) {
    this.#inTurn(card, () => !this.#felt.view?.targets[card] && this.#play("tap", { card }));
  }

  /** A later tap of one gesture plays the card that the first selected, if it did not play it. @param {string | null} card */
  tapAgain(card) {
    this.#inTurn(card, () => card && card === this.#selected && this.#playTapped(card));
  }

  /**
   * @param {string} card
   * @param {string} pile
   * @param {boolean} rough Any part of the card's column may be meant.
   */
  drop(card, pile, rough = false) {
    if (!this.#felt.view) this.#board.putBack(card);
    this.#inTurn(card, () => this.#play("move", { card: this.#selected ?? card, to: pile, rough }));
  }

  /**
   * @param {string | null} card
   * @param {() => unknown} act
   */
  #inTurn(card, act) {
    if (!this.#felt.view) {
      this.#board.mark("cf-selected", card ? { card } : { piles: ["stock"] });
      this.#felt.notices.remark(say("table.move-kept"));
    }
    const { deal } = this.#board.scene ?? {};
    const isHeard = () => this.#felt.view?.deal === deal && performance.now() >= this.#felt.deafUntil;
    this.#felt.enqueue(() => (isHeard() ? act() : card && this.#board.putBack(card))).catch((error) => this.#felt.explain(error));
  }

  /** @param {string | null} card */
  select(card) {
    this.#selected = card;
    this.#board.mark("cf-selected", card ? { card, piles: this.#felt.view?.targets[card] } : {});
  }
}
