import pytest
from playwright.sync_api import expect

from canfield.model.cards import RANK_LETTERS
from canfield.text.card_names import RANK_WORDS
from support.board import game_of, piles_of, steps_of
from support.known_games import CIRCLING, CLASSIC_WIN, HARD_WIN, STUCK, but_last, stacked


def assert_won(board):
    assert sum(len(cards) for name, cards in board.piles.items() if "foundation" in name) == 52
    expect(board.find(".cf-outcome")).to_contain_text("You won!")
    expect(board.find("[data-figure=home]")).to_contain_text("52/52")


def test_a_win_by_touch(board):
    rules, deal, line = HARD_WIN
    board.page.set_viewport_size({"width": 320, "height": 568})
    board.link(rules, deal).play(line, board.touch)
    assert_won(board)


def test_a_win_by_dragging(board):
    rules, deal, line = CLASSIC_WIN
    board.set(autoFinish=False)
    board.link(rules, deal)
    for card, pile in steps_of(line):
        board.drag(card, pile) if card else board.click(pile)
    assert board.line == line
    assert_won(board)


def test_a_tap_prefers_home_to_a_column(board):
    board.link("classic", stacked("8H 8D", "7H", "9S 2C 9C 4C"))
    assert board.click("8H")["played"] == ["8H-F"]
    assert board.click("8D")["played"] == ["8D-1"]
    assert board.click("8D")["played"] == ["8D-3"]


def test_one_touch_is_one_move(board):
    board.link("classic", stacked("8H 9H TH", "7H"))
    board.touch("8H")
    board.touch("stock")
    board.page.wait_for_timeout(400)  # A browser's mouse events follow a touch by up to 300 ms.
    assert board.line == "8H-F D"


def test_a_dragged_group_shows_its_targets_and_the_reserve_refills_in_the_same_step(board):
    deal = stacked("8D 2H", "5H", "9S TH TD 4C")
    board.link("classic", deal, "8D-1")
    mouse = board.page.mouse
    mouse.move(*board.centre("9S"))
    mouse.down()
    mouse.move(*board.centre("TD"))
    targets = board.find(".cf-selected-target")
    assert [target.get_attribute("data-card") for target in targets.all()] == ["TH", "TD"]
    mouse.up()
    assert board.piles["column-3"] == ["TD", "9S", "8D"]
    assert board.piles["column-1"] == ["2H"]
    board.tool("Undo")
    assert board.piles == piles_of(game_of("classic", deal, "8D-1"))


def test_a_refused_move_says_why_and_the_card_goes_back(board):
    board.link("classic", stacked("6S", "2H", "9S TH TD 4C"))
    board.drag("6S", "column-1")
    expect(board.find(".cf-notice:visible")).to_have_text("A black 6 needs a red 7")
    assert board.card("6S").locator(".cf-face").bounding_box() == board.card("6S").bounding_box()
    board.drag("6S", "foundation-S")
    expect(board.find(".cf-notice:visible")).to_have_text("Foundations start with a 2")
    assert board.line == ""


def test_without_one_tap_a_card_waits_for_its_destination(board):
    board.link("classic", stacked("8H", "7H", "9S 2C 9C 4C"))
    board.set(oneTap=False)
    assert board.click("8H")["line"] == ""
    expect(board.find(".cf-selected-target")).to_have_count(3)
    board.click("8H")
    expect(board.find(".cf-selected-target")).to_have_count(0)
    board.click("8H")
    assert board.click("column-3")["line"] == "8H-3"


@pytest.mark.parametrize("base", range(13))
def test_foundations_show_the_base_rank_and_ranks_wrap(board, base):
    letter = RANK_LETTERS[base]
    hearts = [RANK_LETTERS[(base + step) % 13] + "H" for step in range(13)]
    board.link("classic", stacked(" ".join(hearts[1:]), hearts[0], "AS KD 5C 5S"))
    empty = board.pile("foundation-S")
    expect(empty).to_have_accessible_name(
        f"Spades foundation, empty, starts with the {RANK_WORDS[base]}"
    )
    expect(empty.locator(f'[data-shape="rank-{letter}"]')).to_be_visible()
    for _ in hearts[1:]:
        board.click("reserve")
    board.drag("KD", "column-1")
    assert board.piles["foundation-H"] == hearts
    assert board.piles["column-1"] == ["AS", "KD"]


def test_labels_and_rules_text_follow_the_options(board):
    board.link("classic,draw=2,redeals=1", "7")
    expect(board.find(".cf-rules")).to_have_text("Classic, draw two, one redeal")
    expect(board.find(".cf-redeals")).to_contain_text("1")
    assert len(board.click("stock")["piles"]["waste"]["cards"]) == 2
    expect(board.pile("stock").locator(".cf-count b")).to_have_text("32")
    expect(board.menu("Rules")).to_contain_text("Draw two cards at a time")


