"""Doing what the coach says works, at any size, and its offers are real."""

import re
from functools import cache

import pytest
from playwright.sync_api import expect

from canfield import DRAW, HOME, card_text, line_text, move_text
from canfield.bridge.gestures import tapped
from canfield.coach import Adviser, finish, review
from canfield.coach.steps import explaining
from canfield.players import Memory
from canfield.playing.view import view_of
from support.board import game_of
from support.coach import baseline_game, finds, limit_searches, loss_of, record, says
from support.known_games import STUCK

LESSONS = {"tips": "../tips/", "lessons": "../five-minutes/ ../count-the-stock/ ../think-ahead/"}
FELT = "async element => (await element.whenReady()).felt"
# Holds back the searches for one grade of deal, until `release` is called.
HOLD = """async (element, grade) => {
    const { felt } = await element.whenReady();
    const ask = felt.ask.bind(felt);
    const released = new Promise((go) => (window.release = go));
    felt.ask = async (command, details, options) => {
        if (details?.grade !== grade) return ask(command, details, options);
        await released;
        return ask(command, { ...details, grade: "hard" }, options);
    };
}"""
PLACES = """element => [...element.querySelectorAll("[data-pile]")]
    .map((pile) => pile.querySelector(".cf-slot").getBoundingClientRect().toJSON())"""
HIDDEN = """element => {
    const bar = element.querySelector(".cf-coach"), words = bar.querySelector(".cf-coach-words");
    const [stage, box, text] = [element, bar, words.firstChild]
        .map((each) => each.getBoundingClientRect());
    const within = (a, b) => a.left >= b.left - 1 && a.right <= b.right + 1
        && a.top >= b.top - 1 && a.bottom <= b.bottom + 1;
    const meets = (a) => a.left < box.right && box.left < a.right
        && a.top < box.bottom && box.top < a.bottom;
    const marks = [...element.querySelectorAll(".cf-hinted, .cf-hinted-target, .cf-aimed-target")];
    return !within(box, stage) || !within(text, words.getBoundingClientRect())
        || marks.some((mark) => meets(mark.getBoundingClientRect()));
}"""


def first_hint(is_wanted):
    """Follows hints through deal 2 until one is wanted. Gives its game and its step."""
    game = game_of("classic", 2, "D " * 12)
    while not is_wanted(game, hint := finish(Adviser().hint(map(view_of, game.positions)))):
        for move in hint.line:
            game.play(move)
    return game, hint.line


@cache
def long_hint():
    return first_hint(lambda _, hint: len(hint.line) > 6 and len(hint.text + hint.reason) > 110)


def mount(board, game, **attributes):
    return board.mount(rules="classic", deal="2", moves=line_text(game.line), **attributes)


@cache
def a_card_that_a_tap_would_send_home():
    """Deal 6 before the baseline's losing move: the A♦ can go home, and belongs in a column."""
    game = game_of(*baseline_game(6))
    found = finish(review(game))
    game.go_to(found.last_winnable)
    (move,) = found.better
    assert tapped(game.position, move.card).to == HOME != move.to
    return game, move


def test_a_tap_on_the_hinted_card_plays_the_hinted_move(board):
    game, move = a_card_that_a_tap_would_send_home()
    board.link("classic", "6", line_text(game.line)).tool("Hint")
    says(board, "hint")
    assert board.click(card_text(move.card))["played"][0] == move_text(move)


def test_where_the_choice_is_the_point_a_tap_asks_which_place(board):
    game, move = a_card_that_a_tap_would_send_home()
    board.link("classic", "6", line_text(game.line))
    board.element.evaluate(f"async element => {{ (await ({FELT})(element)).asksWhere = true }}")
    assert board.click(card_text(move.card))["moves"] == len(game.line)
    expect(board.find(".cf-notices")).to_contain_text("Where to?")
    expect(board.find(".cf-selected-target")).to_have_count(2)
    assert board.click(f"column-{move.to + 1}")["played"][0] == move_text(move)


