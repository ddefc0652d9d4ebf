/** The sheet that appears when a game is won, stuck, or can only go round in circles. */

import { formatTime } from "../session/clock.js";
import { button, closeButton, el, keepFocus } from "../dom.js";
import { readStatistics } from "../store/statistics.js";
import { say, sentences } from "../words.js";

/**
 * @param {import("./chrome.js").Game} game
 * @param {() => unknown} newGame
 */
export function makeOutcome({ felt, session }, newGame) {
  const [title, text] = [el("b", { class: "cf-outcome-title" }), el("div")];
  /** More buttons may be put here. */
  const buttons = el(
    "div",
    { class: "cf-buttons" },
    button(say("action.undo"), () => session.undo()),
    button(say("action.restart"), () => session.restart()),
    button(say("action.new-game"), newGame, { primary: true }),
  );
  const close = closeButton(say("outcome.close"), () => {
    hide();
    keepFocus(element);
  });
  const element = el(
    "div",
    { class: "cf-outcome", role: "group", tabindex: -1, hidden: true },
    title,
    text,
    buttons,
    close,
  );
  element.addEventListener("keydown", ({ key }) => key === "Escape" && hide());
  let shownFor = "";

  function hide() {
    const hadFocus = element.contains(document.activeElement);
    element.hidden = true;
    if (hadFocus) felt.cursor.restore(true);
  }

  /** @param {import("../engine/types.js").View} view */
  function winSummary(view) {
    const { counted, replays, peeked } = session.game ?? {};
    const streak = readStatistics().get(view.rules)?.streak ?? 0;
    const standing = replays ? "outcome.replay" : peeked ? "outcome.peeked" : streak > 1 && "outcome.streak";
    const { seconds } = session.clock;
    const played = { count: view.moves, time: formatTime(seconds) };
    return sentences(
      say(seconds ? "outcome.moves.timed" : "outcome.moves", played),
      session.isUncounted && say("outcome.uncounted"),
      counted === "won" && standing && say(standing, { count: streak }),
    );
  }

  session.addEventListener("change", () => {
    const { view } = felt;
    const state = `${session.game?.id} ${view?.status}`;
    if (state === shownFor) return;
    shownFor = state;
    if (!view?.outcome) return hide();
    title.textContent = say(`outcome.${view.status}`);
    text.textContent = sentences(view.outcome.text, view.status === "won" && winSummary(view));
    element.setAttribute("aria-label", view.outcome.title);
    element.dataset.outcome = view.status;
    element.style.animationDelay = `${Math.max(0, felt.board.restsAt - performance.now())}ms`;
    element.hidden = false;
    if (view.status === "won" && felt.element.contains(document.activeElement))
      element.focus({ preventScroll: true });
  });
  return { element, buttons };
}
