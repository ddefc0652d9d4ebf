/** Plays a winning line for the player, who can pause it, step through it, hurry it or skip to its end. */

import { playLine } from "./step.js";

export class PlayOut {
  #felt;
  #bar;
  #steps;
  #signal;
  #onTurn;
  #total;
  #made = 0;
  /** @type {"playing" | "hurried" | "paused" | "skipped"} */
  #pace = "playing";
  #wake = () => {};

  /**
   * @param {import("../felt/felt.js").Felt} felt
   * @param {import("./bar.js").Bar} bar
   * @param {string[][]} steps Each is shown as one move.
   * @param {AbortSignal} signal
   * @param {(isOurs: boolean) => void} onTurn
   */
  constructor(felt, bar, steps, signal, onTurn) {
    this.#felt = felt;
    this.#bar = bar;
    this.#steps = [...steps];
    this.#signal = signal;
    this.#onTurn = onTurn;
    this.#total = steps.flat().length;
    signal.addEventListener("abort", () => this.#wake());
  }

  async run() {
    this.#show();
    while (this.#steps.length && !this.#signal.aborted && this.#felt.view?.status !== "won") {
      if (this.#pace === "paused") await new Promise((go) => (this.#wake = () => go(null)));
      const moves = this.#steps.splice(0, this.#pace === "skipped" ? Infinity : 1).flat();
      const options = { goesOn: true, haste: this.#pace === "playing" ? 1 : 4 };
      await playLine(this.#felt, [moves.join(" ")], this.#signal, this.#onTurn, options);
      this.#made += moves.length;
      if (!this.#signal.aborted) this.#bar.reword(...this.#words());
    }
  }

  /** @returns {[string, Record<string, unknown>]} */
  #words() {
    return [`coach.says.${this.#pace === "paused" ? "paused" : "playing"}`, { made: this.#made, total: this.#total }];
  }

  #show() {
    /** @type {(id: string, pace: "playing" | "hurried" | "paused" | "skipped") => import("./bar.js").Choice} */
    const choice = (id, pace) => [
      id,
      () => {
        this.#pace = pace;
        this.#show();
        this.#wake();
      },
    ];
    const speed = this.#pace === "hurried" ? choice("coach.slower", "playing") : choice("coach.faster", "hurried");
    /** @type {import("./bar.js").Choice[]} */
    const choices =
      this.#pace === "paused"
        ? [choice("coach.resume", "playing"), ["coach.step", () => this.#wake(), { repeats: true }]]
        : [choice("coach.pause", "paused"), speed];
    const [id, values] = this.#words();
    this.#bar.show("playing", id, [...choices, choice("coach.skip", "skipped")], values);
  }
}
