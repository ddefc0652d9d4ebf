/** The shuffle and the opening layout: all that the page knows of the game, so cards show before Python starts. */

import { ruleSets } from "../catalog.js";
import { inWords, say } from "../words.js";
import { FOUNDATIONS } from "./scene.js";

const DECK = [..."CDHS"].flatMap((suit) => [..."A23456789TJQK"].map((rank) => rank + suit));
const LAST_DEAL = 2 ** 32 - 1;

/** The cards of a numbered deal: a Fisher–Yates shuffle driven by SplitMix64. @param {number} number */
export function shuffle(number) {
  const cards = [...DECK];
  let state = BigInt(number);
  for (let i = cards.length - 1; i > 0; i--) {
    state = BigInt.asUintN(64, state + 0x9e3779b97f4a7c15n);
    let mixed = BigInt.asUintN(64, (state ^ (state >> 30n)) * 0xbf58476d1ce4e5b9n);
    mixed = BigInt.asUintN(64, (mixed ^ (mixed >> 27n)) * 0x94d049bb133111ebn);
    const j = Number((mixed ^ (mixed >> 31n)) % BigInt(i + 1));
    [cards[i], cards[j]] = [cards[j], cards[i]];
  }
  return cards;
}

export function randomDeal() {
  return String(1 + (crypto.getRandomValues(new Uint32Array(1))[0] % LAST_DEAL));
}

/** The day's number, such as 20270131, from which the engine finds the deal of the day. */
export function today() {
  const day = new Date();
  return day.getFullYear() * 10000 + (day.getMonth() + 1) * 100 + day.getDate();
}

/** The rule set with this name or text, if the site lists it. @param {string} rules */
export function findRuleSet(rules) {
  return Object.entries(ruleSets).find(([name, { text }]) => rules === name || rules === text)?.[1];
}

/** @param {string} deal */
function cardsOf(deal) {
  if (/^[1-9]\d*$/.test(deal)) return Number(deal) <= LAST_DEAL ? shuffle(Number(deal)) : null;
  const cards = /** @type {string[]} */ (deal.replace(/[ ,]/g, "").match(/..?/g) ?? []);
  return cards.length === DECK.length && DECK.every((card) => cards.includes(card)) ? cards : null;
}

/**
 * The position as dealt, or null where it takes the engine to read the rules or the deal.
 * @param {string} rules
 * @param {string} deal
 * @returns {import("./types.js").Scene | null}
 */
export function openingScene(rules, deal) {
  const ruleSet = findRuleSet(rules);
  const deck = cardsOf(deal);
  if (!ruleSet || !deck) return null;
  const { layout } = ruleSet;
  const { open } = layout;
  // When every foundation starts with a card, those are taken out wherever they lie.
  const home = deck.filter((card) => layout.dealt_home === 4 && card[0] === layout.base);
  const cards = deck.filter((card) => !home.includes(card));
  const reserve = cards.splice(0, layout.reserve).slice(open ? 0 : -1);
  home.push(...cards.splice(0, layout.dealt_home - home.length));
  const columns = cards.splice(0, layout.columns);

  const pile = (/** @type {string[]} */ cards, hidden = 0) => ({ cards, hidden, label: "" });
  /** @type {import("./types.js").Scene["piles"]} */
  const piles = {
    reserve: { ...pile(reserve, layout.reserve - reserve.length), ...(open && { open }) },
    stock: pile([], cards.length),
  };
  if (layout.packet) piles.waste = pile([]);
  columns.forEach((card, i) => (piles[`column-${i + 1}`] = pile([card])));
  for (const name of FOUNDATIONS) piles[name] = pile(home.filter((card) => name.endsWith(card[1])));
  return labelled({
    rules: ruleSet.text,
    rulesLabel: "",
    deal: deal.replace(/[ ,]/g, ""),
    piles,
    baseRank: layout.base ?? home[0][0],
    redealsLeft: layout.packet ? layout.redeals : null,
    targets: Object.fromEntries([...reserve.slice(-1), ...columns].map((card) => [card, []])),
    canDraw: true,
    home: home.length,
    score: layout.score,
    moves: 0,
  });
}

/**
 * A scene in the page's language, to show until the engine has started.
 * @param {import("./types.js").Scene} scene
 * @returns {import("./types.js").Scene}
 */
export function labelled(scene) {
  const piles = Object.entries(scene.piles).map(([name, pile]) => {
    const [kind, column] = name.split("-");
    return [name, { ...pile, label: say(`table.${kind}`, { column }) }];
  });
  const rulesLabel = inWords(findRuleSet(scene.rules)?.label ?? scene.rulesLabel);
  return { ...scene, rulesLabel, piles: Object.fromEntries(piles) };
}
