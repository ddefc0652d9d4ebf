import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from support.board import Board, game_of, piles_of, watch
from support.known_games import CLASSIC_WIN, HARD_WIN

STORED = Path(__file__).parent / "stored"


def stored(board):
    return board.page.evaluate("({ ...localStorage })")


def test_a_reload_resumes_the_game_with_its_history_and_settings(cold, plain_url):
    cold.open(f"{plain_url}?deal=12345").play("D D D")
    cold.tool("Undo")
    cold.menu("Settings").get_by_label("Sound", exact=True).uncheck()
    cold.reload()
    assert cold.piles == piles_of(game_of("classic", 12345, "D D"))
    assert cold.tool("Redo")["line"] == "D D D"
    expect(cold.menu("Settings").get_by_label("Sound", exact=True)).not_to_be_checked()


def test_links_and_examples_leave_the_game_in_progress_alone(board):
    mine = board.link().click("stock")["deal"]
    board.link("classic", "5").play("D D")
    board.link("hard", "6", "D").play("D")
    board.mount(rules="classic", deal="7", moves="D").play("D")
    assert board.tool("Restart")["line"] == "D"
    board.tool("New Game")
    assert board.link("hard").tool("New Game")["rules"] == "hard"
    view = board.link().view
    assert (view["deal"], view["line"]) == (mine, "D")
    board.menu("Saved games").get_by_role("button", name="Deal #5").click()
    assert (board.view["deal"], board.line) == ("5", "D D")


def test_many_new_games_never_push_out_the_game_in_progress(board):
    mine = board.link().click("stock")["deal"]
    board.mount(rules="hard").element.evaluate(
        """async (game) => {
            const { session, felt } = await game.whenReady();
            for (let i = 0; i < 45; i++) await session.newGame().then(() => felt.send("draw"));
        }"""
    )
    assert len([key for key in stored(board) if not key.startswith("canfield.finished.")]) < 35
    assert board.link().view["deal"] == mine


def test_a_linked_game_becomes_the_usual_one_when_none_is_in_progress(board):
    board.link("classic", "5").play("D")
    assert board.link().view["deal"] == "5"


def test_two_tabs_keep_a_game_each(board, plain_url):
    deal = board.link().click("stock")["deal"]
    with board.page.context.new_page() as page:
        other = Board(page).open(plain_url)
        assert other.view["deal"] == deal
        other.play("D D")
        other.tool("Restart")
        other.play("D D D D")
        assert board.link().line == "D"
        board.play("D")
        assert other.reload().line == "D D D D"
    assert board.link().line == "D D"


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ({"deal": "<img src=x>"}, "'<img src=x>' is not a deal number"),
        ({"deal": "4294967296"}, "There is no deal 4294967296"),
        ({"rules": "<b>easy</b>", "deal": "1"}, "'<b>easy</b>' is not a rule set"),
        ({"rules": "__proto__"}, "is not a rule set"),
        ({"deal": "1", "moves": "D <i>"}, "Move 2: '<i>' is not a move"),
        ({"deal": "1", "moves": "JH-F"}, "Move 1 (JH-F): Foundations start with a 2"),
        ({"deal": "1", "moves": "D," * 10_001}, "at most 10,000 moves"),
        ({"moves": "D"}, "no deal"),
    ],
)
def test_a_bad_link_gets_a_plain_message_and_the_usual_game(board, link, cause):
    mine = board.link().click("stock")["deal"]
    alert = board.link(**link).element.get_by_role("alert")
    expect(alert).to_contain_text(cause)
    expect(alert.locator("img, b, i")).to_have_count(0)
    assert (board.view["deal"], board.line) == (mine, "D")


@pytest.mark.parametrize("game", [CLASSIC_WIN, HARD_WIN], ids=["numbered", "52 cards"])
def test_copied_links_open_the_deal_and_the_position(board, game):
    rules, deal, line = game
    line = " ".join(line.split()[:5])
    board.link(rules, deal).play(line)
    panel = board.menu("Copy a link")
    queries = {}
    for what in ("deal", "position"):
        panel.get_by_role("button", name=f"Copy {what}").click()
        expect(panel).to_contain_text(f"The link to this {what} is copied.")
        queries[what] = "?" + board.page.evaluate("navigator.clipboard.readText()").split("?")[1]
    board.page.evaluate("document.querySelector('canfield-game').remove(), localStorage.clear()")
    assert board.mount(queries["deal"], address="").piles == piles_of(game_of(rules, deal))
    assert board.mount(queries["position"], address="").line == line


