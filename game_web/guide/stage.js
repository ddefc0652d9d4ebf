/** A live board laid over its diagram, with the same piles in the same places under the same names. */

import { CanfieldGame } from "../canfield-game.js";
import { say } from "../words.js";

/** @param {string} pile */
function nameOf(pile) {
  if (pile.startsWith("column")) return pile.slice(-1);
  if (pile.startsWith("foundation")) return pile.endsWith("C") ? say("lesson.home") : "";
  return say(`table.${pile}`);
}

/**
 * The diagram shows through until the engine has the position, and stays if it never does.
 * @param {HTMLElement} stage
 * @param {Record<string, string | null | undefined>} attributes The game's; those with no value are left out.
 */
export function stageGame(stage, attributes) {
  const game = new CanfieldGame();
  game.className = "cf-staged";
  for (const [name, value] of Object.entries({ bare: "", ...attributes }))
    if (typeof value === "string") game.setAttribute(name, value);
  stage.append(game);
  void game.whenReady().then(({ felt }) => {
    for (const [name, pile] of felt.board.piles) pile.element.dataset.name = nameOf(name);
  });
  return game;
}
