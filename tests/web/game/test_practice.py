"""A player's own mistakes: kept, found again, practised, and stopped by the tutor."""

import json
import re
from functools import cache
from pathlib import Path

import pytest
from playwright.sync_api import expect

from canfield import DRAW, Game, line_text, move_text, view_of
from canfield.coach import Evaluator, finish
from canfield.coach.reviewing.mistakes import find_mistakes
from canfield.model.moves import Move
from canfield.model.symmetry import other_cards
from canfield.solver import solve
from support.board import Board, game_of
from support.coach import baseline_game
from support.hand import Hand, middle

SLOW = {"timeout": 60_000}
DAY = 24 * 3600 * 1000
STORED = Path(__file__).parent / "stored" / "finished-1.json"
FINISHED = """() => Object.keys(localStorage).filter((key) => key.startsWith("canfield.finished."))
    .map((key) => JSON.parse(localStorage[key]))"""
PLAY = """async (game, moves) => {
    const { felt } = await game.whenReady();
    await felt.send("play", { move: moves[0] });
    if (moves[1]) await felt.send("play", { move: moves.slice(1).join(" ") });
}"""
LATER = """(days) => {
    window.trueNow ??= Date.now;
    Date.now = () => trueNow() + days * 24 * 3600 * 1000;
}"""
COVER = """(item) => {
    Object.assign(item.style, { position: "fixed", inset: 0, zIndex: 9 });
    item.addEventListener("click", () => (item.dataset.pressed = ""));
}"""
WORD_AT = """(panel, [x, y]) => {
    const word = panel.appendChild(document.createElement("div"));
    word.textContent = "Canfield";
    Object.assign(word.style, { position: "fixed", left: 0, top: 0, zIndex: 9 });
    const { left, top } = word.getBoundingClientRect();
    word.style.translate = `${x - left - 9}px ${y - top - 9}px`;
}"""


@cache
def lost(deal=6):
    """A game of the baseline's, and its first mistake."""
    game = game_of(*baseline_game(deal))
    views = list(map(view_of, game.positions))
    return game, finish(find_mistakes(views, game.line, Evaluator()))[0]


def lost_otherwise(game, at):
    """The game's line, with a needless pass through the stock after so many moves."""
    for draws in range(1, 40):
        line = [*game.line[:at], *[DRAW] * draws]
        if Game(game.rules, game.deal, line).position == game.positions[at]:
            return [*line, *game.line[at:]]
    raise AssertionError("The stock does not come round.")


def play(board, line):
    board.element.first.evaluate(PLAY, line_text(line).split())


def keep(board, record):
    key = f"canfield.finished.{record['id']}"
    board.page.evaluate(
        "([key, text]) => localStorage.setItem(key, text)", [key, json.dumps(record)]
    )


def looked_through(board):
    """The finished games, oldest first, once each has its mistakes."""
    for _ in range(300):
        if (games := board.page.evaluate(FINISHED)) and all("mistakes" in each for each in games):
            break
        board.page.wait_for_timeout(200)
    return sorted(games, key=lambda each: each["at"])


def stage_in(board):
    return Board(board.page, ".cf-practising canfield-game")


def words(stage):
    return stage.find(".cf-coach-words")


def press(board, name):
    board.page.wait_for_timeout(450)  # Any sooner, it is taken for a double tap.
    board.button(name).click()


@pytest.fixture
def kept(board):
    """A board whose browser holds what this release stores of one lost game."""
    record = json.loads(STORED.read_text()) | {"at": board.page.evaluate("Date.now()")}
    record["mistakes"][0]["due"] = record["at"] + DAY
    keep(board, record)
    yield board.mount(tips="../tips/", puzzles="../puzzles/")
    board.page.evaluate(LATER, 0)


def test_a_finished_game_is_kept_and_looked_through_while_the_player_is_idle(board):
    game, first = lost()
    play(board.link("classic", "6"), game.line)
    board.tool("New Game")
    (record,) = looked_through(board)
    (mistake,) = record["mistakes"]
    assert (mistake["move"], mistake["kind"]) == (first.move, first.kind)
    assert mistake["due"] == record["at"] + DAY and len(json.dumps(record)) < 900


