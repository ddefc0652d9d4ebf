/** The rules to play by: a few main games, the rest of the family, and the player's own. */

import { ruleSets } from "../catalog.js";
import { el } from "../dom.js";
import { EngineError } from "../engine/runtime.js";
import { settings } from "../store/settings.js";
import { inWords, say } from "../words.js";
import { field, select } from "./panel.js";

/** A site that offers no more games than this shows them all. */
const SHORT_LIST = 6;

/**
 * @param {string} rules
 * @param {string} name
 * @param {string} line
 */
function choice(rules, name, line) {
  const radio = el("input", { type: "radio", name: "rules", value: rules });
  const small = el("small", {}, line);
  const element = el("label", { class: "cf-choice" }, radio, el("span", {}, el("b", {}, name), " ", small));
  return { element, radio, small };
}

/**
 * @param {string} title
 * @param {import("../dom.js").Child[]} content
 */
const folded = (title, ...content) =>
  el("details", { class: "cf-folded" }, el("summary", {}, title), el("div", {}, ...content));

/**
 * A list for each option. Changing one makes the player's own rules, which the engine names or refuses.
 * @param {import("../felt/felt.js").Felt} felt
 */
function ownRules(felt) {
  const own = choice("", say("choose.own.name"), "");
  own.element.hidden = true;
  own.small.role = "status";
  const fields = el("div");
  /** @type {Record<string, HTMLSelectElement>} */
  const lists = {};
  /** @type {(command: string, rules: string) => Promise<any>} */
  const ask = (command, rules) => felt.enqueue(() => felt.ask(command, { rules }));

  /** @param {string} rules */
  async function offer(rules) {
    own.radio.value = rules;
    own.element.hidden = false;
    try {
      own.small.textContent = (await ask("rules", rules)).label;
      settings.update({ ownRules: rules });
    } catch (error) {
      if (!(error instanceof EngineError)) throw error;
      own.small.textContent = error.message;
    }
  }

  /** Without a waste there is none to turn over, or to fill a column from. */
  function constrain() {
    const { draw, redeals, empty_column: filling } = lists;
    const isDealt = (redeals.disabled = draw.value === "0");
    for (const option of filling.options) option.disabled = isDealt && option.value === "waste";
    if (isDealt) redeals.value = "0";
    if (isDealt && filling.value === "waste") filling.value = "anything";
  }

  function change() {
    constrain();
    const options = Object.entries(lists).map(([option, { value }]) => `${option}=${value}`);
    own.radio.checked = true;
    void offer(["classic", ...options].join(","));
  }

  /** Sets the lists to these rules. @param {string} rules */
  async function startFrom(rules) {
    /** @type {{name: string, label: string, value: string, choices: [string, string][]}[] | undefined} */
    const options = await ask("options", rules).catch((error) => felt.explain(error));
    if (!options) return;
    for (const { name, value, choices } of options) {
      const labels = Object.fromEntries(choices);
      lists[name] = select({ ...labels, [value]: labels[value] ?? value }, value, change);
    }
    fields.replaceChildren(...options.map(({ name, label }) => field(label, lists[name])));
    constrain();
  }

  const editor = folded(say("choose.own"), el("div", { class: "cf-help" }, say("choose.own.help")), fields);
  return { ...own, editor, offer, startFrom };
}

/** @param {import("../felt/felt.js").Felt} felt */
export function rulePicker(felt) {
  const current = felt.board.scene?.rules ?? "classic";
  const listed = Object.values(ruleSets)
    .filter(({ hidden, text }) => !hidden || text === current)
    .map(({ text, label, differs, isFamily }) => ({
      isFamily,
      ...choice(text, inWords(label), inWords(differs)),
    }));
  const family = listed.length > SHORT_LIST ? listed.filter(({ isFamily }) => isFamily) : [];
  const main = listed.filter((game) => !family.includes(game));
  const more = folded(say("choose.family", { count: family.length }), ...family.map(({ element }) => element));
  const own = ownRules(felt);
  const element = el(
    "div",
    { class: "cf-choices", role: "group", "aria-label": say("choose.rules") },
    ...main.map(({ element }) => element),
    family.length > 0 && more,
    own.editor,
    own.element,
  );
  const chosen = () => /** @type {HTMLInputElement} */ (element.querySelector("input:checked"));

  const playing = [...main, ...family].find(({ radio }) => radio.value === current) ?? own;
  playing.radio.checked = true;
  more.open = more.contains(playing.radio) || !main.length;
  const remembered = playing === own ? current : settings.values.ownRules;
  if (remembered) void own.offer(remembered);

  const follow = () => own.editor.open && own.startFrom(chosen().value);
  own.editor.addEventListener("toggle", follow);
  element.addEventListener("change", ({ target }) => target === chosen() && follow());
  return { element, chosen };
}
