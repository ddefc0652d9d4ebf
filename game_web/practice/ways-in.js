/** Keeps each finished game, and adds Practice and the tutor, which load on first use. */

import { orRenew } from "../release.js";
import { addFinished, continues, finishedGame, forgetFinished, isOneGame, packed, readFinished } from "../store/finished-games.js";
import { settings } from "../store/settings.js";
import { say } from "../words.js";

const ICON = "M20 12a8 8 0 1 1-2.6-5.9M20 4v4h-4M9 12l2.2 2.2L15 10";
const IDLE_MS = 2500;

/** @param {import("../mount.js").FullGame} game */
export function addPractice(game) {
  const { felt, session, actions, signal } = game;
  const warn = () => felt.notices.warn(say("coach.not-loaded"));
  function run() {
    hasWork = false; // The panel takes it over.
    whenIdle();
    return orRenew(import("./progress.js")).then(({ open }) => open(game), warn);
  }
  actions.add({ id: "practice", label: say("practice.title"), icon: ICON, place: "help", run }, { before: "rules" });

  let [hasWork, timer, idle] = [false, 0, new AbortController()];
  function whenIdle() {
    clearTimeout(timer);
    idle.abort();
    const { signal: stop } = (idle = new AbortController());
    /** @param {typeof import("./analysis.js")} analysis */
    const work = ({ lookThrough }) => lookThrough(felt, stop).then(() => (hasWork &&= stop.aborted));
    if (hasWork && !signal.aborted) timer = setTimeout(() => import("./analysis.js").then(work, () => {}), IDLE_MS);
  }
  signal.addEventListener("abort", whenIdle);

  session.addEventListener("finish", (event) => {
    const { id, line, ...rest } = /** @type {CustomEvent} */ (event).detail;
    const [at, moves] = [Date.now(), packed(line)];
    if (readFinished().some((known) => known.end === "lost" && isOneGame(known.id, id) && continues(known.moves, moves))) return; // It was only undone, or drawn on.
    // Each loss has an id of its own, so that playing on never replaces its mistakes.
    addFinished([{ id: rest.end === "lost" ? `${id}@${at}` : id, at, moves, ...rest }]);
    hasWork = true;
    whenIdle();
  });
  felt.addEventListener("view", () => {
    whenIdle();
    const left = felt.view?.played.length ? finishedGame(session.game?.id ?? "") : null;
    if (left?.end !== "left") return;
    forgetFinished(left.id); // The player has come back, and keeps only what has been practised.
    const mistakes = left.mistakes?.filter(({ tries }) => tries);
    if (mistakes?.length) addFinished([{ ...left, id: `${left.id}@${left.at}`, mistakes }]);
  });

  let hasTutor = false;
  function wake() {
    if (hasTutor || !settings.values.tutor) return;
    hasTutor = true;
    orRenew(import("./tutor.js")).then(({ addTutor }) => addTutor(game), warn);
  }
  settings.addEventListener("change", wake, { signal });
  wake();
}