@pytest.mark.parametrize("waits", [True, False])
def test_a_loss_keeps_its_mistake_when_the_game_is_restarted_and_won(board, waits):
    game, first = lost()
    play(board.link("classic", "6"), game.line)
    if waits:
        looked_through(board)
    board.tool("Restart")
    play(board, solve(game.positions[0]).line)
    loss, win = looked_through(board)
    assert (loss["end"], win["end"]) == ("lost", "won")
    assert [each["move"] for each in loss["mistakes"]] == [first.move]


def test_drawing_on_or_undoing_after_a_loss_neither_adds_a_game_nor_changes_it(board):
    play(board.link("classic", "6"), lost()[0].line)
    before = looked_through(board)
    board.click("stock")
    for name in ("Undo", "Undo", "New Game"):
        assert board.page.evaluate(FINISHED) == before
        board.tool(name)
    assert board.page.evaluate(FINISHED) == before


@pytest.mark.parametrize("passes_first", [True, False])
def test_retries_with_no_new_mistake_leave_the_loss_as_it_was(board, passes_first):
    game, first = lost()
    last = max(at for at, move in enumerate(game.line) if move != DRAW)
    assert last >= first.move
    play(board.link("classic", "6"), game.line)
    (record,) = looked_through(board)
    record["mistakes"][0] |= {"solved": 2, "tries": 2, "due": record["at"] + 9 * DAY}
    keep(board, record)
    board.tool("Restart")
    play(board, lost_otherwise(game, first.move - 1 if passes_first else last))
    assert len(board.page.evaluate(FINISHED)) == 2
    assert looked_through(board) == [record]
    board.tool("New Game")
    board.tool("Undo")
    board.click("stock")
    assert looked_through(board) == [record]


def test_a_mistake_that_two_games_share_is_one_exercise_and_keeps_its_schedule(kept):
    (record,) = kept.page.evaluate(FINISHED)
    overdue = [record["mistakes"][0] | {"due": 1}]
    keep(kept, record | {"id": "later", "at": record["at"] + 1, "mistakes": overdue})
    kept.menu("Practice")
    expect(kept.find(".cf-progress")).to_contain_text("Nothing is due")
    expect(kept.find(".cf-kind b")).to_have_text("1×")


def test_a_loss_takes_over_the_practice_of_a_retry_with_the_same_mistake(kept):
    (record,) = kept.page.evaluate(FINISHED)
    mistake, at = record["mistakes"][0], record["at"]
    keep(kept, record | {"mistakes": [mistake | {"due": 1}]})
    practised = [mistake | {"solved": 1, "tries": 1}]
    retry = record | {"id": f"{record['id']}0", "at": at + 1, "mistakes": practised}
    keep(kept, retry)
    kept.menu("Practice")
    expect(kept.find(".cf-progress")).to_contain_text("Nothing is due")
    assert kept.page.evaluate(FINISHED) == [record | {"mistakes": practised}]


@pytest.mark.parametrize("end", ["lost", "left"])
def test_a_game_that_was_left_and_played_on_is_one_game_and_keeps_its_practice(board, end):
    game, first = lost()
    play(board.link("classic", "6"), game.line[: first.move + 2])
    board.tool("New Game")
    (left,) = looked_through(board)
    practice = {"solved": 1, "tries": 1, "due": left["at"] + 3 * DAY}
    keep(board, left | {"mistakes": [left["mistakes"][0] | practice, *left["mistakes"][1:]]})
    board.tool("Undo")
    play(board, game.line[first.move + 2 :][: None if end == "lost" else 1])
    if end == "left":
        board.tool("New Game")
    (record,) = looked_through(board)
    assert record["end"] == end and record["mistakes"][0] == left["mistakes"][0] | practice
    if end == "lost":
        board.tool("New Game")
        keep(board, left)  # As an older file brings it.
        board.menu("Practice")
        expect(board.find(".cf-progress .cf-item")).to_have_count(1)
        assert board.page.evaluate(FINISHED) == [record]


def test_each_mistake_of_a_deal_is_an_exercise_and_a_retry_keeps_a_new_one(board):
    play(board.link("classic", "2"), lost(2)[0].line)
    (record,) = looked_through(board)
    first, second = (each | {"due": 1} for each in record["mistakes"][:2])
    keep(board, record | {"mistakes": [first]})
    retry = {"id": f"{record['id']}0", "at": record["at"] + 1, "mistakes": [first, second]}
    keep(board, record | retry)
    board.mount().menu("Practice")
    expect(board.button("Practise 2 mistakes")).to_be_visible()
    expect(board.find(".cf-progress .cf-item")).to_have_count(2)
    assert len(board.page.evaluate(FINISHED)) == 2


