/** The record of the game on the felt: its save, its clock, and what it adds to the statistics. */

import { sceneOf } from "../engine/scene.js";
import * as saves from "../store/saves.js";
import { countStanding, countStart, countWin } from "../store/statistics.js";
import { store } from "../store/storage.js";
import { say } from "../words.js";
import { Clock } from "./clock.js";

/** @typedef {import("../store/saves.js").SavedGame} SavedGame */
/** @typedef {import("../engine/types.js").View} View */

/** After more moves than this a new game was meant, and Undo stops at its start. */
const SLIP = 3;
const NOTE_MS = 7000;

export class GameRecord {
  /** @type {SavedGame | null} */
  game = null;
  /** Where the game is resumed. */
  place = "";
  /** Whether the player has still to hear that another tab played on from this game. */
  #hasParted = false;
  #onChange;
  #onFinish;
  #felt;

  /**
   * @param {import("../felt/felt.js").Felt} felt
   * @param {{usual: string, onChange: () => void, onFinish: (game: object) => unknown, signal: AbortSignal}} options `usual` is the page's own place.
   */
  constructor(felt, { usual, onChange, onFinish, signal }) {
    this.usual = usual;
    this.#onChange = onChange;
    this.#onFinish = onFinish;
    this.#felt = felt;
    this.clock = new Clock(signal);
    felt.addEventListener("view", () => this.#follow(/** @type {View} */ (felt.view)));

    const keep = () => this.game?.savedAt && this.write({ played: false });
    saves.watchOtherTabs(
      () => this.game,
      () => this.game && saves.wasChangedElsewhere(this.game) && keep(),
      signal,
    );
    document.addEventListener("visibilitychange", () => (document.hidden ? keep() : this.#tellOfOtherTab()), { signal });
    addEventListener("pagehide", keep, { signal });
    signal.addEventListener("abort", keep);
  }

  /**
   * @param {View} view
   * @param {{kind: string} & Partial<SavedGame>} fields
   */
  adopt(view, fields) {
    const counted = view.moves > 0 ? "never" : "not yet";
    this.take(
      saves.newSavedGame({
        places: [this.place],
        save: view.save,
        scene: sceneOf(view),
        counted,
        ...fields,
      }),
    );
    saves.forgetOldGames();
  }

  /** @param {SavedGame} game */
  take(game) {
    this.game = game;
    Object.assign(game, { seconds: game.seconds + game.earlierSeconds, earlierSeconds: 0 });
    this.clock.set(game.seconds);
    if (this.#felt.view) this.#keepTimeAndStreak(game, this.#felt.view);
    this.#onChange();
  }

  /** The player has turned to another game, which is a loss unless they come back. */
  leave() {
    if (!this.game) return;
    countStanding(this.game, { isLost: true });
    if (this.game.counted === "played") this.#finish(this.game, "left");
  }

  /**
   * @param {SavedGame} game
   * @param {"won" | "lost" | "left"} end
   */
  #finish({ id, day, save, scene: { rules, deal, moves } }, end) {
    const line = JSON.parse(save).moves.split(" ", moves).join(" ");
    if (moves) this.#onFinish({ id, day, rules, deal, line, end });
  }

  /**
   * @param {SavedGame} game
   * @param {View} view
   */
  #keepTimeAndStreak(game, { status, moves }) {
    this.clock.run(game.touched && status !== "won" && moves !== game.start);
    countStanding(game, { isLost: status === "stuck" || status === "circling" });
  }

  /** @param {View} view */
  #follow(view) {
    const { game } = this;
    if (!game || view.event === "open" || view.event === "refused") return;
    const isFirstMove = !game.touched && view.played.length > 0;
    if (!game.touched && game.kind === "link") this.#offerAsUsual(game);
    Object.assign(game, { save: view.save, scene: sceneOf(view), touched: true, next: null });
    delete game.restartedFrom;
    delete game.restartedAt;
    if (view.moves > SLIP) game.previous = null;
    this.#count(game, view);
    if (game.counted !== "never") store.persist();
    else if (isFirstMove && game.kind !== "example") this.#felt.notices.remark(say("session.uncounted"), NOTE_MS);
    this.write({ played: true });
    this.#onChange();
  }

  /**
   * The one place where a move begins or ends a game in the statistics.
   * @param {SavedGame} game
   * @param {View} view
   */
  #count(game, view) {
    // A move of the player's own from the opening forgets the line that a link brought.
    const isAfresh = view.moves > 0 && view.played.length === view.moves && !view.canRedo;
    if (game.counted === "never" && game.kind !== "example" && isAfresh) {
      game.counted = "not yet";
      delete game.replays;
    }
    if (game.counted === "not yet" && view.played.length) {
      game.counted = "played";
      countStart(game);
    }
    this.#keepTimeAndStreak(game, view);
    if (game.counted === "played" && view.status === "won") {
      game.counted = "won";
      countWin(game, this.clock.seconds);
      this.#finish(game, "won");
    } else if (game.counted === "played" && view.status !== "playing") this.#finish(game, "lost");
  }

  #tellOfOtherTab() {
    if (!this.#hasParted || document.hidden) return;
    this.#hasParted = false;
    this.#felt.notices.warn(say("session.elsewhere"));
  }

  /** A linked game that the player takes up is resumed on the plain page too, unless one is in progress there. @param {SavedGame} game */
  #offerAsUsual(game) {
    const { usual } = this;
    const there = saves.gameAt(usual);
    if (there && saves.isInProgress(there)) return;
    game.places.push(usual);
    saves.claimForTab(game, [usual]);
  }

  /** @param {{played: boolean}} reason */
  write(reason) {
    if (!this.game) return;
    this.game.seconds = this.clock.seconds;
    this.game.savedAt ||= Date.now();
    const { id } = this.game;
    saves.writeGame(this.game, reason);
    this.#hasParted ||= this.game.id !== id;
    this.#tellOfOtherTab();
    saves.claimForTab(this.game, [this.place]);
  }
}
