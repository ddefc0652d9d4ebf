"""A return visit starts Python from its stored memory, and from nothing if that goes wrong."""

import pytest
from playwright.sync_api import expect

from support.board import game_of, piles_of, watch

CACHE = """caches.open((await caches.keys()).find((name) => name.startsWith("canfield-python")))"""
STORED = f"""async () => (await caches.keys()).length ? (await (await {CACHE}).keys()).length : 0"""
SPOIL = f"""async (how) => {{
    const cache = await {CACHE};
    const [key] = await cache.keys();
    const stored = await cache.match(key);
    const bytes = new Uint8Array(await stored.arrayBuffer());
    const body = how === "short" ? bytes.subarray(0, 1000) : bytes.fill(7, 5e6, 5e6 + 8);
    await cache.put(key, new Response(body, {{ headers: stored.headers }}));
    await cache.put("until-replaced", new Response());
}}"""
SPY = """import { loadPyodide as real } from "./pyodide.js?real";
let load = real;
export async function loadPyodide(options) {
    const isRestored = "_loadSnapshot" in options;
    console.log(isRestored ? "restoring" : "afresh");
    FAULT;
    return load(options);
}"""


@pytest.fixture
def visit(cold, plain_url):
    """Opens a game and plays a move, and gives the ways in which Python was started."""
    page, starts = cold.page, []
    page.on("console", lambda said: said.type == "log" and starts.append(said.text))

    def visit(fault="", wait=True):
        spy = {"body": SPY.replace("FAULT", fault), "content_type": "text/javascript"}
        page.context.route("**/pyodide.js", lambda route: route.fulfill(**spy))
        starts.clear()
        page.goto(f"{plain_url}?deal=12&moves=D")
        if wait:
            line = cold.ready().line
            cold.click("stock")
            assert cold.piles == piles_of(game_of("classic", 12, f"{line} D"))
        return starts

    return visit


def until_stored(page, entries):
    for _ in range(300):
        if page.evaluate(STORED) == entries:
            return
        page.wait_for_timeout(100)
    pytest.fail(f"{page.evaluate(STORED)} entries are stored")


def test_a_return_visit_plays_and_gives_hints_from_the_stored_memory(cold, visit):
    faults = watch(cold.page)
    assert visit() == ["afresh"]
    for _ in range(2):
        until_stored(cold.page, 1)
        assert visit() == ["restoring"]
    cold.tool("Hint")
    expect(cold.button("Play it")).to_be_visible()
    assert not faults


def test_damaged_memory_is_replaced(cold, visit):
    visit()
    until_stored(cold.page, 1)
    for how in ("changed", "short"):
        cold.page.evaluate(SPOIL, how)
        assert visit() == ["afresh"]
        until_stored(cold.page, 1)
    assert visit() == ["restoring"]


@pytest.mark.parametrize("fault", ["throw new Error()", "await new Promise(() => {})"])
def test_a_restore_that_fails_or_hangs_gives_way_to_a_fresh_start(cold, visit, fault):
    visit()
    until_stored(cold.page, 1)
    assert visit(f"if (isRestored) {fault}") == ["restoring", "afresh"]
    cold.tool("Hint")
    expect(cold.button("Play it")).to_be_visible()


def test_a_restore_that_the_page_did_not_outlive_is_not_tried_again(cold, visit):
    visit()
    until_stored(cold.page, 1)
    with cold.page.expect_console_message(lambda said: said.text == "restoring"):
        visit("if (isRestored) await new Promise(() => {})", wait=False)
    until_stored(cold.page, 2)
    assert visit() == ["afresh"]


def test_memory_that_fails_once_restored_is_dropped(cold, visit):
    visit()
    until_stored(cold.page, 1)
    starts = visit(
        "if (isRestored) load = async () => ({ FS: { writeFile() {} }, pyimport() {} })", False
    )
    cold.button("Try again").click()
    assert cold.ready().line == "D"
    assert starts == ["restoring", "afresh"]


@pytest.mark.parametrize(
    "fault",
    [
        "delete options._makeSnapshot, console.log('refused')",
        "Cache.prototype.put = () => (console.log('refused'), Promise.reject(new Error()))",
    ],
)
def test_the_game_plays_where_no_memory_can_be_taken_or_kept(cold, visit, fault):
    faults = watch(cold.page)
    for _ in range(2):
        with cold.page.expect_console_message(lambda said: said.text == "refused"):
            starts = visit(fault)
        assert starts == ["afresh", "refused"]
    assert not faults
