/** Steps through a game without changing it, and shows where it was lost. */

import { button, closeButton, el, setText } from "../dom.js";
import { canLink, clearAddress, linkTo } from "../session/links.js";
import { copyLink, linkField, openPanel } from "../panels/panel.js";
import { findMistakes } from "../practice/analysis.js";
import { orRenew } from "../release.js";
import { packed } from "../store/finished-games.js";
import { offer, write } from "./bar.js";
import { Chart } from "./chart.js";
import { hasGuideSteps, guideStepLink } from "./guide-links.js";
import { Errand } from "./errand.js";
import { inWords, say, sentences } from "../words.js";

/** What "Search longer" multiplies the solver's limit by. */
export const LONGER = 10;

export class Review {
  #game;
  #view;
  #listeners;
  #life = new AbortController();
  #errands;
  /** The position on the board, in moves made. */
  #at;
  /** How many of the winning step's draws the board shows as made, beyond that position. */
  #drawn = 0;
  #hasStepped = false;
  /** The findings, as a screen reader was told them. */
  #said = "";
  /** @type {import("./types.js").Timeline | null} */
  #timeline = null;
  /** @type {import("./types.js").Findings | null} */
  #findings = null;
  /** @type {import("../practice/types.js").Mistake[]} */
  #mistakes = [];
  /** @type {Chart | null} */
  #chart = null;
  /** By moves made. @type {Map<number, {share: number, words: string}>} */
  #chances = new Map();

