/**
 * Keeps the site for use with no network. The build puts `self.release` above this.
 *
 * A page comes from the host whenever it answers, and so does any other file that may have changed.
 * Each file is stored by itself, so one that the host withholds costs only that file, and is tried
 * again on the next visit. The runtime is large, so it is stored only once a game has started.
 */

/** @typedef {{id: string, runtime: string, files: Record<string, string>}} Release */

const worker = /** @type {ServiceWorkerGlobalScope & {release: Release}} */ (/** @type {unknown} */ (self));
const { release } = worker;
const { scope } = worker.registration;
const FAMILY = `canfield ${scope} `;
const CACHE = `${FAMILY}site`;
const FILES = Object.keys(release.files);
/** The game's folders, and the theme's bundles. */
const NAMED_BY_CONTENT = /\/(app-|runtime\/)[0-9a-f]{10}\/|\.[0-9a-f]{8}\.min\.\w+$/;
/** The plain copy of a compressed file, which only some hosts' policies call for. It is stored if it is used. */
const FALLBACK = "/pyodide.asm.js";
/** After this long without an answer, the reader is as good as offline. */
const PATIENCE_MS = 5000;

/** @param {string} file */
const address = (file) => scope + encodeURI(file.replace(/(^|\/)index\.html$/, "$1")).replace(/[?#]/g, encodeURIComponent);
/** The hash is part of the key, so a release fetches only what has changed. @param {string} file */
const key = (file) => `${address(file)}?${encodeURIComponent(release.files[file])}`;
/** @param {string} file */
const stored = (file) => caches.match(key(file), { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);
const patience = () => new Promise((done) => setTimeout(done, PATIENCE_MS));

/** Asking for a file twice at once fetches it once. @param {string} file */
const keep = (file) => navigator.locks.request(key(file), () => store(file));

/** @param {string} file */
async function store(file) {
  if (await stored(file)) return;
  // A file that will be served in the host's place must be the very one. A host may add to any other.
  const isChecked = NAMED_BY_CONTENT.test(file);
  const response = await fetch(address(file), isChecked ? { cache: "no-cache", integrity: release.files[file] } : { cache: "reload" });
  // A copy with the same headers, since a page may not be served as redirected.
  if (response.ok) await (await caches.open(CACHE)).put(key(file), new Response(response.body, response));
}

/** @param {boolean} withRuntime */
function keepAll(withRuntime) {
  const wanted = FILES.filter((file) => (withRuntime ? !file.endsWith(FALLBACK) : !file.startsWith(release.runtime)));
  return Promise.allSettled(wanted.map(keep));
}

const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(FAMILY));

async function keepAsBefore() {
  const held = await Promise.all((await ourCaches()).map(async (name) => (await caches.open(name)).keys()));
  await keepAll(held.flat().some(({ url }) => url.startsWith(address(release.runtime))));
}

async function forgetOtherReleases() {
  for (const name of await ourCaches()) if (name !== CACHE) await caches.delete(name);
  const [cache, wanted] = [await caches.open(CACHE), new Set(FILES.map((file) => new URL(key(file)).href))];
  for (const request of await cache.keys()) if (!wanted.has(request.url)) await cache.delete(request);
}

/** The part of a stored file that a player asks for. @param {Response} whole @param {string | null} range */
async function partOf(whole, range) {
  const [, from, to] = range?.match(/^bytes=(\d+)-(\d*)$/) ?? [];
  if (!from) return whole;
  const [blob, headers] = [await whole.blob(), new Headers(whole.headers)];
  const part = blob.slice(Number(from), to ? Number(to) + 1 : undefined);
  headers.set("Content-Range", `bytes ${from}-${Number(from) + part.size - 1}/${blob.size}`);
  headers.set("Content-Length", String(part.size));
  return new Response(part, { status: 206, headers });
}

/** Whether the host had gone on to another release when a page was last asked for. */
let hasMovedOn = Promise.resolve(true);

async function askForRelease() {
  const answer = await fetch(location.href, { cache: "reload" });
  return answer.status < 500 && !(await answer.text()).includes(release.id);
}

/** The stored copy, if it is the very file that was built. @param {string} file */
async function exact(file) {
  const copy = await stored(file);
  const hash = copy && new Uint8Array(await crypto.subtle.digest("SHA-256", await copy.clone().arrayBuffer()));
  return hash && release.files[file].endsWith(btoa(String.fromCharCode(...hash))) ? copy : undefined;
}

/** @param {Request} request @param {string} file */
async function respond(request, file) {
  if (NAMED_BY_CONTENT.test(file)) return (await stored(file)) ?? fetch(request);
  const [range, isPage] = [request.headers.get("Range"), file.endsWith(".html")];
  // One question, asked beside the page, spares each of its styles and scripts a round trip.
  if (isPage) hasMovedOn = Promise.race([askForRelease().catch(() => false), patience()]).then(Boolean);
  const same = !isPage && !range && request.cache !== "reload" && !(await hasMovedOn) && (await exact(file));
  if (same) return same;
  // Past the browser's own cache. A host that has gone back to an older page would call the newer one good.
  // With any option, a request loses its range.
  const answer = range ? fetch(request) : fetch(request, { cache: isPage ? "reload" : "no-cache" });
  const prompt = await Promise.race([answer.catch(() => null), patience()]);
  if (prompt && prompt.status < 500) return prompt;
  const copy = await stored(file);
  if (!copy) return answer;
  const { origin, pathname, search } = new URL(request.url);
  const lacksSlash = file.endsWith("/index.html") && !/\/(index\.html)?$/.test(pathname);
  return lacksSlash ? Response.redirect(`${origin}${pathname}/${search}`) : partOf(copy, range);
}

worker.addEventListener("install", (event) => {
  void worker.skipWaiting();
  // Nothing that the host does can fail an install, or hold it up for long.
  event.waitUntil(Promise.race([keepAsBefore().catch(() => {}), patience()]));
});
worker.addEventListener("activate", (event) => event.waitUntil(forgetOtherReleases().finally(() => worker.clients.claim())));
worker.addEventListener("message", (event) => event.waitUntil(keepAll(event.data === "keep the runtime")));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const path = decodeURIComponent(request.url.slice(scope.length).replace(/[?#].*/, ""));
  // Some hosts give a page without its `.html` or its last slash.
  const names = [path, `${path}index.html`, `${path}.html`, `${path}/index.html`];
  const file = names.find((name) => Object.hasOwn(release.files, name));
  if (file?.endsWith(FALLBACK)) event.waitUntil(keep(file));
  if (file) event.respondWith(respond(request, file));
});
