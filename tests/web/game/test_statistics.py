import json

import pytest
from playwright.sync_api import expect

from support.board import Board
from support.hand import Hand, middle
from support.known_games import HARD_WIN, STUCK

WIN = """async (game, { rules, deal, line, assisted }) => {
    const { session, felt } = await game.whenReady();
    await session.newGame({ rules, deal });
    if (assisted) session.markAssisted();
    for (const move of line.split(" ")) await felt.send("play", { move });
}"""
PLAY = """async (game, line) => {
    const { felt } = await game.whenReady();
    for (const move of line.split(" ")) await felt.send("play", { move });
}"""


def upload(panel, data):
    file = {"name": "a.json", "mimeType": "text/json", "buffer": json.dumps(data).encode()}
    panel.locator("input[type=file]").set_input_files(file)


def reset(panel):
    for name in ("Reset", "Yes, reset"):
        panel.get_by_role("button", name=name, exact=True).click()


def win(board, assisted=False):
    rules, deal, line = HARD_WIN
    board.element.evaluate(WIN, {"rules": rules, "deal": deal, "line": line, "assisted": assisted})


def tallies(board):
    return json.loads(board.page.evaluate("localStorage['canfield.statistics']"))["rules"]


def test_games_wins_and_streaks_are_counted_once_for_each_rule_set(board):
    board.link().click("stock")
    win(board)
    board.tool("Undo")
    board.tool("Redo")
    board.tool("New Game")
    win(board, assisted=True)
    expect(board.find(".cf-outcome")).to_contain_text("2 wins in a row")
    for _ in range(2):
        board.tool("New Game")
        board.click("stock")
    board.mount(rules="hard", deal="3").click("stock")
    expected = {"played": 4, "won": 2, "wonAssisted": 1, "streak": 0, "bestStreak": 2}
    assert expected.items() <= tallies(board)["hard"].items()
    assert tallies(board)["classic"]["played"] == 1


def test_statistics_can_be_exported_reset_and_imported(board, tmp_path):
    board.link().click("stock")
    panel = board.menu("Statistics")
    with board.page.expect_download() as download:
        panel.get_by_role("button", name="Export").click()
    download.value.save_as(exported := tmp_path / "statistics.json")

    reset(panel)
    expect(panel).to_contain_text("No games yet")
    panel.get_by_role("button", name="Take it back").click()
    expect(panel).to_contain_text("Played 1")

    picker = panel.locator("input[type=file]")
    exported.write_text(exported.read_text().replace('"played": 1', '"played": 7'))
    picker.set_input_files(exported)
    panel.get_by_role("button", name="Replace").click()
    expect(panel).to_contain_text("Played 7")
    for text, cause in (
        ("[1, 2", "not a file of Canfield statistics"),
        (exported.read_text().replace('"won": 0', '"won": 8'), "more wins than games"),
        (exported.read_text().replace('"won": 0', '"won": "<b>"'), "not a count"),
    ):
        picker.set_input_files({"name": "a.json", "mimeType": "text/json", "buffer": text.encode()})
        expect(panel).to_contain_text(cause)
    assert tallies(board)["classic"]["played"] == 7


def test_the_clock_starts_with_the_first_move_and_is_saved(board):
    time = board.link().find("[data-figure=time] b")
    expect(time).to_have_text("0:00")
    board.click("stock")
    expect(time).not_to_have_text("0:00")
    resumed = board.link().find("[data-figure=time] b").text_content()
    assert resumed != "0:00"
    expect(time).not_to_have_text(resumed)


def test_no_reset_or_import_loses_a_game(board):
    board.link().click("stock")
    hand, panel = Hand(board.page), board.menu("Statistics")
    back = panel.get_by_role("button", name="Take it back")
    hand.tap(middle(board.button("Reset")), times=2, gap=500)
    assert tallies(board)["classic"]["played"] == 1
    for games in (1, 2):
        reset(panel)
        board.page.keyboard.press("Escape")
        for _ in range(games):
            board.tool("New Game")
            board.click("stock")
        board.menu("Statistics")
    other = {"version": 1, "rules": {"hard": {**tallies(board)["classic"], "played": 50}}}
    for answer, kept in (("Keep mine", "classic"), ("Replace", "hard")):
        upload(panel, other)
        expect(panel).to_contain_text("Replace your record of 2 games")
        panel.get_by_role("button", name=answer).click()
        assert list(tallies(board)) == [kept]
    for played in (2, 3, 4):
        back.click()
        assert {name: each["played"] for name, each in tallies(board).items()} == {
            "classic": played
        }
    expect(back).to_have_count(0)


