/** What a scene holds. Its piles say what the board has, so no other module counts them. */

/** @typedef {import("./types.js").Scene} Scene */

export const FOUNDATIONS = [..."CDHS"].map((suit) => `foundation-${suit}`);

/** The names of the columns, from the left. @param {Pick<Scene, "piles">} scene */
export const columnsOf = ({ piles }) =>
  Object.keys(piles)
    .filter((name) => name.startsWith("column"))
    .map((_, i) => `column-${i + 1}`);

/** The piles that a scene like this must have, in the order that they are read. @param {Scene} scene */
export function pilesOf(scene) {
  const waste = scene.piles.waste ? ["waste"] : [];
  return ["reserve", ...columnsOf(scene), "stock", ...waste, ...FOUNDATIONS];
}

/** The part of a view that is kept with a saved game. @param {Scene} view @returns {Scene} */
export function sceneOf(view) {
  const { rules, rulesLabel, deal, piles, baseRank, redealsLeft, targets, canDraw, home, moves } =
    view;
  const position = { piles, baseRank, redealsLeft, targets, canDraw };
  return { rules, rulesLabel, deal, ...position, home, score: view.score, moves };
}
