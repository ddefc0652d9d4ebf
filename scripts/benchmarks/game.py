"""How the game feels in Chromium: input to painted move, layout shift, and memory over 200 games.

Usage: python scripts/benchmarks/game.py
"""

import statistics
from collections.abc import Iterator

from playwright.sync_api import Browser, Page, Route, ViewportSize

from canfield import DRAW, HOME, PRESETS, Game, Move, card_text, numbered_deal
from canfield.bridge.gestures import tapped
from devtools.chromium import chromium
from devtools.measure import verdict
from devtools.plain_site import plain_site

DESKTOP: ViewportSize = {"width": 894, "height": 670}
PHONE: ViewportSize = {"width": 360, "height": 640}
DEALS, MOVES_A_DEAL, PAUSE_MS, CARRY_MS = range(1, 7), 40, 300, 100
GAMES, WARM_UP, MOVES_A_GAME = 200, 40, 30

# A task posted from an animation frame runs once that frame has been painted. After input, Chromium
# may hold a message or a timer back for a further frame, but not a task of this priority.
TIME_INPUT = """async (game) => {
    const { felt } = await game.whenReady();
    let released = 0;
    window.times = [];
    for (const type of ["pointerup", "keydown"])
        addEventListener(type, (event) => (released = event.timeStamp), true);
    felt.addEventListener("view", () => {
        const [start, drawn] = [released, performance.now()];
        const note = () => times.push([drawn - start, performance.now() - start]);
        if (felt.view.event === "open") return;
        requestAnimationFrame(() => scheduler.postTask(note, { priority: "user-blocking" }));
    });
}"""
SPOT = """(selector) => {
    const { x, y, width } = document.querySelector(selector).getBoundingClientRect();
    return [x + width / 2, y + 10];
}"""
DEAL = "async (game, deal) => (await game.whenReady()).session.newGame({ deal })"
SHIFTS = """
window.shifted = 0;
new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => (shifted += value)))
    .observe({ type: "layout-shift", buffered: true });
"""
PLAY_GAMES = """async (game, [games, moves]) => {
    const { session, felt } = await game.whenReady();
    for (let i = 0; i < games; i++) {
        await session.newGame();
        for (let move = 0; move < moves; move++) {
            const [card] = Object.entries(felt.view.targets).find(([, to]) => to.length) ?? [];
            await (card && move % 2 ? felt.send("tap", { card }) : felt.send("draw"));
        }
    }
    await session.newGame({ deal: "1" });
    await new Promise((resolve) => setTimeout(resolve, 1500));
}"""
EXPOSE_PYTHON = """
Object.defineProperty(self, "_createPyodideModule", {
    set: (create) => (self.createPython = create),
    get: () => self.createPython && (async (given) => (self.python = await createPython(given))),
});
"""
PYTHON_MEMORY = """() => ({
    "wasm memory, KB": python.HEAP8.length / 1024,
    "Python's objects": python.API.public_api.runPython(
        "import gc, sys; gc.collect(); len(gc.get_objects())"),
})"""


def _open(page: Page, url: str) -> None:
    page.goto(url)
    page.locator("canfield-game[data-state=ready]").wait_for()


def _moves(number: int) -> Iterator[Move]:
    """What a quick player does in one deal: plays each card that can move, once, and else draws."""
    game, moved = Game(PRESETS["classic"], numbered_deal(number)), {DRAW.card}
    while game.status == "playing" and len(game.line) < MOVES_A_DEAL:
        card = next((move.card for move in game.view.moves if move.card not in moved), None)
        game.play(move := DRAW if card is None else tapped(game.position, card))
        moved.add(move.card)
        yield move


def _source(move: Move) -> str:
    return "[data-pile=stock]" if move == DRAW else f'[data-card="{card_text(move.card)}"]'


def _tap(page: Page, move: Move) -> None:
    page.mouse.click(*page.evaluate(SPOT, _source(move)))


