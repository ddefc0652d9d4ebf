/** Runs the Python engine. Commands are answered at once; long jobs run in slices between them. */

import { address, awaiting, download, files, listFiles, progress } from "./downloads.js";
import { startPython } from "./python.js";

const OWN_TIPS = "own-tips.zip";
const KERNEL = "kernel.bin";
/** Less than the page's watch allows, since that would end the worker, and the game with it. */
const SOLVER_PATIENCE_MS = 15_000;

/**
 * @typedef {object} Server
 * @property {(request: string) => string | undefined} handle
 * @property {() => string | undefined} work
 * @property {(id: number) => void} cancel
 * @property {boolean} busy
 */

/**
 * One of the solver's small files, without which the game goes on.
 * @template T
 * @param {string} name
 * @param {Promise<T>} arrival
 * @returns {Promise<T>}
 */
function unlessStalled(name, arrival) {
  const stall = new Error(name, { cause: { id: "load.stalled", file: name } });
  const limit = new Promise((_, reject) => setTimeout(() => reject(stall), SOLVER_PATIENCE_MS));
  return awaiting(name, Promise.race([arrival, limit]));
}

/** @param {any} pyodide */
async function installKernel(pyodide) {
  const kernel = import("./kernel.js").then(({ loadKernel }) => loadKernel(address(KERNEL)));
  pyodide.registerJsModule("canfield_kernel", await unlessStalled(KERNEL, kernel));
  // One at a time, so that a move made meanwhile is answered between them.
  for (const name of ["solver", "players", "players.planner", "coach"]) {
    await new Promise((resolve) => setTimeout(resolve));
    pyodide.pyimport(`canfield.${name}`);
  }
  if (!files[OWN_TIPS]) return;
  const tips = await download(OWN_TIPS, (response) => response.arrayBuffer());
  pyodide.FS.writeFile(`/${OWN_TIPS}`, new Uint8Array(tips));
  pyodide.pyimport("sys").path.append(`/${OWN_TIPS}`);
  pyodide.pyimport("canfield_own_tips");
}

/** As `causeOf` in words.js. @param {any} error */
const causeOf = (error) => (error?.cause?.id ? error.cause : (error?.message ?? String(error)));

/**
 * Gives the function that answers the page's messages.
 * @param {any} pyodide
 * @returns {(message: any) => void}
 */
function serve(pyodide) {
  /** @type {Server} */
  const server = pyodide.pyimport("canfield.bridge").Server();
  const nextTurn = new MessageChannel();
  let scheduled = false;
  /** @type {Promise<void> | null} */
  let kernel = null;
  /** The commands that wait for the kernel. @type {Set<number>} */
  const waiting = new Set();

  /** @param {string | undefined} reply */
  function deliver(reply) {
    if (reply) postMessage(reply);
    if (scheduled || !server.busy) return;
    scheduled = true;
    nextTurn.port2.postMessage(null);
  }

  nextTurn.port1.onmessage = () => {
    scheduled = false;
    deliver(server.work());
  };

  /** @param {{id: number}} request */
  async function handleWithKernel(request) {
    waiting.add(request.id);
    try {
      await (kernel ??= installKernel(pyodide));
    } catch (error) {
      kernel = null;
      const failure = { id: "load.solver", cause: causeOf(error) };
      postMessage({ unloaded: JSON.stringify({ id: request.id, error: failure }) });
      waiting.delete(request.id);
    }
    if (waiting.delete(request.id)) deliver(server.handle(JSON.stringify(request)));
  }

  return (message) => {
    if (message.cancel) {
      waiting.delete(message.cancel);
      server.cancel(message.cancel);
    } else if (message.command.includes(".")) void handleWithKernel(message);
    else deliver(server.handle(JSON.stringify(message)));
  };
}

/** @type {object[]} */
const early = [];
/** @type {(message: any) => void} */
let answer = (message) => void early.push(message);

onmessage = async ({ data }) => {
  if (data.ping) return postMessage({ progress });
  if (!data.start) return answer(data);
  try {
    listFiles(data.start.runtime);
    answer = serve(await startPython(data.start));
    postMessage({ ready: true });
    early.splice(0).forEach(answer);
  } catch (error) {
    postMessage({ failed: causeOf(error) });
  }
};
