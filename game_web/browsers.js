/** The oldest browsers that the game runs in are listed in eslint.config.js, which holds the code to them. */

/** By the last things that each of them gained. */
export const isSupported =
  "DecompressionStream" in self && CSS.supports("selector(:has(a)) and (color: color-mix(in srgb, red, red))");

/** An iPhone keeps a Home Screen app's storage apart from Safari's. */
export const isHomeScreenApp = "standalone" in navigator && navigator.standalone === true;

// Safari has this from 17.4.
AbortSignal.any ??= (signals) => {
  const first = new AbortController();
  for (const each of signals) {
    if (each.aborted) first.abort(each.reason);
    each.addEventListener("abort", () => first.abort(each.reason), { signal: first.signal });
  }
  return first.signal;
};