  #words = el("div", { class: "cf-coach-words", tabindex: 0, role: "note" });
  #stepper = el("div", { class: "cf-stepper" });
  #buttons = el("div", { class: "cf-coach-buttons" });
  #readout = {
    move: el("span", { class: "cf-readout-move" }),
    verdict: el("span", { class: "cf-readout-verdict" }),
    home: el("span", { class: "cf-readout-home" }),
    reserve: el("span", { class: "cf-readout-reserve" }),
    chances: el("span", {
      class: "cf-readout-chances",
      title: say("reviewer.estimated"),
    }),
  };
  #element = el(
    "div",
    {
      class: "cf-review",
      role: "group",
      "aria-label": say("coach.review"),
      "data-finding": "pending",
    },
    this.#words,
    this.#stepper,
    el("div", { class: "cf-readout" }, ...Object.values(this.#readout)),
    this.#buttons,
    closeButton(say("reviewer.close"), () => this.close()),
  );

  /**
   * @param {import("../mount.js").Mounted} game
   * @param {import("../engine/types.js").View} view The game's latest.
   * @param {object} listeners
   * @param {import("../mount.js").FullGame} listeners.host The game that the page shows, which `game` may lie over.
   * @param {import("../practice/types.js").FinishedGame} [listeners.finished] What is stored of the game, if it is over.
   * @param {() => void} listeners.onClose
   * @param {() => unknown} [listeners.onTried] Follows the last try at a better move.
   * @param {(step: string[]) => unknown} [listeners.onRetry] Is given the winning step, once the game is back where that is made.
   */
  constructor(game, view, listeners) {
    const { element, felt, dock, session, strip } = game;
    const { signal } = this.#life;
    this.#game = game;
    this.#view = view;
    this.#listeners = listeners;
    this.#at = view.moves;
    const errand = () => new Errand({ felt, signal });
    this.#errands = { study: errand(), scene: errand(), timeline: errand(), guideStep: errand(), mistakes: errand() };
    game.signal.addEventListener("abort", () => this.#leave(), { signal });
    felt.addEventListener("view", () => this.#leave(), { signal });
    element.addEventListener("keydown", ({ key }) => key === "Escape" && !element.querySelector("dialog") && this.close(), { signal });

    felt.locked = true;
    session?.clock.hold(true);
    strip.showUntil(signal);
    dock.parentElement?.classList.add("cf-reviewing");
    dock.append(this.#element);
    this.#words.focus({ preventScroll: true });
    void this.#errands.timeline.ask("timeline", {}, (timeline) => this.#showTimeline(timeline));
    void this.#study(1);
  }

  /** Puts the game back on the board as it was. */
  close() {
    const { felt } = this.#game;
    this.#leave();
    felt.highlight(null);
    if (felt.view) felt.draw(felt.view);
  }

  #leave() {
    const { felt, dock, element, session, signal } = this.#game;
    const hadFocus = this.#element.contains(document.activeElement);
    this.#life.abort();
    this.#element.remove();
    dock.parentElement?.classList.remove("cf-reviewing", "cf-shows-loss");
    felt.locked = false;
    session?.clock.hold(false);
    if (hadFocus) felt.cursor.restore(true);
    const isLinked = new URLSearchParams(location.search).has("review");
    if (isLinked && !signal.aborted && element.hasAttribute("address")) clearAddress(["review"]);
    this.#listeners.onClose();
  }

  /** @param {number} effort */
  #study(effort) {
    this.#write("pending", "reviewer.pending");
    this.#offer(null, effort);
    return this.#errands.study.ask("review", { effort }, (findings) => {
      const { finding, losingMove, lastWinnable } = (this.#findings = findings);
      if (finding !== "won") this.#game.session?.markAssisted();
      this.#write(finding, "reviewer.finding", findings);
      this.#offer(findings, effort);
      this.#chart?.showFindings(findings);
      if (losingMove) this.#estimate();
      // After a mistake, the step's own move would give the answer away.
      if (lastWinnable !== null && !["won", "mistake"].includes(finding)) this.#addLesson();
      this.#describe();
      void this.#listMistakes(findings, effort);
      if (this.#hasStepped) return;
      if (losingMove) this.#showLosingMove(losingMove);
      else if (finding === "undecided" && lastWinnable !== null) this.#goTo(lastWinnable);
    });
  }

  /**
   * @param {import("./types.js").Findings} findings
   * @param {number} effort
   */
  async #listMistakes(findings, effort) {
    const { felt } = this.#game;
    const signal = this.#errands.mistakes.begin();
    const found = this.#listeners.finished?.mistakes ?? findMistakes(felt, this.#played(), signal);
    this.#mistakes = await Promise.resolve(found).catch((error) => (signal.aborted || felt.explain(error), []));
    if (signal.aborted) return;
    if (!this.#mistakes.length) return;
    const moves = this.#mistakes.filter(({ kind }) => kind !== "gave_up").map(({ move }) => move);
    const isNews = moves.some((move) => move !== findings.losingMove || findings.finding !== "mistake");
    const list = sentences(
      isNews && say("reviewer.mistakes", { count: moves.length, moves }),
      moves.length < this.#mistakes.length && say("reviewer.gave-up"),
    );
    this.#words.firstElementChild?.append(" ", list);
    felt.notices.announce((this.#said = sentences(this.#said, list)));
    this.#offer(findings, effort);
  }

  /** @returns {import("../practice/types.js").Played} */
  #played() {
    const { rules, deal, line } = this.#view;
    return this.#listeners.finished ?? { rules, deal, moves: packed(line), end: "lost" };
  }

  async #tryMistakes() {
    const tasks = this.#mistakes.map((mistake) => ({ game: this.#played(), mistake, variant: 0 }));
    const { sit } = await orRenew(import("../practice/sitting.js"));
    await sit(this.#listeners.host, say("coach.review"), tasks, this.#listeners.onTried);
  }

  /** Says which step of the guide would have helped, which takes a little longer to find. */
  #addLesson() {
    const { element, felt } = this.#game;
    if (!hasGuideSteps(element)) return;
    void this.#errands.guideStep.ask("guide_step", {}, (guideStep) => {
      if (!guideStep) return;
      this.#words.firstElementChild?.append(" ", guideStepLink(element, guideStep, guideStep.text) ?? guideStep.text);
      felt.notices.announce(sentences(this.#said, guideStep.spoken));
    });
  }

  /** @param {import("./types.js").Timeline} timeline */
  #showTimeline(timeline) {
    /** @param {number} moves */
    const step = (moves) => {
      this.#hasStepped = true;
      this.#goTo(Math.max(0, Math.min(moves, this.#view.moves)));
    };
    const chart = (this.#chart = new Chart(timeline, step));
    const [back, on] = [-1, 1].map((way) => {
      const arrow = button(way < 0 ? "‹" : "›", () => step(this.#at + way), { repeats: true });
      arrow.setAttribute("aria-label", say(way < 0 ? "reviewer.previous" : "reviewer.next"));
      return arrow;
    });
    this.#timeline = timeline;
    this.#stepper.append(back, chart.element, on);
    if (document.activeElement === this.#words) chart.slider.focus({ preventScroll: true });
    if (this.#findings) chart.showFindings(this.#findings);
    this.#estimate();
    this.#describe();
  }

  /** Fills in the chances. Those around a losing move are the ones that the review's text quotes. */
  #estimate() {
    if (!this.#chart) return;
    this.#chances.clear();
    /** @param {[number, number, string]} estimate */
    const onProgress = ([moves, share, words]) => {
      this.#chances.set(moves, { share, words });
      const points = [...this.#chances].sort(([a], [b]) => a - b);
      this.#chart?.showChances(points.map(([at, chance]) => [at, chance.share]));
      this.#describe();
    };
    const details = { losingMove: this.#findings?.losingMove };
    void this.#errands.timeline.ask("chances", details, () => {}, { onProgress });
  }

  /**
   * @param {string} finding
   * @param {string} id
   */
  #write(finding, id, values = {}) {
    this.#element.dataset.finding = finding;
    this.#errands.guideStep.cancel();
    this.#game.felt.notices.announce((this.#said = write(this.#words, id, values)));
  }

  /**
   * @param {import("./types.js").Findings | null} findings
   * @param {number} effort
   */
  #offer(findings, effort) {
    const { finding, losingMove = null, lastWinnable = null, better = [] } = findings ?? {};
    offer(this.#buttons, [
      this.#mistakes.length > 0 && ["reviewer.try", () => this.#tryMistakes()],
      losingMove !== null && !this.#mistakes.length && ["reviewer.losing-move", () => this.#showLosingMove(losingMove)],
      lastWinnable !== null &&
        better.length > 0 && ["reviewer.winning-move", () => this.#goTo(lastWinnable, better)],
      finding === "undecided" &&
        effort < LONGER && ["coach.search-longer", () => this.#study(LONGER)],
      Boolean(this.#listeners.onRetry) && ["reviewer.retry", () => this.#retry()],
      canLink(this.#game.element) && ["reviewer.share", () => this.#share()],
    ]);
  }

  async #retry() {
    const moves = this.#at;
    const { lastWinnable, better = [] } = this.#findings ?? {};
    await this.#game.felt.send("seek", { moves });
    if (moves === lastWinnable && better.length) this.#listeners.onRetry?.(better);
  }

  /** @param {number} number */
  #showLosingMove(number) {
    this.#goTo(number - 1, [this.#view.line.split(" ")[number - 1]], true);
  }

  /**
   * @param {number} moves
   * @param {string[]} [step] To point out there. Its draws are made, so that its card shows.
   */
  #goTo(moves, step = [], isLoss = false) {
    const { felt, dock } = this.#game;
    this.#at = moves;
    this.#drawn = Math.max(0, step.length - 1);
    this.#describe();
    void this.#errands.scene.ask("scene", { moves, draws: this.#drawn }, (scene) => {
      felt.draw(scene);
      felt.highlight(step.at(-1) ?? null);
      dock.parentElement?.classList.toggle("cf-shows-loss", isLoss);
    });
  }

  /** Brings the slider and the figures beneath it up to date. */
  #describe() {
    if (!this.#timeline || !this.#chart) return;
    const at = this.#at;
    const { home, reserve, labels, spoken } = this.#timeline;
    const estimated = [...this.#chances.keys()];
    const latest = Math.max(...estimated.filter((moves) => moves <= at));
    const chance = at <= Math.max(...estimated) ? this.#chances.get(latest)?.words : "";
    const verdict = this.#findings?.verdicts[at] ?? "";
    /** @param {string[]} moves */
    const move = (moves) =>
      this.#drawn
        ? say("reviewer.drawn", { count: this.#drawn })
        : say(at ? "reviewer.move" : "reviewer.start", { at, label: moves[at - 1] });
    const words = {
      move: move(labels),
      verdict: verdict && say(`reviewer.verdict.${verdict}`),
      home: say("reviewer.home", { count: home[at] }),
      reserve: say("reviewer.reserve", { count: reserve[at] }),
      chances: say(chance ? "reviewer.chances" : "reviewer.chances.pending", { chance }),
    };
    for (const part of /** @type {(keyof typeof words)[]} */ (Object.keys(words)))
      setText(this.#readout[part], words[part]);
    this.#readout.verdict.dataset.verdict = verdict;
    this.#chart.slider.value = String(at);
    const value = inWords(Object.values({ ...words, move: move(spoken) }).filter(Boolean));
    this.#chart.slider.setAttribute("aria-valuetext", value);
  }

  async #share() {
    const { element, felt } = this.#game;
    const { rules, deal, line } = this.#view;
    const link = `${linkTo(element, { rules, deal, moves: line })}&review`;
    const show = (/** @type {HTMLElement} */ box) =>
      openPanel(element, say("reviewer.copy"), el("div", { class: "cf-row" }, box));
    if (await copyLink(linkField(say("reviewer.link"), link), show)) felt.notices.remark(say("reviewer.copied"));
  }
}