@pytest.mark.parametrize("is_under_way", [False, True])
def test_taking_back_a_reset_gives_the_record_as_if_there_had_been_none(board, is_under_way):
    rules, deal, line = HARD_WIN
    first, rest = line.split(" ", 1)
    record = {"played": 9, "won": 3, "wonAssisted": 0, "streak": 3, "bestStreak": 3, "label": ""}
    record |= {"bestSeconds": 1, "fewestMoves": 1, "random": {"played": 8, "won": 2}}
    stored = json.dumps({"version": 1, "rules": {rules: record}})
    board.page.evaluate("text => localStorage['canfield.statistics'] = text", stored)
    board.link(rules, deal)
    for is_reset in (not is_under_way, is_under_way):
        if is_reset:
            reset(board.menu("Statistics"))
            board.page.keyboard.press("Escape")
        board.element.evaluate(PLAY, rest if board.line else first)
    board.tool("New Game")
    board.click("stock")
    board.menu("Statistics").get_by_role("button", name="Take it back").click()
    record |= {"played": 11, "won": 4, "streak": 4, "bestStreak": 4, "label": "Hard"}
    assert (record | {"random": {"played": 9, "won": 2}}).items() <= tallies(board)[rules].items()


def test_only_a_browser_that_will_not_prompt_is_asked_to_keep_its_storage(board):
    asks = """async (userAgent) => {
        const { store } = await gameModule("mount.js");
        const fresh = new store.constructor();
        let count = 0;
        navigator.storage.persist = async () => ++count;
        Object.defineProperty(navigator, "userAgent", { value: userAgent, configurable: true });
        fresh.persist(), fresh.persist();
        delete navigator.userAgent, delete navigator.storage.persist;
        return count;
    }"""
    page = board.link().page
    assert page.evaluate(asks, "AppleWebKit/605.1.15 (KHTML, like Gecko) Safari/604.1") == 1
    assert page.evaluate(asks, "Gecko/20100101 Firefox/153.0") == 0


def test_one_file_carries_games_settings_statistics_and_puzzles(board):
    page = board.page
    page.evaluate('localStorage[\'canfield.puzzles\'] = \'{"version": 1, "solved": ["a"]}\'')
    board.link("classic", "86").play("D 3C-4")
    board.set(felt="wine")
    with page.expect_download() as download:
        board.menu("Statistics").get_by_role("button", name="Export").click()
    exported = json.loads(download.value.path().read_text())
    page.evaluate("document.querySelector('canfield-game').remove(), localStorage.clear()")
    board.set(felt="site")

    panel = board.link("hard").menu("Statistics")
    upload(panel, {**exported, "games": [{"version": 1}]})
    expect(panel).to_contain_text("cannot be read")
    expect(panel).to_contain_text("No games yet")
    upload(panel, exported)
    expect(panel).to_contain_text("Played 1")
    expect(board.element).to_have_attribute("data-felt", "wine")
    assert json.loads(page.evaluate("localStorage['canfield.puzzles']"))["solved"] == ["a"]
    assert board.link().line == "D 3C-4"


def test_restart_is_no_game_and_undo_takes_it_back(board):
    assert board.link().find(".cf-tool").first.get_attribute("aria-disabled")
    board.page.keyboard.press("u")
    expect(board.find(".cf-notice:visible")).to_have_text("There is nothing to undo")
    win(board)
    board.tool("New Game")
    board.tool("Restart")
    assert (tallies(board)["hard"]["played"], tallies(board)["hard"]["streak"]) == (1, 1)
    board.play("D D")
    board.tool("Restart")
    board.tool("Restart")
    assert board.link().tool("Undo")["line"] == "D D"
    assert tallies(board)["hard"]["played"] == 2


