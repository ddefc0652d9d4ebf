/** Where the piles go and how large the cards are, for a board of any shape. Nothing here touches the page. */

const ASPECT = 1.4;
const GAP = 0.11;
/** From this width in pixels, pips and courts read well. */
const FULL_FACE_WIDTH = 74;
/** How much of a card's height its index takes, and how much shows when there is room. */
const INDEX = { full: 0.195, big: 0.335 };
const SPREAD = { full: 0.205, big: 0.35 };
/** The least of a column's last card that shows, when it must give way to the cards above. */
const TRIMMED = 0.5;

/**
 * Places are [across, down] in cards, for the right hand; `down` is the height that the plan needs.
 * @typedef {object} Plan
 * @property {number} across
 * @property {number} down
 * @property {number} appeal How much smaller its cards may be before another plan is preferred.
 * @property {number[]} columns The first column's place.
 * @property {number[][]} foundations
 * @property {Record<string, number[]>} others
 * @property {number} [reserveRows] How far down an open reserve may spread, if not to the bottom.
 */

/**
 * @param {number} n How many columns there is room for.
 * @returns {Plan[]}
 */
const plansFor = (n) => [
  {
    // The traditional layout.
    across: n + 2.5,
    down: 3.45,
    appeal: 1.18,
    columns: [1.25, 1.1],
    foundations: [0, 1, 2, 3].map((i) => [1.25 + i, 0]),
    others: { reserve: [0, 1.1], stock: [n + 1.5, 0], waste: [n + 1.5, 1.1] },
  },
  {
    // An upright phone: the stock and the waste are under the thumb.
    across: n + 1.12,
    down: 5.2,
    appeal: 1.15,
    columns: [0, 1.06],
    foundations: [0, 1, 2, 3].map((i) => [i, 0]),
    others: { reserve: [n + 0.12, 1.06], stock: [n + 0.12, 2.26], waste: [n + 0.12, 3.46] },
  },
  {
    // The same with less height.
    across: n + 1.12,
    down: 4.2,
    appeal: 1.12,
    columns: [0, 1.06],
    foundations: [0, 1, 2, 3].map((i) => [i, 0]),
    others: { reserve: [n + 0.12, 0], stock: [n + 0.12, 1.2], waste: [n + 0.12, 2.4] },
  },
  {
    // A small stage: the columns get all the height.
    across: n + 2.3,
    down: 4,
    appeal: 1,
    columns: [1.15, 0],
    foundations: [0, 1, 2, 3].map((i) => [0, i]),
    others: { reserve: [n + 1.3, 0], stock: [n + 1.3, 1.14], waste: [n + 1.3, 2.28] },
  },
  {
    // A phone on its side.
    across: n + 4.5,
    down: 2.85,
    appeal: 1,
    columns: [3.35, 0],
    foundations: [0, 1, 2, 3].map((i) => [i % 2, i >> 1]),
    others: { reserve: [2.2, 0], stock: [n + 3.5, 0], waste: [n + 3.5, 1.14] },
  },
];

/**
 * The plans for a face-up reserve, which spreads like a column.
 * @param {number} n How many columns there is room for.
 * @returns {Plan[]}
 */
function openPlansFor(n) {
  const [traditional, upright, , small, sideways] = plansFor(n);
  const side = n + 0.12;
  return [
    traditional,
    {
      ...upright,
      down: 6.1,
      others: { reserve: [side, 0], stock: [side, 3.3], waste: [side, 4.45] },
      reserveRows: 3.2,
    },
    {
      ...small,
      across: n + 3.4,
      columns: [2.25, 0],
      others: { reserve: [1.1, 0], stock: [n + 2.4, 0], waste: [n + 2.4, 1.14] },
    },
    sideways,
  ];
}

/** The plan with its second row lower, so that each pile can have its name above it. @param {Plan} plan */
function withRoomForNames(plan) {
  const lower = (/** @type {number[]} */ [across, down]) => [across, down && down + 0.16];
  const others = Object.entries(plan.others).map(([name, spot]) => [name, lower(spot)]);
  return { ...plan, columns: lower(plan.columns), others: Object.fromEntries(others) };
}

/** In a diagram narrower than this, the reserve is to the right of the columns, as on a phone. */
const NARROW = 420;

/** @param {Plan} plan The traditional one. */
function reserveRight(plan) {
  const left = (/** @type {number[]} */ [across, down]) => [across - plan.columns[0], down];
  const others = { ...plan.others, reserve: [plan.across - 2.25, plan.others.reserve[1]] };
  return { ...plan, columns: left(plan.columns), foundations: plan.foundations.map(left), others };
}

/** Every plan must be able to show a column this long. */
const LONG_COLUMN = 20;
/** Cards wider than this are no reason to leave a more appealing plan. */
const AMPLE_WIDTH = 84;
/** When a hint or the strip takes height, the piles stay where they are until their cards are this much worse off. */
const LOYALTY = 0.7;
const ROW = ASPECT + GAP;