def test_play_it_plays_once_however_often_it_is_pressed_and_can_be_stopped(board):
    game, step = long_hint()
    mount(board, game).tool("Hint")
    says(board, "hint")
    board.button("Play it").click()
    board.button("Stop").click()
    stopped = board.view["moves"]
    board.page.wait_for_timeout(300)
    assert len(game.line) < board.view["moves"] == stopped < len(game.line + step)

    board.tool("Hint")
    says(board, "hint")
    board.button("Play it").click(click_count=3, delay=40)
    says(board, "idle")
    assert board.line == line_text(game.line + step)


def test_the_strip_marks_the_card_that_a_hint_draws_for_and_two_taps_play_it(board):
    game, step = long_hint()
    card = card_text(step[-1].card)
    mount(board, game, strip="").tool("Hint")
    aim = board.find(".cf-strip-aim")
    expect(aim).to_have_attribute("data-seen", card)
    aim.click()
    expect(board.find(f".cf-hinted[data-card='{card}']")).to_be_visible()
    expect(aim).to_have_count(0)
    assert board.click(card)["line"] == line_text(game.line + step)


@pytest.mark.parametrize("size", [(320, 568), (390, 664), (348, 261), (844, 390)])
def test_a_long_hint_shows_whole_and_a_low_table_stays_as_it_is(board, size):
    board.page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
    before = mount(board, long_hint()[0], tips="../tips/").element.evaluate(PLACES)
    board.tool("Hint")
    assert len(says(board, "hint").inner_text()) > 130
    board.page.evaluate("new Promise((go) => setTimeout(go, 80))")
    assert not board.element.evaluate(HIDDEN)
    if size[1] < 420:
        assert board.element.evaluate(PLACES) == before


def test_a_hint_links_to_the_simplest_lesson_that_explains_it(board):
    def digs(game, hint):
        views = list(map(view_of, game.positions))
        lesson = explaining(views, Memory(views), hint.line)
        return lesson and lesson.topic == "dig-the-reserve"

    mount(board, first_hint(digs)[0], **LESSONS).tool("Hint")
    link = says(board, "hint").get_by_role("link")
    expect(link).to_have_text("Lesson: Five minutes")
    assert link.get_attribute("href").endswith("/five-minutes/#dig-the-reserve")


def a_mistake_whose_remedy_starts_with_a_draw():
    """A change to the planner's verdicts only makes the search longer."""
    for number in range(16, 100):
        found = loss_of(game_of(*baseline_game(number)))
        if found.finding == "mistake" and found.better[0] == DRAW != found.better[-1]:
            return baseline_game(number), found.better
    raise LookupError


def test_a_review_shows_its_card_when_asked_and_keeps_the_move_after_retry(board):
    (rules, deal, line), (*draws, move) = a_mistake_whose_remedy_starts_with_a_draw()
    board.mount(rules=rules, deal=deal, moves=line, **LESSONS).menu("Review this game")
    screen = finds(board, "mistake")
    expect(screen).not_to_contain_text("To keep the win")
    expect(board.find(".cf-strip")).to_be_visible()
    quoted = re.search(r"from (.*?) to ", screen.inner_text())
    chances = screen.locator(".cf-readout-chances")
    expect(chances).to_contain_text(quoted[1] if quoted else "%", timeout=30_000)

    board.button("Winning move").click()
    lit = board.find(f"[data-pile=waste] .cf-hinted[data-card='{card_text(move.card)}']")
    expect(lit).to_be_visible()
    board.button("Retry").click()
    for _ in draws:
        expect(says(board, "winnable")).to_contain_text("To keep the win")
        expect(board.find(".cf-aimed-target")).to_have_count(1)
        board.click("stock")
    expect(lit).to_be_visible()
    assert board.click(card_text(move.card))["played"][0] == move_text(move)


def test_the_clock_waits_during_a_review(board):
    clock = "async element => (await element.whenReady()).session.clock"
    seconds = f"async element => (await ({clock})(element)).seconds"
    board.link("classic", "12345").click("stock")
    board.menu("Review this game")
    finds(board, "winnable")
    held = board.element.evaluate(seconds)
    board.page.wait_for_timeout(1100)
    assert board.element.evaluate(seconds) == held
    board.button("Close the review").click()
    expect(board.find("[data-figure=time] b")).to_have_text(f"0:{held + 1:02}")


