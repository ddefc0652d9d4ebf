"""What a player chose is neither lost nor done twice."""

from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from canfield import Game
from support.hand import Hand, middle

GAMES = "Object.keys(localStorage).filter((key) => key.startsWith('canfield.game.')).length"
STEPS = "JSON.parse(localStorage['canfield.table']).steps"


@pytest.mark.parametrize("press", [Hand.tap, Hand.click])
def test_a_double_tap_presses_a_button_once_but_undo_twice(board, press):
    hand = Hand(board.page)
    board.link("classic", "86").play("D D D")
    press(hand, middle(board.button("Undo")), times=2)
    assert board.line == "D"
    hand.rest(1000)
    press(hand, middle(board.button("New Game")), times=2)
    assert board.tool("Undo")["deal"] == "86"
    assert board.page.evaluate(GAMES) == 2


def test_a_double_tap_records_one_hint_at_a_real_table(board):
    board.mount(f"?table={quote(repr(Game('classic', 86).position))}", address="")
    hand, done = Hand(board.page), board.button("I did that")
    for _ in range(2):  # The hand's clock stands still while the next hint comes.
        done.wait_for()
        hand.tap(middle(done))
        board.page.wait_for_function(f"() => {STEPS}.length > 1")
    assert board.view and board.page.evaluate(f"{STEPS}.length") == 2


def test_in_edit_a_card_replaces_the_top_of_a_closed_reserve(board):
    board.link().menu("Help at a real table")
    for part in ('[data-pick="7H"]', '[data-key="reserve"]', '[data-pick="2C"]'):
        board.find(part).click()
    for part in ('[data-key="reserve"]', '[data-pick="3C"]'):
        board.find(part).click()
    assert board.page.evaluate(f"{STEPS}.at(-1).piles.reserve") == [None] * 12 + ["3C"]


def test_a_real_table_outlasts_a_reload_and_covers_no_link(page, plain_url, stage_of):
    board = stage_of(page).open(f"{plain_url}?deal=5")
    expect(board.menu("Help at a real table")).to_be_visible()
    expect(board.reload().find(".cf-real-panel")).to_be_visible()
    assert board.open(f"{plain_url}?deal=7").tool("Restart")["deal"] == "7"
    assert not page.evaluate("sessionStorage['canfield.table-open']")


def test_back_leads_to_ones_own_game_after_a_link_and_new_game(page, plain_url, stage_of):
    board = stage_of(page).open(plain_url)
    own = board.click("stock")["deal"]
    board.open(f"{plain_url}?deal=5").tool("New Game")
    dealt = board.click("stock")["deal"]
    assert page.url.endswith(f"deal={dealt}") and dealt not in (own, "5")
    page.go_back()
    assert (board.ready().view["deal"], board.line) == (own, "D")
    page.go_forward()
    assert (board.ready().view["deal"], board.line) == (dealt, "D")


def test_a_tab_says_that_its_game_went_on_in_another(board):
    board.link().click("stock")
    board.page.evaluate("""() => {
        const key = Object.keys(localStorage).find((key) => key.startsWith("canfield.game."));
        localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key]), revision: 99 });
        dispatchEvent(new StorageEvent("storage", { key }));
    }""")
    expect(board.find(".cf-warning")).to_contain_text("another tab")
    assert board.page.evaluate(GAMES) == 2


def test_the_menu_is_grouped_and_shows_whether_sound_is_on(board):
    board.link().tool("Menu")
    expect(board.find(".cf-menu > .cf-section")).to_have_text(["Games", "Help", "Yours"])
    sound = board.element.get_by_role("switch", name="Sound")
    expect(sound).to_be_checked()
    sound.click()
    expect(sound).not_to_be_checked()


def test_a_home_screen_app_says_how_to_bring_ones_records(page, plain_url, stage_of):
    page.add_init_script("navigator.standalone = true")
    expect(stage_of(page).open(plain_url).find(".cf-warning")).to_contain_text("Export there")
