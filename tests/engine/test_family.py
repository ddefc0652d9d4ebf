"""The rules that the family adds."""

import json

import pytest

from canfield import (
    PRESETS,
    Game,
    IllegalMoveError,
    legal_moves,
    line_text,
    numbered_deal,
    opening,
    parse_line,
    parse_move,
    play,
    rank_of,
    replay,
    status_of,
    view_of,
)
from canfield.model.rules import FAMILY, FIRST_OPTIONS, SPELLED_FROM
from canfield.players.memory import Memory
from canfield.players.tips.remembered_view import look_at
from canfield.playing.automatic import safe_line
from canfield.text.rule_sets import rules_label, rules_sentences
from support.positions import cards, laid_out

DEAL = numbered_deal(1)


@pytest.mark.parametrize(("name", "base"), [("storehouse", 1), ("acme", 0)])
def test_cards_that_start_home_leave_the_rest_in_order(name, base):
    start = opening(PRESETS[name], DEAL)
    assert (start.base, start.foundations, len(start.reserve)) == (base, (1, 1, 1, 1), 13)
    rest = [card for card in DEAL.cards if rank_of(card) != base]
    assert [*start.reserve, *(card for (card,) in start.columns), *start.stock] == rest


def test_chameleon_deals_twelve_and_three():
    start = opening(PRESETS["chameleon"], DEAL)
    assert (start.reserve, start.base) == (DEAL.cards[:12], rank_of(DEAL.cards[12]))
    assert (len(start.columns), start.stock) == (3, DEAL.cards[16:])


@pytest.mark.parametrize(
    ("name", "moves"),
    [
        ("pysol", "9C-2 7S-3"),
        ("aisleriot", "9C-2 7S-3 8H-4"),
        ("rainbow", "9C-2 7S-3 8D-4 9S-2"),
        ("acme", ""),
    ],
)
def test_what_moves_between_columns(name, moves):
    position = laid_out(name, columns=["9C 8H 7S", "TH", "8D", "9S"])
    both = "" if name in ("rainbow", "acme") else " 8D-4 9S-2"
    assert set(legal_moves(position)) == set(parse_line(moves + both))


@pytest.mark.parametrize(
    ("name", "move", "reason"),
    [
        ("pysol", "8H-3", "top card or the whole column"),
        ("storehouse", "7S-2", "The 7♠ goes only on the 8♠"),
        ("rainbow", "7S-2", "A 7 needs an 8"),
        ("chameleon", "7S-4", "no column 4"),
        ("superior", "4D-2", "top card of the reserve"),
        ("pysol", "3C-2", "stays home"),
        ("aisleriot", "2C-2", "Only a foundation's top card"),
        ("aisleriot", "AD-2", "starts a foundation stays home"),
    ],
)
def test_refusals(name, move, reason):
    position = laid_out(name, 0, "4D 5D", ["9C 8H 7S", "TH", "9S"], home=(3, 1, 0, 0))
    with pytest.raises(IllegalMoveError, match=f"(?i){reason}"):
        play(position, parse_move(move))


def test_a_card_that_can_only_come_back_and_go_home_is_no_progress():
    position = laid_out("aisleriot", 0, "QS", ["4H", "9S", "9C", "6D"], home=(3, 0, 0, 0))
    back = play(position, parse_move("3C-1"))
    assert (back.columns[0], back.foundations) == (cards("4H 3C"), (2, 0, 0, 0))
    assert status_of(position) == "circling"


def test_a_host_is_not_safe_while_its_guests_may_come_back_for_theirs():
    layout = dict(columns=["4S"], home=(1, 3, 3, 3))
    assert line_text(safe_line(laid_out("pysol", **layout))) == "4S-F"
    assert not safe_line(laid_out("aisleriot", **layout))


def test_an_open_reserve_is_seen_and_never_refills():
    start = opening(PRESETS["superior"], DEAL)
    assert view_of(start).reserve == start.reserve
    assert view_of(opening(PRESETS["pysol"], DEAL)).reserve == start.reserve[-1:]
    assert sorted(Memory([view_of(start)]).unseen) == sorted(start.stock)
    position = laid_out("superior", reserve="4D 5D", columns=["AS", "9C", "9S", "9H"])
    assert replay(position, parse_line("AS-F")).columns[0] == ()


def test_each_preset_is_called_by_its_name():
    assert [rules_label(rules).lower() for rules in FAMILY.values()] == list(FAMILY)


def test_the_first_presets_saves_list_no_later_option():
    for name in SPELLED_FROM:
        assert tuple(json.loads(Game(PRESETS[name], DEAL).save())["rules"]) == FIRST_OPTIONS


@pytest.mark.parametrize(("name", "ending"), [("acme", "same suit."), ("storehouse", "on an Ace.")])
def test_the_rules_do_not_offer_to_build_on_cards_that_start_home(name, ending):
    assert rules_sentences(PRESETS[name])[2].endswith(ending)


def test_an_open_reserve_stays_in_every_copy_of_a_view():
    game = Game("superior", 3)
    view = game.view
    copies = view._replace(moves=()), look_at(view, (), False).with_moves(()), type(view)(*view)
    assert [copy.reserve for copy in copies] == [game.position.reserve] * 3
    assert Game("classic", 3).view._replace(moves=()).reserve == game.position.reserve[-1:]
