/** A captioned game that plays itself. Its script is the transcript in the page. */

import { load, movesOf, part, pause, playTo } from "./playback.js";
import { stageGame } from "./stage.js";
import { say } from "../words.js";

/** The share of a step for which its caption shows before the first card moves. */
const READING = 0.55;
const STEP_GAP = 140;

/**
 * @typedef {object} Narrated
 * @property {HTMLElement} item Its place in the transcript.
 * @property {number} chapter
 * @property {string[]} moves
 * @property {number} from How many moves come before it.
 * @property {number} start Seconds before it.
 * @property {number} seconds
 */

/** @param {HTMLElement} element */
function readScript(element) {
  /** @type {Narrated[]} */
  const steps = [];
  let [from, start] = [movesOf(element.getAttribute("moves")).length, 0];
  element.querySelectorAll("ol").forEach((list, chapter) => {
    for (const item of list.querySelectorAll("li")) {
      const [moves, seconds] = [movesOf(item.dataset.moves), Number(item.dataset.seconds)];
      steps.push({ item, chapter, moves, from, start, seconds });
      from += moves.length;
      start += seconds;
    }
  });
  return steps;
}

class Walkthrough {
  /** The step on show; -1 before the first. */
  #at = -1;
  #playing = false;
  /** Aborted by the reader's next command. */
  #turn = new AbortController();
  #element;
  #steps;
  /** @type {Promise<import("../mount.js").Mounted>} */
  #ready;

  /** @param {HTMLElement} element */
  constructor(element) {
    const names = ["rules", "deal", "moves", "strip"];
    const attributes = Object.fromEntries(names.map((name) => [name, element.getAttribute(name)]));
    const game = stageGame(part(element, ".canfield-stage"), attributes);
    const before = movesOf(attributes.moves);
    this.#element = element;
    this.#steps = readScript(element);
    const line = [...before, ...this.#steps.flatMap((step) => step.moves)];
    this.#ready = game.whenReady().then(async (mounted) => {
      mounted.felt.locked = true;
      await load(mounted.felt, element, line, before.length);
      element.dataset.state = "ready";
      return mounted;
    });
  }

  toggle() {
    if (this.#playing) return this.#command(false);
    const ended = this.#at === this.#steps.length - 1 && "ended" in this.#element.dataset;
    return this.#playFrom(ended ? 0 : Math.max(0, this.#at), !ended);
  }

  /** @param {number} chapter */
  playChapter(chapter) {
    return this.#playFrom(this.#steps.findIndex((step) => step.chapter === chapter));
  }

  /** Shows the next or the previous step, and waits there. @param {1 | -1} direction */
  async step(direction) {
    const stop = this.#command(false);
    const at = Math.max(-1, Math.min(this.#steps.length - 1, this.#at + direction));
    const { from, moves } = this.#show(Math.max(0, at));
    const { felt, signal } = await this.#ready;
    if (stop.aborted) return;
    const end = from + moves.length;
    await felt.send("seek", { moves: at < 0 || direction > 0 ? from : end });
    if (at >= 0) await playTo(felt, end, STEP_GAP, AbortSignal.any([signal, stop]));
    if (!stop.aborted) this.#point(felt);
  }

  /**
   * @param {number} first
   * @param {boolean} [resume] Whether to keep those of the step's moves that are made already.
   */
  async #playFrom(first, resume = false) {
    const turn = this.#command(true);
    this.#show(first);
    const { felt, signal } = await this.#ready;
    const stop = AbortSignal.any([signal, turn]);
    if (!resume && !stop.aborted) await felt.send("seek", { moves: this.#steps[first].from });
    for (let at = first; at < this.#steps.length && !stop.aborted; at++) {
      const { from, moves, seconds } = this.#show(at);
      const next = moves[(felt.view?.moves ?? 0) - from];
      const reading = moves.length > 3 ? 0 : moves.length ? READING : 1;
      if (next) felt.highlight(next);
      else this.#point(felt);
      if (!(await pause(1000 * seconds * reading, stop))) return;
      await playTo(
        felt,
        from + moves.length,
        (1000 * seconds * (1 - reading)) / moves.length,
        stop,
      );
    }
    if (stop.aborted) return;
    this.#command(false);
    this.#element.dataset.ended = "";
    part(this.#element, "[data-action=play]").textContent = say("walkthrough.replay");
  }

  /** Points out the piles that the caption is about. @param {import("../felt/felt.js").Felt} felt */
  #point(felt) {
    felt.board.mark("cf-hinted", {
      piles: this.#steps[this.#at]?.item.dataset.piles?.match(/\S+/g) ?? [],
    });
  }

  /** Stops whatever was going on. @param {boolean} playing */
  #command(playing) {
    this.#turn.abort();
    this.#turn = new AbortController();
    this.#playing = playing;
    delete this.#element.dataset.ended;
    part(this.#element, "[data-action=play]").textContent = say(
      playing ? "walkthrough.pause" : "walkthrough.play",
    );
    return this.#turn.signal;
  }

  /** @param {number} at */
  #show(at) {
    const step = this.#steps[at];
    this.#at = at;
    part(this.#element, ".canfield-caption").textContent = step.item.textContent;
    part(this.#element, "progress").setAttribute("value", String(step.start + step.seconds));
    for (const old of this.#element.querySelectorAll("[aria-current]"))
      old.removeAttribute("aria-current");
    for (const now of [step.item, part(this.#element, `[data-chapter="${step.chapter}"]`)])
      now.setAttribute("aria-current", "step");
    return step;
  }
}

/** @param {HTMLElement} element */
export function install(element) {
  // One that is a small part of its page fetches the engine only when asked.
  let walkthrough = element.hasAttribute("lazy") ? null : new Walkthrough(element);
  element.dataset.state ??= walkthrough ? "loading" : "waiting";
  element.addEventListener("click", ({ target }) => {
    const { action, chapter } = target instanceof HTMLButtonElement ? target.dataset : {};
    if (!action && !chapter) return;
    walkthrough ??= new Walkthrough(element);
    // Back, Play and Step are pressed again and again, so they must stay under the finger.
    if (chapter) part(element, ".canfield-player").scrollIntoView({ block: "nearest" });
    if (chapter) void walkthrough.playChapter(Number(chapter));
    else if (action === "play") void walkthrough.toggle();
    else void walkthrough.step(action === "next" ? 1 : -1);
  });
}
