/** The coach of one game: Hint, Peek and "Can I still win?", and the way to the rest. */

import { say } from "../words.js";
import { Bar } from "./bar.js";
import { GRADES, firstWinnable } from "./dealers.js";
import { Errand } from "./errand.js";
import { floats } from "./float.js";
import { addIndicator } from "./indicator.js";
import { hasGuideSteps, hintLink } from "./guide-links.js";
import { openOwnDeal } from "./own-deal.js";
import { PlayOut } from "./play-out.js";
import { LONGER, Review } from "./review.js";
import { mark, playLine, restOf } from "./step.js";

/** @typedef {import("./bar.js").Choice} Choice */
/** @typedef {import("./types.js").Peek} Peek */
/** @typedef {import("./types.js").Turning} Turning */
/** @typedef {import("./types.js").Verdict} Verdict */

/** A quick answer replaces the last one without a flash of "Thinking". */
const THINKING_AFTER_MS = 150;

export class Coach {
  #game;
  #bar;
  #errand;
  /** @type {Review | null} */
  #review = null;
  /** The step that is pointed out, and how to say it afresh after a draw. @type {{step: string[], again: (rest: string[]) => unknown} | null} */
  #pointed = null;
  #isPlaying = false;
  #onTurn = (/** @type {boolean} */ isOurs) => (this.#isPlaying = isOurs);
  #isFollowing = false;