def test_the_waste_turns_over_in_one_step_until_the_redeals_run_out(board):
    board.link("classic,redeals=1", "1", "D " * 12)
    expect(board.pile("stock")).to_have_accessible_name(
        "Stock, empty, 1 redeal left: turn the waste over"
    )
    assert board.click("stock")["piles"]["stock"]["hidden"] == 34
    assert board.tool("Undo")["moves"] == 12
    board.link("classic,redeals=1", "1", "D " * 25)
    assert board.click("stock")["say"] == "No redeals are left"


def test_safe_moves_spare_a_draw_three_waste_and_undo_with_their_move(board):
    deal = stacked("AS 9H", "AH", "5C 5S 9C 9S", "4C 4S AD")
    board.link("research", deal)
    board.set(safeMoves=True)
    assert board.click("stock")["played"] == ["D", "AS-F"]
    assert board.piles["waste"][-1] == "AD"
    assert board.tool("Undo")["line"] == ""
    assert board.tool("Redo")["line"] == "D AS-F"


def test_the_finish_plays_itself_and_is_one_step(board):
    start, _ = but_last(CLASSIC_WIN, 5)
    board.link(*start)
    assert len(board.click("7S")["played"]) == 5
    assert_won(board)
    board.find(".cf-outcome").get_by_role("button", name="Undo").click()
    assert board.line == start[2]
    expect(board.find(".cf-outcome")).to_be_hidden()


def test_stuck_waits_for_the_whole_rotation_and_offers_ways_on(board):
    start, last = but_last(STUCK, 1)
    sheet = board.link(*start).find(".cf-outcome")
    expect(sheet).to_be_hidden()
    board.play(last)
    expect(sheet).to_contain_text("No moves left")
    for name in ("Undo", "New Game"):
        expect(sheet.get_by_role("button", name=name)).to_be_visible()
    sheet.get_by_role("button", name="Restart").click()
    assert board.line == ""

    only_move_is_last = stacked("KS", "2S", "KC 5C 5S 9C", "")
    position = game_of("classic", only_move_is_last)
    assert len(position.view.moves) == 1, "the test needs a deal where only the stock can move"
    expect(board.link("classic", only_move_is_last).find(".cf-outcome")).to_be_hidden()


def test_going_in_circles_is_not_called_stuck(board):
    expect(board.link(*CIRCLING).find(".cf-outcome")).to_contain_text("Going in circles")


def test_restart_and_new_game_lose_nothing(board):
    board.link("classic", "12345").play("D D")
    assert board.tool("Restart")["line"] == ""
    board.tool("Redo")
    new = board.tool("New Game")["deal"]
    assert new != "12345"
    assert "deal=" not in board.page.url
    expect(board.find(".cf-deal")).to_have_text(f"Deal #{new} · Random")
    assert board.tool("Undo")["deal"] == "12345"
    assert board.piles == piles_of(game_of("classic", 12345, "D"))
    assert board.tool("Redo")["deal"] == new


def test_undoing_a_game_well_under_way_stops_at_its_start(board):
    board.link("classic", "12345").play("D")
    new = board.tool("New Game")["deal"]
    board.play("D D D D")
    for _ in range(6):
        board.page.keyboard.press("u")
    assert (board.view["deal"], board.line) == (new, "")


def test_rapid_taps_during_animation_lose_no_card(board):
    board.page.emulate_media(reduced_motion="no-preference")
    board.set(speed="slow")
    x, y = board.link("classic", "1").centre("stock")
    for _ in range(30):
        board.page.mouse.click(x, y)
    assert board.element.evaluate("game => game.getAnimations({ subtree: true }).length") > 0
    assert board.piles == piles_of(game_of("classic", 1, "D " * 30))


def test_reduced_motion_stops_all_animation(board):
    start, _ = but_last(CLASSIC_WIN, 5)
    board.link(*start).click("7S")
    assert board.element.evaluate("game => game.getAnimations({ subtree: true }).length") == 0


def test_a_held_press_plays_once_and_is_forgotten_if_the_game_changes(board):
    board.link("classic", "86")
    mouse = board.page.mouse
    for pressed, key, line in (("stock", None, "D"), ("3C", None, "D 3C-4"), ("stock", "u", "D D")):
        mouse.move(*board.centre(pressed))
        mouse.down()
        board.page.wait_for_timeout(150)
        if key:
            board.page.keyboard.press(key)
            assert board.line == "D"
        mouse.up()
        assert (board.line, board.piles) == (line, piles_of(game_of("classic", "86", line)))
