/** The player's unaided rate on random deals, among what the guide's steps win. */

import { el } from "../dom.js";
import { NO_GAMES } from "../store/statistics.js";
import { loadStylesheet } from "../styles/load.js";
import { language, say, sentences } from "../words.js";

/** With fewer games, a rate says too little to be ranked. */
const FEWEST = 20;
const Z95 = 1.96;

/** @typedef {{name: string, rate: number, text: string, url?: string | null}} Step */

/** @param {number} share */
export const percent = (share) => share.toLocaleString(language, { style: "percent" });

/** Wilson's interval, as in the guide. @param {typeof NO_GAMES} games */
function likelyRange({ played, won }) {
  const spread = Z95 * Math.sqrt(won * (1 - won / played) + Z95 ** 2 / 4);
  const end = (/** @type {number} */ shift) => (won + Z95 ** 2 / 2 + shift) / (played + Z95 ** 2);
  return { low: percent(Math.max(0, end(-spread))), high: percent(Math.min(1, end(spread))) };
}

/**
 * The steps in the element's `ladder` attribute, if they were measured under these rules.
 * @param {Element} element
 * @param {string} rules
 * @returns {Step[]}
 */
function stepsFor(element, rules) {
  const measured = JSON.parse(element.getAttribute("ladder") ?? "{}");
  return measured.rules === rules ? measured.steps : [];
}

/**
 * @param {Step} step
 * @param {number} longest
 * @param {boolean} isOwn
 */
function row({ name, rate, text, url }, longest, isOwn) {
  const bar = el("span", { class: "cf-steps-bar" });
  bar.style.width = `${(100 * rate) / longest}%`;
  const label = url ? el("a", { href: url }, name) : el("span", {}, name);
  const attributes = { role: "listitem", "aria-current": isOwn && "true" };
  return el("div", attributes, label, " ", bar, el("b", {}, text));
}

/**
 * @param {Element} element
 * @param {string} rules
 * @param {import("../store/statistics.js").Tally} tally
 */
export function showSteps(element, rules, { random = NO_GAMES }) {
  const { played, won } = random;
  const steps = stepsFor(element, rules);
  const help = (/** @type {string} */ text) => el("div", { class: "cf-help" }, text);
  const record = played ? say("ladder.own.record", { count: played, won }) : say("ladder.own.none");
  if (!steps.length) return played ? [help(record)] : [];

  void loadStylesheet("styles/steps.css");
  const isRanked = played >= FEWEST;
  const rate = won / Math.max(1, played);
  const own = { name: say("ladder.own.name"), rate, text: played ? percent(rate) : "–" };
  const rows = isRanked ? [...steps, own].sort((a, b) => a.rate - b.rate) : [...steps, own];
  const longest = Math.max(...rows.map((step) => step.rate));
  const doubt = isRanked
    ? say("ladder.own.range", likelyRange(random))
    : say("ladder.own.few", { count: FEWEST - played });
  return [
    el("div", { class: "cf-section", role: "heading", "aria-level": 4 }, say("ladder.own.title")),
    el(
      "div",
      { class: "cf-steps", role: "list" },
      ...rows.map((step) => row(step, longest, step === own)),
    ),
    help(sentences(record, doubt, say("ladder.own.help"))),
  ];
}
