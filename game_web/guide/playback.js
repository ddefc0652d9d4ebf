/** Plays a known line on a felt, at a pace that a reader can follow. */

/** @typedef {import("../felt/felt.js").Felt} Felt */

/** @param {string | null | undefined} line */
export function movesOf(line) {
  return line ? line.split(" ") : [];
}

/**
 * Waits, and says whether the wait ran its course.
 * @param {number} milliseconds
 * @param {AbortSignal} signal
 * @returns {Promise<boolean>}
 */
export function pause(milliseconds, signal) {
  return new Promise((resolve) => {
    if (signal.aborted) return resolve(false);
    const timer = setTimeout(end, milliseconds);
    signal.addEventListener("abort", end);
    function end() {
      clearTimeout(timer);
      signal.removeEventListener("abort", end);
      resolve(!signal.aborted);
    }
  });
}

/**
 * Gives the felt a whole line, and shows the position after so many of its moves.
 * @param {Felt} felt
 * @param {Element} source Has the `rules` and `deal` attributes.
 * @param {string[]} line
 * @param {number} shown
 */
export function load(felt, source, line, shown) {
  const [rules, deal] = ["rules", "deal"].map((name) => source.getAttribute(name));
  return felt.enqueue(async () => {
    await felt.ask("open", { rules, deal, moves: line.join(" ") });
    await felt.run("seek", { moves: shown });
  });
}

/**
 * Plays the loaded line on until this many moves are made, unless stopped first.
 * @param {Felt} felt
 * @param {number} end
 * @param {number} gap Milliseconds from one move to the next.
 * @param {AbortSignal} signal
 */
export async function playTo(felt, end, gap, signal) {
  await felt.enqueue(() => {});
  while (!signal.aborted && felt.view?.canRedo && felt.view.moves < end) {
    await Promise.all([felt.send("redo"), pause(gap, signal)]);
  }
}

/**
 * A part that the build has written inside an element.
 * @param {Element} element
 * @param {string} selector
 */
export function part(element, selector) {
  const found = element.querySelector(selector);
  if (!(found instanceof HTMLElement)) throw new Error(`${element.localName} has no ${selector}`);
  return found;
}