def test_choosing_rules_a_number_and_the_deal_of_the_day(board):
    panel = board.link().menu("Choose a game")
    panel.get_by_role("radio", name="Hard").check()
    panel.get_by_label("Deal number").fill("twelve")
    panel.get_by_label("Deal number").press("Enter")
    expect(panel).to_contain_text("'twelve' is not a deal number")
    panel.get_by_label("Deal number").fill("#12,345")
    panel.get_by_label("Deal number").press("Enter")
    expect(board.find(".cf-deal")).to_have_text("Deal #12345")
    assert board.piles == piles_of(game_of("hard", 12345))
    days = set()
    for _ in range(2):
        board.menu("Choose a game").get_by_role("button", name="Deal of the day").click()
        expect(board.find("dialog")).to_have_count(0)
        expect(board.find(".cf-deal")).to_contain_text("Deal of the day")
        days.add(board.view["deal"])
    assert len(days) == 1


DAMAGE = {
    "not JSON": lambda _: "{oops",
    "a later version": lambda game: json.dumps({**game, "version": 99}),
    "an illegal line": lambda game: json.dumps(
        {**game, "save": game["save"].replace('"D"', '"2C-9"')}
    ),
    "markup for a card": lambda game: json.dumps(game).replace('"cards": []', '"cards": ["<b>"]'),
}


def test_an_unreadable_save_is_set_aside_and_mentioned(cold, plain_url):
    faults = watch(cold.page)
    cold.open(plain_url)
    for number, damage in enumerate(DAMAGE.values()):
        cold.click("stock")
        key = cold.element.evaluate("async (game) => (await game.whenReady()).session.game.id")
        key = f"canfield.game.{key}"
        cold.element.evaluate("(game) => game.remove()")
        text = damage(json.loads(stored(cold)[key]))
        cold.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, text])
        assert cold.link().line == ""
        assert text in stored(cold).values()
        if number == 0:
            expect(cold.element.get_by_role("alert")).to_contain_text("set aside")
    assert not faults


@pytest.mark.parametrize(
    "trouble",
    [
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }",
        """for (const kind of ["local", "session"]) Object.defineProperty(window, kind + "Storage",
            { get() { throw new DOMException("", "SecurityError"); } });""",
    ],
    ids=["full", "blocked"],
)
def test_play_goes_on_without_storage_and_says_so(cold, plain_url, trouble):
    faults = watch(cold.page)
    cold.page.add_init_script(trouble)
    deal = cold.open(plain_url).click("stock")["deal"]
    expect(cold.element.get_by_role("alert")).to_contain_text("not being saved")
    cold.tool("New Game")
    assert cold.tool("Undo")["deal"] == deal
    assert not faults


def test_what_version_1_stored_still_opens(board):
    items = json.loads((STORED / "version-1.json").read_text())
    board.page.evaluate(
        """(items) => {
            for (const key in items) localStorage[key] = JSON.stringify(items[key]);
            dispatchEvent(new StorageEvent("storage", { key: "canfield.settings" }));
        }""",
        items,
    )
    assert board.link().piles == piles_of(game_of("classic", 86, "D 3C-4"))
    assert board.tool("Redo")["played"] == ["QD-F"]
    expect(board.element).to_have_attribute("data-felt", "wine")
    expect(board.menu("Statistics")).to_contain_text("Played 1")
    board.button("Take it back").click()
    expect(board.find("dialog")).to_contain_text("Played 6")


def test_imported_games_push_out_none_of_the_players_own(board):
    board.link("classic", "1").click("stock")
    kept = board.page.evaluate("""async () => {
        const { addGames, forgetOldGames, readGames } = await gameModule("mount.js");
        const before = readGames();
        const later = (_, n) => ({ ...before[0], id: `i${n}`, savedAt: Date.now() + 1 + n });
        addGames(Array.from({ length: 40 }, later));
        forgetOldGames();
        return readGames().length - before.length;
    }""")
    assert kept == 40
