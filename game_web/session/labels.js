/** What stored rules are called in the page's language. The words stored with them may be another's. */

import { findRuleSet } from "../engine/opening.js";
import { EngineError } from "../engine/runtime.js";
import { inWords } from "../words.js";

/**
 * Shows a label at once, and again if it takes the engine to name these rules.
 * @param {import("../felt/felt.js").Felt} felt
 * @param {string} rules
 * @param {string} stored
 * @param {(label: string) => unknown} show
 */
export function nameRules(felt, rules, stored, show) {
  const listed = findRuleSet(rules);
  show(inWords(listed?.label ?? stored));
  if (listed) return;
  felt
    .enqueue(() => felt.ask("rules", { rules }))
    .then(
      ({ label }) => show(label),
      (error) => error instanceof EngineError || reportError(error),
    );
}