def test_a_deal_that_was_never_winnable_offers_no_way_back(board):
    board.set(outlook=True)
    board.link("classic", "4", "D D").menu("Can I still win?")
    expect(says(board, "unwinnable")).to_contain_text("from the start")
    expect(board.find(".cf-outlook")).to_contain_text("from the start")
    expect(board.element.get_by_role("button", name="Take me back")).to_have_count(0)


def test_a_stuck_game_goes_back_only_if_it_could_be_won(board):
    board.link(*STUCK).tool("Hint")
    bar = says(board, "stuck")
    never = finish(review(game_of(*STUCK))).finding == "never_winnable"
    expect(bar.get_by_role("button", name="Take me back")).to_have_count(int(not never))
    expect(bar.get_by_role("button", name="Deal a winnable game")).to_have_count(int(never))


def test_a_longer_search_that_fails_too_is_still_unknown(board):
    limit_searches(board.link("classic", "777"), longer=1e-7)
    board.menu("Can I still win?")
    expect(says(board, "unknown")).to_contain_text("may or may not be winnable")
    board.button("Search longer").click()
    expect(says(board, "unknown")).to_contain_text("Still unknown")
    expect(board.element.get_by_role("button", name="Search longer")).to_have_count(0)
    board.set(outlook=True)
    expect(board.find(".cf-outlook")).to_have_text(re.compile("^Unknown"))


def test_a_review_that_stays_undecided_accuses_nobody(board):
    limit_searches(board.link(*baseline_game(20)), longer=1e-7)
    board.menu("Review this game")
    finds(board, "undecided")
    board.button("Search longer").click()
    expect(board.element.get_by_role("button", name="Search longer")).to_have_count(0)
    expect(finds(board, "undecided")).not_to_contain_text(re.compile("mistake|Losing move"))


def choose(board, name):
    board.menu("Choose a game").get_by_role("button", name=name).click()


def test_closing_cancels_a_search_for_a_deal(board):
    board.link("hard", "1").element.evaluate(HOLD, "medium")
    choose(board, "Winnable: medium")
    board.page.keyboard.press("Escape")
    expect(board.find("dialog")).to_have_count(0)
    board.page.evaluate("release()")
    board.page.wait_for_timeout(600)
    assert board.view["deal"] == "1"
    expect(board.find(".cf-notices")).not_to_contain_text("Finding")


def test_a_rare_grade_offers_another_and_the_latest_choice_wins(board):
    board.link("classic", "1").element.evaluate(HOLD, "medium")
    choose(board, "Winnable: medium")
    board.element.get_by_role("button", name=re.compile("one instead")).click()
    expect(board.find(".cf-deal")).to_contain_text(re.compile("easy|hard"), timeout=30_000)
    deal = board.view["deal"]
    board.page.evaluate("release()")
    board.page.wait_for_timeout(600)
    assert board.view["deal"] == deal


def test_where_there_are_only_easy_deals_the_player_is_told(board):
    choose(board.link("storehouse", "1"), "Winnable: hard")
    expect(board.find(".cf-notices")).to_contain_text("so here is an easy one", timeout=30_000)
    expect(board.find(".cf-deal")).to_contain_text("Winnable, easy")


def test_the_deal_of_the_day_resumes_counts_once_and_is_named(board):
    choose(board.link("classic", "1"), "Deal of the day")
    expect(board.find(".cf-deal")).to_have_text(re.compile("^Deal of the day"), timeout=30_000)
    board.click("stock")
    daily = record(board)["id"]
    board.tool("New Game")
    expect(board.menu("Saved games")).to_contain_text("Deal of the day")
    board.page.keyboard.press("Escape")
    for _ in range(2):
        choose(board, "Deal of the day")
        expect(board.find("dialog")).to_have_count(0, timeout=30_000)
        assert (record(board)["id"], board.line) == (daily, "D")
    board.click("stock")
    tally = "async () => (await gameModule('mount.js')).readStatistics().get('classic')"
    assert board.page.evaluate(tally)["played"] == 1
