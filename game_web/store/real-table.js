/** The player's real table: its latest steps, the last of which is how it stands. */

import { expect, isCount, store } from "./storage.js";

/** @typedef {import("../real/types.js").Step} Step */

const NAME = "table";
const UNREADABLE = "store.unreadable.table";
const VERSION = 1;
const MOST_STEPS = 200;

/** The game that the table is open over. */
const beneath = () => `over ${location.pathname}${location.search.replace(/[?&]table\b[^&]*/, "")}`;

/** A phone may reload a tab that was put down beside the cards. */
export const wasLeftOpen = () => store.readForTab("table-open") === beneath();

/** @param {boolean} isOpen */
export const noteOpen = (isOpen) => store.writeForTab("table-open", isOpen ? beneath() : "");

/** @param {unknown} card */
const isSlot = (card) => card === null || /^[A2-9TJQK][CDHS]$/.test(String(card));

/** @param {any} step */
function checkStep({ rules, base, redeals, piles, playing }) {
  expect(typeof rules === "string" && (base === null || /^[A2-9TJQK]$/.test(base)));
  expect(redeals === null || isCount(redeals));
  expect(["home", "reserve", "column-1", "waste", "stock"].every((pile) => pile in piles));
  for (const [pile, cards] of Object.entries(piles)) {
    expect(/^(home|reserve|column-[1-4]|waste|stock)$/.test(pile));
    expect(cards.length <= 52 && cards.every(isSlot));
  }
  expect(!piles.home.includes(null));
  return { rules, base, redeals, piles, playing: playing === true };
}

/**
 * @param {any} data
 * @returns {Step[]}
 */
export function checkRealTable({ version, steps }) {
  expect(version === VERSION);
  return steps.map(checkStep);
}

/** @param {Step[]} steps */
export const realTableData = (steps) => ({ version: VERSION, steps: steps.slice(-MOST_STEPS) });

export const readSteps = () => store.read(NAME, UNREADABLE, checkRealTable) ?? [];

export const setStepsAside = () => store.setAside(NAME, UNREADABLE);

/** @param {Step[]} steps */
export const writeSteps = (steps) => store.write(NAME, realTableData(steps));

/** Puts a step on top, so that Undo leads back to what was there. @param {Step} step */
export function addStep(step) {
  const steps = readSteps();
  const isSame = steps.length && JSON.stringify(steps.at(-1)) === JSON.stringify(checkStep(step));
  if (!isSame) writeSteps([...steps, step]);
}

/**
 * Calls `listener` when another tab changes the table.
 * @param {() => void} listener
 * @param {AbortSignal} signal
 */
export const watchSteps = (listener, signal) => store.watch(() => NAME, listener, signal);
