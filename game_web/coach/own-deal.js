/** The panel where a player types the cards from a real table. */

import { button, el } from "../dom.js";
import { field, listItem, openPanel, selectRules, statusLine } from "../panels/panel.js";
import { EngineError } from "../engine/runtime.js";
import { openRealTable } from "../real/ways-in.js";
import { store } from "../store/storage.js";
import { say } from "../words.js";
import { Errand } from "./errand.js";

const DRAFT = "own-deal";

/**
 * @param {import("../mount.js").FullGame} game
 * @param {() => unknown} solve
 */
export function openOwnDeal(game, solve) {
  const { element, felt, session } = game;
  const [errand, orderErrand] = [new Errand(game), new Errand(game)];
  const { rules: current = "classic", rulesLabel = say("preset.classic") } = felt.view ?? {};
  const order = el("div", { class: "cf-help" });
  /** @param {string} rules */
  const showOrder = (rules) =>
    orderErrand.ask("order", { rules }, (words) => (order.textContent = words));
  const rules = selectRules({ rules: current, rulesLabel }, showOrder);
  void showOrder(current);
  const status = statusLine();
  const cards = el(
    "textarea",
    {
      rows: 3,
      placeholder: say("own-deal.example"),
      autocapitalize: "characters",
      autocomplete: "off",
      spellcheck: "false",
      oninput: () => {
        store.writeForTab(DRAFT, cards.value);
        void read((deal) => {
          const isNumber = /^\d+$/.test(deal);
          status.textContent = isNumber ? say("notation.only-a-number", { deal }) : say("own-deal.whole");
        });
      },
    },
    store.readForTab(DRAFT),
  );

  /** @param {(deal: string) => unknown} use */
  function read(use) {
    /** @param {unknown} error */
    function onError(error) {
      if (!(error instanceof EngineError)) throw error;
      status.textContent = cards.value.trim() ? error.message : say("own-deal.empty");
    }
    return errand.ask("read", { text: cards.value, rules: rules.value }, use, { onError });
  }

  /** @param {() => unknown} [then] */
  const start = (then) =>
    read(async (deal) => {
      await session.newGame({ rules: rules.value, deal, kind: "own", note: { id: "own-deal.note" } });
      panel.close();
      then?.();
    });

  const door = listItem(el("b", {}, say("real.title")), say("real.door"), () => openRealTable(game, { rules: rules.value }));
  const panel = openPanel(
    element,
    say("coach.own-deal"),
    field(say("own-deal.rules"), rules),
    door,
    el("div", { class: "cf-section" }, say("real.or-type")),
    el("div", { class: "cf-row cf-own-cards" }, field(say("own-deal.cards"), cards)),
    status,
    order,
    el(
      "div",
      { class: "cf-buttons" },
      button(say("own-deal.play"), () => start(), { primary: true }),
      button(say("own-deal.solve"), () => start(solve)),
    ),
  );
  // On a phone, the keyboard would cover the other way in.
  if (cards.value || matchMedia("(hover: hover)").matches) cards.focus();
}
