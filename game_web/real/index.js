/** The panel that helps with a table of real cards. It keeps the steps, and asks the engine in turn. */

import { button, el } from "../dom.js";
import { EngineError } from "../engine/runtime.js";
import { copyLink, field, linkField, openPanel, selectRules, statusLine } from "../panels/panel.js";
import { canLink, linkTo } from "../session/links.js";
import { addStep, noteOpen, readSteps, setStepsAside, watchSteps, writeSteps } from "../store/real-table.js";
import { say } from "../words.js";
import { drawPicture } from "./picture.js";
import { Laying } from "./laying.js";
import { columnsOf, laidFor, pilesByCard, textOf } from "./layout.js";
import { cardLabel, pileName } from "./names.js";
import { Picker } from "./picker.js";
import { Playing } from "./playing.js";

/** @typedef {import("./types.js").Step} Step */
/** @typedef {import("../dom.js").Child} Child */
/** @typedef {import("../mount.js").FullGame} Game */

/**
 * Opens the saved table, or a link's on top of it.
 * @param {Game} game
 * @param {{text?: string | null, rules?: string}} from A link's table, and the rules for a first one.
 */
export async function open(game, { text, rules = game.felt.view?.rules ?? "classic" }) {
  const { felt } = game;
  try {
    if (text) addStep({ ...(await felt.ask("real_table.read", { text })).layout, playing: true });
  } catch (error) {
    if (!(error instanceof EngineError)) throw error;
    return felt.notices.warn(say("real.unopened", { cause: error.message }));
  }
  const fresh = await felt.ask("real_table.setup", { rules });
  const [setup, step] = (await savedRealTable(game)) ?? [fresh, { ...laidFor(fresh), playing: false }];
  if (!game.signal.aborted) new RealTable(game, setup, step).refresh();
}

/**
 * One that does not suit its own rules is set aside.
 * @param {Game} game
 * @returns {Promise<[import("./types.js").Setup, Step] | undefined>}
 */
async function savedRealTable({ felt }) {
  const step = readSteps().at(-1);
  if (!step) return;
  const setup = await felt.ask("real_table.setup", { rules: step.rules }).catch((error) => {
    if (!(error instanceof EngineError)) throw error;
  });
  if (setup && columnsOf(setup).every((pile) => pile in step.piles)) return [setup, step];
  setStepsAside();
}

export class RealTable {
  /** @type {Game} */
  #game;
  #laying = new Laying(this);
  #playing = new Playing(this);
  #picker = new Picker((card) => (this.step.playing ? this.#playing : this.#laying).pick(card));
  #tools = el("div", { class: "cf-real-tools" });
  #picture = el("div", { class: "cf-real-picture" });
  #words = el("div", { class: "cf-real-words", role: "status" });
  #hand = el("div", { class: "cf-real-hand" });
  #status = statusLine();
  #buttons = el("div", { class: "cf-buttons" });
  #dock = el("div", { class: "cf-real-dock" });
  #panel;
  #turn = Promise.resolve();
  #thinking = new AbortController();

