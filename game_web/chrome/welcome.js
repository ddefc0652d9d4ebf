/** One line on what to do, until a first-time player makes a move or dismisses it. */

import { isHomeScreenApp } from "../browsers.js";
import { closeButton, el, keepFocus } from "../dom.js";
import { settings } from "../store/settings.js";
import { readStatistics } from "../store/statistics.js";
import { say } from "../words.js";

/** @param {import("./chrome.js").Game} game */
export function makeWelcome({ element, felt, signal }) {
  function dismiss() {
    settings.update({ welcomed: true });
    keepFocus(element);
  }
  const line = el(
    "div",
    { class: "cf-welcome", role: "note" },
    el("span", {}, el("b", {}, say("welcome.aim")), " ", say("welcome.how")),
    closeButton(say("welcome.dismiss"), dismiss),
  );
  // An example has its page's words to explain it.
  line.hidden = settings.values.welcomed || element.hasAttribute("deal") || readStatistics().size > 0;
  if (isHomeScreenApp && !line.hidden) felt.notices.warn(say("statistics.home-screen"));
  settings.addEventListener("change", () => (line.hidden ||= settings.values.welcomed), { signal });
  felt.addEventListener("view", () => {
    if (line.hidden || !felt.view?.moves) return;
    line.hidden = true;
    if (felt.view.played.length) settings.update({ welcomed: true });
  });
  return line;
}