def test_a_streak_ends_with_a_loss_unless_the_player_goes_back(board):
    def streak():
        return tallies(board)["classic"]["streak"]

    record = {"played": 3, "won": 3, "wonAssisted": 0, "streak": 3, "bestStreak": 3, "label": "甲"}
    record |= {"bestSeconds": 0, "fewestMoves": 0, "unfinished": False}
    stored = {"version": 1, "rules": {"classic": record, "classic,redeals=3": record}}
    board.page.evaluate("text => localStorage['canfield.statistics'] = text", json.dumps(stored))
    headings = board.link(*STUCK[:2]).menu("Statistics").get_by_role("heading", level=3)
    expect(headings).to_have_text(["Classic", "Classic, three redeals"])
    board.page.keyboard.press("Escape")
    board.play(STUCK[2])
    assert streak() == 0
    for tool, expected in (("Undo", 3), ("New Game", 0), ("Undo", 3)):
        board.tool(tool)
        assert streak() == expected


def test_a_game_won_twice_over_counts_once_at_the_time_shown(board):
    rules, deal, line = HARD_WIN
    board.link(rules, deal).click("AC")
    board.element.evaluate("async (game) => (await game.whenReady()).session.clock.set(600)")
    board.tool("Restart")
    # A second game on the page resumes the same save, as a second tab does.
    twin = "<canfield-game id=twin></canfield-game>"
    board.page.evaluate("twin => document.body.insertAdjacentHTML('beforeend', twin)", twin)
    twin = Board(board.page, "#twin").ready()
    for each in (Board(board.page, "main canfield-game"), twin):
        each.element.evaluate(PLAY, line)
        expect(each.find(".cf-outcome")).to_contain_text("moves in 10:")
    expected = {"played": 1, "won": 1, "streak": 1}
    assert expected.items() <= tallies(board)[rules].items()
    first = board.page.locator("main .cf-outcome")
    expect(first).to_contain_text(f"in 10:{tallies(board)[rules]['bestSeconds'] - 600:02}.")


def test_a_linked_position_says_it_is_not_counted_until_played_from_the_start(board):
    title = board.link("classic", "86", "D 3C-4").find(".cf-deal")
    board.play("QD-F")
    expect(board.find(".cf-notice:visible")).to_contain_text("press Restart")
    board.tool("Restart")
    board.tool("Redo")
    expect(title).to_have_text("Deal #86 · Not counted")
    board.tool("Restart")
    board.play("D")
    expect(title).to_have_text("Deal #86")
    assert tallies(board)["classic"]["played"] == 1


def test_taking_back_an_import_keeps_the_settings_chosen_since(board):
    panel = board.link().menu("Statistics")
    upload(panel, {"version": 1, "rules": {}, "settings": {"felt": "wine", "back": "tartan"}})
    expect(board.element).to_have_attribute("data-felt", "wine")
    board.set(back="scales", leftHanded=True)
    panel.get_by_role("button", name="Take it back").click()
    expect(panel).to_contain_text("So are your settings")
    shown = board.element.evaluate("({ dataset: { felt, back, hand } }) => [felt, back, hand]")
    assert shown == ["site", "scales", "left"]


def test_a_replay_of_a_won_game_has_its_own_time_and_says_that_it_is_not_counted(board):
    rules, deal, line = HARD_WIN
    outcome = board.link(rules, deal).find(".cf-outcome")
    board.element.evaluate("async (game) => (await game.whenReady()).session.clock.set(600)")
    board.element.evaluate(PLAY, line)
    board.tool("Restart")
    board.tool("Undo")
    expect(outcome).to_contain_text("moves in 10:")
    expect(outcome).not_to_contain_text("not counted")
    board.tool("Restart")
    board.element.evaluate(PLAY, line)
    expect(outcome).to_contain_text("not counted again")
    expect(outcome).not_to_contain_text("moves in 10:")
    assert (tallies(board)[rules]["played"], tallies(board)[rules]["won"]) == (1, 1)


def test_a_win_after_peek_adds_nothing_to_the_streak(board):
    rules, deal, line = HARD_WIN
    win(board.link())
    board.mount(f"?rules={rules}&deal={deal}", address="").menu("Peek")
    board.button("Play it out").wait_for()
    board.element.evaluate(PLAY, line)
    expect(board.find(".cf-outcome")).to_contain_text("does not add to your streak")
    expected = {"won": 2, "wonAssisted": 1, "streak": 1, "bestStreak": 1}
    assert expected.items() <= tallies(board)[rules].items()
