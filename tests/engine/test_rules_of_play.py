"""The rules, a sentence at a time."""

import pytest

from canfield import (
    DRAW,
    HOME,
    PRESETS,
    IllegalMoveError,
    Move,
    card_text,
    legal_moves,
    numbered_deal,
    opening,
    parse_line,
    parse_move,
    parse_rules,
    play,
    replay,
    view_of,
)
from canfield.model.cards import DECK, RANK_LETTERS
from canfield.model.deals import deal_of
from canfield.model.rules import SPELLED_FROM
from support.positions import cards, laid_out

WITH_WASTE = [name for name in SPELLED_FROM if name != "hard"]
every_base = pytest.mark.parametrize("base", range(13))


def card(rank, suit):
    return RANK_LETTERS[rank % 13] + suit


def run(top, length):
    """Cards in sequence from a black one down. Past 13 cards, the colours change over."""
    return " ".join(card(top - n, ("SH", "CD")[n // 26][n % 2]) for n in range(length))


def after(position, line):
    return replay(position, parse_line(line))


def refused(position, move):
    with pytest.raises(IllegalMoveError) as error:
        play(position, parse_move(move))
    return str(error.value)


@pytest.mark.parametrize("name", WITH_WASTE)
@every_base
def test_a_dealt_card_sets_the_base_rank_and_34_are_the_stock(name, base):
    rest = [c for c in DECK if c != 26 + base]
    deal = deal_of([*rest[:13], 26 + base, *rest[13:]])
    start = opening(PRESETS[name], deal)
    assert (start.base, start.foundations) == (base, (0, 0, 1, 0))
    assert start.reserve == deal.cards[:13]
    assert start.columns == tuple((c,) for c in deal.cards[14:18])
    assert (start.stock, len(start.stock), start.waste) == (deal.cards[18:], 34, ())


def test_hard_has_no_base_card_and_35_in_the_stock():
    deal = numbered_deal(1)
    start = opening(PRESETS["hard"], deal)
    assert (start.base, start.home, len(start.stock)) == (0, 0, 35)
    assert start.columns == tuple((c,) for c in deal.cards[13:17])


def test_the_view_shows_only_the_reserves_top_card_and_none_of_the_stock():
    start = opening(PRESETS["classic"], numbered_deal(1))
    hidden = start._replace(reserve=(*start.stock[:12], start.reserve[-1]), stock=start.stock[::-1])
    assert view_of(hidden) == view_of(start)
    assert view_of(start)[2:4] == (start.reserve[-1], 13)


@every_base
def test_foundations_build_up_by_suit_from_the_base_rank_through_king_and_ace(base):
    hearts = [card(base + n, "H") for n in range(13)]
    position = laid_out(base=base, reserve=" ".join(reversed(hearts)))
    for count, name in enumerate(hearts):
        for other in hearts[count + 1 :]:
            assert refused(position._replace(reserve=cards(other)), f"{other}-F")
        position = after(position, f"{name}-F")
        assert position.foundations == (0, 0, count + 1, 0)


@every_base
@pytest.mark.parametrize("name", WITH_WASTE)
def test_columns_build_down_in_alternating_colours_and_wrap(name, base):
    on_base = name in ("classic", "draw-one", "casino")
    for host in DECK:
        position = laid_out(name, base, columns=[card_text(host)])
        fits = {
            card_text(c)
            for c in DECK
            if c != host and Move(c, 0) in legal_moves(position._replace(waste=(c,)))
        }
        suits = "CS" if card_text(host)[1] in "DH" else "DH"
        expected = {card(host - 1, suit) for suit in suits}
        assert fits == (expected if on_base or host % 13 != base else set())


def test_hard_does_not_wrap():
    position = laid_out("hard", reserve="KH", columns=["AS"])
    assert refused(position, "KH-1") == "Nothing is built on an Ace, so a King has no card to go on"


@every_base
def test_a_classic_column_grows_past_13_cards_and_moves_as_one(base):
    long = run(base + 3, 20).split()
    position = laid_out(
        base=base, reserve=" ".join(reversed(long[1:])), columns=[long[0], card(base + 4, "D")]
    )
    position = after(position, " ".join(f"{name}-1" for name in long[1:]))
    assert position.columns[0] == cards(" ".join(long))
    assert after(position, f"{long[0]}-2").columns[1][1:] == position.columns[0]


@pytest.mark.parametrize(
    ("name", "may_move"),
    [("classic", "9S 8H 7S"), ("research", "9S 8H 7S"), ("whole-pile", "9S"), ("hard", "7S")],
)
def test_what_moves_between_columns(name, may_move):
    position = laid_out(name, columns=["9S 8H 7S", "TD", "9C", "8D"])
    moving = {move.card for move in legal_moves(position)}
    assert moving & set(position.columns[0]) == set(cards(may_move))


def test_only_a_top_card_goes_home_and_it_never_comes_back():
    position = laid_out(base=8, columns=["9S 8H", "TD"], home=(1, 0, 0, 0))
    assert refused(position, "9S-F") == "Only a column's top card can go home"
    assert refused(position, "9C-2") == "A card that is home stays home"


def test_no_card_goes_home_by_force():
    position = after(laid_out(columns=["AS", "2H"], stock="AH"), "D AS-2")
    assert (position.home, position.waste) == (0, cards("AH"))


def test_52_cards_home_wins():
    position = laid_out(columns=["KS"], home=(13, 13, 13, 12))
    assert not position.won
    assert after(position, "KS-F").won


def test_a_draw_turns_three_with_the_third_on_top_and_only_that_one_plays():
    position = after(laid_out(stock="AC AD AH 5S 6S"), "D")
    assert view_of(position).fan == cards("AC AD AH")
    assert [move for move in legal_moves(position) if move.to == HOME] == [parse_move("AH-F")]
    assert refused(position, "AD-F") == "Only the top card of the waste can be played"
    assert after(position, "D").waste == cards("AC AD AH 5S 6S")


def test_with_the_stock_empty_the_same_action_turns_the_waste_over_and_draws_nothing():
    start = laid_out(stock="2C 3D 4H 5S")
    assert after(start, "D D D") == start
    assert refused(laid_out(), "D") == "The stock is spent"


@pytest.mark.parametrize(("text", "passes"), [("casino", 1), ("classic,redeals=3,draw=1", 4)])
def test_redeals_run_out(text, passes):
    position = after(laid_out(parse_rules(text), stock="2C 3D"), "D D" + " D D D" * (passes - 1))
    assert refused(position, "D") == "No redeals are left"


def test_draw_one_shows_one_card():
    assert view_of(after(laid_out("draw-one", stock="2C 3D 4H"), "D D")).fan == cards("3D")


@pytest.mark.parametrize("name", WITH_WASTE)
@pytest.mark.parametrize("move", ["AS-F", "AS-2"])
def test_an_emptied_column_takes_the_reserves_top_card_in_the_same_move(name, move):
    position = after(laid_out(name, reserve="5C 9D", columns=["AS", "2H"]), move)
    assert (position.columns[0], position.reserve) == (cards("9D"), cards("5C"))


@pytest.mark.parametrize("name", WITH_WASTE)
@pytest.mark.parametrize("rank", range(13))
def test_once_the_reserve_is_gone_any_rank_from_the_waste_starts_a_column(name, rank):
    position = laid_out(name, waste=card(rank, "C"))
    assert after(position, f"{card(rank, 'C')}-3").columns[2] == position.waste


def test_only_research_lets_a_column_card_start_a_column():
    assert after(laid_out("research", columns=["9S 8H 7S"]), "8H-2").columns[1] == cards("8H 7S")
    for name in ("classic", "whole-pile"):
        assert "from the waste" in refused(laid_out(name, columns=["9S 8H"]), "9S-2")


def test_hard_has_no_refill_and_only_a_king_fills_a_column():
    position = after(laid_out("hard", reserve="QD KD", columns=["AS", "5C KH", "7C"]), "AS-F")
    assert (position.columns[0], len(position.reserve)) == ((), 2)
    assert after(position, "KD-1").columns[0] == cards("KD")
    assert after(position, "KH-1").columns[0] == cards("KH")
    assert refused(position, "7C-1") == "Only a King can fill an empty column"


def test_hard_deals_onto_each_column_from_the_left_and_the_ninth_deal_has_three():
    start = opening(PRESETS["hard"], numbered_deal(1))._replace(columns=((), (), (), ()))
    end = replay(start, [DRAW] * 9)
    assert end.columns == tuple(start.stock[n::4] for n in range(4))
    assert [len(column) for column in end.columns] == [9, 9, 9, 8]
    assert (end.waste, refused(end, "D")) == ((), "The stock is spent")


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("6S-1", "A black 6 needs a red 7"),
        ("KH-1", "A red King needs a black Ace"),
        ("6S-F", "Foundations start with an 8"),
        ("KH-F", "The 9♥ goes home first"),
        ("7C-1", "The 7♣ is already in that column"),
        ("2D-1", "The 2♦ is not in view"),
        ("3D-1", "The 3♦ is not in view"),
    ],
)
def test_a_refusal_says_why_and_gives_no_hidden_card_away(move, reason):
    position = laid_out("classic", 7, "2D 6S", ["7C", "KH"], (0, 0, 1, 0), stock="3D")
    assert refused(position, move) == reason


def test_an_illegal_move_in_a_line_is_named_by_its_number():
    with pytest.raises(IllegalMoveError, match=r"^move 2 \(5S-F\): Foundations start with an Ace"):
        after(laid_out(stock="5S"), "D 5S-F")


def test_a_win_may_need_building_on_a_base_card():
    deal = deal_of(
        cards(
            "JS 6D 2D 7S TH 3H 9S 7C 5H QH QD 9D JD 6H 8S 7D 2C AH 2H 9H JH AC 4S 8H TC 4D QS "
            "5S 5C 8C 3S 4C KD 2S KS 3D KC 8D QC 9C AD 5D 6C 7H JC TS AS KH TD 3C 4H 6S"
        )
    )
    line = "7D-1 AH-3 8S-4" + " D" * 9 + " JC-1 7H-F 6C-F D D D 6S-4 D D D 8H-F" + " D" * 11
    line += " TC-2 9D-2 5H-2"
    assert after(opening(PRESETS["classic"], deal), line).columns[1][-2:] == cards("6S 5H")
    with pytest.raises(IllegalMoveError, match=r"5H-2.*Nothing is built on a 6"):
        after(opening(PRESETS["research"], deal), line)
