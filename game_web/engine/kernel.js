/**
 * The solver's wasm kernel, in the shape that canfield/solver/browser.py calls.
 * Bytes cross as strings of character codes, which Pyodide copies without making proxies.
 */

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {() => number} canfield_block
 * @property {(block: number, length: number, options: number, nodes: number, bytes: number) => number} canfield_start
 * @property {(block: number, length: number, options: number, nodes: number, bytes: number) => number} canfield_estimate
 * @property {(block: number, effort: number) => number} canfield_run
 * @property {(block: number) => void} canfield_shorten
 * @property {(block: number) => number} canfield_nodes
 * @property {(block: number) => number} canfield_line
 */

/**
 * One search's memory. Each block is an instance of its own, because wasm memory never shrinks:
 * dropping the block is what gives a large search's memory back. Nothing, if no memory is left.
 * @param {WebAssembly.Module} module
 */
function openBlock(module) {
  const kernel = /** @type {Exports} */ (
    /** @type {unknown} */ (new WebAssembly.Instance(module).exports)
  );
  const block = kernel.canfield_block();
  if (!block) return undefined;
  const buffer = (/** @type {number} */ length) =>
    new Uint8Array(kernel.memory.buffer, block, length);

  return {
    write(/** @type {string} */ text) {
      const bytes = buffer(text.length);
      for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
    },
    read: (/** @type {number} */ length) => String.fromCharCode(...buffer(length)),
    start: kernel.canfield_start.bind(null, block),
    estimate: kernel.canfield_estimate.bind(null, block),
    run: kernel.canfield_run.bind(null, block),
    shorten: kernel.canfield_shorten.bind(null, block),
    nodes: kernel.canfield_nodes.bind(null, block),
    line: kernel.canfield_line.bind(null, block),
  };
}

/**
 * Fetches and compiles the kernel. Register the result with Pyodide as `canfield_kernel`.
 * @param {string | URL} url
 */
export async function loadKernel(url) {
  const response = await fetch(url);
  const cause = { id: "load.status", file: String(url), status: response.status };
  if (!response.ok) throw new Error(`${url}: HTTP ${response.status}`, { cause });
  // Not compileStreaming: it refuses hosts that send the wrong type, and the file is small.
  const module = await WebAssembly.compile(await response.arrayBuffer());
  return { open_block: () => openBlock(module) };
}
