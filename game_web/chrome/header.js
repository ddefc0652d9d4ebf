/** The title, the deal beneath it, and the moves, time and cards home. */

import { formatTime } from "../session/clock.js";
import { el, setText } from "../dom.js";
import { dealTitle } from "../session/dealers.js";
import { dealName } from "../session/links.js";
import { settings } from "../store/settings.js";
import { inWords, say } from "../words.js";

/** @param {import("./chrome.js").Game} game */
export function makeHeader({ felt, session, signal }) {
  const [rules, deal] = [el("span", { class: "cf-rules" }), el("div", { class: "cf-deal" })];
  const figures = { moves: el("b"), time: el("b"), home: el("b"), score: el("b") };

  const showTime = () => setText(figures.time, formatTime(session.clock.seconds));
  function show() {
    const { scene } = felt.board;
    if (!scene) return;
    const { game } = session;
    setText(rules, scene.rulesLabel);
    const title = game?.scene.deal === scene.deal ? dealTitle(game) : dealName(scene.deal);
    const note = say("header.uncounted");
    setText(deal, session.isUncounted ? say("header.deal", { deal: title, note }) : title);
    setText(figures.moves, inWords(scene.moves));
    setText(figures.home, `${scene.home}/52`);
    // A score says how many cards are home, so it takes that figure's place.
    const score = scene.score ?? null;
    setText(figures.score, score === null ? "" : inWords(score).replace("-", "−"));
    figures.score.parentElement?.toggleAttribute("hidden", score === null);
    figures.home.parentElement?.toggleAttribute("hidden", score !== null);
    showTime();
  }
  felt.addEventListener("scene", show);
  session.addEventListener("change", show);
  const ticking = setInterval(showTime, 250);
  signal.addEventListener("abort", () => clearInterval(ticking));

  const header = el(
    "div",
    { class: "cf-header" },
    el(
      "div",
      { class: "cf-heading" },
      el("div", { class: "cf-title" }, el("b", {}, say("header.title")), " ", rules),
      deal,
    ),
    ...Object.entries(figures).map(([name, value]) =>
      el(
        "div",
        { class: "cf-figure", "data-figure": name },
        el("span", {}, say(`header.${name}`)),
        " ",
        value,
      ),
    ),
  );
  function showChosen() {
    figures.time.parentElement?.toggleAttribute("hidden", !settings.values.showTime);
    figures.moves.parentElement?.toggleAttribute("hidden", !settings.values.showMoves);
  }
  settings.addEventListener("change", showChosen, { signal });
  showChosen();
  figures.score.parentElement?.toggleAttribute("hidden", true);
  return header;
}