  /**
   * @param {Game} game
   * @param {import("./types.js").Setup} setup
   * @param {Step} step
   */
  constructor(game, setup, step) {
    [this.#game, this.setup, this.step] = [game, setup, step];
    this.#dock.append(this.#status, this.#words, this.#hand, this.#picker.element, this.#buttons);
    const top = el("div", { class: "cf-real-top" }, this.#tools, this.#picture);
    this.#panel = openPanel(game.element, say("real.title"), top, this.#dock);
    this.#panel.classList.add("cf-real-panel");

    const opened = new AbortController();
    const close = () => {
      opened.abort();
      this.#thinking.abort();
      noteOpen(false);
    };
    this.#panel.addEventListener("close", close);
    game.signal.addEventListener("abort", close, { signal: opened.signal });
    watchSteps(() => this.#resume(), opened.signal);
    noteOpen(true);
  }

  /** Makes this the table, as a step that Undo can take back. @param {Step} step */
  save(step) {
    this.#thinking.abort();
    addStep(this.step);
    addStep((this.step = step));
  }

  /** Lays out or plays the table as it stands. One that the engine refuses goes back to being laid out. */
  refresh(isNew = false) {
    this.inTurn(async () => {
      if (this.setup.rules !== this.step.rules) this.setup = await this.ask("setup");
      if (!this.step.playing) return this.#laying.begin(isNew);
      try {
        await this.#playing.begin();
      } catch (error) {
        if (!(error instanceof EngineError)) throw error;
        this.#amend({ ...this.step, playing: false });
        this.#laying.begin();
        this.#tell(say("real.refused", { cause: error.message }));
      }
    });
  }

  /** @param {boolean} playing */
  setPlaying(playing) {
    this.#amend({ ...this.step, playing });
    this.refresh();
  }

  /** Runs after whatever was asked before it. A refusal is shown. @param {() => unknown} work */
  inTurn(work) {
    this.#turn = this.#turn.then(work).then(() => {}, (error) => this.#fail(error));
  }

  /**
   * @param {string} command
   * @param {object} [details]
   * @param {AbortSignal} [signal]
   */
  ask(command, details, signal) {
    const table = { text: textOf(this.step), rules: this.step.rules };
    return this.#game.felt.ask(`real_table.${command}`, { ...table, ...details }, { signal });
  }

  /**
   * Asks a slow question, which is dropped if the table changes first.
   * @param {string} command
   * @param {(answer: any) => void} use
   */
  whileUnchanged(command, use) {
    this.#thinking.abort();
    const { signal } = (this.#thinking = new AbortController());
    if (this.#panel.open) this.ask(command, {}, signal).then(use, (error) => signal.aborted || this.#fail(error));
  }

  /** @param {string} card @param {string} pile Where it lies. */
  refuse(card, pile) {
    this.#tell(say("real.taken", { card: cardLabel(card), pile: pileName(pile) }));
  }

  /**
   * @param {object} scene
   * @param {import("./picture.js").Marks} scene.marks
   * @param {Child[]} scene.words
   * @param {HTMLElement[]} [scene.hand] The pile that is being laid out.
   * @param {string} [scene.picks] Shows the picker, with this pile's cards marked.
   * @param {Child[]} [scene.buttons]
   */
  show({ marks, words, hand = [], picks, buttons = [] }) {
    const focused = document.activeElement;
    const undo = button(say("action.undo"), () => this.#undo(), { repeats: true });
    undo.disabled = readSteps().length < 2;
    fill(this.#tools, this.#toolbar());
    fill(this.#picture, drawPicture(this.step, this.setup, marks));
    fill(this.#words, words);
    fill(this.#hand, hand);
    fill(this.#buttons, [undo, ...buttons]);
    this.#status.replaceChildren();
    this.#picker.element.hidden = picks === undefined;
    this.#picker.show(pilesByCard(this.step), picks);
    this.#hand.querySelector("[aria-current], .cf-room")?.scrollIntoView({ block: "nearest", inline: "center" });
    this.#dock.scrollIntoView({ block: "nearest" });
    this.#refocus(focused);
  }

  /** Keeps the keyboard's place when what had the focus is redrawn or hidden. @param {Element | null} was */
  #refocus(was) {
    const isInside = was && (this.#panel.contains(was) || !was.isConnected);
    if (!isInside || (was.getClientRects().length && was !== this.#panel.lastElementChild)) return;
    /** @param {Element} each */
    const keyOf = (each) => each.getAttribute("data-key") ?? each.getAttribute("aria-label") ?? each.textContent;
    const controls = [...this.#panel.querySelectorAll("button:enabled, select")];
    const twin = controls.find((each) => each !== was && keyOf(each) === keyOf(was));
    const usual = this.#dock.querySelector(".cf-picker:not([hidden]) [tabindex='0'], .cf-primary");
    /** @type {HTMLElement} */ (twin ?? usual ?? this.#panel.lastElementChild).focus({ preventScroll: true });
  }

  /** @returns {Child[]} */
  #toolbar() {
    const { rulesLabel } = this.setup;
    const clear = button(say("real.new"), () => {
      this.save({ ...laidFor(this.setup), playing: false });
      this.#laying.begin(true);
      this.#tell(say("real.cleared"));
    });
    if (this.step.playing) {
      const share = canLink(this.#game.element) && button(say("real.share"), () => this.#share());
      return [el("span", {}, rulesLabel), button(say("real.edit"), () => this.setPlaying(false)), share, clear];
    }
    const choice = selectRules(this.setup, (/** @type {string} */ other) =>
      this.inTurn(async () => {
        this.setup = await this.ask("setup", { rules: other });
        this.save({ ...laidFor(this.setup, this.step), playing: false });
        this.#laying.begin(true);
      }),
    );
    choice.dataset.key = "rules";
    return [field(say("own-deal.rules"), choice), clear];
  }

  /** Changes the latest step, without adding one. @param {Step} step */
  #amend(step) {
    this.#thinking.abort();
    writeSteps([...readSteps().slice(0, -1), (this.step = step)]);
  }

  #undo() {
    this.inTurn(() => {
      const steps = readSteps();
      if (steps.length > 1) writeSteps(steps.slice(0, -1));
      this.#resume();
    });
  }

  #resume() {
    this.#thinking.abort();
    this.step = readSteps().at(-1) ?? this.step;
    this.refresh();
  }

  async #share() {
    const text = encodeURIComponent(textOf(this.step)).replaceAll("%3A", ":");
    const link = `${linkTo(this.#game.element, {})}table=${text}`;
    if (await copyLink(linkField(say("real.link"), link), (box) => this.#tell(box))) this.#tell(say("real.copied"));
  }

  /** @param {string | Node} words */
  #tell(words) {
    this.#status.replaceChildren(words);
    this.#status.scrollIntoView({ block: "nearest" });
  }

  /** @param {unknown} error */
  #fail(error) {
    if (error instanceof EngineError) return this.#tell(error.message);
    this.#panel.close();
    this.#game.felt.explain(error);
  }
}

/** @param {HTMLElement} parent @param {Child[]} children */
const fill = (parent, children) => parent.replaceChildren(...el("div", {}, ...children).childNodes);
