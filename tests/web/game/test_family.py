"""What the family's games add to the board."""

from canfield import PRESETS, card_text, legal_moves, line_text, numbered_deal
from canfield.model.position import comes_back
from support.positions import random_game


def first_card_back(rules):
    """A deal, a line, and a move that then takes a card back from a foundation."""
    for number in range(1, 100):
        line = []
        for position, move in random_game(rules, number, 40):
            for back in legal_moves(position):
                if comes_back(position, back):
                    return number, line_text(line), back
            line.append(move)
    raise AssertionError("no card came back")


def test_a_card_comes_back_from_its_foundation(board):
    number, line, (card, to) = first_card_back(PRESETS["aisleriot"])
    board.link("aisleriot", str(number), line)
    view = board.drag(card_text(card), f"column-{to + 1}")
    assert view["played"] == [f"{card_text(card)}-{to + 1}"]
    assert "back from its foundation" in view["say"]


def test_only_the_top_of_an_open_reserve_plays(board):
    board.link("superior", "1")
    assert board.click(card_text(numbered_deal(1).cards[3]))["event"] == "refused"


def test_casino_alone_shows_points(board):
    score = board.page.locator("[data-figure=score]")
    board.link("casino", "86")
    assert score.inner_text().split()[-1] == "−45"
    board.click("QD")
    assert score.inner_text().split()[-1] == "−40"
    board.link("draw-one", "86")
    assert score.is_hidden()
