/** A page's words are about its example. When another game is on the felt, this says so and offers the way back. */

import { button, el } from "../dom.js";
import { say } from "../words.js";

/** @param {import("../mount.js").FullGame} game */
export function addWayBack({ felt, dock, session }) {
  async function goBack() {
    await session.backToExample();
    felt.cursor.restore(true);
  }
  const bar = el(
    "div",
    { class: "cf-way-back" },
    el("span", {}, say("example.left")),
    button(say("example.back"), goBack),
  );
  session.addEventListener("change", () => {
    if (!session.hasLeftExample) bar.remove();
    else if (!bar.isConnected) dock.prepend(bar);
  });
}
