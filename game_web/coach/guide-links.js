/** Links from the coach to the guide, on a site that has one. */

import { el } from "../dom.js";
import { say } from "../words.js";

/** In the order of the element's `lessons`. */
const GUIDE_STEPS = ["starter", "tips", "two-lines"];

/**
 * @param {string | null | undefined} page
 * @param {string | null} anchor
 * @param {string} words
 */
export function guideLink(page, anchor, words) {
  if (typeof page !== "string") return null;
  const url = new URL(anchor ? `${page}#${anchor}` : page, location.href);
  return /^(https?|file):$/.test(url.protocol) ? el("a", { href: url.href }, words) : null;
}

/** @param {HTMLElement} element The game's. */
const pagesOf = (element) => element.getAttribute("lessons")?.trim().split(/\s+/) ?? [];

/** @param {HTMLElement} element */
export const hasGuideSteps = (element) => pagesOf(element).length === GUIDE_STEPS.length;

/**
 * To the page of one of the guide's steps. Only the first has a place for each of its rules.
 * @param {HTMLElement} element
 * @param {import("./types.js").GuideStep} guideStep
 * @param {string} words
 */
export function guideStepLink(element, { name, topic }, words) {
  if (!name) return null;
  const page = pagesOf(element)[GUIDE_STEPS.indexOf(name === "lookahead" ? "two-lines" : name)];
  return guideLink(page, name === "starter" ? topic : null, words);
}

/**
 * To the simplest step of the guide that explains a hint, or else to its tip.
 * @param {HTMLElement} element
 * @param {Pick<import("./types.js").Hint, "guideStep" | "tip">} hint
 */
export function hintLink(element, { guideStep, tip }) {
  if (guideStep) {
    const words = say("coach.lesson", { lesson: say(`ladder.step.${guideStep.name}`) });
    return guideStepLink(element, guideStep, words);
  }
  const slug = tip ?? "plan-ahead";
  return guideLink(element.getAttribute("tips"), slug, say(`coach.tip.${slug}`));
}
