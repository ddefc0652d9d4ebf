/** A second board, over the game, so that the player's own game is never touched. */

import { hintLink } from "../coach/guide-links.js";
import { openPanel } from "../panels/panel.js";
import { loadStylesheet } from "../styles/load.js";

/** The tip that each kind of mistake is about. @type {Record<string, string>} */
const TIPS = {
  look: "look-before-you-play",
  passed: "count-to-your-card",
  stock: "count-to-your-card",
  covered: "play-with-a-purpose",
  buried: "play-with-a-purpose",
  space: "play-with-a-purpose",
  home: "keep-foundations-level",
  misplaced: "keep-foundations-level",
};

/**
 * @param {HTMLElement} element The game's.
 * @param {string} kind
 */
export const lessonLink = (element, kind) => hintLink(element, { guideStep: null, tip: TIPS[kind] ?? null });

export const loadStyles = () => Promise.all(["coach/coach.css", "practice/practice.css"].map(loadStylesheet));

/**
 * Rings the cards that a reason is about, on the board and in the strip.
 * @param {import("../felt/felt.js").Felt} felt
 * @param {string[]} cards
 */
export function ring(felt, cards) {
  felt.named = cards;
  for (const each of felt.element.querySelectorAll("[data-card], [data-seen]"))
    each.toggleAttribute("data-named", cards.includes(each.getAttribute("data-card") ?? each.getAttribute("data-seen") ?? ""));
}

/**
 * @param {import("../mount.js").FullGame} game
 * @param {string} title
 * @param {Record<string, string>} opening Its `rules`, `deal` and `moves`.
 */
export async function openStage({ element, session }, title, opening) {
  await loadStyles();
  const staged = /** @type {import("../canfield-game.js").CanfieldGame} */ (document.createElement("canfield-game"));
  for (const [name, value] of Object.entries({ bare: "", strip: "", ...opening })) staged.setAttribute(name, value);
  for (const name of ["tips", "lessons"].filter((name) => element.hasAttribute(name)))
    staged.setAttribute(name, element.getAttribute(name) ?? "");
  const panel = openPanel(element, title, staged);
  panel.classList.add("cf-practising");
  for (const type of ["canfield-change", "canfield-ready"]) panel.addEventListener(type, (event) => event.stopPropagation());
  const parts = await staged.whenReady();
  session.clock.hold(true);
  parts.signal.addEventListener("abort", () => session.clock.hold(element.querySelector(".cf-reviewing") !== null));
  return { parts, panel };
}