def test_a_double_click_on_a_button_selects_no_word_of_what_it_opens(kept):
    kept.menu("Statistics")
    kept.page.wait_for_timeout(450)
    spot, hand = middle(kept.button("Reset")), Hand(kept.page)
    hand.rest(1000)
    hand.click(spot)
    expect(kept.find(".cf-status")).to_contain_text("and all that is in Practice?")
    kept.find(".cf-panel-body").evaluate(WORD_AT, spot)
    hand.click(spot, first=2)
    assert kept.page.evaluate("String(getSelection())") == ""


def reset(board):
    press(board, "Reset")
    board.page.wait_for_timeout(450)
    board.find(".cf-status .cf-button").first.click()


def test_reset_clears_finished_games_where_there_are_no_statistics(kept):
    kept.menu("Statistics")
    reset(kept)
    assert ["cleared" in each for each in kept.page.evaluate(FINISHED)] == [True]
    press(kept, "Reset")  # With nothing to clear, it leaves the way back in sight.
    press(kept, "Take it back")
    assert ["cleared" in each for each in kept.page.evaluate(FINISHED)] == [False]


def reset_and_close(board):
    board.menu("Statistics")
    reset(board)
    board.page.keyboard.press("Escape")
    board.page.wait_for_timeout(450)


def test_a_loss_that_was_drawn_on_after_a_reset_is_listed_once_when_that_is_taken_back(board):
    play(board.link("classic", "6"), lost()[0].line)
    (loss,) = looked_through(board)
    reset_and_close(board)
    board.click("stock")
    assert len(looked_through(board)) == 2
    board.menu("Statistics")
    press(board, "Take it back")
    board.page.keyboard.press("Escape")
    board.mount().menu("Practice")
    expect(board.find(".cf-progress .cf-item")).to_have_count(1)
    assert looked_through(board) == [loss]


@pytest.mark.parametrize("end", ["lost", "left"])
@pytest.mark.parametrize("resets", [True, False])
@pytest.mark.parametrize("file_is_newer", [True, False])
def test_an_import_keeps_whichever_schedule_was_practised_more(
    kept, tmp_path, end, resets, file_is_newer
):
    older = kept.page.evaluate(FINISHED)[0] | {"end": end}
    practice = {"solved": 2, "tries": 2, "due": older["at"] + 9 * DAY}
    newer = older | {"mistakes": [older["mistakes"][0] | practice]}
    keep(kept, newer if file_is_newer else older)
    kept.click("stock")
    kept.menu("Statistics")
    with kept.page.expect_download() as download:
        press(kept, "Export")
    download.value.save_as(tmp_path / "all.json")
    keep(kept, older if file_is_newer else newer)
    if resets:
        reset(kept)
    kept.find("[type=file]").set_input_files(tmp_path / "all.json")
    if not resets:
        kept.page.wait_for_timeout(450)
        kept.find(".cf-status .cf-button").first.click()
    expect(kept.find(".cf-status")).to_contain_text("imported", ignore_case=True)
    assert kept.page.evaluate(FINISHED) == [newer]


def test_taking_back_a_reset_restores_a_loss_that_was_won_meanwhile(board):
    game, _ = lost()
    play(board.link("classic", "6"), game.line)
    (loss,) = looked_through(board)
    reset_and_close(board)
    board.tool("Restart")
    play(board, solve(game.positions[0]).line)
    board.menu("Statistics")
    press(board, "Take it back")
    assert looked_through(board)[0] == loss


def test_a_mistake_comes_back_the_next_day_in_other_cards_and_then_less_often(kept):
    game, first = lost()
    kept.menu("Practice")
    expect(kept.find(".cf-progress")).to_contain_text("Nothing is due")
    expect(kept.find(".cf-kind")).to_contain_text("Sending a card home too soon")
    waits = []
    for variant, (days, is_right) in enumerate([(1, True), (4.1, False), (4.2, True)], 1):
        kept.page.keyboard.press("Escape")
        kept.page.evaluate(LATER, days)
        kept.mount().menu("Practice")
        press(kept, "Practise one mistake")
        expect(words(stage := stage_in(kept))).to_contain_text("1 of 1", **SLOW)
        others = other_cards(game.rules, variant)
        step = first.better if is_right else game.line[first.move - 1 :][:1]
        play(stage, [m if m == DRAW else Move(others[m.card], m.to) for m in step])
        expect(words(stage)).to_contain_text("Yes" if is_right else "Not that", **SLOW)
        due = kept.page.evaluate(FINISHED)[0]["mistakes"][0]["due"]
        waits.append(round((due - kept.page.evaluate("Date.now()")) / DAY))
    assert waits == [3, 0, 3]


