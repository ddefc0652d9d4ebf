/** A player's sitting: undoing, restarting and changing games. */

import { readGames, usualPlace } from "../store/saves.js";
import { say } from "../words.js";
import { firstDealers } from "./dealers.js";
import { requestOfElement } from "./links.js";
import { Opener } from "./opener.js";
import { GameRecord } from "./record.js";

/** @typedef {import("../store/saves.js").SavedGame} SavedGame */
/** @typedef {import("../engine/types.js").View} View */
/** @typedef {import("./dealers.js").Dealt} Dealt */

/** Fires "change" when the game or its record has changed, and "finish" when a counted game is won, stuck or left. */
export class Session extends EventTarget {
  dealers = firstDealers();
  #felt;
  #record;
  #opener;
  /** The search for a deal, which a later choice or a move cancels. */
  #dealing = new AbortController();
  #changed = () => void this.dispatchEvent(new Event("change"));

  /**
   * @param {Element} element
   * @param {import("../felt/felt.js").Felt} felt
   * @param {AbortSignal} signal
   */
  constructor(element, felt, signal) {
    super();
    this.#felt = felt;
    const own = { rules: "classic", ...requestOfElement(element) };
    const usual = usualPlace(own.rules);
    const onFinish = (/** @type {object} */ detail) => this.dispatchEvent(new CustomEvent("finish", { detail }));
    this.#record = new GameRecord(felt, { usual, onChange: this.#changed, onFinish, signal });
    const readsAddress = element.hasAttribute("address");
    this.#opener = new Opener(felt, this.#record, { own, readsAddress });
    this.clock = this.#record.clock;
    felt.addEventListener("view", () => felt.view?.played.length && this.#dealing.abort());
    signal.addEventListener("abort", () => this.#dealing.abort());
  }

  get game() {
    return this.#record.game;
  }

  begin() {
    return this.#opener.begin();
  }

  get hasLeftExample() {
    return this.#opener.hasLeftExample;
  }

  /** Puts the page's example back on the felt. The game that was there stays among the saved ones. */
  async backToExample() {
    this.#dealing.abort();
    await this.#felt.enqueue(() => this.#record.write({ played: false }));
    await this.#opener.begin();
  }

  /** Whether the game is the player's own, and yet stays out of the statistics. */
  get isUncounted() {
    return this.game?.counted === "never" && this.game.kind !== "example";
  }

  get canUndo() {
    return Boolean(this.#felt.view?.canUndo || this.game?.restartedFrom || this.game?.previous);
  }

  get canRedo() {
    return Boolean(this.#felt.view?.canRedo || this.game?.next);
  }

  /** Takes back a step; at the start of a game, takes back the Restart or New Game that led there. */
  undo() {
    return this.#act(async (view, game) => {
      const { notices } = this.#felt;
      if (game.restartedFrom) {
        if (game.restartedAt !== undefined) {
          this.clock.set(game.restartedAt);
          game.replays = (game.replays ?? 1) - 1;
        }
        await this.#felt.run("seek", { moves: game.restartedFrom });
        notices.remark(say("session.unrestarted"));
      } else if (view.canUndo || !game.previous) {
        await this.#felt.run("undo");
      } else if (await this.#switchTo(game.previous, { next: game.id })) {
        notices.remark(say("session.back"));
      } else {
        game.previous = null;
        this.#changed();
      }
    });
  }

  redo() {
    return this.#act((view, game) =>
      game.next ? this.#switchTo(game.next) : view.canRedo && this.#felt.run("redo"),
    );
  }

  /** Goes back to the start. It is still the same game, and its moves can be redone. Only after a win does the clock start afresh. */
  restart() {
    return this.#act(async ({ moves, status }, game) => {
      if (moves === game.start) return this.#felt.notices.remark(say("session.at-start"));
      await this.#felt.run("seek", { moves: game.start });
      game.restartedFrom = moves;
      if (status === "won" || (game.counted === "won" && !game.replays)) {
        Object.assign(game, { restartedAt: this.clock.seconds, replays: (game.replays ?? 0) + 1 });
        this.clock.set(0);
        if (game.counted === "won") this.#felt.notices.remark(say("session.replay"));
      }
      this.#record.write({ played: true });
      this.#changed();
    });
  }

  /**
   * Deals a new game, which Undo can take back. Rejects with the engine's reason if there is no such game.
   * @param {{rules?: string, kind?: string} & Partial<Dealt>} [choice] By default, another like this one.
   * @param {AbortSignal} [signal] Cancels the search for a deal.
   * @returns {Promise<boolean>} False if it was cancelled.
   */
  async newGame(choice = {}, signal) {
    const current = await this.#felt.enqueue(() => /** @type {SavedGame} */ (this.game));
    this.#dealing.abort();
    this.#dealing = new AbortController();
    const wanted = AbortSignal.any([this.#dealing.signal, ...(signal ? [signal] : [])]);
    const rules = choice.rules ?? current.scene.rules;
    const usualKind = this.dealers.get(current.kind)?.repeats ? current.kind : "random";
    const kind = choice.kind ?? (choice.deal === undefined ? usualKind : "chosen");
    const dealer = /** @type {import("./dealers.js").Dealer} */ (this.dealers.get(kind));
    const dealt = choice.deal === undefined ? await dealer.deal(rules, wanted) : choice;
    if (!dealt || wanted.aborted) return false;
    const { deal, note = "", day, remark } = dealt;
    await this.#felt.enqueue(async () => {
      const begun = [/** @type {SavedGame} */ (this.game), ...(day ? readGames() : [])].find(
        ({ kind, scene }) => day && kind === "daily" && scene.rules === rules && scene.deal === deal,
      );
      if (begun && (begun === this.game || (await this.#switchTo(begun.id, { day }))))
        return this.#felt.notices.remark(say("coach.daily.resumed"));
      this.#record.write({ played: false });
      const view = await this.#felt.run("open", { rules, deal });
      this.#record.leave();
      this.#opener.leaveLink(view);
      this.#record.adopt(view, { kind, note, day, previous: this.game?.id });
      this.#record.write({ played: true });
      if (remark) this.#felt.notices.remark(remark);
      else this.#felt.notices.announce(view.say);
    });
    return true;
  }

  /** Goes on with a saved game. @param {string} id */
  resume(id) {
    return this.#act(() => this.#switchTo(id));
  }

  /** A win after this is counted apart, as assisted. After Peek has shown a move, it adds nothing to the streak. */
  markAssisted({ peeked = false } = {}) {
    if (!this.game || (peeked ? this.game.peeked : this.game.assisted)) return;
    Object.assign(this.game, { assisted: true, peeked });
    this.#record.write({ played: true });
  }

  /** @param {(view: View, game: SavedGame) => unknown} task */
  async #act(task) {
    const felt = this.#felt;
    await felt
      .enqueue(() => felt.view && this.game && task(felt.view, this.game))
      .catch((error) => felt.explain(error));
  }

  /** @type {Opener["switchTo"]} */
  async #switchTo(id, changes) {
    this.#dealing.abort();
    const switched = await this.#opener.switchTo(id, changes);
    if (switched) this.#changed();
    return switched;
  }
}
