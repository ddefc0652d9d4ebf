/** A board joined to a game in the engine: commands go in turn, and views become cards, sounds and words. */

import { Board } from "../board/board.js";
import { Cursor } from "../board/keyboard.js";
import { bindPointer } from "../board/pointer.js";
import { Input } from "./input.js";
import { Notices } from "./notices.js";
import { el } from "../dom.js";
import { openingScene } from "../engine/opening.js";
import { EngineError, runtime } from "../engine/runtime.js";
import { playSound, unlockSound } from "./sound.js";

/** @typedef {import("../engine/types.js").View} View */

let lastFelt = 0;

/** A card's move, such as "7H-2" or "7H-F", as the card and the pile that it goes to. @param {string} move */
export function cardAndPile(move) {
  const [card, place] = move.split("-");
  return { card, to: place === "F" ? `foundation-${card[1]}` : `column-${place}` };
}

/** Fires "view" after each answer of the engine, and "scene" whenever the cards are drawn, which may be sooner. */
export class Felt extends EventTarget {
  /** The engine's latest view. @type {View | null} */
  view = null;
  /** While true, the player's taps, drags and keys are ignored. */
  locked = false;
  /** Until then, by `performance.now()`, they are dropped when their turn comes. */
  deafUntil = 0;
  /** Where the choice is the point, a tap on a card with several places asks which, and no safe card goes home by itself. */
  asksWhere = false;
  /** The cards that a reason on the screen is about. @type {string[]} */
  named = [];

  /** May hold up a command's view, and give another in its place. @type {((command: string, view: View) => Promise<View>) | null} */
  vet = null;

  #id = ++lastFelt;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #input;
  #signal;

  /** @param {AbortSignal} signal Aborted when the felt leaves the page. */
  constructor(signal) {
    super();
    this.#signal = signal;
    this.board = new Board(signal);
    this.notices = new Notices(signal);
    this.element = el("div", { class: "cf-felt" }, this.board.element, this.notices.element);

    const input = (this.#input = new Input(this));
    bindPointer(this.board, input, signal);
    this.cursor = new Cursor(this.board, input);
    this.board.element.addEventListener("keydown", ({ key }) => key === "Escape" && input.select(null));
    // On the window, so that it comes before the release that makes the move.
    const unlock = (/** @type {Event} */ event) => event.composedPath().includes(this.element) && unlockSound();
    for (const gesture of ["mousedown", "pointerup", "keydown"])
      addEventListener(gesture, unlock, { capture: true, signal });
    signal.addEventListener("abort", () => this.#queue.then(() => this.ask("close")));
  }

  /**
   * Runs a task once those before it have finished, so that each sees the game as the last one left it.
   * Input made while Python is starting waits here. Inside a task, use `run`; `send` would wait for ever.
   * @template T
   * @param {() => T | Promise<T>} task
   * @returns {Promise<T>}
   */
  enqueue(task) {
    const result = this.#queue.then(task);
    this.#queue = result.catch(() => {});
    return result;
  }

  /**
   * Sends a command that changes the game, in its turn, and shows the result.
   * @param {string} command
   * @param {object} [details]
   */
  send(command, details) {
    return this.enqueue(() => this.run(command, details));
  }

  /**
   * As `send`, without waiting for a turn.
   * @param {string} command
   * @param {object} [details]
   */
  async run(command, details) {
    /** @type {View} */
    let view = await this.ask(command, details);
    if (this.vet) view = await this.vet(command, view);
    if (!this.#signal.aborted) this.#show(view);
    return view;
  }

  /**
   * Asks the engine about this felt's game, without changing what is shown.
   * @param {string} command
   * @param {object} [details]
   * @param {import("../engine/runtime.js").CallOptions} [options]
   */
  ask(command, details, options) {
    return runtime.call({ ...details, command, felt: this.#id }, options);
  }

  /** Draws cards without the engine. @param {import("../engine/types.js").Scene} scene */
  draw(scene) {
    const focused = document.activeElement;
    const hadFocus = focused !== this.board.element && this.board.element.contains(focused);
    this.board.element.inert = false;
    this.board.show(scene);
    this.cursor.restore(hadFocus);
    this.dispatchEvent(new Event("scene"));
  }

  /**
   * Opens a game, without waiting for a turn. Its opening shows at once: dimmed and untouchable, if moves are to follow.
   * @param {{rules: string, deal: string, moves?: string}} request
   */
  open(request) {
    const scene = openingScene(request.rules, request.deal);
    if (scene) this.draw(scene);
    if (scene && request.moves) this.board.element.inert = true;
    return this.run("open", request);
  }

  /**
   * Points out a move, such as "7H-2", "7H-F" or "D", until the next view. A tap on its card plays it.
   * @param {string | null} move
   */
  highlight(move) {
    this.#input.hinted = null;
    if (!move) return this.board.mark("cf-hinted");
    if (move === "D") return this.board.mark("cf-hinted", { piles: ["stock"] });
    const { card, to } = (this.#input.hinted = cardAndPile(move));
    this.board.mark("cf-hinted", { card, piles: [to] });
  }

  /** Shows why the engine declined something. Any other error is a fault, and is thrown on. @param {unknown} error */
  explain(error) {
    if (!(error instanceof EngineError)) throw error;
    this.notices.warn(error.message);
  }

  /** @param {View} view */
  #show(view) {
    this.view = view;
    this.#input.select(null);
    if (view.event === "refused") {
      this.notices.remark(view.say);
    } else {
      this.highlight(null);
      this.draw(view);
      this.notices.remark("");
      if (view.event !== "open") this.notices.announce(view.say);
    }
    playSound(view.status === "won" && view.played.length ? "won" : view.event, view.home);
    this.dispatchEvent(new Event("view"));
  }
}
