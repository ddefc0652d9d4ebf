/** Moves a page on to the host's release, once a file of its own release has gone. */

const HERE = new URL(".", import.meta.url);
const ENTRY = new URL("../canfield-game.js", HERE);
const RENEWED = "canfield.renewed";
const PATIENCE_MS = 10_000;

/**
 * Reloads the page if the host has another release. Games are saved after every move. A host may go
 * on serving the old page, so only a press brings a second reload.
 */
export async function renew() {
  const isPressed = navigator.userActivation?.isActive;
  try {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const response = await fetch(ENTRY, { cache: "reload", signal });
    const folder = (await response.text()).match(/\.\/app-\w+\//)?.[0];
    if (!folder || new URL(folder, ENTRY).href === HERE.href) return;
    if (sessionStorage.getItem(RENEWED) === folder && !isPressed) return;
    sessionStorage.setItem(RENEWED, folder);
    location.reload();
    await new Promise((done) => setTimeout(done, PATIENCE_MS)); // On a slow link, the caller goes on to say what is missing.
  } catch {
    // The host is out of reach, which the caller goes on to say.
  }
}

/**
 * Wrap every late download in this, since a release may have come out while the page was open.
 * @template T
 * @param {Promise<T>} download
 * @returns {Promise<T>}
 */
export const orRenew = (download) =>
  download.catch(async (error) => {
    await renew();
    throw error;
  });
