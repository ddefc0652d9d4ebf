/** Games in addresses and attributes. */

import { ruleSets } from "../catalog.js";
import { say } from "../words.js";

const FIELDS = /** @type {const} */ (["rules", "deal", "moves"]);

/** @typedef {{rules?: string, deal?: string, moves?: string}} Request */

/**
 * @param {(field: string) => string | null} get
 * @returns {Request}
 */
function collect(get) {
  const request = Object.fromEntries(
    FIELDS.map((field) => [field, get(field)?.trim()]).filter(([, value]) => value),
  );
  return request.rules ? { ...request, rules: spelledOut(request.rules) } : request;
}

/** The engine knows only the presets by name, so a site's own rule set is given by its options. @param {string} rules */
function spelledOut(rules) {
  const [name, ...changes] = rules.toLowerCase().split(",");
  return Object.hasOwn(ruleSets, name) ? [ruleSets[name].text, ...changes].join(",") : rules;
}

/** @param {Element} element */
export const requestOfElement = (element) => collect((field) => element.getAttribute(field));

export function requestOfAddress() {
  const query = new URLSearchParams(location.search);
  return collect((field) => query.get(field));
}

/**
 * Takes a game out of the address, once it is no longer the one on the felt.
 * @param {readonly string[]} [fields]
 * @param {Record<string, string>} [instead]
 */
export function clearAddress(fields = [...FIELDS, "review"], instead = {}) {
  const url = new URL(location.href);
  for (const field of fields) url.searchParams.delete(field);
  for (const [field, value] of Object.entries(instead)) url.searchParams.set(field, value);
  if (url.href !== location.href) history.replaceState(history.state, "", url);
}

/**
 * A link that opens a game: on the page that the `play` attribute names, or else on this one.
 * @param {Element} element
 * @param {Request} game
 */
export function linkTo(element, game) {
  const { origin, pathname } = new URL(element.getAttribute("play") ?? "", location.href);
  const given = FIELDS.filter((field) => game[field]);
  const query = given.map(
    (field) => `${field}=${encodeURIComponent(game[field] ?? "").replace(/%20/g, ",").replace(/%3A/g, ":")}`,
  );
  return `${origin}${pathname}?${query.join("&")}`;
}

/** Whether links can open a game from this element. @param {Element} element */
export const canLink = (element) => element.hasAttribute("address") || element.hasAttribute("play");

/** Such as "Deal #12345". @param {string} deal */
export const dealName = (deal) =>
  deal.startsWith("pysol:")
    ? say("deal.pysol", { deal: deal.slice("pysol:".length) })
    : say(/^\d+$/.test(deal) ? "deal.numbered" : "deal.custom", { deal });
