import { el } from "../dom.js";
import { openPanel } from "./panel.js";
import { say } from "../words.js";

/** @param {import("./panel.js").Game} game */
export async function open({ element, felt }) {
  /** @type {{label: string, sentences: string[]}} */
  const { label, sentences } = await felt.enqueue(() => felt.ask("rules"));
  openPanel(
    element,
    say("panel.rules", { rules: label }),
    ...sentences.map((sentence) => el("div", {}, sentence)),
  );
}
