/** The waste and the stock as the player has seen them, beneath the board. The engine says what comes up and fits. */

import { el, setAttribute, setText } from "../dom.js";
import { say } from "../words.js";
import { bindStrip } from "./input.js";
import { describe, previewOf } from "./preview.js";

/** @typedef {import("./types.js").Strip} Strip */

/** @type {Record<string, string>} */
const SUITS = { C: "♣", D: "♦", H: "♥", S: "♠" };

export class StockStrip {
  #felt;
  #signal;
  #isOn = false;
  /** @type {Strip} */
  #strip = { packet: 3, turned: 0, places: [] };
  /** By place. They are reused, so that a draw takes neither the focus nor the pointer off one. @type {HTMLElement[]} */
  #cards = [];
  /** The deal, and the most packets that it has needed. Their room is kept, so the board stays still. */
  #room = { deal: "", packets: 0 };
  /** @type {number | null} */
  #previewed = null;
  /** The card that the coach is drawing for. @type {string | null} */
  #aimed = null;
  #packets = el("div", { class: "cf-strip-packets" });
  #caption = el("div", { class: "cf-strip-caption", "aria-hidden": "true", hidden: true });
  #element = el(
    "div",
    {
      class: "cf-strip",
      role: "toolbar",
      "aria-label": say("strip.title"),
      "aria-description": say("strip.help"),
    },
    this.#packets,
    this.#caption,
  );

  /**
   * @param {import("../felt/felt.js").Felt} felt
   * @param {AbortSignal} signal
   */
  constructor(felt, signal) {
    this.#felt = felt;
    this.#signal = signal;
    felt.addEventListener("scene", () => this.#follow());
    felt.addEventListener("aim", (event) => {
      this.#aimed = /** @type {CustomEvent} */ (event).detail;
      this.#cards.forEach((_, at) => this.#drawCard(at));
      this.#preview(this.#previewed);
    });
    bindStrip(this.#packets, {
      tap: (at) => this.#reach(at),
      preview: (at) => {
        if (at === this.#previewed) return;
        if (at !== null) felt.notices.remark(""); // The caption takes its place.
        this.#preview(at);
      },
    });
  }

  /** @param {boolean} isOn */
  turn(isOn) {
    if (isOn === this.#isOn) return;
    this.#isOn = isOn;
    this.#follow();
  }

  /** Shows the strip of the scene on the board, which in a review is not the game's latest. */
  #follow() {
    const { board, cursor } = this.#felt;
    const { scene } = board;
    if (!this.#isOn || !scene?.piles.waste) {
      if (this.#element.contains(document.activeElement)) cursor.restore(true);
      this.#previewed = null;
      return this.#element.remove();
    }
    const { waste, stock } = scene.piles;
    const turned = waste.cards.length + waste.hidden;
    // A scene that the engine did not send may be a stand-in, whose stock says nothing of the room needed.
    const deal = `${scene.rules} ${scene.deal} ${Boolean(scene.names)}`;
    if (deal !== this.#room.deal || !this.#element.parentNode) {
      // Blank cards hold the strip's place until the engine has answered.
      const blank = { card: null, name: null, draws: null, later: false, fits: false, then: [] };
      this.#room = { deal, packets: 0 };
      this.#draw({ ...this.#strip, turned, places: Array(turned + stock.hidden).fill(blank) });
    }
    if (!this.#element.parentNode) board.element.after(this.#element);
    if (!scene.names) return;
    const { moves, draws = 0 } = /** @type {{moves: number, draws?: number}} */ (scene);
    this.#felt.ask("strip.show", { moves, draws }).then(
      (strip) => board.scene === scene && !this.#signal.aborted && this.#draw(strip),
      () => {}, // The felt meets the same fault, and reports it.
    );
  }

  /** @param {Strip} strip */
  #draw(strip) {
    const { packet, turned, places } = strip;
    const focused = this.#cards.findIndex((card) => card === document.activeElement);
    if (packet !== this.#strip.packet) this.#room.packets = 0;
    this.#strip = strip;
    this.#cards = places.map((_, at) => this.#drawCard(at));

    /** @type {HTMLElement[][]} */
    const groups = [];
    this.#cards.forEach((card, at) => {
      if ((at < turned ? at : at - turned) % packet === 0) groups.push([]);
      groups.at(-1)?.push(card);
    });
    const most = Math.ceil((places.length + packet - 1) / packet);
    this.#room.packets = Math.max(this.#room.packets, most);
    this.#element.dataset.packet = String(Math.min(packet, 3));
    const cells = this.#packets.children;
    while (cells.length < this.#room.packets) this.#packets.append(el("div"));
    while (cells.length > this.#room.packets) cells[cells.length - 1].remove();
    [...cells].forEach((cell, index) => {
      const cards = groups[index] ?? [];
      const isSame = cards.length === cell.childElementCount && cards[0] === cell.children[0];
      if (!isSame) cell.replaceChildren(...cards);
    });

    const stop = Math.min(focused < 0 ? Math.max(0, turned - 1) : focused, places.length - 1);
    this.#cards.forEach((card, at) => (card.tabIndex = at === stop ? 0 : -1));
    const card = this.#cards[stop];
    if (focused >= 0 && card) card.focus({ preventScroll: true });
    else if (focused >= 0) this.#felt.cursor.restore(true);
    const { scrollWidth, clientWidth } = this.#packets;
    if (card && scrollWidth > clientWidth) this.#packets.scrollLeft = card.offsetLeft - clientWidth / 2;
    this.#preview(this.#previewed);
  }

  /** @param {number} at */
  #drawCard(at) {
    const { card: code, draws, later, fits } = this.#strip.places[at];
    const card =
      this.#cards[at] ?? el("button", { type: "button", "data-place": at }, el("i"));
    const isLastTurned = at === this.#strip.turned - 1;
    card.className = [
      "cf-strip-card",
      code ? `cf-suit-${code[1]}` : "cf-unseen",
      draws !== null && "cf-comes-up",
      later && "cf-later",
      fits && "cf-fits",
      code && code === this.#aimed && "cf-strip-aim",
    ]
      .filter(Boolean)
      .join(" ");
    setAttribute(card, "data-seen", code);
    card.toggleAttribute("data-named", this.#felt.named.includes(code ?? ""));
    setAttribute(card, "aria-current", isLastTurned ? "true" : null);
    setAttribute(card, "aria-label", describe(this.#strip, at));
    setAttribute(card.children[0], "data-rank", code && code[0].replace("T", "10"));
    setAttribute(card.children[0], "data-suit", code && `${SUITS[code[1]]}\uFE0E`);
    return card;
  }

  /** Rings the cards that a place's preview is about. Nothing moves, so the pointer stays on its card. @param {number | null} at */
  #preview(at) {
    this.#previewed = at;
    const shown = at === null || !this.#cards[at] ? null : previewOf(this.#strip, at);
    this.#cards.forEach((card, place) => {
      card.classList.toggle("cf-ringed", shown?.ringed.includes(place) ?? false);
      card.classList.toggle("cf-previewed", shown !== null && place === at);
      setAttribute(card, "aria-description", shown && place === at ? shown.spoken : null);
    });
    this.#element.dataset.preview = shown?.kind ?? "";
    this.#caption.hidden = !shown;
    setText(this.#caption, shown?.text ?? "");
  }

  /** @param {number} at */
  #reach(at) {
    const felt = this.#felt;
    const strip = this.#strip;
    if (felt.locked || !felt.view) return;
    if (strip.places[at].draws === null) return felt.notices.remark(previewOf(strip, at).spoken);
    const { deal } = felt.view;
    felt
      .enqueue(async () => {
        // A place means the same card only until one leaves the waste.
        const { waste, stock } = felt.view?.piles ?? {};
        const size = waste ? waste.cards.length + waste.hidden + stock.hidden : 0;
        const isSame = felt.view?.deal === deal && size === strip.places.length;
        if (isSame && performance.now() >= felt.deafUntil) await felt.run("strip.reach", { at });
      })
      .catch((error) => felt.explain(error));
  }
}
