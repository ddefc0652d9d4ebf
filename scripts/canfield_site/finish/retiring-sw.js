/**
 * This site is not kept for offline use. A browser that holds the worker of a release that was
 * finds this in its place, forgets that release, and goes back to the network.
 */

const retiring = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

async function retire() {
  const { registration, clients } = retiring;
  const family = `canfield ${registration.scope} `;
  for (const name of await caches.keys()) if (name.startsWith(family)) await caches.delete(name);
  await registration.unregister();
  for (const page of await clients.matchAll({ type: "window" })) page.navigate(page.url).catch(() => {});
}

retiring.addEventListener("install", () => void retiring.skipWaiting());
retiring.addEventListener("activate", (event) => event.waitUntil(retire()));