def test_a_review_lets_the_player_try_and_then_shows_both_lines(kept):
    game, first = lost()
    before = kept.view
    kept.menu("Practice")
    kept.page.wait_for_timeout(450)
    kept.find(".cf-progress .cf-item").click()
    expect(stage_in(kept).find(".cf-review")).to_contain_text(f"move {first.move}.", **SLOW)
    press(kept, "Find a better move")
    expect(words(stage := stage_in(kept))).to_contain_text("Can you find something better?", **SLOW)
    expect(stage.find(".cf-board :focus")).to_have_count(1)
    press(stage, "Show me")
    expect(words(stage)).to_contain_text(first.text)
    for name, move in (
        ("Your line ›", game.line[first.move - 1]),
        ("Better line ›", first.better[-1]),
    ):
        press(stage, name)
        stage.page.wait_for_timeout(200)
        assert stage.view["line"].endswith(move_text(move))
    press(stage, "Next")
    press(stage, "Done")
    assert kept.view == before


def test_a_newcomer_is_sent_to_the_puzzles(board):
    board.mount(puzzles="../puzzles/").menu("Practice")
    expect(board.find(".cf-progress a")).to_have_attribute("href", re.compile("/puzzles/$"))


def test_export_reset_and_import_cover_finished_games(kept, tmp_path):
    def practice_lists(count):
        kept.page.keyboard.press("Escape")
        kept.mount().menu("Practice")
        expect(kept.find(".cf-progress > div").first).to_be_visible()
        expect(kept.find(".cf-progress .cf-item")).to_have_count(count)
        kept.page.keyboard.press("Escape")
        kept.mount().menu("Statistics")

    kept.click("stock")
    kept.menu("Statistics")
    with kept.page.expect_download() as download:
        press(kept, "Export")
    download.value.save_as(tmp_path / "all.json")
    for _ in range(2):
        reset(kept)
        practice_lists(0)
        if _:
            kept.find("[type=file]").set_input_files(tmp_path / "all.json")
            expect(kept.find(".cf-status")).to_contain_text("imported", ignore_case=True)
        else:
            press(kept, "Take it back")
        practice_lists(1)


def test_a_full_storage_gives_up_finished_games_and_never_the_save(kept):
    kept.page.evaluate("""() => {
        const [key] = Object.keys(localStorage).filter((key) => key.includes("finished"));
        localStorage[key] += " ".repeat(9000);
        for (let size = 2 ** 22; size; size >>= 1)
            try { localStorage.setItem(`filler ${size}`, "x".repeat(size)); } catch {}
    }""")
    kept.click("stock")
    expect(kept.find(".cf-notices")).to_contain_text("oldest finished games were forgotten")
    assert kept.page.evaluate(FINISHED) == [] and kept.mount().view["line"] == "D"
    assert '"played":1' in kept.page.evaluate("localStorage['canfield.statistics']")


def test_the_tutor_stops_a_mistake_before_its_card_shows(board):
    game, first = lost(47)
    assert game.positions[first.move].reserve != game.positions[first.move - 1].reserve
    before = Game("classic", game.deal, game.line[: first.move - 1])
    play(board.link("classic", str(game.deal.number)), before.line)
    board.set(tutor=True)
    board.page.wait_for_timeout(500)
    card, place = move_text(game.line[first.move - 1]).split("-")
    board.drag(card, f"foundation-{card[1]}" if place == "F" else f"column-{place}")
    expect(board.find(".cf-coach")).to_contain_text(first.text, **SLOW)
    hidden = move_text(Move(game.positions[first.move].reserve[-1], 0))[:2]
    assert board.line == line_text(before.line) and board.card(hidden).count() == 0
    press(board, "Play it anyway")
    expect(board.card(hidden)).to_be_visible()
    assert '"assisted":true' in board.page.evaluate("JSON.stringify(localStorage)").replace(
        "\\", ""
    )


