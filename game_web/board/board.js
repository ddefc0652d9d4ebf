/** Draws a scene, and animates the change from the last one. It knows no rules: it is handed the legal targets. */

import { el } from "../dom.js";
import { columnsOf, pilesOf } from "../engine/scene.js";
import { settings } from "../store/settings.js";
import { animateChange } from "./choreography.js";
import { arrange } from "./layout.js";
import { celebrate, fly, isHeld, offsetOf, paceOf, settle, shake } from "./motion.js";
import { PileElement } from "./pile.js";
import { say } from "../words.js";

/** @typedef {import("../engine/types.js").Scene & Partial<import("../engine/types.js").View>} Shown */
/** @typedef {{pile: string, x: number, y: number, layer: number}} Spot */

/** The size assumed for a board that is not yet in the page. */
const UNMEASURED = { width: 640, height: 480 };

export class Board {
  element = el("div", {
    class: "cf-board",
    role: "application",
    "aria-label": say("table.label"),
    "aria-description": say("table.help"),
  });
  /** The scene's, in the order that they are read. @type {Map<string, PileElement>} */
  piles = new Map();
  /** @type {Shown | null} */
  scene = null;
  layout = arrange(UNMEASURED, { columns: [], leftHanded: false, face: "auto" });
  /** Whether the piles lie as in the guide's diagrams, whatever the size and the hand. */
  isTraditional = false;
  /** When the cards now moving will have landed, by `performance.now()`. */
  restsAt = 0;
  /** Where each face-up card lies. @type {Map<string, Spot>} */
  spots = new Map();

