/** One puzzle on a live board. The solver judges the play, so any way of reaching the idea counts. */

import { el } from "../dom.js";
import { say } from "../words.js";
import { bySolver, repliesIn } from "./judge.js";
import { Exercise } from "./exercise.js";
import { movesOf, part } from "./playback.js";
import { stageGame } from "./stage.js";

/**
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {string} action What the guide's styles know it as.
 */
export const control = (label, onclick, action) =>
  el("button", { type: "button", "data-action": action, onclick }, label);

/**
 * Lays a board over the puzzle's diagram, and gives the function that takes it away.
 * @param {HTMLElement} puzzle
 * @param {{onSolved: () => void, onNext: () => void}} listeners
 */
export function play(puzzle, { onSolved, onNext }) {
  const feedback = part(puzzle, ".canfield-feedback");
  const question = feedback.textContent;
  const { rules, deal, moves, idea = "", answer, win } = puzzle.dataset;
  const game = stageGame(part(puzzle, ".canfield-stage"), { rules, deal, moves, strip: "" });
  const controls = el("p", { class: "canfield-controls" });
  feedback.after(controls);

  const judge = bySolver(repliesIn(puzzle), idea, { yes: say("puzzle.solved"), onRight: onSolved });
  void game.whenReady().then((parts) => {
    const exercise = new Exercise(parts, feedback, judge);
    const faceDown = () => parts.felt.view?.piles.reserve.hidden;
    const atStart = faceDown();
    parts.felt.addEventListener("view", () =>
      puzzle.querySelector(".canfield-face-down")?.classList.toggle("is-stale", faceDown() !== atStart),
    );
    controls.append(
      control(say("puzzle.again"), () => exercise.reset(), "retry"),
      control(say("puzzle.show"), () => exercise.reset([...movesOf(answer), ...movesOf(win)]), "win"),
      control(say("puzzle.next"), onNext, "play"),
    );
  });

  return () => {
    game.remove();
    controls.remove();
    puzzle.querySelector(".is-stale")?.classList.remove("is-stale");
    feedback.textContent = question;
    delete feedback.dataset.grade;
  };
}
