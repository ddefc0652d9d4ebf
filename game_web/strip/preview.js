/** What the strip says of a card: where it lies, and what taking it would do. */

import { say, sentences } from "../words.js";

/** @typedef {import("./types.js").Strip} Strip */

/**
 * A card's name for a screen reader, with all that its look shows.
 * @param {Strip} strip
 * @param {number} at
 */
export function describe({ places, turned }, at) {
  const { name, draws, later, fits } = places[at];
  const state = draws === null ? "buried" : draws ? "comes-up" : "top";
  return sentences(
    say(`strip.card.${state}`, {
      card: name ?? say("strip.unseen"),
      pile: say(at < turned ? "strip.in-waste" : "strip.in-stock"),
      count: draws,
    }),
    later && say("strip.later"),
    fits && say("strip.fits"),
  );
}

/**
 * For a card that comes up, those that would once it was taken. For a buried one, those whose taking brings it up.
 * `text` goes with the rings, and `spoken` names the cards instead.
 * @param {Strip} strip
 * @param {number} at
 */
export function previewOf({ places }, at) {
  const { draws, then } = places[at];
  const kind = draws === null ? "buried" : "take";
  const ringed =
    kind === "take" ? then : places.flatMap((other, place) => (other.then.includes(at) ? [place] : []));
  // Of the cards that would come up, the news is those that do not now. Of the ways to a card, those open now.
  const cards = ringed
    .map((place) => places[place])
    .filter((other) => other.name && (kind === "take" ? other.draws === null : other.fits))
    .map((other) => other.name);
  return {
    kind,
    ringed,
    text: say(`strip.${kind}${ringed.length ? "" : ".none"}`),
    spoken: say(`strip.${kind}.spoken${cards.length ? "" : ".none"}`, { cards }),
  };
}