  /** @type {Map<string, HTMLElement>} */
  #cards = new Map();
  #size = { width: 0, height: 0, tallest: 0 };
  #celebration = 0;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    const observer = new ResizeObserver(([{ contentRect: { width, height } }]) => {
      const tallest = Math.abs(width - this.#size.width) < 1 ? Math.max(height, this.#size.tallest) : height;
      this.#size = { width, height, tallest };
      this.#draw();
    });
    observer.observe(this.element);
    settings.addEventListener("change", () => this.#draw(), { signal });
    signal.addEventListener("abort", () => {
      observer.disconnect();
      clearTimeout(this.#celebration);
    });
  }

  get #pace() {
    return paceOf(settings.values.speed);
  }

  /** @param {Shown} scene */
  show(scene) {
    const last = this.scene;
    const dealt = last?.deal !== scene.deal || last.rules !== scene.rules;
    if (dealt || last.status === "won") this.#stop();
    const before = dealt ? new Map() : this.#seenSpots(scene);
    if (!this.#size.width)
      this.#size = { width: this.element.clientWidth, height: this.element.clientHeight, tallest: 0 };
    this.scene = scene;
    this.#draw();
    // A page's first cards just appear, which leaves the processor to Python's start.
    if (!this.#pace || !last) return this.#stop();
    const duration = animateChange(this, {
      before,
      last: dealt ? null : last,
      scene,
      pace: this.#pace,
    });
    this.restsAt = performance.now() + duration;
    if (scene.status === "won" && scene.played?.length) {
      this.#celebration = setTimeout(() => this.#celebrate(), duration);
    }
  }

  /** The name of the pile that a face-up card is in. @param {string} card */
  pileOf(card) {
    return this.spots.get(card)?.pile;
  }

  /** The elements of a card and of those lying on it in its column. @param {string} card */
  groupOf(card) {
    const pile = this.pileOf(card) ?? "";
    const cards = this.scene?.piles[pile]?.cards ?? [];
    const from = cards.indexOf(card);
    return cards
      .slice(from, pile.startsWith("column") ? undefined : from + 1)
      .map((each) => this.card(each));
  }

  /**
   * Puts a class on these cards, and on the place where a card would land in these piles, and on nothing else.
   * @param {string} className
   * @param {{card?: string | null, piles?: string[]}} [marks]
   */
  mark(className, { card, piles = [] } = {}) {
    for (const marked of this.element.querySelectorAll(`.${className}, .${className}-target`)) {
      marked.classList.remove(className, `${className}-target`);
    }
    if (card) for (const element of this.groupOf(card)) element.classList.add(className);
    for (const pile of piles) this.piles.get(pile)?.top.classList.add(`${className}-target`);
  }

  /** Sends cards that were dragged back to their places, or shakes them if they never left. @param {string} card */
  putBack(card, { refused = false } = {}) {
    this.groupOf(card).forEach((element, order) => {
      if (!this.#pace) settle(element);
      else if (isHeld(element)) fly(element, offsetOf(element), { pace: this.#pace, order });
      else if (refused) shake(element, this.#pace);
    });
  }

  #stop() {
    clearTimeout(this.#celebration);
    this.restsAt = 0;
    this.#cards.forEach(settle);
  }

  /** A card's element, which is made once and reused. @param {string} code */
  card(code) {
    let card = this.#cards.get(code);
    if (!card) {
      card = el(
        "div",
        { class: "cf-card", "data-card": code },
        el("div", { class: `cf-face cf-suit-${code[1]}` }),
      );
      this.#cards.set(code, card);
    }
    return card;
  }

  /** Where each card is seen now. One that `next` moves may still be held, or in flight. @param {Shown} next */
  #seenSpots(next) {
    const spots = new Map(this.spots);
    for (const [code, spot] of spots) {
      if (next.piles[spot.pile].cards.includes(code)) continue;
      const { x, y } = offsetOf(this.card(code));
      spots.set(code, { ...spot, x: spot.x + x, y: spot.y + y });
    }
    return spots;
  }

  #draw() {
    const { scene } = this;
    if (!scene) return;
    const columns = columnsOf(scene).map((name) => scene.piles[name].cards.length);
    const { reserve } = scene.piles;
    const { leftHanded, face } = settings.values;
    this.layout = arrange(this.#size.width ? this.#size : UNMEASURED, {
      columns,
      openReserve: reserve.open ? reserve.cards.length : undefined,
      leftHanded: leftHanded && !this.isTraditional,
      face,
      isTraditional: this.isTraditional,
    });
    this.element.style.setProperty("--cf-w", `${this.layout.width}px`);
    this.element.style.setProperty("--cf-h", `${this.layout.height}px`);
    this.element.classList.toggle("cf-open-reserve", Boolean(reserve.open));
    this.element.classList.toggle("cf-small", this.layout.width < 84);
    this.element.classList.toggle("cf-tiny", this.layout.width < 54);

    const names = pilesOf(scene);
    if (names.join() !== [...this.piles.keys()].join()) {
      this.piles = new Map(names.map((name) => [name, new PileElement(name)]));
      this.element.replaceChildren(...[...this.piles.values()].map((pile) => pile.element));
    }
    this.spots = new Map();
    for (const pile of this.piles.values()) {
      const { x, y } = this.layout.piles[pile.name];
      const tops = pile.show(scene, this.layout, (code) => this.card(code));
      scene.piles[pile.name].cards.forEach((code, layer) => {
        this.spots.set(code, { pile: pile.name, x, y: y + tops[layer], layer });
      });
    }
  }

  #celebrate() {
    const { width, height } = this.layout;
    const centre = { x: (this.#size.width - width) / 2, y: (this.#size.height - height) / 2 };
    const radius = {
      x: Math.min(centre.x * 0.92, centre.y * 1.7),
      y: Math.min(centre.y * 0.96, centre.x * 1.5),
    };
    const cards = [...this.spots]
      .sort(([, a], [, b]) => b.layer - a.layer)
      .map(([code, at]) => ({ card: this.card(code), at }));
    celebrate(cards, { centre, radius, pace: Math.max(0.8, Math.min(1.2, this.#pace)) });
  }
}
