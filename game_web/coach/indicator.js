/** A line under the board that says after every move whether the game can still be won. */

import { button, el, setText } from "../dom.js";
import { settings } from "../store/settings.js";
import { Errand } from "./errand.js";
import { say } from "../words.js";

/** Most verdicts come sooner than this, and the line would flicker. */
const CHECKING_AFTER_MS = 200;

/**
 * @param {import("../mount.js").FullGame} game
 * @param {() => unknown} takeBack
 */
export function addIndicator(game, takeBack) {
  const { felt, session, dock, signal } = game;
  const errand = new Errand(game);
  const words = el("span", { role: "status" });
  const back = button(say("coach.back"), takeBack);
  const line = el("div", { class: "cf-outlook" }, words, back);
  let checked = "";
  dock.prepend(line);

  /** @param {import("./types.js").Verdict | "checking" | "won" | "never"} state */
  function show(state, hasWayBack = false) {
    line.dataset.outlook = state === "never" ? "unwinnable" : state;
    setText(words, say(`coach.outlook.${state}`));
    if (!hasWayBack && document.activeElement === back) felt.cursor.restore(true);
    back.hidden = !hasWayBack;
  }

  async function check() {
    line.hidden = !settings.values.outlook;
    const position = line.hidden ? "" : `${session.game?.id} ${felt.view?.line}`;
    if (position === checked) return;
    checked = position;
    errand.cancel();
    if (line.hidden) return;
    if (felt.view?.status === "won") return show("won");
    const slow = setTimeout(() => show("checking"), CHECKING_AFTER_MS);
    await errand.ask("peek", {}, (/** @type {import("./types.js").Peek} */ { verdict, start }) => {
      session.markAssisted();
      show(start === "unwinnable" ? "never" : verdict, start === "winnable");
    });
    clearTimeout(slow);
  }

  session.addEventListener("change", check);
  settings.addEventListener("change", check, { signal });
  show("checking");
  void check();
}
