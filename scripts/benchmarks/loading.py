"""What a visit costs: the runtime's size, time to playable beside stock Pyodide, and page weight.

Usage: python scripts/benchmarks/loading.py [SITE [OTHER...]]

SITE is a built site; site/ by default. OTHER sites, such as an earlier release's, start beside it.
"""

import gzip
import statistics
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

from playwright.sync_api import Browser, Page

from canfield_site.files import write_file
from canfield_site.game.files import FOLDER
from canfield_site.game.runtime.download import stock_runtime
from devtools.chromium import chromium
from devtools.hosting import SUB_PATH, hosted
from devtools.measure import verdict

ROUNDS = 15
_STAY_MS = 3000
_SLOW_LINK = {"offline": False, "latency": 150, "downloadThroughput": 2e5, "uploadThroughput": 1e5}

# Both clocks run from the start of navigation.
_STOCK_PAGE = b"""<script>
new Worker("worker.js", { type: "module" }).onmessage = () => (window.readyAt = performance.now());
</script>"""
_STOCK_WORKER = b"""import { loadPyodide } from "./pyodide.mjs";
await loadPyodide();
postMessage("ready");"""
_WHEN_PLAYABLE = 'addEventListener("canfield-ready", () => (window.readyAt = performance.now()))'
_WHEN_CARDS_SHOW = """new MutationObserver(() => {
    if (document.querySelector("[data-card]")) window.readyAt ??= performance.now();
}).observe(document, { childList: true, subtree: true })"""


def gzipped(files: list[Path]) -> int:
    """Bytes on the wire, each file compressed on its own."""
    return sum(len(gzip.compress(file.read_bytes(), 6)) for file in files)


def _ready_at(page: Page, url: str) -> float:
    page.goto(url, wait_until="commit")
    return float(page.wait_for_function("() => window.readyAt", polling=200).json_value())


def visits(browser: Browser, url: str) -> tuple[float, float]:
    """Milliseconds until the page says that it is ready: on a first visit, and on a return."""
    with browser.new_context() as context:
        context.add_init_script(_WHEN_PLAYABLE)
        times = []
        for _ in range(2):
            with context.new_page() as page:
                times.append(_ready_at(page, url))
                page.wait_for_timeout(_STAY_MS)
        return times[0], times[1]


def slow_link(browser: Browser, site: Path) -> None:
    """How soon play/ shows its cards at 1.6 Mbit/s and 150 ms, from a host that compresses."""
    times = []
    with hosted(site, compressed=True) as host:
        for _ in range(3):
            with browser.new_context(service_workers="block") as context:
                page = context.new_page()
                page.add_init_script(_WHEN_CARDS_SHOW)
                context.new_cdp_session(page).send("Network.emulateNetworkConditions", _SLOW_LINK)
                times.append(_ready_at(page, f"{host.url}play/"))
    verdict(f"{site}: cards over a slow link, s", statistics.median(times) / 1e3, at_most=2.5)


def start(browser: Browser, sites: list[Path]) -> None:
    """A bare start of stock Pyodide and each site's play/ page, in turn."""
    with tempfile.TemporaryDirectory() as folder, ExitStack() as hosts:
        files = {**stock_runtime(), "index.html": _STOCK_PAGE, "worker.js": _STOCK_WORKER}
        for name, content in files.items():
            write_file(Path(folder, name), content)
        stock, *ours = (hosts.enter_context(hosted(each)).url for each in [Path(folder), *sites])
        bare_times, rounds = [], []
        for _ in range(ROUNDS):
            with browser.new_page() as page:
                bare_times.append(_ready_at(page, stock))
            rounds.append([visits(browser, f"{url}play/") for url in ours])
    bare = statistics.median(bare_times)
    for site, times in zip(sites, zip(*rounds, strict=True), strict=True):
        first, again = map(statistics.median, zip(*times, strict=True))
        for visit, playable, target in (("first", first, 0.45), ("return", again, 0.3)):
            name = f"{site}: {visit} visit {playable:.0f} ms, stock's start {bare:.0f} ms, ratio"
            verdict(name, playable / bare, at_most=target)


def weight(browser: Browser, site: Path) -> None:
    """All that each page of the guide loads but the runtime, once scrolled from top to bottom."""
    weights = {}
    for file in sorted(site.glob("*/index.html")):
        with hosted(site) as host, browser.new_context(service_workers="block") as context:
            page = context.new_page()
            page.goto(f"{host.url}{file.parent.name}/", wait_until="networkidle")
            for part in page.locator("canfield-game, img").all():
                part.evaluate("part => part.scrollIntoView()")
                page.wait_for_timeout(150)
            page.wait_for_timeout(1500)
            paths = {site / path.removeprefix(SUB_PATH).partition("?")[0] for path in host.requests}
        files = [path / "index.html" if path.is_dir() else path for path in paths if path.exists()]
        weights[file.parent.name] = gzipped([f for f in files if "runtime" not in f.parts])
    heaviest = max(weights, key=lambda name: weights[name])
    verdict(f"heaviest page ({heaviest}/), KB gzipped", weights[heaviest] / 1e3, at_most=250)


if __name__ == "__main__":
    built, *others = map(Path, sys.argv[1:] or ["site"])
    runtime = [p for p in (built / FOLDER).glob("runtime/*/*") if p.name != "pyodide.asm.js"]
    verdict("runtime, engine and kernel, MB gzipped", gzipped(runtime) / 1e6, at_most=3.7)
    with chromium() as started:
        start(started, [built, *others])
        for each in (built, *others):
            slow_link(started, each)
        weight(started, built)
