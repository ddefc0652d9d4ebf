/** Starts the service worker once the page and its game are under way, so as not to slow them. */

const QUIET_MS = 3000;

/** Has the worker store whatever it lacks. */
async function ask() {
  const { installing, waiting, active } = await navigator.serviceWorker.register(new URL("../../sw.js", import.meta.url));
  const hasPlayed = document.querySelector("canfield-game[data-state=ready]");
  // Waking a worker that is about to be replaced would keep its successor waiting.
  (installing ?? waiting ?? active)?.postMessage(hasPlayed ? "keep the runtime" : "keep the pages");
}

/** Without it the site only needs the network, so a refusal is not worth a word. */
const keep = () => void ask().catch(() => {});

if ("serviceWorker" in navigator) {
  document.addEventListener("canfield-ready", keep);
  navigator.serviceWorker.addEventListener("controllerchange", keep);
  setTimeout(keep, QUIET_MS);
}