/**
 * The widest cards with which a plan fits, with its longest column still readable.
 * @param {Plan} plan
 * @param {number} width
 * @param {number} height
 * @param {number} longest
 */
function cardWidth(plan, width, height, longest) {
  const roomy = Math.min(width / (plan.across * (1 + GAP) + GAP), height / (plan.down * ROW + GAP));
  const strip = Math.min(height / 24, Math.max(10, Math.min(17, height / 33)));
  const crowded =
    (height - (longest - 1) * strip) / (plan.columns[1] * ROW + ASPECT * TRIMMED + 2 * GAP);
  return Math.max(roomy / 2, Math.min(roomy, crowded));
}

/**
 * @typedef {object} Layout
 * @property {number} width A card's.
 * @property {number} height A card's.
 * @property {import("./faces.js").Face} face
 * @property {Record<string, import("../engine/types.js").Rect>} piles The room that each pile has.
 */

/**
 * @param {{width: number, height: number, tallest?: number}} board `tallest` is its height before anything took some.
 * @param {{columns: number[], openReserve?: number, leftHanded: boolean, face: "auto" | import("./faces.js").Face, isTraditional?: boolean}} options
 *   `columns` has the length of each, and `openReserve` that of a face-up reserve.
 *   `isTraditional` keeps to the first plan, as diagrams do.
 * @returns {Layout}
 */
export function arrange(board, { columns, openReserve, leftHanded, face, isTraditional }) {
  const isOpen = openReserve !== undefined;
  const longest = Math.max(1, ...columns, openReserve ?? 0);
  // Fewer columns than foundations are centred in the same room.
  const span = Math.max(4, columns.length);
  const worth = (/** @type {Plan} */ plan, height = board.height) =>
    plan.appeal * Math.min(AMPLE_WIDTH, cardWidth(plan, board.width, height, LONG_COLUMN));
  const all = (isOpen ? openPlansFor : plansFor)(span);
  const plans = isTraditional ? [withRoomForNames(board.width < NARROW ? reserveRight(all[0]) : all[0])] : all;
  const [best, usual] = [board.height, board.tallest || board.height].map((height) =>
    plans.reduce((best, other) => (worth(other, height) > worth(best, height) ? other : best)),
  );
  const plan = worth(usual) >= LOYALTY * worth(best) ? usual : best;
  const width = Math.floor(cardWidth(plan, board.width, board.height, longest));
  const height = Math.round(width * ASPECT);
  const margin = width * GAP;
  const pitch = Math.min(width * 1.22, (board.width - 2 * margin - width) / (plan.across - 1));
  const left = (board.width - width - pitch * (plan.across - 1)) / 2;

  /** @type {Layout["piles"]} */
  const piles = {};
  /**
   * Mirroring moves a group of piles as one, so that columns still count from the left.
   * @param {[string, number[]][]} group
   * @param {boolean} spreads
   */
  function place(group, spreads) {
    const places = group.map(([, [across]]) => across);
    const shift = leftHanded ? plan.across - 1 - Math.max(...places) - Math.min(...places) : 0;
    for (const [name, [across, down]] of group) {
      const y = Math.round(margin + down * ROW * width);
      const room = spreads ? Math.floor(board.height - y - Math.min(margin, 4)) : height;
      piles[name] = { x: Math.round(left + (across + shift) * pitch), y, width, height: room };
    }
  }
  const [across, down] = plan.columns;
  place(
    columns.map((_, i) => [`column-${i + 1}`, [across + (span - columns.length) / 2 + i, down]]),
    true,
  );
  place(
    plan.foundations.map((spot, i) => [`foundation-${"CDHS"[i]}`, spot]),
    false,
  );
  for (const [name, spot] of Object.entries(plan.others))
    place([[name, spot]], name === "waste" || (name === "reserve" && isOpen));
  if (plan.reserveRows) piles.reserve.height = Math.floor(plan.reserveRows * ROW * width - margin);

  const suited = cardWidth(plan, board.width, board.height, 1) >= FULL_FACE_WIDTH ? "full" : "big";
  return { width, height, piles, face: face === "auto" ? suited : face };
}

/**
 * How to spread `count` cards down `room` pixels: the step from each to the next, how much of the last
 * shows, and the scale at which an index fits the step.
 * @param {Layout} layout
 * @param {number} count
 * @param {number} room
 */
export function spread({ height, face }, count, room) {
  const gaps = Math.max(1, count - 1);
  const needed = Math.min(INDEX[face] * height, 17);
  const last = Math.max(TRIMMED * height, Math.min(height, room - (count - 1) * needed));
  const step = Math.min(SPREAD[face] * height, (room - last) / gaps);
  return { step, last, indexScale: Math.min(1, step / (INDEX[face] * height)) };
}
