import pytest
from playwright.sync_api import expect

from canfield import PRESETS, line_text, move_text
from canfield.model.deals import deal_text
from support.axe import violations
from support.board import game_of, piles_of
from support.coach import baseline_game, finds, limit_searches, record, says
from support.known_games import CLASSIC_WIN, STUCK
from support.planted import planted_games

SPILLS = """element => {
    const box = element.getBoundingClientRect();
    const shown = [...element.querySelectorAll(".cf-dock button")].filter((b) => b.offsetWidth);
    const rects = shown.map((each) => each.getBoundingClientRect());
    const meet = (a, b) => a !== b && a.left < b.right - 1 && b.left < a.right - 1
        && a.top < b.bottom - 1 && b.top < a.bottom - 1;
    const spills = (a) => a.right > box.right || a.bottom > box.bottom
        || rects.some((b) => meet(a, b));
    return shown.filter((_, i) => spills(rects[i])).map((each) => each.textContent);
}"""


def test_the_review_marks_a_planted_move_and_retries_from_before_it(board):
    game, planted = next(planted_games(PRESETS["classic"], range(30)))
    board.link("classic", deal_text(game.deal), line_text(game.line)).menu("Review this game")
    review = board.find(".cf-review")
    expect(review).to_contain_text(f"at move {planted}.", timeout=30_000)
    card = move_text(game.line[planted - 1])[:2]
    expect(board.find(".cf-shows-loss .cf-hinted").first).to_have_attribute("data-card", card)
    assert board.line == line_text(game.line)
    game.go_to(planted - 1)
    assert board.piles == piles_of(game)

    board.button("Winning move").click()
    expect(board.find(".cf-shows-loss")).to_have_count(0)
    expect(board.find(".cf-hinted-target")).to_have_count(1)
    board.button("Retry").click()
    expect(review).to_have_count(0)
    assert board.line == line_text(game.line)
    assert record(board)["assisted"]
    board.menu("Can I still win?")
    says(board, "winnable")


@pytest.mark.parametrize(
    ("game", "finding"),
    [
        (baseline_game(6), "mistake"),
        (baseline_game(7), "bad_luck"),
        (baseline_game(4), "never_winnable"),
    ],
)
def test_after_a_loss_the_player_learns_whether_it_was_luck_or_play(board, game, finding):
    board.link(*game).menu("Review this game")
    finds(board, finding)


def test_the_timeline_steps_through_a_won_game_and_leaves_it_as_it_was(board):
    rules, deal, line = CLASSIC_WIN
    board.link(rules, deal, line).find(".cf-outcome").get_by_role("button", name="Review").click()
    review = finds(board, "won")
    review.get_by_role("slider").press("Home")
    for _ in range(3):
        board.button("Next move").click()
    expect(review).to_contain_text("3. Q♦ home")
    expect(review).to_contain_text("Home 2")
    expect(review.locator(".cf-readout-chances")).to_contain_text("%", timeout=30_000)
    assert board.piles == piles_of(game_of(rules, deal, "D 3C-4 QD-F"))
    assert board.click("stock")["line"] == line
    board.button("Close the review").click()
    assert board.piles == piles_of(game_of(*CLASSIC_WIN))
    assert not record(board)["assisted"]


def test_a_stretch_beyond_the_limit_is_undecided(board):
    limit_searches(board.link(*baseline_game(8)))
    board.menu("Review this game")
    review = finds(board, "undecided")
    review.get_by_role("slider").press("Home")
    expect(review.locator(".cf-readout-verdict")).to_have_text("undecided")
    assert review.locator(".cf-chart-undecided").get_attribute("d")
    board.button("Search longer").click()
    expect(review).to_contain_text("at move", timeout=30_000)


def test_a_link_shares_the_review(board):
    game = baseline_game(6)
    board.link(*game).menu("Review this game")
    finds(board, "mistake")
    board.button("Share").click()
    expect(board.find(".cf-notices")).to_contain_text("copied")
    link = board.page.evaluate("navigator.clipboard.readText()")
    board.mount(link[link.index("?") :], address="")
    finds(board, "mistake")
    assert board.line == game[2]
    board.page.keyboard.press("Escape")
    assert "review" not in board.page.url


@pytest.mark.parametrize(("width", "height", "scheme"), [(316, 240, "light"), (320, 568, "dark")])
def test_every_screen_fits_and_axe_finds_nothing(board, width, height, scheme):
    def check():
        assert violations(board.page, "canfield-game") == []
        assert board.element.evaluate(SPILLS) == []

    board.page.set_viewport_size({"width": width, "height": height})
    board.page.emulate_media(color_scheme=scheme)
    board.set(outlook=True)
    board.mount(deal=STUCK[1], play="./", tips="../tips/").tool("Hint")
    says(board, "hint")
    check()
    board.link(*baseline_game(6)).menu("Review this game")
    finds(board, "mistake")
    expect(board.button("Find a better move")).to_be_visible(timeout=30_000)
    check()
    board.page.keyboard.press("Escape")
    expect(board.menu("Your own deal")).to_be_visible()
    check()


def test_pressing_review_again_while_it_loads_still_opens_it(board):
    board.link(*baseline_game(6)).button("Review").evaluate("it => (it.click(), it.click())")
    finds(board, "mistake")