def _drop(page: Page, move: Move) -> None:
    pile = f"foundation-{card_text(move.card)[1]}" if move.to == HOME else f"column-{move.to + 1}"
    page.mouse.move(*page.evaluate(SPOT, _source(move)))
    page.mouse.down()
    page.mouse.move(*page.evaluate(SPOT, f"[data-pile={pile}]"), steps=3)
    page.wait_for_timeout(CARRY_MS)
    page.mouse.up()


def latency(browser: Browser, url: str) -> None:
    """Real input, with animation and sound on. Every third move is a tap."""
    times: dict[str, list[list[float]]] = {"key": [], "drop": [], "instant tap": []}
    with browser.new_page(viewport=DESKTOP) as page:
        _open(page, url)
        element = page.locator("canfield-game")
        element.evaluate(TIME_INPUT)
        page.locator("[data-pile=stock] [tabindex]").focus()
        for number in DEALS:
            element.evaluate(DEAL, str(number))
            page.wait_for_timeout(1000)
            for turn, move in enumerate(_moves(number)):
                kind = "instant tap" if turn % 3 == 0 else "key" if move == DRAW else "drop"
                if kind == "key":
                    page.keyboard.press("d")
                else:
                    (_drop if kind == "drop" else _tap)(page, move)
                page.wait_for_timeout(PAUSE_MS + turn % 17)  # So that input meets every phase.
                times[kind] += page.evaluate("times.splice(0)")
    for kind, pairs in times.items():
        drawn, painted = zip(*pairs, strict=True)
        name = f"{kind} to painted move, median of {len(painted)}, ms"
        verdict(name, statistics.median(painted), at_most=16)
        print(f"  of which, until the DOM has changed: {statistics.median(drawn):.1f} ms")
        worst = statistics.quantiles(painted, n=100, method="inclusive")[-1]
        verdict("  99th percentile", worst, at_most=50)


def layout_shift(browser: Browser, url: str) -> None:
    """A first visit, and a return to a saved game."""
    print("Layout shift as the game loads")
    for name, viewport in (("desktop", DESKTOP), ("phone", PHONE)):
        with browser.new_page(viewport=viewport) as page:
            page.add_init_script(SHIFTS)
            for visit in ("first visit", "saved game"):
                _open(page, url)
                page.wait_for_timeout(1000)
                print(f"  {name + ', ' + visit:22} {page.evaluate('shifted'):.4f}   target 0")
                page.locator("[data-pile=stock]").click()


def _expose_python(route: Route) -> None:
    response = route.fetch()
    route.fulfill(response=response, body=EXPOSE_PYTHON + response.text())


def _memory(page: Page) -> dict[str, float]:
    devtools = page.context.new_cdp_session(page)
    devtools.send("HeapProfiler.collectGarbage")
    devtools.send("Performance.enable")
    metrics = {m["name"]: m["value"] for m in devtools.send("Performance.getMetrics")["metrics"]}
    return {
        "page's heap, KB": metrics["JSHeapUsedSize"] / 1024,
        "DOM nodes": metrics["Nodes"],
        "listeners": metrics["JSEventListeners"],
        "stored, KB": page.evaluate("JSON.stringify(localStorage).length") / 1024,
        **page.workers[0].evaluate(PYTHON_MEMORY),
    }


def memory(browser: Browser, url: str) -> None:
    """After a warm-up that fills the caches of cards, code and saved games."""
    with browser.new_page(viewport=DESKTOP) as page:
        page.context.route("**/engine/worker.js", _expose_python)
        _open(page, url)
        samples = []
        for games in (WARM_UP, GAMES // 2, GAMES // 2):
            page.locator("canfield-game").evaluate(PLAY_GAMES, [games, MOVES_A_GAME])
            samples.append(_memory(page))
    print(f"Memory after 0, {GAMES // 2} and {GAMES} games of {MOVES_A_GAME} moves   target flat")
    for name, first in samples[0].items():
        figures = "".join(f"{sample[name]:10,.0f}" for sample in samples)
        print(f"  {name:22}{figures}   {samples[-1][name] / first - 1:+.1%}")


if __name__ == "__main__":
    with plain_site() as address, chromium() as started:
        for benchmark in (latency, layout_shift, memory):
            benchmark(started, address)
