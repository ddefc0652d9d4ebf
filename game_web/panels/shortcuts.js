import { el } from "../dom.js";
import { columnsOf } from "../engine/scene.js";
import { openPanel } from "./panel.js";
import { say } from "../words.js";

/** @param {import("./panel.js").Game} game */
export function open({ element, felt, actions }) {
  const boardKeys = Object.entries({
    across: ["←", "→"],
    along: ["↑", "↓"],
    jump: ["R", "W", "S"],
    tap: [say("key.enter"), say("key.space")],
    column: columnsOf(felt.board.scene ?? { piles: {} }).map((_, i) => String(i + 1)),
    home: ["F"],
    draw: ["D"],
    drop: [say("key.escape")],
  }).map(([id, keys]) => ({ keys, meaning: say(`keys.${id}`) }));
  const actionKeys = actions.all.flatMap(({ key, label }) =>
    key ? [{ keys: [key.toUpperCase()], meaning: label }] : [],
  );
  const rows = [...boardKeys, ...actionKeys].map(({ keys, meaning }) => {
    const caps = keys.flatMap((key) => [el("span", { class: "cf-key" }, key), " "]);
    return el("tr", {}, el("th", { scope: "row" }, ...caps), el("td", {}, meaning));
  });
  const help = el("div", { class: "cf-help" }, say("keys.help"));
  openPanel(
    element,
    say("action.shortcuts"),
    help,
    el("table", { class: "cf-grid cf-keys" }, el("tbody", {}, ...rows)),
  );
}
