/** Some of the player's mistakes, one after another: find a better move, and then see why. */

import { Bar } from "../coach/bar.js";
import { Errand } from "../coach/errand.js";
import { mark } from "../coach/step.js";
import { unpacked } from "../store/finished-games.js";
import { say, sentences } from "../words.js";
import { lessonLink, openStage, ring } from "./stage.js";

/** @typedef {import("./types.js").Exercise} Exercise */
/** @typedef {import("../coach/bar.js").Choice} Choice */
/**
 * @typedef {object} Task
 * @property {import("./types.js").Played} game
 * @property {import("./types.js").Mistake} mistake
 * @property {number} variant 0 for the game's own cards.
 * @property {(isSolved: boolean) => unknown} [onFirstTry]
 */

/**
 * @param {import("../mount.js").FullGame} game
 * @param {string} title
 * @param {Task[]} tasks
 * @param {() => unknown} [onDone]
 */
export async function sit(game, title, tasks, onDone) {
  const { felt } = game;
  let exercise = await exerciseOf(felt, tasks[0]);
  const { rules, deal, moves } = exercise;
  const { parts, panel } = await openStage(game, title, { rules, deal, moves });
  const bar = new Bar(parts, () => panel.close());
  let solved = 0;
  parts.felt.asksWhere = true;
  for (const [at, task] of tasks.entries()) {
    if (at) exercise = await exerciseOf(felt, task);
    if (await attempt(parts, bar, task, exercise, { at: at + 1, total: tasks.length })) solved++;
  }
  bar.show("won", "practice.done", [["practice.close", () => (panel.close(), onDone?.())]], { solved, count: tasks.length });
}

/** @type {(felt: import("../felt/felt.js").Felt, task: Task) => Promise<Exercise>} */
const exerciseOf = (felt, { game: { rules, deal, moves }, mistake, variant }) =>
  felt.ask("practice.exercise", { rules, deal, moves: unpacked(moves), mistake, plan: unpacked(mistake.plan), variant });

/**
 * Once the player goes on, gives whether it was solved at the first try.
 * @param {import("../mount.js").Parts} parts
 * @param {Bar} bar
 * @param {Task} task
 * @param {Exercise} exercise
 * @param {{at: number, total: number}} place
 */
async function attempt(parts, bar, { mistake, variant, onFirstTry }, exercise, place) {
  const { felt, element } = parts;
  const { rules, deal, moves, played, why, better, own, plan } = exercise;
  const errand = new Errand(parts);
  /** @type {Choice} */
  const showMe = ["practice.show", () => answer("shown")];
  /** @type {boolean | undefined} */
  let isSolved;
  let [shown, made, goOn] = [own, 0, () => {}];

  /** Shows the position, after these steps. @param {string[]} steps */
  function open(steps = []) {
    errand.cancel();
    mark(felt, []);
    const opened = felt.send("open", { rules, deal, moves: [moves, ...steps.slice(0, -1)].join(" ") });
    return steps.length ? felt.send("play", { move: steps.at(-1) }) : opened;
  }

  async function ask() {
    await open();
    ring(felt, []);
    felt.locked = false;
    felt.cursor.restore(true);
    const id = variant ? "practice.ask" : played ? "practice.ask.own" : "practice.ask.stopped";
    bar.show("hint", id, [showMe], { ...place, ...played, move: mistake.move });
  }

  function judge() {
    if (felt.locked || !felt.view?.played.length) return;
    void errand.ask("practice.attempt", { moves: mistake.move - 1, better: plan[0], wrong: own[0] ?? "" }, (found) => {
      if (!found) return;
      if (found.isRight) return answer("right");
      const fault = found.text ? found : why;
      settle(false);
      ring(felt, fault.cards);
      bar.show("unwinnable", "practice.wrong", [["practice.again", ask], showMe], fault);
    });
  }

  /** @param {boolean} isRight */
  function settle(isRight) {
    felt.locked = true;
    if (isSolved === undefined) onFirstTry?.(isRight);
    isSolved ??= isRight;
  }

  /** Makes a line's next play, and after its last starts again. @param {string[]} line */
  async function step(line) {
    [shown, made] = [line, shown === line ? (made + 1) % (line.length + 1) : 1];
    await open(line.slice(0, made));
    ring(felt, why.cards);
  }

  /** @param {"right" | "shown"} how */
  async function answer(how) {
    settle(how === "right");
    if (how === "shown") {
      await open();
      mark(felt, plan[0].split(" "));
      ring(felt, why.cards);
    }
    /** @param {"text" | "spoken"} part */
    const words = (part) =>
      sentences(how === "shown" && better[part], played && say("practice.you-played", { label: played[part] }), why[part]);
    /** @type {(Choice | false)[]} */
    const choices = [
      ["practice.next", goOn],
      own.length > 0 && ["practice.own-line", () => step(own), { repeats: true }],
      ["practice.better-line", () => step(plan), { repeats: true }],
    ];
    const values = { text: words("text"), spoken: words("spoken") };
    bar.show(how === "right" ? "winnable" : "hint", `practice.${how}`, choices, values, lessonLink(element, mistake.kind));
  }

  felt.addEventListener("view", judge);
  await Promise.all([new Promise((go) => (goOn = () => go(null))), ask()]);
  felt.removeEventListener("view", judge);
  return isSolved;
}
