/** Taps and drags, by one path for mouse, pen and finger. A click with no press, as from a screen reader, is a tap too. */

import { scaleOf } from "../dom.js";
import { faceOf, settle } from "./motion.js";
import { distance, press as latest } from "./presses.js";

/** @typedef {import("./board.js").Board} Board */
/** @typedef {import("../felt/input.js").Input} Gestures */

/** Pixels that a pointer may wander and still tap. */
const SLOP = 8;
/** A browser's own click follows a release within this time, if it comes at all. */
const CLICK_MS = 800;

/** @param {Event} event */
export function locate(event) {
  const target = /** @type {Element} */ (event.target);
  const card = /** @type {HTMLElement | null} */ (target.closest("[data-card]"));
  return {
    element: card,
    card: card?.dataset.card ?? null,
    pile: target.closest("[data-pile]")?.getAttribute("data-pile"),
  };
}

/**
 * The pile that a dragged card overlaps most. Any touch of a pile that takes the card wins over those that don't.
 * @param {Board} board
 * @param {string} card
 * @param {{x: number, y: number}} at The card's corner, on the board.
 */
function pileUnder(board, card, { x, y }) {
  const { width, height, piles } = board.layout;
  const legal = board.scene?.targets[card] ?? [];
  const home = legal.find((pile) => pile.startsWith("foundation"));
  const overlaps = Object.entries(piles).map(([name, room]) => {
    const across = Math.min(x + width, room.x + room.width) - Math.max(x, room.x);
    const down = Math.min(y + height, room.y + room.height) - Math.max(y, room.y);
    const share = (Math.max(0, across) * Math.max(0, down)) / (width * height);
    const pile = home && name.startsWith("foundation") ? home : name;
    const isSource = pile === board.pileOf(card);
    return {
      pile,
      score: share + ((legal.includes(pile) && share > 0.1) || (isSource && share > 0.6) ? 1 : 0),
    };
  });
  const best = overlaps.reduce((a, b) => (b.score > a.score ? b : a));
  return best.score > 0 &&
    best.pile !== board.pileOf(card) &&
    /^(column|foundation)/.test(best.pile)
    ? best.pile
    : null;
}

/**
 * A card, and those on it, in the player's hand.
 * @param {Board} board
 * @param {string} card
 * @param {PointerEvent} down
 */
function pickUp(board, card, down) {
  const room = board.layout.piles[board.pileOf(card) ?? ""];
  const group = board.groupOf(card);
  const scale = scaleOf(board.element);
  group.forEach(settle);
  for (const each of group) each.classList.add("cf-lifted");
  board.mark("cf-selected", { piles: board.scene?.targets[card] });

  /** Gives the pile that the card is then over. @param {PointerEvent} event */
  return function carryTo(event) {
    const [x, y] = [(event.clientX - down.clientX) / scale, (event.clientY - down.clientY) / scale];
    for (const each of group) faceOf(each).style.transform = `translate(${x}px, ${y}px)`;
    const top = parseFloat(group[0].style.top);
    const pile = pileUnder(board, card, { x: room.x + x, y: room.y + top + y });
    board.mark("cf-hovered", {
      piles: pile && board.scene?.targets[card]?.includes(pile) ? [pile] : [],
    });
    return pile;
  };
}

/**
 * Follows one pointer from its press on a pile to its release, which makes one tap, one drop or nothing.
 * @param {Board} board
 * @param {import("./presses.js").Press} press
 * @param {{gestures: Gestures, signal: AbortSignal}} options
 */
function follow(board, press, { gestures, signal }) {
  const { down, pile: source = "" } = press;
  const { element, card } = locate(down);
  const isTight = Boolean(element?.classList.contains("cf-tight"));
  const released = new AbortController();
  /** @type {ReturnType<typeof pickUp> | null} */
  let carryTo = null;
  let furthest = 0;

  /** @param {PointerEvent} event */
  function move(event) {
    furthest = Math.max(furthest, distance(event, down));
    if (!card || furthest < SLOP) return;
    if (board.pileOf(card) !== source || !gestures.isOpen() || press !== latest) return callOff();
    if (element?.classList.contains("cf-movable")) {
      if (!carryTo) gestures.select(null);
      carryTo ??= pickUp(board, card, down);
      carryTo(event);
    } else if (furthest >= 2 * SLOP) {
      callOff();
      gestures.tug(card);
    }
  }

  function letGo() {
    released.abort();
    if (!carryTo) return;
    board.mark("cf-selected");
    board.mark("cf-hovered");
  }

  function callOff() {
    letGo();
    if (card && carryTo) board.putBack(card);
  }

  /** @param {PointerEvent} up */
  function release(up) {
    const pile = card && board.pileOf(card) === source && carryTo?.(up);
    if (pile) {
      letGo();
      return gestures.drop(card, pile, isTight);
    }
    callOff();
    const isTap = furthest < 2 * SLOP || (!card && locate(up).pile === source);
    if (!isTap || !gestures.isOpen()) return;
    // Every tap on the stock draws, unless the first of them was meant for a button.
    const { repeats } = press;
    if (repeats && (!repeats.pile || (repeats.pile === source && source !== "stock")))
      gestures.tapAgain(card);
    else gestures.tap(source, card, isTight && down.pointerType === "touch");
  }

  const options = { signal: released.signal, capture: true };
  /** @param {(event: PointerEvent) => void} listener */
  const mine = (listener) => (/** @type {PointerEvent} */ event) =>
    event.pointerId === down.pointerId && listener(event);
  addEventListener("pointermove", mine(move), options);
  addEventListener("pointerup", mine(release), options);
  addEventListener("pointercancel", mine(callOff), options);
  // Another finger ends a drag, but two thumbs may tap at once.
  addEventListener(
    "pointerdown",
    ({ pointerId }) => (carryTo || pointerId === down.pointerId) && callOff(),
    options,
  );
  addEventListener("keydown", ({ key }) => key === "Escape" && callOff(), options);
  addEventListener("blur", callOff, { signal: released.signal });
  signal.addEventListener("abort", () => released.abort(), options);
}

/**
 * @param {Board} board
 * @param {Gestures} gestures
 * @param {AbortSignal} signal
 */
export function bindPointer(board, gestures, signal) {
  let releasedAt = -Infinity;
  addEventListener("pointerup", ({ timeStamp }) => (releasedAt = timeStamp), { capture: true, signal });

  board.element.addEventListener("pointerdown", (event) => {
    const { pile } = locate(event);
    if (!pile || !latest || latest.brakes || event.button !== 0 || !gestures.isOpen()) return;
    follow(board, latest, { gestures, signal });
  });

  // A browser takes a quick drag for a fling, and spends the next tap, wherever it lands, on stopping it.
  board.element.addEventListener(
    "touchmove",
    (event) => {
      const { element } = locate(event);
      const holdsFinger = element && getComputedStyle(element).touchAction === "none";
      if (holdsFinger && event.cancelable) event.preventDefault();
    },
    { passive: false },
  );

  board.element.addEventListener("click", (event) => {
    const { card, pile } = locate(event);
    const followsPress = event.detail > 0 && event.timeStamp - releasedAt < CLICK_MS;
    if (pile && !followsPress && gestures.isOpen()) gestures.tap(pile, card);
  });
}
