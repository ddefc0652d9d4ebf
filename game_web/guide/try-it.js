/** A position to try in place. The build has written what to say of each first play. */

import { say } from "../words.js";
import { byRule, bySolver, repliesIn } from "./judge.js";
import { Exercise } from "./exercise.js";
import { movesOf, part } from "./playback.js";
import { stageGame } from "./stage.js";

/** @param {HTMLElement} element */
export function install(element) {
  const start = part(element, "[data-action=start]");
  start.addEventListener("click", () => void begin(element, start), { once: true });
  element.dataset.state = "ready";
}

/** @param {HTMLElement} element */
function judgeOf(element) {
  const replies = repliesIn(element);
  const idea = element.getAttribute("idea");
  if (idea === null) return byRule(replies, element.hasAttribute("win"));
  return bySolver(replies, idea, { yes: say("lesson.yes") });
}

/**
 * Lays a live board over the diagram. The engine is not fetched until a reader asks for this.
 * @param {HTMLElement} element
 * @param {HTMLElement} start
 */
async function begin(element, start) {
  const [rules, deal, moves, strip, win] = ["rules", "deal", "moves", "strip", "win"].map((name) =>
    element.getAttribute(name),
  );
  const stage = part(element, ".canfield-stage");
  const game = stageGame(stage, { rules, deal, moves, strip });
  stage.scrollIntoView({ block: "nearest" });
  const parts = await game.whenReady();
  const exercise = new Exercise(parts, part(element, ".canfield-feedback"), judgeOf(element));

  /** @param {string} action @param {string[]} rest */
  function offer(action, rest) {
    const control = part(element, `[data-action=${action}]`);
    control.hidden = false;
    control.addEventListener("click", () => {
      stage.scrollIntoView({ block: "nearest" });
      exercise.reset(rest);
    });
  }
  offer("retry", []);
  if (win) offer("win", movesOf(win));
  if (document.activeElement === start) parts.felt.cursor.restore(true);
  start.hidden = true;
}