def test_the_tutor_offers_to_take_back_a_mistake_that_showed_no_card(board):
    game, first = lost()
    play(board.link("classic", "6"), game.line[: first.move - 1])
    board.set(tutor=True)
    board.page.wait_for_timeout(500)
    card = move_text(game.line[first.move - 1])[:2]
    assert board.drag(card, f"foundation-{card[1]}")["moves"] == first.move
    expect(board.find(".cf-coach")).to_contain_text(first.text, **SLOW)
    press(board, "Take it back")
    expect(board.find(".cf-coach")).to_be_hidden()
    assert board.view["moves"] == first.move - 1


def test_the_tutor_outlasts_a_tap_on_the_strip_names_its_move_and_gives_way_to_a_hint(board):
    game, first = lost()
    play(board.link("classic", "6"), game.line[: first.move - 1])
    board.set(tutor=True, strip=True)
    board.page.wait_for_timeout(500)
    board.element.evaluate(
        """async (game, card) => {
            const { felt } = await game.whenReady();
            void felt.send("move", { card, to: `foundation-${card[1]}` });
            await felt.send("strip.reach", { at: 2 });
        }""",
        move_text(game.line[first.move - 1])[:2],
    )
    assert board.view["moves"] > first.move
    expect(words(board)).to_contain_text("“A♦ home” is a mistake.", **SLOW)
    board.tool("Hint")
    expect(board.find(".cf-coach:visible")).not_to_contain_text("Tutor", **SLOW)
    expect(board.find(".cf-coach")).to_have_count(2)
    expect(board.find(".cf-coach:visible")).to_have_count(1)


def test_an_exercise_sends_no_card_home_by_itself_and_done_takes_a_double_click(kept):
    kept.page.evaluate(LATER, 1.1)
    kept.set(safeMoves=True)
    kept.menu("Practice")
    press(kept, "Practise one mistake")
    expect(words(stage := stage_in(kept))).to_contain_text("1 of 1", **SLOW)
    stage.element.evaluate("""async (game) => {
        const { felt } = await game.whenReady();
        const run = felt.run.bind(felt);
        felt.run = (command, details) => ((window.isSafe = details.safe), run(command, details));
    }""")
    stage.click("stock")
    assert kept.page.evaluate("isSafe") is False
    press(stage, "Show me")
    press(stage, "Next")
    spot, hand = middle(stage.button("Done")), Hand(kept.page)
    hand.rest(1000)
    hand.click(spot)
    kept.find(".cf-progress .cf-item").evaluate(COVER)
    hand.click(spot, first=2)
    assert kept.find(".cf-progress .cf-item").get_attribute("data-pressed") is None


def test_the_review_of_a_game_that_was_given_up_blames_no_move_and_leads_back(board):
    board.link("classic", "18").click("stock")
    board.tool("New Game")
    board.menu("Practice")
    item = board.find(".cf-progress .cf-item")
    item.focus()
    expect(item).to_contain_text("1 mistake", **SLOW)
    expect(item).to_be_focused()
    item.press("Enter")
    review = stage_in(board).find(".cf-review")
    expect(review).to_contain_text("You gave up while your chances were good.", **SLOW)
    expect(review).not_to_contain_text("move 2")
    review.locator(".cf-close").click()
    expect(item).to_be_visible()


def test_nothing_is_due_only_once_every_game_has_been_looked_through(kept):
    kept.element.evaluate("""async (game) => {
        const { felt } = await game.whenReady();
        const ask = felt.ask.bind(felt);
        const never = new Promise(() => {});
        felt.ask = (name, ...rest) => (name === "practice.mistakes" ? never : ask(name, ...rest));
    }""")
    kept.click("stock")
    kept.tool("New Game")
    kept.menu("Practice")
    expect(kept.find(".cf-progress > div").first).to_contain_text("Looking through your games")


def test_a_quick_next_move_does_not_sweep_the_tutors_offer_away(board):
    game, first = lost(47)
    play(board.link("classic", "47"), before := game.line[: first.move - 1])
    board.set(tutor=True)
    board.page.wait_for_timeout(500)
    board.element.evaluate(
        "(game, parts) => parts.forEach((part) => game.querySelector(part).click())",
        [f'[data-card="{move_text(game.line[first.move - 1])[:2]}"]', '[data-pile="stock"]'],
    )
    assert board.line == line_text(before)
    expect(board.find(".cf-coach")).to_contain_text(first.text)
