"""PySolFC's game numbers. The cards are those of its own shuffles."""

import pytest

from canfield import Game, NotationError, opening, parse_deal
from canfield.model.deals import cards_text

FIRST = (
    "JD 2D 9H JC 5D 7H 7C 5H KD KC 9S 5S AD QC KH 3H 2S KS 9D QD JS AS AH 3C 4C 5C TS QH 4H AC "
    "4D 7S 3S TD 4S TH 8H 2C JH 7D 6D 8S 8D QS 6C 3D 8C TC 6S 9C 2H 6H"
)
LONG = (
    "AH 9D 7H 3D 4S JC 9S 6C 8C 3C 7S AC KD 6S 6H TD 5C 7D AS KS QH KH 4H JS TS QD 9H 3S 5D 4D "
    "6D QC TC JD 4C 5S 5H 2D 2H AD 7C 8S 8H JH 8D 3H 2S KC 2C 9C QS TH"
)


@pytest.mark.parametrize(("number", "dealt"), [(1, FIRST), (12345678901234567890, LONG)])
@pytest.mark.parametrize(
    ("rules", "home", "reserve", "columns"),
    [
        *((name, None, 13, 4) for name in ("pysol", "superior", "rainfall", "rainbow", "classic")),
        ("chameleon", None, 12, 3),
        ("storehouse", "2", 13, 4),
        ("acme", "A", 13, 4),
    ],
)
def test_each_preset_is_laid_out_as_there(number, dealt, rules, home, reserve, columns):
    cards = [card for card in dealt.split() if card[0] != home][0 if home else 1 :]
    # Read with no rules, as a link's deal is.
    position = opening(rules, parse_deal(f"pysol:{number}"))
    assert position.base == "A23456789TJQK".index(home or dealt[0])
    assert cards_text(position.reserve).split() == cards[:reserve]
    assert [cards_text(each) for each in position.columns[::-1]] == cards[reserve:][:columns]
    assert cards_text(position.stock).split() == cards[reserve + columns :]


def test_the_number_is_kept_in_a_save_however_it_was_typed():
    game = Game("chameleon", " PySol: #1234-5678-9012-3456-7890 ", "D")
    again = Game.load(game.save())
    assert again.deal == game.deal and again.position == game.position
    assert again.deal.number == "pysol:12345678901234567890"
    assert opening("chameleon", cards_text(again.deal.cards)) == opening("chameleon", again.deal)


@pytest.mark.parametrize("text", ["", "0", "1" * 21, "1.5", "-5", "x", "１"])
def test_what_is_no_game_of_theirs_is_refused(text):
    with pytest.raises(NotationError, match="up to 20 digits"):
        parse_deal(f"pysol:{text}")


def test_rules_that_they_do_not_lay_out_are_refused():
    with pytest.raises(NotationError, match="PySolFC has no game"):
        Game("hard", "pysol:1")
