import re

import pytest
from playwright.sync_api import expect

from canfield import PRESETS, numbered_deal, opening, parse_deal
from canfield.coach import daily_deal, finish, review
from canfield.model.deals import cards_text, deal_text
from canfield.players import TIPS
from canfield.solver import Verdict, solve
from support.board import game_of, piles_of
from support.coach import baseline_game, limit_searches, record, says
from support.known_games import CIRCLING, CLASSIC_WIN, HARD_WIN, STUCK, but_last

# Presses Hint and plays just the move that is marked on the board, until the coach has none.
FOLLOW_HINTS = """async element => {
    const { felt, actions } = await element.whenReady();
    const seen = [];
    while (seen.length < 600 && felt.view.status !== "won") {
        await actions.all.find((action) => action.label === "Hint").run();
        while (/idle|thinking/.test(element.querySelector(".cf-coach").dataset.coach))
            await new Promise(requestAnimationFrame);
        const marked = element.querySelector(".cf-hinted-target");
        const target = marked?.closest("[data-pile]").dataset.pile;
        if (!target) break;
        const card = element.querySelector(".cf-hinted")?.dataset.card;
        seen.push(felt.view.status);
        const view = await (card ? felt.send("move", { card, to: target }) : felt.send("draw"));
        if (view.event === "refused") throw new Error(view.say);
    }
    return seen;
}"""
PLAY = """async (element, moves) => {
    const { felt } = await element.whenReady();
    for (const move of moves) await felt.send("play", { move });
}"""


@pytest.mark.parametrize(("rules", "deal"), [("classic", "4"), ("hard", "1")])
def test_following_hints_ends_and_none_is_given_for_a_dead_stock(board, rules, deal):
    statuses = board.link(rules, deal).element.evaluate(FOLLOW_HINTS)
    assert 5 < len(statuses) < 600
    assert set(statuses) == {"playing"}
    assert board.view["status"] in ("stuck", "circling")
    says(board, board.view["status"])


@pytest.mark.parametrize(("game", "state"), [(STUCK, "stuck"), (CIRCLING, "circling")])
def test_stuck_and_circling_are_told_apart_and_point_at_nothing(board, game, state):
    board.link(*game).tool("Hint")
    says(board, state)
    expect(board.find(".cf-hinted-target")).to_have_count(0)


def test_a_hint_names_the_card_it_draws_for_until_it_is_there(board):
    board.mount(rules="classic", deal="2", moves=" ".join("D" * 12), tips="../tips/")
    assert not record(board)["assisted"]
    while board.tool("Hint") and "to reach" not in says(board, "hint").inner_text():
        board.button("Play it").click()
        says(board, "idle")
    card = re.search(r"to reach the (\S+),", says(board, "hint").inner_text())[1]
    while board.find("[data-pile=stock] .cf-hinted-target").count():
        board.click("stock")
        expect(says(board, "hint")).to_contain_text(card)
    expect(board.find("[data-pile=waste] .cf-hinted")).to_have_count(1)
    page, _, slug = board.find(".cf-coach a").get_attribute("href").partition("#")
    assert page.endswith("/repo/tips/")
    assert slug in ["plan-ahead", *(tip.slug for tip in TIPS)]
    assert record(board)["assisted"]


def test_without_a_guide_a_hint_has_its_reason_and_no_link(board):
    board.link("classic", "2").tool("Hint")
    expect(says(board, "hint")).to_contain_text("costs nothing")
    expect(board.find(".cf-coach a")).to_have_count(0)


def test_peek_plays_out_a_win_that_counts_as_assisted(board):
    (rules, deal, line), _ = but_last(HARD_WIN, 14)
    board.link(rules, deal).element.evaluate(PLAY, line.split())
    board.menu("Peek")
    expect(says(board, "winnable")).to_contain_text("a win is confirmed")
    board.button("Play it out").click()
    expect(board.element).to_have_attribute("data-status", "won", timeout=30_000)
    expect(board.find(".cf-outcome")).to_be_visible()
    assert (record(board)["assisted"], record(board)["counted"]) == (True, "won")


def test_a_win_is_paused_stepped_hurried_and_skipped(board):
    def press(name):
        board.page.wait_for_timeout(400)  # Any sooner, it is taken for a double tap.
        board.button(name).click()

    board.link(*CLASSIC_WIN[:2]).menu("Peek")
    says(board, "winnable")
    board.button("Play it out").dblclick()
    press("Pause")
    board.page.wait_for_timeout(500)
    made = board.view["moves"]
    expect(says(board, "playing")).to_contain_text(f"Paused at move {made} of")
    press("Next move")
    expect(says(board, "playing")).to_contain_text(f"Paused at move {made + 1} of")
    assert board.view["moves"] == made + 1
    for name in ("Go on", "Faster", "Slower", "Skip to the end"):
        press(name)
    expect(board.element).to_have_attribute("data-status", "won", timeout=5_000)
    assert (record(board)["assisted"], record(board)["counted"]) == (True, "won")


