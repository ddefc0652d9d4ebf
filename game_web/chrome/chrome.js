/** Everything round the board: the header, the toolbar, the menu's entries and the end of a game. */

import { keyOf } from "../board/keys.js";
import { ignoreStrayClicks } from "../board/presses.js";
import { canLink } from "../session/links.js";
import { orRenew } from "../release.js";
import { settings } from "../store/settings.js";
import { say } from "../words.js";
import { Actions } from "./actions.js";
import { makeHeader } from "./header.js";
import { ICONS } from "./icons.js";
import { markLastMove } from "./last-move.js";
import { makeOutcome } from "./outcome.js";
import { takePageKeys } from "./page-keys.js";
import { makeWelcome } from "./welcome.js";

/** @typedef {import("../mount.js").Parts & {session: import("../session/session.js").Session}} Game */

/**
 * The board's other keys act on the focused card, but D draws from the strip and the buttons too.
 * @param {HTMLElement} app
 * @param {HTMLElement} board
 */
function drawFromAnywhere(app, board) {
  app.addEventListener("keydown", (event) => {
    const target = /** @type {Element} */ (event.target);
    // By its path, since a draw may already have taken the card that had the focus off the board.
    const isBoards = event.composedPath().includes(board);
    if (keyOf(event) !== "d" || isBoards || target.matches("input, select, textarea")) return;
    if (!board.dispatchEvent(new KeyboardEvent("keydown", event))) event.preventDefault();
  });
}

/**
 * @param {HTMLElement} app
 * @param {Game} game
 */
export function addChrome(app, game) {
  const { element, felt, session } = game;
  const actions = new Actions(app);
  // After a click on the toolbar, keys go on reaching the cards.
  const focusBoard = (/** @type {MouseEvent} */ { detail }) =>
    detail > 0 && felt.board.element.focus({ preventScroll: true });
  actions.toolbar.addEventListener("click", focusBoard, { capture: true });
  drawFromAnywhere(app, felt.board.element);
  const newGame = () => session.newGame().catch((error) => felt.explain(error));
  const outcome = makeOutcome(game, newGame);

  /** Panels are fetched on first use. @param {string} name A module in panels/. */
  const panel = (name) => () =>
    orRenew(import(`../panels/${name}.js`)).then(
      (module) => module.open({ ...game, actions }),
      () => felt.notices.warn(say("load.panel")),
    );

  function toggleSound() {
    settings.update({ sound: !settings.values.sound });
    felt.notices.remark(say(settings.values.sound ? "action.sound.on" : "action.sound.off"));
  }

  async function toggleFullScreen() {
    const change = document.fullscreenElement
      ? document.exitFullscreen()
      : element.requestFullscreen();
    await change.catch(() => felt.notices.remark(say("action.full-screen.refused")));
  }

  const readAloud = async () =>
    felt.notices.announce(await felt.enqueue(() => felt.ask("describe")));

  /**
   * @param {string} id Also names its label and its icon.
   * @param {import("./actions.js").Action["place"]} place
   * @param {() => unknown} run
   * @param {Partial<import("./actions.js").Action>} [more]
   */
  const offer = (id, place, run, more) =>
    actions.add({ id, label: say(`action.${id}`), icon: ICONS[id], place, run, ...more });
  offer("undo", "toolbar", () => session.undo(), { key: "u", repeats: true, enabled: () => session.canUndo });
  offer("redo", "toolbar", () => session.redo(), { key: "y", repeats: true, enabled: () => session.canRedo });
  offer("restart", "toolbar", () => session.restart(), { key: "b" });
  offer("new-game", "toolbar", newGame, { key: "n" });
  offer("menu", "toolbar", panel("menu"), { key: "m" });
  offer("choose", "games", panel("choose"), { key: "g" });
  offer("games", "games", panel("games"));
  if (canLink(element)) offer("share", "games", panel("share"));
  offer("rules", "help", panel("rules"));
  offer("shortcuts", "help", panel("shortcuts"), { key: "?" });
  for (const id of ["statistics", "settings"]) offer(id, "options", panel(id));
  offer("sound", "options", toggleSound, { key: "q", isOn: () => settings.values.sound });
  if (document.fullscreenEnabled) offer("full-screen", "options", toggleFullScreen);
  offer("read-table", undefined, readAloud, { key: "t" });
  session.addEventListener("change", () => actions.refresh());

  ignoreStrayClicks(element, game.signal);
  if (element.hasAttribute("address")) takePageKeys(game);
  markLastMove(game);
  felt.element.prepend(makeWelcome(game));
  felt.element.append(outcome.element);
  app.prepend(makeHeader(game));
  app.append(actions.toolbar);
  return { actions, outcome };
}
