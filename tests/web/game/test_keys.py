"""The game's keys work at once, on any layout, and whatever has just closed."""

from playwright.sync_api import expect

from support.hand import Hand
from support.known_games import STUCK

CONTROL = 2


def test_the_pages_game_takes_its_keys_at_once_on_any_layout(board):
    hand = Hand(board.link("classic", "86").page)
    for key, code, more, line in (
        ("в", "KeyD", {}, "D"),
        ("ц", "KeyW", {}, "D"),
        ("'", "Digit4", {}, "D 3C-4"),
        ("г", "KeyU", {}, "D"),
        ("я", "KeyZ", {"modifiers": CONTROL}, ""),
        ("d", "KeyH", {}, "D"),  # Dvorak: the letter counts, not its place.
    ):
        hand.key(key, code, **more)
        assert board.line == line, code


def test_d_draws_from_a_button_but_not_behind_a_panel(board):
    board.link("classic", "86").find(".cf-strip-switch").click()
    board.page.keyboard.press("d")
    assert board.line == "D"
    board.button("Menu").focus()
    board.page.keyboard.press("d")
    assert board.line == "D D"
    expect(board.menu("Rules")).to_be_visible()
    board.page.keyboard.press("d")
    assert board.line == "D D"


def test_the_page_keeps_its_keys_once_the_game_is_scrolled_away(board):
    board.link("classic", "86").page.evaluate("scrollTo(0, 1000)")
    board.page.keyboard.press("d")
    assert board.line == ""


def test_whatever_closes_gives_the_focus_back(board):
    def assert_has_focus():
        expect(board.find("dialog")).to_have_count(0)
        expect(board.find(":focus")).to_be_visible()

    keyboard = board.page.keyboard
    board.mount(deal=STUCK[1], moves=STUCK[2])
    board.button("Look at the cards").click()
    assert_has_focus()
    board.card("5D").focus()
    keyboard.press("g")
    expect(board.find("dialog :checked:focus")).to_be_visible()
    keyboard.press("Enter")
    assert_has_focus()
    keyboard.press("d")
    assert board.line == "D"
    for entry in ("Saved games", "Statistics", "Rules"):
        board.menu(entry).get_by_role("button", name="Close").click()
        assert_has_focus()
    board.mount(deal="nonsense").button("Dismiss").click()
    assert_has_focus()


def test_a_key_that_takes_its_own_card_off_the_board_acts_once(board):
    page = board.link("classic", "86", "D").page
    for draws in (2, 3):
        page.keyboard.press("w")
        page.keyboard.press("d")
        assert board.line.split() == ["D"] * draws
