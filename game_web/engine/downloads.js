/** The worker's downloads of the runtime's files, each with a cause to show if it fails. */

/** @type {typeof import("../catalog.js").runtimeFiles} */
export let files;

/** @param {typeof files} listed */
export function listFiles(listed) {
  files = listed;
}

/** @param {string} name */
export const address = (name) => new URL(`../../${files[name].path}`, import.meta.url).href;

/** The downloads under way, and the bytes that have come. The page's pings are answered with it. */
export const progress = { awaited: /** @type {string[]} */ ([]), bytes: 0 };

/**
 * @template T
 * @param {string} name
 * @param {Promise<T>} arrival
 * @returns {Promise<T>}
 */
export async function awaiting(name, arrival) {
  progress.awaited.push(name);
  try {
    return await arrival;
  } catch (error) {
    if (/** @type {any} */ (error)?.cause?.id) throw error;
    throw new Error(name, { cause: { id: "load.offline", file: name } });
  } finally {
    progress.awaited.splice(progress.awaited.indexOf(name), 1);
  }
}

/**
 * Large files come compressed by the build, since many hosts compress nothing.
 * @template T
 * @param {string} name
 * @param {(response: Response) => Promise<T>} read
 */
export function download(name, read) {
  const counter = new TransformStream({
    transform(chunk, controller) {
      progress.bytes += chunk.length;
      controller.enqueue(chunk);
    },
  });
  const arrival = fetch(address(name)).then(({ ok, status, body }) => {
    if (!ok || !body) throw new Error(name, { cause: { id: "load.status", file: name, status } });
    let stream = body.pipeThrough(counter);
    if (name.endsWith(".bin")) stream = stream.pipeThrough(new DecompressionStream("deflate"));
    const type = name.includes(".js.") ? "text/javascript" : "application/wasm";
    return read(new Response(stream, { headers: { "Content-Type": type } })).catch(() => {
      throw new Error(name, { cause: { id: "load.damaged", file: name } });
    });
  });
  return awaiting(name, arrival);
}
