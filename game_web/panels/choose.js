import { button, el } from "../dom.js";
import { findRuleSet } from "../engine/opening.js";
import { EngineError } from "../engine/runtime.js";
import { say } from "../words.js";
import { field, openPanel, statusLine } from "./panel.js";
import { rulePicker } from "./rule-picker.js";

/** @param {import("./panel.js").Game} game */
export function open({ element, felt, session }) {
  const rules = rulePicker(felt);
  const status = statusLine();
  const opened = new AbortController();
  /** The kind of another grade, of which a deal was found while this search dragged on. */
  let instead = "";

  /** @param {{kind?: string, deal?: string}} choice */
  async function deal(choice) {
    [status.textContent, instead] = [say("choose.dealing"), ""];
    try {
      if (await session.newGame({ rules: rules.chosen().value, ...choice }, opened.signal)) panel.close();
    } catch (error) {
      if (!(error instanceof EngineError)) throw error;
      offerInstead(error.message);
    }
  }

  /** @param {string} why */
  function offerInstead(why, kind = instead) {
    instead = kind;
    status.textContent = why;
    if (session.dealers.has(kind))
      status.append(" ", button(say(`coach.instead.${kind}`), () => deal({ kind }), { primary: true }));
    status.scrollIntoView({ block: "nearest" });
  }
  session.addEventListener(
    "rare-deal",
    (event) => offerInstead(say("coach.rare-deal"), /** @type {CustomEvent} */ (event).detail),
    { signal: opened.signal },
  );

  const number = el("input", {
    type: "text",
    autocapitalize: "none",
    autocomplete: "off",
    placeholder: "12345",
    required: true,
  });
  const aboutPysol = el("p", { class: "cf-help" }, say("choose.pysol"));
  function followRules() {
    aboutPysol.hidden = !findRuleSet(rules.chosen().value)?.isFamily;
    number.inputMode = aboutPysol.hidden ? "numeric" : "text";
  }
  rules.element.addEventListener("change", followRules);
  followRules();
  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    void deal({ deal: number.value });
  }
  const dealers = [...session.dealers].map(([kind, { label }], i) =>
    button(label, () => deal({ kind }), { primary: i === 0 }),
  );
  const panel = openPanel(
    element,
    say("action.choose"),
    rules.element,
    el(
      "div",
      { class: "cf-dealing" },
      el("div", { class: "cf-menu" }, ...dealers),
      el(
        "form",
        { class: "cf-row", onsubmit },
        field(say("choose.number"), number),
        el("button", { class: "cf-button" }, say("choose.play")),
      ),
      aboutPysol,
      status,
    ),
  );
  panel.addEventListener("close", () => opened.abort());
  // Enter on a game deals it.
  rules.element.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.target !== rules.chosen()) return;
    event.preventDefault();
    dealers[0].click();
  });
  rules.chosen().focus();
}