  /** @type {Record<"hint" | "peek" | "check" | "back" | "review" | "deal" | "stop", Choice>} */
  #choices = {
    hint: ["coach.fair-hint", () => this.hint()],
    peek: ["coach.peek", () => this.peek()],
    check: ["coach.check", () => this.check()],
    back: ["coach.back", () => this.takeBack()],
    review: ["coach.review", () => this.review()],
    deal: ["coach.deal-winnable", () => this.#dealWinnable()],
    stop: ["coach.stop", () => this.#rest()],
  };

  /** @param {import("../mount.js").FullGame} game */
  constructor(game) {
    this.#game = game;
    this.#errand = new Errand(game);
    this.#bar = new Bar(game, () => this.#close());
    addIndicator(game, () => this.takeBack());
    game.felt.addEventListener("view", () => this.#follow());
  }

  /** Shows a good move, chosen from the cards that the player has seen. @returns {Promise<void>} */
  hint() {
    const { element } = this.#game;
    const details = { guideSteps: hasGuideSteps(element) };
    return this.#ask("hint", details, (/** @type {import("./types.js").Hint | null} */ hint) => {
      const { peek, check } = this.#choices;
      if (!hint) return this.#showEnded();
      const choices = [this.#point(hint.step, () => this.hint()), peek, check];
      this.#bar.show("hint", "coach.says.hint", choices, { ...hint }, hintLink(element, hint));
    });
  }

  /** Shows the solver's verdict and its next move. It sees every card. @returns {Promise<void>} */
  peek(effort = 1) {
    return this.#ask(
      "peek",
      { effort },
      (/** @type {Peek} */ found) => {
        const { verdict, line, steps, step, text, spoken } = found;
        if (!line.length) return this.#showNoWin(found, effort, () => this.peek(LONGER));
        this.#game.session.markAssisted({ peeked: true });
        /** @type {Choice[]} */
        const choices = [
          this.#point(step, () => this.peek()),
          ["coach.play-out", () => this.#playOut(steps)],
          this.#choices.hint,
        ];
        this.#bar.show(verdict, "coach.says.peek", choices, { text, spoken, count: line.length });
      },
    );
  }

  /** Shows the solver's verdict, and keeps the move to itself. @returns {Promise<void>} */
  check(effort = 1) {
    return this.#ask("peek", { effort }, (/** @type {Peek} */ found) => {
      if (!found.line.length) return this.#showNoWin(found, effort, () => this.check(LONGER));
      const { hint, peek } = this.#choices;
      this.#bar.show("winnable", "coach.says.winnable", [hint, peek]);
    });
  }

  /** Undoes moves as far as the last position that is known to be winnable. @returns {Promise<void>} */
  takeBack(effort = 1) {
    return this.#ask("turning", { effort }, async (/** @type {Turning} */ turning) => {
      const { felt } = this.#game;
      const { hint, peek, review } = this.#choices;
      const { lastWinnable: moves, firstLost } = turning;
      if (moves === null) return this.#showNoWayBack(firstLost === 0, effort);
      const count = (felt.view?.moves ?? 0) - moves;
      await felt.send("seek", { moves });
      const id = moves ? "coach.says.back" : "coach.says.back.start";
      const where = say(
        firstLost === moves + 1 ? "coach.says.last-winnable" : "coach.says.last-known",
      );
      this.#bar.show("winnable", id, [hint, peek, count === 0 && review], { count, where });
    });
  }

  /** Opens the review of the game so far, and with `toggles` closes one that is open. */
  async review(toggles = false) {
    const view = await this.#game.felt.enqueue(() => this.#game.felt.view);
    if (this.#review) return toggles && this.#review.close();
    if (!view) return;
    this.#close();
    this.#review = new Review(this.#game, view, {
      host: this.#game,
      onClose: () => (this.#review = null),
      onRetry: (step) => this.#keepTheWin(step),
    });
  }

  /** Goes on showing a review's winning step while the player makes it. @param {string[]} step @returns {Promise<void>} */
  #keepTheWin(step) {
    return this.#ask("step", { step }, (/** @type {import("./types.js").Words} */ words) => {
      const { hint } = this.#choices;
      const play = this.#point(step, (rest) => rest.length && this.#keepTheWin(rest));
      this.#bar.show("winnable", "coach.says.keep-the-win", [play, hint], { ...words });
    });
  }

  ownDeal() {
    openOwnDeal(this.#game, () => this.peek());
  }

  /**
   * Asks about the game as it stands once the player's moves have landed. Any answer is help.
   * @param {string} command
   * @param {object} details
   * @param {(answer: any) => unknown} use
   */
  async #ask(command, details, use) {
    const { felt, session } = this.#game;
    // Marks stay while their own step is being said afresh, so that a quick tap still follows them.
    const following = this.#isFollowing ? this.#errand.begin() : null;
    if (!following) this.#unpoint();
    await felt.enqueue(() => {});
    if (following?.aborted) return; // The player has moved on already.
    this.#review?.close();
    let isOver = false;
    const think = () =>
      isOver || this.#bar.show("thinking", "coach.says.thinking", [this.#choices.stop]);
    if (this.#bar.element.hidden) think();
    else setTimeout(think, THINKING_AFTER_MS);
    /** @param {unknown} error */
    const onError = (error) => {
      this.#rest();
      felt.explain(error);
    };
    /** @param {unknown} answer */
    const answered = (answer) => {
      isOver = true;
      this.#unpoint();
      if (answer && felt.view?.status !== "won") session.markAssisted();
      return use(answer);
    };
    await this.#errand.ask(command, details, answered, { onError }).finally(() => (isOver = true));
  }

  /**
   * Marks a step on the board, and gives the button that plays it.
   * @param {string[]} step
   * @param {(rest: string[]) => unknown} again
   * @returns {Choice}
   */
  #point(step, again) {
    this.#pointed = { step, again };
    mark(this.#game.felt, step);
    return ["coach.play", () => this.#playStep()];
  }

  #unpoint() {
    this.#pointed = null;
    mark(this.#game.felt, []);
  }

  async #playStep() {
    if (!this.#pointed) return;
    const { step } = this.#pointed;
    this.#unpoint();
    this.#bar.offer("playing", [["coach.play", null], this.#choices.stop]);
    const signal = this.#errand.begin();
    await playLine(this.#game.felt, step, signal, this.#onTurn);
    if (!signal.aborted) this.#rest();
  }

  /** @param {string[][]} steps */
  async #playOut(steps) {
    this.#unpoint();
    const signal = this.#errand.begin();
    await new PlayOut(this.#game.felt, this.#bar, steps, signal, this.#onTurn).run();
    if (!signal.aborted) this.#close();
  }

  #follow() {
    const { view } = this.#game.felt;
    if (this.#isPlaying || !view || view.event === "refused") return;
    const { step = [], again } = this.#pointed ?? {};
    const rest = restOf(step, view.played);
    if (again && rest.length) {
      this.#point(rest, again);
      this.#isFollowing = true;
      again(rest);
      this.#isFollowing = false;
      return;
    }
    if (this.#bar.element.hidden || view.event === "open" || view.status === "won") this.#close();
    else this.#rest();
    // The player has drawn too far, or a draw has set off an automatic move.
    if (step.length > 1 && view.played[0] === "D" && view.status !== "won") again?.([]);
  }

  #rest() {
    const { hint, peek, check } = this.#choices;
    this.#forget();
    if (this.#game.felt.view?.status === "won" || floats(this.#bar.element)) return this.#bar.hide();
    this.#bar.show("idle", "coach.says.idle", [hint, peek, check]);
  }

  #close() {
    this.#forget();
    this.#bar.hide();
  }

  #forget() {
    this.#errand.cancel();
    this.#unpoint();
  }

  /** Says why there is no hint, and offers a way back if there is one. */
  #showEnded() {
    const status = this.#game.felt.view?.status ?? "playing";
    const { back, review, deal } = this.#choices;
    if (status === "won") return this.#bar.show(status, "coach.says.won", [review]);
    const state = status === "playing" ? "none" : status;
    return this.#ask("start", {}, (/** @type {Verdict} */ start) => {
      const text = start === "unwinnable" ? say("coach.says.never-winnable") : "";
      const choices = [start === "winnable" && back, start === "unwinnable" && deal, review];
      this.#bar.show(state, `coach.says.${state}`, choices, { text, spoken: text });
    });
  }

  /**
   * @param {Peek} found
   * @param {number} effort
   * @param {() => unknown} searchLonger
   */
  #showNoWin({ verdict, start }, effort, searchLonger) {
    const { hint, back, review } = this.#choices;
    if (verdict === "winnable") return this.#showEnded();
    if (verdict === "unknown") {
      const id = effort < LONGER ? "coach.says.unknown" : "coach.says.still-unknown";
      this.#bar.show(verdict, id, [effort < LONGER && ["coach.search-longer", searchLonger], hint]);
    } else if (start === "unwinnable") this.#showNoWayBack(true, effort);
    else if (start === "winnable") this.#bar.show(verdict, "coach.says.unwinnable", [back, review]);
    else {
      /** @type {Choice} */
      const look = ["coach.look-back", () => this.takeBack()];
      this.#bar.show(verdict, "coach.says.unwinnable.unsure", [look, review]);
    }
  }

  /**
   * @param {boolean} isProved
   * @param {number} effort
   */
  #showNoWayBack(isProved, effort) {
    const state = isProved ? "unwinnable" : "unknown";
    this.#bar.show(state, `coach.says.no-way-back.${state}`, [
      !isProved && effort < LONGER && ["coach.search-longer", () => this.takeBack(LONGER)],
      this.#choices.deal,
    ]);
  }

  async #dealWinnable() {
    const { session, felt } = this.#game;
    const signal = this.#errand.begin();
    const rules = felt.view?.rules;
    this.#bar.show("thinking", "coach.finding-a-deal", [this.#choices.stop]);
    try {
      const found = await firstWinnable(felt, rules, GRADES, signal);
      await session.newGame({ rules, ...found }, signal);
    } catch (error) {
      if (signal.aborted) return;
      this.#rest();
      felt.explain(error);
    }
  }
}
