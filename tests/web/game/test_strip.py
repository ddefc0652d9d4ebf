import pytest
from playwright.sync_api import expect

from canfield import card_text
from support.board import game_of

PASS = " ".join("D" * 13)
TALON = [card_text(card) for card in game_of("classic", 1).position.stock]


def seen(board):
    return board.find("[data-seen]").evaluate_all("all => all.map((card) => card.dataset.seen)")


def ringed(board):
    return board.find(".cf-ringed").evaluate_all("all => all.map((card) => +card.dataset.place)")


def card(board, at):
    return board.find(f'.cf-strip [data-place="{at}"]')


def test_the_switch_is_remembered_and_the_strip_shows_only_what_was_seen(board):
    board.link("classic", "1")
    expect(board.find(".cf-strip")).to_have_count(0)
    board.element.get_by_role("switch", name="Stock strip").click()
    board.play("D D")
    expect(board.find("[data-seen]")).to_have_count(6)
    assert seen(board) == TALON[:6]
    markup = board.find(".cf-strip").evaluate("strip => strip.outerHTML")
    assert not any(code in markup for code in TALON[6:])

    card(board, 14).click()
    assert board.line == "D D D D D"
    expect(board.find("[data-seen]")).to_have_count(15)
    assert board.tool("Undo")["line"] == "D D"
    assert not board.element.evaluate("async (e) => (await e.whenReady()).session.game.assisted")

    board.link("classic", "2")
    expect(board.element.get_by_role("switch")).to_be_checked()
    expect(board.find(".cf-strip button")).to_have_count(34)
    board.link("hard", "2")
    expect(board.find(".cf-strip, [role=switch]:visible")).to_have_count(0)


def test_hover_focus_and_a_held_finger_preview_without_drawing(board):
    board.mount(deal="1", moves=PASS, strip="")
    expect(board.find("[data-seen]")).to_have_count(34)
    shifted = [2, 4, *range(6, 34, 3)]
    card(board, 5).hover()
    assert ringed(board) == shifted
    board.page.mouse.move(0, 0)
    assert ringed(board) == []

    box, touch = card(board, 5).bounding_box(), board.page.context.new_cdp_session(board.page)
    point = {"x": box["x"] + 5, "y": box["y"] + 5}
    touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [point]})
    expect(board.find(".cf-ringed")).to_have_count(len(shifted))
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(board.find(".cf-ringed")).to_have_count(0)
    assert board.line == PASS

    card(board, 0).focus()
    for key in ("ArrowDown", "ArrowDown"):
        board.page.keyboard.press(key)
    assert ringed(board) == shifted
    assert "comes up in 2 draws" in card(board, 5).get_attribute("aria-label")
    board.page.keyboard.press("Enter")
    assert board.line == f"{PASS} D D"
    expect(card(board, 5)).to_have_attribute("aria-current", "true")
    expect(card(board, 5)).to_be_focused()
    card(board, 6).click()
    expect(board.find(".cf-notice:visible")).to_contain_text("buried")


def test_a_finger_that_just_misses_a_tall_card_still_draws_to_it(board):
    board.page.set_viewport_size({"width": 320, "height": 568})
    board.mount(deal="1", moves=PASS, strip="")
    expect(board.find("[data-seen]")).to_have_count(34)

    def tap(at, across):
        box = card(board, at).bounding_box()
        board.page.touchscreen.tap(box["x"] + across * box["width"], box["y"] + box["height"] / 2)

    tap(4, across=0.3)
    expect(board.find(".cf-notice:visible")).to_contain_text("buried")
    assert board.line == PASS
    tap(7, across=0.8)
    expect(card(board, 8)).to_have_attribute("aria-current", "true")


@pytest.mark.parametrize("size", [(320, 568), (844, 390)])
def test_the_strip_fits_a_phone_and_leaves_the_board_still(board, size):
    board.page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
    board.mount(deal="1", strip="")
    felt = board.find(".cf-board").bounding_box()
    board.play("D D")
    expect(board.find("[data-seen]")).to_have_count(6)
    assert board.find(".cf-board").bounding_box() == felt
    boxes = board.find(".cf-strip button").evaluate_all(
        "all => all.map((card) => card.getBoundingClientRect().toJSON())"
    )
    assert all(box["left"] >= 0 and box["right"] <= size[0] for box in boxes)
    assert all(felt["y"] + felt["height"] <= box["top"] < size[1] - 20 for box in boxes)


def test_a_review_shows_the_strip_of_the_position_on_the_board(board):
    board.link("classic", "1", "D D D")
    board.menu("Review this game")
    expect(board.find("[data-seen]")).to_have_count(9)
    board.button("Previous move").click()
    expect(board.find("[data-seen]")).to_have_count(6)
    board.page.keyboard.press("Escape")
    expect(board.find(".cf-strip")).to_have_count(0)


def test_an_example_says_so_and_offers_the_way_back(board):
    board.mount(rules="hard", deal="7").play("D")
    expect(board.find(".cf-header")).to_contain_text("not counted")
    expect(board.button("Back to the example")).to_have_count(0)
    assert board.tool("New Game")["deal"] != "7"
    board.button("Back to the example").click()
    expect(board.button("Back to the example")).to_have_count(0)
    assert (board.view["deal"], board.line) == ("7", "D")


def test_a_link_to_a_random_deal_deals_afresh_and_is_then_resumed(board):
    last = board.link("hard").click("stock")["deal"]
    fresh = board.link("hard", "random").view
    assert (fresh["rules"], fresh["moves"]) == ("hard", 0) and fresh["deal"] != last
    assert board.page.url.endswith("?rules=hard")
    assert board.link("hard").view["deal"] == fresh["deal"]
