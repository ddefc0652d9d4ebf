/** How the reader came to this page. Instant navigation changes pages within one document. */

const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);

/** Whether it was by Back, Forward or a reload, and not by following a link. */
export let hasReturned = ["reload", "back_forward"].includes(navigation?.type);

addEventListener("popstate", () => (hasReturned = true));
addEventListener(
  "click",
  (event) => {
    const link = event.target instanceof Element && event.target.closest("a[href]");
    if (!(link instanceof HTMLAnchorElement)) return;
    hasReturned = false;
    // Instant navigation takes a link to another game on this page for a jump within it, so the browser gets those.
    const isToGame = link.pathname === location.pathname && !link.hash && (link.search || location.search);
    if (isToGame && document.querySelector("canfield-game[address]")) event.stopPropagation();
  },
  { capture: true },
);
