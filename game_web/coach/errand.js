/** One question to the engine at a time: a new one cancels the last, and so does leaving the page. */

/** @typedef {import("../mount.js").Parts} Parts */

export class Errand {
  #felt;
  #current = new AbortController();

  /** @param {Pick<Parts, "felt" | "signal">} game */
  constructor({ felt, signal }) {
    this.#felt = felt;
    signal.addEventListener("abort", () => this.cancel());
  }

  /** Cancels what is under way, and gives the signal for what comes next. */
  begin() {
    this.cancel();
    return (this.#current = new AbortController()).signal;
  }

  cancel() {
    this.#current.abort();
  }

  /**
   * Hands the answer to `use`, unless the question is cancelled first.
   * @param {string} command The coach's, unless it names its own module.
   * @param {object} details
   * @param {(answer: any) => unknown} use
   * @param {{onProgress?: (progress: any) => void, onError?: (error: unknown) => void}} [options]
   */
  async ask(command, details, use, { onProgress, onError } = {}) {
    const signal = this.begin();
    try {
      const answer = await this.#felt.ask(command.includes(".") ? command : `coach.${command}`, details, { signal, onProgress });
      if (!signal.aborted) await use(answer);
    } catch (error) {
      if (signal.aborted) return;
      if (onError) onError(error);
      else this.#felt.explain(error);
    }
  }
}
