/** Which game goes on the felt: a link's, the page's own, or a saved one. */

import { labelled } from "../engine/opening.js";
import { EngineError } from "../engine/runtime.js";
import { sceneOf } from "../engine/scene.js";
import * as saves from "../store/saves.js";
import { say } from "../words.js";
import { hasReturned } from "./arrival.js";
import { dealAtRandom } from "./dealers.js";
import { clearAddress, requestOfAddress } from "./links.js";

/** @typedef {import("../store/saves.js").SavedGame} SavedGame */

/** @type {(kind: string, request: import("./links.js").Request) => string} */
const placeOf = (kind, { rules, deal, moves = "" }) => [kind, rules, deal, moves].join(" ");

export class Opener {
  #felt;
  #record;
  #own;
  #readsAddress;

  /**
   * @param {import("../felt/felt.js").Felt} felt
   * @param {import("./record.js").GameRecord} record
   * @param {{own: import("./links.js").Request & {rules: string}, readsAddress: boolean}} page
   */
  constructor(felt, record, { own, readsAddress }) {
    this.#felt = felt;
    this.#record = record;
    this.#own = own;
    this.#readsAddress = readsAddress;
  }

  /** Opens the game that the address or the attributes ask for. One that makes no sense gives way to the next. */
  begin() {
    const link = this.#readsAddress ? requestOfAddress() : {};
    return this.#felt.enqueue(async () => {
      if (
        Object.keys(link).length &&
        (await this.#tryOpening({ rules: this.#own.rules, ...link }, "link"))
      )
        return;
      if (!(await this.#tryOpening(this.#own, "example"))) await this.#openUsual("classic");
    });
  }

  /**
   * @param {import("./links.js").Request & {rules: string}} request
   * @param {"link" | "example"} kind
   */
  async #tryOpening(request, kind) {
    try {
      if (request.deal === "random" && !request.moves) await this.#openRandom(request.rules);
      else if (request.deal) await this.#openFixed({ ...request, deal: request.deal }, kind);
      else if (request.moves) throw new EngineError(say("session.no-deal"));
      else await this.#openUsual(request.rules);
      return true;
    } catch (error) {
      if (!(error instanceof EngineError)) throw error;
      this.#felt.notices.warn(say(`session.unopened.${kind}`, { cause: error.message }));
      return false;
    }
  }

  /** @param {string} rules */
  async #openUsual(rules) {
    const place = (this.#record.place = saves.usualPlace(rules));
    if (!(await this.#load(saves.gameAt(place)))) await this.#openRandom(rules);
  }

  /** Deals afresh, and leaves an address that resumes this game. @param {string} rules */
  async #openRandom(rules) {
    this.#record.place = saves.usualPlace(rules);
    if (this.#readsAddress && requestOfAddress().deal === "random") clearAddress(["deal"]);
    const { deal, note } = dealAtRandom();
    this.#record.adopt(await this.#felt.open({ rules, deal }), { kind: "random", note });
    this.#record.write({ played: true });
  }

  /**
   * @param {{rules: string, deal: string, moves?: string}} request
   * @param {"link" | "example"} kind
   */
  async #openFixed(request, kind) {
    const place = (this.#record.place = placeOf(kind, request));
    const begun = saves
      .readGames()
      .find(
        (game) =>
          (kind === "link"
            ? game.places.includes(place) && game.kind === kind
            : this.#isExample(game, place)) && saves.isInProgress(game),
      );
    // Following a link to a position shows that position; only coming back to the page goes on from it.
    const last = hasReturned ? saves.tabsGame(place) : null;
    // The page speaks of its example, so a game that was dealt over it does not come back in its place.
    const resumed = kind === "link" || (last && this.#isExample(last, place)) ? last : null;
    if (await this.#load(resumed ?? (request.moves ? null : begun))) return;
    const view = await this.#felt.open(request);
    this.#record.adopt(
      view,
      kind === "example"
        ? { kind, start: view.moves, counted: "never", note: { id: "example.note" } }
        : { kind },
    );
  }

  /**
   * @param {SavedGame} game
   * @param {string} place
   */
  #isExample(game, place) {
    return game.kind === "example" && game.places[0] === place;
  }

  /** Whether the page has an example, and another game has taken its place. */
  get hasLeftExample() {
    const { game, place } = this.#record;
    return game !== null && place.startsWith("example ") && !this.#isExample(game, place);
  }

  /**
   * Puts a saved game on the felt, and tells whether it could.
   * @param {SavedGame | null | undefined} game
   */
  async #load(game) {
    if (!game) return false;
    if (!this.#felt.view) {
      this.#record.clock.set(game.seconds + game.earlierSeconds);
      this.#felt.draw(labelled(game.scene));
    }
    try {
      game.scene = sceneOf(await this.#felt.run("open", { save: game.save }));
    } catch (error) {
      if (!(error instanceof EngineError)) throw error;
      saves.setGameAside(game);
      return false;
    }
    this.#record.take(game);
    saves.claimForTab(game, [this.#record.place]);
    return true;
  }

  /**
   * @param {string | null} id
   * @param {Partial<SavedGame>} [changes]
   */
  async switchTo(id, changes = {}) {
    this.#record.write({ played: false });
    const game = saves.readGame(id);
    if (game) this.leaveLink(game.scene, game.id);
    if (!game || !(await this.#load(game))) {
      this.#felt.notices.remark(say("session.not-kept"));
      return false;
    }
    Object.assign(game, changes, { places: [...new Set([...game.places, this.#record.place])] });
    this.#record.write({ played: true });
    return true;
  }

  /**
   * Unless the address names only these rules, it no longer fits the game on the felt, which becomes
   * this page's usual one. But if the player has their own game in progress there, which Back must
   * lead to, the address names the new deal.
   * @param {{rules: string, deal: string}} next
   * @param {string} [id] Its id, if it is a saved game.
   */
  leaveLink({ rules, deal }, id) {
    const link = requestOfAddress();
    const stillFits = link.rules === rules && !link.deal && !link.moves;
    if (!this.#readsAddress || this.#own.deal || stillFits) return;
    const { usual, game } = this.#record;
    const own = link.deal && saves.gameAt(usual);
    const isTaken = own && saves.isInProgress(own) && own.id !== id && own.id !== game?.id;
    clearAddress(undefined, isTaken ? { rules, deal } : {});
    this.#record.place = isTaken ? placeOf("link", requestOfAddress()) : usual;
  }
}
