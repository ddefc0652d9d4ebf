/** The ways in to help at a real table. The rest loads on first use. */

import { EngineError } from "../engine/runtime.js";
import { orRenew } from "../release.js";
import { hasReturned } from "../session/arrival.js";
import { clearAddress } from "../session/links.js";
import { noteOpen, wasLeftOpen } from "../store/real-table.js";
import { loadStylesheet } from "../styles/load.js";
import { say } from "../words.js";

/** @typedef {import("../mount.js").FullGame} Game */

/**
 * @param {Game} game
 * @param {{text?: string | null, rules?: string}} from
 */
export async function openRealTable(game, from) {
  try {
    const [{ open }] = await Promise.all([orRenew(import("./index.js")), loadStylesheet("real/real.css")]);
    await open(game, from);
    if (typeof from.text === "string") clearAddress(["table"]);
  } catch (error) {
    game.element.querySelector("dialog")?.close();
    game.felt.notices.warn(error instanceof EngineError ? error.message : say("real.not-loaded"));
  }
}

/** Opens the table in the address; or the saved one, for a bare `?table` or if it was open before a reload. @param {Game} game */
export function resumeRealTable(game) {
  if (!game.element.hasAttribute("address")) return;
  const text = new URLSearchParams(location.search).get("table");
  if (text !== null || (wasLeftOpen() && hasReturned)) void openRealTable(game, { text });
  else noteOpen(false);
}
