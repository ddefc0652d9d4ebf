/** Offers to take back a clear mistake. A move that would turn up a card waits a moment to be judged. */

import { Bar } from "../coach/bar.js";
import { Errand } from "../coach/errand.js";
import { settings } from "../store/settings.js";
import { loadStyles, ring } from "./stage.js";

/** @typedef {import("../engine/types.js").View} View */
/** @typedef {import("./types.js").Fault & {moves: number}} Found `moves` were made before the mistake. */

const OWN_MOVES = ["tap", "move", "draw", "strip.reach"];
/** Taps that are already on their way must not sweep an offer away unread. */
const NOTICE_MS = 800;

/** @param {import("../mount.js").FullGame} game */
export async function addTutor(game) {
  await loadStyles();
  const { felt, session } = game;
  const [bar, errand] = [new Bar(game, hide), new Errand(game)];
  /** The moves made before the first that is still to be judged. @type {number | null} */
  let unjudged = null;
  /** The line that the player was last warned of, and may now play. */
  let warned = "";
  /** @type {Set<string>} */
  let seen = new Set();
  /** The offer for a move that was held up, until the board is back where it was. @type {(() => void) | null} */
  let waiting = null;

  const recall = async () => (seen = new Set(await felt.ask("practice.seen")));

  function hide() {
    bar.hide();
    ring(felt, []);
  }

  /** @param {Found} found @param {View} view @param {boolean} isHeld */
  function offer(found, view, isHeld) {
    const back = () => felt.send("seek", { moves: found.moves });
    const goOn = () => (isHeld ? felt.send("redo") : hide());
    warned = view.line;
    felt.deafUntil = performance.now() + NOTICE_MS;
    session.markAssisted();
    bar.show("unwinnable", "tutor.says", [["tutor.back", back], ["tutor.go-on", goOn]], { ...found });
    ring(felt, found.cards);
  }

  felt.vet = async (command, view) => {
    if (view.event === "refused") return view;
    errand.cancel();
    const isOwn = settings.values.tutor && OWN_MOVES.includes(command) && view.line !== warned;
    if (!isOwn || view.status === "won") return ((unjudged = null), view);
    unjudged ??= view.moves - view.played.length;
    const showsCard = Object.keys(view.names).some((card) => !seen.has(card));
    const judged = errand.ask("practice.tutor", { moves: unjudged }, (/** @type {Found | null} */ found) => {
      unjudged = null;
      if (found && showsCard) waiting = () => offer(found, view, true);
      else if (found) offer(found, view, false);
    });
    if (showsCard) await judged;
    return waiting ? felt.ask("undo") : view;
  };

  function follow() {
    const { view } = felt;
    if (!view || view.event === "refused") return;
    hide();
    waiting?.();
    waiting = null;
    if (view.played.length === 1) for (const card of Object.keys(view.names)) seen.add(card);
    else void recall();
  }
  felt.addEventListener("view", follow);
  await recall();
}
