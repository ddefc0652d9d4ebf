from canfield.bridge.attempts import attempt
from support.board import game_of


def plays(rules, line, start):
    return attempt(game_of(rules, 1, line), {"moves": start})["plays"]


def test_an_attempt_is_the_cards_moved_since_the_start():
    assert plays("classic", "3C-4 D D", 1) == []
    first, second = plays("classic", "D 3C-4 6S-3", 0)
    assert first == {
        "move": "3C-4",
        "idea": "3C-build",
        "lasts": True,
        "isDirect": True,
        "isLatest": False,
    }
    assert (second["isDirect"], second["isLatest"]) == (False, True)


def test_draws_that_pass_cards_by_make_a_play_indirect():
    assert not plays("classic", "D 6S-3 D 3C-4", 2)[0]["isDirect"]


def test_a_deal_onto_the_columns_is_a_play():
    assert [play["idea"] for play in plays("hard", "D", 0)] == ["D"]


def test_the_stock_must_be_seen_before_the_first_card_moves():
    def has_looked(line):
        return attempt(game_of("classic", 1, line), {"moves": 0})["hasLooked"]

    assert has_looked("D " * 12 + "3C-4")
    assert not has_looked("D " * 11) and not has_looked("3C-4" + " D" * 12)
