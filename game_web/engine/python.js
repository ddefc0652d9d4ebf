/** Starts Python with the engine imported: from its snapshot if this device has one, or else afresh. */

import { address, awaiting, download } from "./downloads.js";
import { Snapshot } from "./snapshot.js";

const WASM = "pyodide.asm.wasm.bin";
const GLUE = "pyodide.asm.js.bin";
const STDLIB = "python_stdlib.zip";
const ENGINE = "engine.zip";
const LOCK = "pyodide-lock.json";
const LOADER = "pyodide.js";
const RESTORE_PATIENCE_MS = 8000;

/** @typedef {{loader: any, module: WebAssembly.Module, stdlib: ArrayBuffer, engine: ArrayBuffer, lock: string}} Parts */

/** A host whose own policy forbids scripts from blobs sends the plain copy. @param {Blob} script */
function runGlue(script) {
  const plain = GLUE.replace(".bin", "");
  return import(URL.createObjectURL(script)).catch(() => awaiting(plain, import(address(plain))));
}

/** @returns {Promise<Parts>} */
async function downloadParts() {
  const [module, stdlib, engine, lock, loader] = await Promise.all([
    download(WASM, (response) => WebAssembly.compileStreaming(response)),
    download(STDLIB, (response) => response.arrayBuffer()),
    download(ENGINE, (response) => response.arrayBuffer()),
    download(LOCK, (response) => response.text()),
    awaiting(LOADER, import(address(LOADER))),
    download(GLUE, (response) => response.blob()).then(runGlue),
  ]);
  return { loader, module, stdlib, engine, lock };
}

/**
 * Pyodide fetches its files one after another and hangs if one fails, and has no option to be handed
 * them. So for the length of its start, the two functions that it loads with give it ours.
 * @param {Parts} parts
 * @param {object} options
 * @param {Promise<never>[]} limits Each ends the wait by failing.
 */
async function startPyodide({ loader, module, stdlib, engine, lock }, options, ...limits) {
  const real = { fetch, instantiateStreaming: WebAssembly.instantiateStreaming };
  self.fetch = async (url) =>
    new Response(String(url).endsWith(STDLIB) ? stdlib : String(url).endsWith(LOCK) ? lock : null);
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module,
    instance: await WebAssembly.instantiate(module, imports),
  });
  try {
    const indexURL = new URL(".", address(LOADER)).href;
    const pyodide = await Promise.race([loader.loadPyodide({ indexURL, jsglobals: {}, ...options }), ...limits]);
    pyodide.FS.writeFile(`/${ENGINE}`, new Uint8Array(engine));
    return pyodide;
  } finally {
    self.fetch = real.fetch;
    WebAssembly.instantiateStreaming = real.instantiateStreaming;
  }
}

/** @param {{env: object, maxTouchPoints: number, store: string}} options */
export async function startPython({ env, maxTouchPoints, store }) {
  // Pyodide knows an iPad by this, and avoids a crash of WebKit's there. Workers lack it.
  Object.defineProperty(navigator, "maxTouchPoints", { value: maxTouchPoints });
  const snapshot = new Snapshot(store);
  const parts = await downloadParts();
  const restored = await snapshot.restore(async (memory) => {
    /** @type {Promise<never>} */
    const limit = new Promise((_, reject) => setTimeout(reject, RESTORE_PATIENCE_MS));
    const pyodide = await startPyodide(parts, { env, _loadSnapshot: memory }, limit);
    pyodide.pyimport("canfield.bridge");
    return pyodide;
  });
  if (restored) return restored;
  const pyodide = await startPyodide(parts, { env, _makeSnapshot: true });
  pyodide.pyimport("sys").path.insert(0, `/${ENGINE}`);
  pyodide.pyimport("canfield.bridge");
  void snapshot.keep(() => pyodide.makeMemorySnapshot());
  return pyodide;
}
