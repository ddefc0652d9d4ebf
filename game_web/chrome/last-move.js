/** Marks the card that was played or drawn last. */

import { settings } from "../store/settings.js";

/** @param {import("./chrome.js").Game} game */
export function markLastMove({ felt, signal }) {
  function mark() {
    const { played, line = "", piles, status } = felt.board.scene ?? {};
    const move = played?.[0] ?? line.slice(line.lastIndexOf(" ") + 1);
    const card = move === "D" ? piles?.waste?.cards.at(-1) : move.slice(0, 2);
    const shows = settings.values.markLast && status !== "won";
    felt.board.mark("cf-last", shows ? { card } : {});
  }
  felt.addEventListener("scene", mark);
  settings.addEventListener("change", mark, { signal });
}
