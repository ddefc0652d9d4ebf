import { formatTime } from "../session/clock.js";
import { el } from "../dom.js";
import { nameRules } from "../session/labels.js";
import { readStatistics } from "../store/statistics.js";
import { backupControls } from "./backup.js";
import { percent, showSteps } from "./steps.js";
import { openPanel, section } from "./panel.js";
import { inWords, say } from "../words.js";

/**
 * @param {import("../felt/felt.js").Felt} felt
 * @param {string} rules
 * @param {import("../store/statistics.js").Tally} tally
 */
function showTally(felt, rules, tally) {
  const { played, won, wonAssisted, streak, bestStreak, bestSeconds, fewestMoves } = tally;
  const heading = section();
  nameRules(felt, rules, tally.label, (label) => (heading.textContent = label));
  const figures = {
    played,
    won,
    rate: percent(won / Math.max(1, played)),
    unaided: won - wonAssisted,
    assisted: wonAssisted,
    streak,
    bestStreak,
    bestTime: bestSeconds ? formatTime(bestSeconds) : "–",
    fewestMoves: fewestMoves || "–",
  };
  const tiles = Object.entries(figures).map(([name, value]) =>
    el("div", {}, el("small", {}, say(`statistics.${name}`)), " ", el("b", {}, inWords(value))),
  );
  return [heading, el("div", { class: "cf-tiles" }, ...tiles)];
}

/** @param {import("./panel.js").Game} game */
export function open({ element, felt }) {
  const tallies = el("div");
  function show() {
    const shown = [...readStatistics()].flatMap(([rules, tally]) => [
      ...showTally(felt, rules, tally),
      ...showSteps(element, rules, tally),
    ]);
    tallies.replaceChildren(...(shown.length ? shown : [say("statistics.none")]));
  }
  show();
  openPanel(element, say("action.statistics"), tallies, ...backupControls(show));
}
