/** What positions to try and puzzles share: a position to play from, words about each attempt, and the win. */

import { Errand } from "../coach/errand.js";
import { say } from "../words.js";
import { load, movesOf, playTo } from "./playback.js";

const MOVE_GAP = 340;

/**
 * @typedef {object} Play A card's move, or a deal onto the columns.
 * @property {string} move
 * @property {string} idea
 * @property {boolean} lasts Whether it cannot simply be taken back.
 * @property {boolean} isDirect Whether it came first, and the draws before it changed nothing.
 * @property {boolean} isLatest
 */
/** @typedef {{plays: Play[], hasLooked: boolean}} Attempt `hasLooked`: the whole stock was seen before any play. */
/** @typedef {import("../coach/types.js").Verdict | "won" | null} Verdict Of the position now. Null while the solver works. */
/** @typedef {{text: string, grade: "right" | "fair" | "lost" | "unknown"}} Judgement */
/** @typedef {(attempt: Attempt, verdict: Verdict) => Judgement | null} Judge Null: there is nothing to judge yet. */

export class Exercise {
  #parts;
  #feedback;
  #question;
  #line;
  #judge;
  #errand;

  /**
   * @param {import("../mount.js").Parts} parts
   * @param {HTMLElement} feedback It holds the question.
   * @param {Judge} judge
   */
  constructor(parts, feedback, judge) {
    const { element, felt } = parts;
    this.#parts = parts;
    this.#feedback = feedback;
    this.#question = feedback.textContent ?? "";
    this.#line = movesOf(element.getAttribute("moves"));
    this.#judge = judge;
    this.#errand = new Errand(parts);
    felt.asksWhere = true;
    felt.addEventListener("view", () => {
      if (!felt.locked && felt.view?.played.length)
        this.#follow().catch((error) => felt.explain(error));
    });
  }

  /** Goes back to the position, and plays these moves from it. @param {string[]} [rest] */
  reset(rest = []) {
    const { element, felt, signal } = this.#parts;
    const stop = AbortSignal.any([signal, this.#errand.begin()]);
    felt.locked = rest.length > 0;
    this.#show(null, felt.locked ? say("lesson.one-way") : this.#question);
    void load(felt, element, [...this.#line, ...rest], this.#line.length);
    void playTo(felt, Infinity, MOVE_GAP, stop);
  }

  /** Every move is judged afresh, so that no word outlives the position that it was about. */
  async #follow() {
    const { felt, signal } = this.#parts;
    const stop = AbortSignal.any([signal, this.#errand.begin()]);
    /** @type {Attempt} */
    const attempt = await felt.ask("attempts.attempt", { moves: this.#line.length });
    if (stop.aborted) return;
    if (felt.view?.status === "won") return this.#show(this.#judge(attempt, "won"));
    this.#show(this.#judge(attempt, null));
    await this.#errand.ask("peek", {}, ({ verdict }) => this.#show(this.#judge(attempt, verdict)));
  }

  /** @param {Judgement | null} judgement */
  #show(judgement, text = judgement?.text ?? this.#question) {
    const feedback = this.#feedback;
    const grade = judgement?.grade ?? "";
    // On a short screen the words are out of sight, so the board gives the gist.
    const isHidden = feedback.getBoundingClientRect().top > innerHeight - 40;
    if (isHidden && grade !== feedback.dataset.grade && grade && grade !== "unknown")
      this.#parts.felt.notices.remark(say(`lesson.gist.${grade}`));
    if (feedback.textContent !== text) feedback.textContent = text;
    feedback.dataset.grade = grade;
  }
}