def test_the_player_can_step_in_while_a_win_plays_out(board):
    board.link(*CLASSIC_WIN[:2]).menu("Peek")
    says(board, "winnable")
    board.button("Play it out").click()
    moves = board.tool("Undo")["moves"]
    says(board, "idle")
    board.page.wait_for_timeout(400)
    assert board.view["moves"] == moves


def test_a_limit_is_unknown_until_a_longer_search_decides(board):
    limit_searches(board.link("classic", "12345"))
    board.menu("Peek")
    expect(says(board, "unknown")).not_to_contain_text("lost")
    board.button("Search longer").click()
    says(board, "winnable")


def test_a_lost_game_goes_back_to_its_last_winnable_position(board):
    game = baseline_game(6)
    board.link(*game).menu("Can I still win?")
    says(board, "unwinnable")
    board.button("Take me back").click()
    says(board, "winnable")
    assert board.view["moves"] == finish(review(game_of(*game))).losing_move - 1
    assert board.view["canRedo"]


def test_a_deal_that_was_never_winnable_offers_one_that_is(board):
    board.link("classic", "4").menu("Can I still win?")
    expect(says(board, "unwinnable")).to_contain_text("from the start")
    board.button("Deal a winnable game").click()
    expect(board.find(".cf-deal")).to_contain_text("Winnable, medium", timeout=30_000)


def test_the_live_outlook_is_off_until_asked_for_and_follows_the_moves(board):
    rules, deal, line = baseline_game(6)
    losing = finish(review(game_of(rules, deal, line))).losing_move
    moves = line.split()
    board.link(rules, deal, " ".join(moves[: losing - 1]))
    outlook = board.find(".cf-outlook")
    expect(outlook).to_be_hidden()
    board.menu("Settings").get_by_label("Show if I can still win").check()
    board.page.keyboard.press("Escape")
    expect(outlook).to_have_attribute("data-outlook", "winnable")
    board.play(moves[losing - 1])
    expect(outlook).to_have_attribute("data-outlook", "unwinnable")
    outlook.get_by_role("button", name="Take me back").click()
    expect(outlook).to_have_attribute("data-outlook", "winnable")
    assert record(board)["assisted"]


@pytest.mark.parametrize("rules", ["classic", "hard", "casino"])
def test_new_game_goes_on_dealing_winnable_games(board, rules):
    board.link(rules, "1").menu("Choose a game").get_by_role(
        "button", name="Winnable: hard"
    ).click()
    expect(board.find(".cf-deal")).to_contain_text("Winnable, hard", timeout=30_000)
    first = board.view["deal"]
    board.tool("New Game")
    assert any(board.page.wait_for_timeout(100) or board.view["deal"] != first for _ in range(300))
    expect(board.find(".cf-deal")).to_contain_text("Winnable, hard")
    for deal in (first, board.view["deal"]):
        assert solve(opening(PRESETS[rules], parse_deal(deal))).verdict is Verdict.WINNABLE
    assert not record(board)["assisted"]


@pytest.mark.parametrize("rules", ["classic", "hard"])
def test_the_deal_of_the_day_is_the_same_as_outside_the_browser(board, rules):
    board.link(rules, "1").menu("Choose a game").get_by_role(
        "button", name="Deal of the day"
    ).click()
    expect(board.find(".cf-deal")).to_contain_text("Deal of the day", timeout=30_000)
    day = int(board.page.evaluate("new Date().toLocaleDateString('sv').replaceAll('-', '')"))
    assert board.view["deal"] == deal_text(finish(daily_deal(PRESETS[rules], day)).deal)


def test_a_deal_of_ones_own_is_checked_kept_and_solved(board):
    cards = cards_text(numbered_deal(86).cards)
    first, second = cards.split()[:2]
    typed = cards.replace(first, second).lower()
    panel = board.link("classic", "1").menu("Your own deal")
    panel.get_by_label("The 52 cards").fill(typed)
    board.button("Play it").click()
    expect(panel.get_by_role("status")).to_contain_text(re.compile("more than once; .* is missing"))
    board.page.keyboard.press("Escape")
    assert board.view["deal"] == "1"

    text = board.menu("Your own deal").get_by_label("The 52 cards")
    expect(text).to_have_value(typed)
    text.fill(cards)
    board.button("Solve it").click()
    says(board, "winnable")
    assert board.piles == piles_of(game_of("classic", 86))


def test_a_move_cancels_a_question_and_no_stale_answer_shows(board):
    board.link("classic", "2", " ".join("D" * 12)).tool("Hint")
    says(board, "hint")
    board.element.evaluate(
        """async element => {
            const { felt, actions } = await element.whenReady();
            await felt.send("undo");
            const asked = actions.all.find((action) => action.label === "Peek").run();
            await new Promise((resolve) => setTimeout(resolve));
            await Promise.all([asked, felt.send("undo")]);
        }"""
    )
    says(board, "idle")
    expect(board.find(".cf-hinted-target")).to_have_count(0)
