/** The puzzles page: the reader's progress, and a live board in whichever puzzle is open. */

import { el } from "../dom.js";
import { part } from "./playback.js";
import { store } from "../store/storage.js";
import { readSolved, watchSolved, writeSolved } from "../store/puzzles.js";
import { control, play } from "./puzzle.js";
import { say, sentences } from "../words.js";

/** @param {HTMLElement} element Shows the progress. The puzzles are anywhere on its page. */
export function install(element) {
  const puzzles = [...document.querySelectorAll("details")].filter((each) => each.dataset.puzzle);
  if (!element.isConnected || !puzzles.length) return;
  const bar = el("progress", { max: puzzles.length, "aria-label": say("puzzles.progress") });
  const tally = el("span", { role: "status" });
  const go = control(say("puzzles.start"), () => openAfter(-1), "start");
  element.replaceChildren(el("p", { class: "canfield-controls" }, go, tally), bar);

  function showProgress() {
    const solved = readSolved();
    for (const puzzle of puzzles) {
      const isSolved = solved.has(puzzle.dataset.puzzle ?? "");
      puzzle.classList.toggle("success", isSolved);
      puzzle.classList.toggle("question", !isSolved);
      const summary = part(puzzle, "summary");
      summary.querySelector("b")?.remove();
      if (isSolved) summary.append(el("b", {}, " ", say("puzzles.solved")));
    }
    const count = (bar.value = puzzles.filter((puzzle) => puzzle.matches(".success")).length);
    const trouble = store.unshown.splice(0).length && say("puzzles.not-kept");
    tally.textContent = sentences(say("puzzles.tally", { count, all: puzzles.length }), trouble);
    go.textContent = say(
      `puzzles.${!count ? "start" : count < puzzles.length ? "carry-on" : "again"}`,
    );
  }

  /** Opens the next puzzle that is not solved, or simply the next if all are. @param {number} index */
  function openAfter(index) {
    const later = [...puzzles.slice(index + 1), ...puzzles.slice(0, index + 1)];
    const next = later.find((puzzle) => !puzzle.matches(".success")) ?? later[0];
    for (const puzzle of puzzles) puzzle.open = puzzle === next;
    part(next, "summary").focus({ preventScroll: true });
    next.scrollIntoView();
  }

  let putAway = () => {};
  /** @type {HTMLElement | null} */
  let live = null;

  /** @param {HTMLDetailsElement} puzzle */
  function follow(puzzle) {
    if (puzzle.open === (puzzle === live)) return;
    putAway();
    [live, putAway] = [null, () => {}];
    if (!puzzle.open) return;
    for (const other of puzzles) other.open = other === puzzle;
    live = puzzle;
    putAway = play(puzzle, {
      onNext: () => openAfter(puzzles.indexOf(puzzle)),
      onSolved() {
        writeSolved(readSolved().add(puzzle.dataset.puzzle ?? ""));
        showProgress();
      },
    });
    puzzle.scrollIntoView();
  }

  for (const puzzle of puzzles) {
    puzzle.addEventListener("toggle", () => follow(puzzle));
    follow(puzzle);
  }
  watchSolved(() => element.isConnected && showProgress());
  showProgress();
  element.dataset.state = "ready";
}
