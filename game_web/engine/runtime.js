/** The page's end of the one worker that runs the Python engine for every game on the page. */

import { environment, runtimeFiles } from "../catalog.js";
import { renew } from "../release.js";
import { parseInWords } from "../words.js";
import { Watch } from "./watch.js";

/** What is downloaded before the first move, near enough for a progress bar. */
const BYTES = Object.entries(runtimeFiles)
  .filter(([name]) => /\.(bin|zip)$/.test(name))
  .reduce((sum, [, { size }]) => sum + size, 0);

/** The cache that holds Python's snapshot: one for each copy of the game on a host. */
const SNAPSHOT = `canfield-python ${new URL("../..", import.meta.url)}`;

/** The engine declined a command; the message is meant for the player. */
export class EngineError extends Error {}

/**
 * @typedef {object} CallOptions
 * @property {AbortSignal} [signal] Cancels a long job.
 * @property {(progress: any) => void} [onProgress] Receives what a long job yields.
 */

/** Fires "change" whenever `state` or `progress` does. */
class Runtime extends EventTarget {
  /** @type {"idle" | "loading" | "ready" | "failed"} */
  state = "idle";
  /** The share of the runtime that has been downloaded. */
  progress = 0;
  /** @type {import("../words.js").Message | string} */
  failure = "";

  /** @type {Worker | null} */
  #worker = null;
  #lastId = 0;
  /** @type {Map<number, {request: object, resolve: (result: any) => void, reject: (error: unknown) => void} & CallOptions>} */
  #calls = new Map();
  #watch = new Watch({
    isWaiting: () => this.#worker !== null && (this.state === "loading" || this.#calls.size > 0),
    ping: () => this.#worker?.postMessage({ ping: true }),
    giveUp: (cause) => void this.#fail(cause),
  });

  /** Starts the worker, or starts it again after a failure. Calls made meanwhile are kept. */
  start() {
    if (this.#worker) return;
    if (location.protocol === "file:") return void this.#fail({ id: "load.file" });
    try {
      this.#worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    } catch (error) {
      void this.#fail(String(error));
      return;
    }
    this.#worker.onmessage = ({ data }) => this.#receive(data);
    this.#worker.onerror = (event) => {
      event.preventDefault();
      void this.#fail(event.message || { id: "load.worker" });
    };
    const { maxTouchPoints } = navigator;
    const start = { runtime: runtimeFiles, env: environment, maxTouchPoints, store: SNAPSHOT };
    this.#worker.postMessage({ start });
    for (const { request } of this.#calls.values()) this.#worker.postMessage(request);
    this.progress = 0;
    this.#change("loading");
    this.#watch.wake();
  }

  /**
   * Sends a command to the engine and gives its answer.
   * @param {object} command
   * @param {CallOptions} [options]
   * @returns {Promise<any>}
   */
  call(command, { signal, onProgress } = {}) {
    const id = ++this.#lastId;
    const cancel = () => {
      this.#calls.get(id)?.reject(signal?.reason);
      this.#calls.delete(id);
      this.#worker?.postMessage({ cancel: id });
    };
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      signal?.addEventListener("abort", cancel);
      const request = { ...command, id };
      this.#calls.set(id, { request, resolve, reject, onProgress });
      this.#worker?.postMessage(request);
      this.#watch.wake();
    }).finally(() => signal?.removeEventListener("abort", cancel));
  }

  /** @param {any} message */
  #receive(message) {
    this.#watch.hear(message.progress);
    if (typeof message === "string") this.#answer(parseInWords(message));
    else if (message.unloaded) void renew().then(() => this.#receive(message.unloaded));
    else if (message.failed) void this.#fail(message.failed);
    else if (this.state === "loading") {
      this.progress = message.ready ? 1 : Math.min(1, message.progress.bytes / BYTES);
      this.#change(message.ready ? "ready" : "loading");
    }
  }

  /** @param {{id: number, result?: unknown, progress?: unknown, error?: string, fault?: string}} reply */
  #answer(reply) {
    const call = this.#calls.get(reply.id);
    if (!call) return;
    if ("progress" in reply) return call.onProgress?.(reply.progress);
    this.#calls.delete(reply.id);
    if (reply.error) call.reject(new EngineError(reply.error));
    else if (reply.fault) call.reject(new Error(reply.fault));
    else call.resolve(reply.result);
  }

  /** @param {Runtime["failure"]} cause */
  async #fail(cause) {
    this.#worker?.terminate();
    this.#worker = null;
    // Unless a download failed, the snapshot may be the cause.
    if (typeof cause === "string" || !cause.file) self.caches?.delete(SNAPSHOT).catch(() => {});
    await renew();
    if (this.#worker) return;
    this.failure = cause;
    this.#change("failed");
  }

  /** @param {Runtime["state"]} state */
  #change(state) {
    this.state = state;
    this.dispatchEvent(new Event("change"));
  }
}

export const runtime = new Runtime();
