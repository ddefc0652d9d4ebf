import json
import random

import pytest
from playwright.sync_api import expect

from canfield import PRESETS, card_text, move_text, numbered_deal
from canfield.bridge.scene import page_view
from support.board import PILES, Board, game_of, piles_of, watch
from support.known_games import HARD_WIN, stacked

SHIFTS = """
window.shifted = 0;
new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => (shifted += value)))
    .observe({ type: "layout-shift", buffered: true });
"""


def test_cards_show_before_python_and_moves_made_meanwhile_are_kept(cold, plain_url):
    held = []
    page, deal = cold.page, stacked("8H", "7H", "9S TD")
    page.context.route("**/engine.zip", lambda route: held.append(route))
    page.add_init_script(SHIFTS)
    faults = watch(page)
    page.goto(f"{plain_url}?deal={deal}")
    expect(cold.element.get_by_role("progressbar")).to_be_visible()
    expect(cold.card("8H")).to_be_visible()
    assert cold.element.evaluate(PILES) == piles_of(game_of("classic", deal))
    cold.card("8H").click()
    cold.card("9S").drag_to(cold.card("TD"))
    cold.pile("stock").click()
    expect(cold.element).to_have_attribute("data-state", "loading")
    held[0].continue_()
    assert cold.ready().line == "8H-F 9S-2 D"
    expect(cold.element.get_by_role("progressbar")).to_have_count(0)
    assert page.evaluate("shifted") == 0

    page.reload()
    expect(cold.card("9S")).to_be_visible()
    assert cold.element.evaluate(PILES) == piles_of(game_of("classic", deal, "8H-F 9S-2 D"))
    assert not faults


def test_a_failed_load_shows_its_cause_and_a_retry(cold, plain_url):
    context = cold.page.context
    context.route("**/pyodide.asm.wasm.bin", lambda route: route.fulfill(status=503), times=1)
    cold.page.goto(f"{plain_url}?deal=1")
    expect(cold.element).to_have_attribute("data-state", "failed")
    expect(cold.element.get_by_role("alert")).to_contain_text("pyodide.asm.wasm")
    cold.pile("stock").click()

    context.route("**/pyodide.asm.wasm.bin", lambda route: route.fulfill(body="Sign in"), times=1)
    cold.button("Try again").click()
    expect(cold.element.get_by_role("alert")).to_contain_text("arrived damaged")
    cold.button("Try again").click()
    assert cold.ready().line == "D"


def test_one_script_tag_is_enough_and_nothing_loads_until_a_game_is_near(cold, plain_url):
    page, requests = cold.page, []
    page.route(
        plain_url,
        lambda route: route.fulfill(
            content_type="text/html",
            body="""<script type="module" src="../game/canfield-game.js"></script>
                <p style="height: 4000px">An article</p>
                <canfield-game id="a" deal="1"></canfield-game>
                <canfield-game id="b" rules="hard" deal="2" bare></canfield-game>""",
        ),
    )
    page.on("request", lambda request: requests.append(request.url))
    page.goto(plain_url)
    page.wait_for_timeout(200)
    assert not page.workers
    assert not [url for url in requests if "/runtime/" in url]
    page.evaluate("scrollTo(0, 9000)")
    first, second = Board(page, "#a").ready(), Board(page, "#b").ready()
    second.click("stock")
    assert first.piles == piles_of(game_of("classic", 1))
    assert second.piles == piles_of(game_of("hard", 2, "D"))
    assert second.element.bounding_box()["height"] > 400
    assert len(page.workers) == 1
    assert all("/repo/" in url for url in requests if "favicon" not in url)


def test_a_removed_game_is_closed_in_the_engine(board):
    board.link("classic", "1")
    answer = board.element.evaluate(
        """async (game) => {
            const { felt } = await game.whenReady();
            game.remove();
            await felt.enqueue(() => {});
            return felt.ask("describe").catch((error) => error.message);
        }"""
    )
    assert answer == "No game has been dealt yet."


def test_a_panel_that_arrives_after_its_game_has_left_the_page_stays_shut(board):
    is_open = board.link("classic", "1").element.evaluate(
        """async (game) => {
            game.remove();
            return (await gameModule("panels/panel.js")).openPanel(game, "Late").open;
        }"""
    )
    assert is_open is False


def test_attributes_deal_the_game_and_events_report_it(board):
    board.mount(rules="hard", deal="1")
    board.element.evaluate(
        """(game) => {
            game.addEventListener("canfield-change", ({ detail }) => (window.last = detail));
            game.setAttribute("deal", "2");
        }"""
    )
    board.ready().click("stock")
    expected = {"rules": "hard", "deal": "2", "line": "D", "played": ["D"], "status": "playing"}
    assert board.page.evaluate("last") == {**expected, "home": 0}


def test_the_pages_opening_equals_the_engines(board):
    deals = ["1", "2", "12345", "4294967295", HARD_WIN[1]]
    games = [(rules, deal) for rules in PRESETS for deal in deals]
    scenes, shuffles = board.page.evaluate(
        """async (games) => {
            const { openingScene, shuffle } = await gameModule("mount.js");
            const numbers = Array.from({ length: 300 }, (_, i) => i + 1);
            return [games.map((game) => openingScene(...game)), numbers.map(shuffle)];
        }""",
        games,
    )
    assert shuffles == [list(map(card_text, numbered_deal(n).cards)) for n in range(1, 301)]
    for (rules, deal), scene in zip(games, scenes, strict=True):
        view = page_view(game_of(rules, deal), "open", "")
        for each in (scene, view):
            each["piles"] = {name: (p["cards"], p["hidden"]) for name, p in each["piles"].items()}
            each["targets"] = set(each["targets"])
        assert scene == {key: view[key] for key in scene}


@pytest.mark.parametrize("rules", [*PRESETS, "classic,draw=2,redeals=3,base=ace"])
def test_pyodide_and_cpython_agree_on_long_random_games(board, rules):
    dice, game = random.Random(rules), game_of(rules, 51)
    commands, expected = [], []
    for _ in range(250):
        if game.can_undo and (dice.random() < 0.15 or not game.view.moves):
            commands.append(["undo", {}])
            game.undo()
        else:
            move = dice.choice(game.view.moves)
            commands.append(["play", {"move": move_text(move)}])
            game.play(move)
        view = page_view(game, "", "")
        expected.append([view["piles"], view["targets"], view["status"]])
    views = board.mount(rules=rules, deal="51", bare="").element.evaluate(
        """async (game, commands) => {
            const { felt } = await game.whenReady();
            const views = await Promise.all(commands.map((command) => felt.ask(...command)));
            return JSON.stringify(views.map((view) => [view.piles, view.targets, view.status]));
        }""",
        commands,
    )
    assert json.loads(views) == expected


def test_safari_16_4_deals_and_an_older_browser_is_told_what_it_needs(page, plain_url, stage_of):
    page.add_init_script("delete AbortSignal.any")
    board = stage_of(page).open(f"{plain_url}?deal=5")
    board.tool("New Game")
    expect(board.find(".cf-deal")).to_contain_text("Random")
    page.add_init_script("delete window.DecompressionStream")
    page.reload()
    expect(board.element.get_by_role("alert")).to_contain_text("iOS 16.4")
