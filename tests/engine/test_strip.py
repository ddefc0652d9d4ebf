"""Each mark of the stock strip is checked by really drawing and playing."""

import json
from copy import copy
from random import Random

import pytest

from canfield import DRAW, PRESETS, Game, card_text, numbered_deal, parse_line, parse_rules
from canfield.bridge import strip
from canfield.model.position import after, legal_moves
from canfield.players import Memory
from canfield.playing.strip import places
from canfield.playing.view import view_of
from canfield.words import as_data

RULES = ["classic", "casino", "draw-one", "classic,redeals=1", "aisleriot", "acme"]


def random_games(rules):
    for deal in range(1, 5):
        game, random = Game(parse_rules(rules), numbered_deal(deal)), Random(deal)
        while len(game.line) < 70 and game.view.moves:
            game.play(random.choice(game.view.moves))
            if len(game.line) % 3 == 0:
                yield game


def tops(position):
    """Each card that drawing brings to the top, with the position when it first does."""
    found = {}
    for draws in range(2 * len(position.stock + position.waste) + 2):
        for card in position.waste[-1:]:
            found.setdefault(card, (draws, position))
        if DRAW not in legal_moves(position):
            break
        position = after(position, DRAW)
    return found


@pytest.mark.parametrize("rules", RULES)
def test_every_mark_is_true(rules):
    previews = 0
    for game in random_games(rules):
        position, shown = game.position, places(game.positions)
        talon, coming = position.waste + position.stock, tops(position)
        packet = position.rules.packet
        assert [place.card for place in shown] == Memory(map(view_of, game.positions)).talon
        for card, place in zip(talon, shown, strict=True):
            draws, turned = coming.get(card, (None, position._replace(waste=(card,))))
            moves = [move for move in legal_moves(turned) if move.card == card]
            assert (place.draws, place.fits) == (draws, bool(moves) and place.card is not None)
            is_turned_over = draws is not None and draws > -(-len(position.stock) // packet) > 0
            assert place.later == is_turned_over
            if moves and draws is not None:
                then = after(turned, moves[0])
                assert {talon[at] for at in place.then} <= tops(then).keys()
                assert bool(place.then) == bool(tops(then))
                previews += 1
    assert previews > 20


def test_taking_a_card_shifts_the_packets_behind_it_by_one():
    shown = places(Game(PRESETS["classic"], numbered_deal(1)).positions)
    assert shown[5].then == [2, 4, *range(6, 34, 3)]


def test_nothing_unseen_is_sent():
    game = Game(PRESETS["classic"], numbered_deal(1), parse_line("D D D D"))
    sent = strip.show(game, {"moves": 2})
    assert sum(place["card"] is not None for place in sent["places"]) == 6
    unseen = [{**place, "draws": 0, "later": False, "then": []} for place in sent["places"][6:]]
    blank = {"card": None, "name": None, "fits": False, "draws": 0, "later": False, "then": []}
    assert unseen == [blank] * 28
    text = json.dumps(as_data(sent))
    assert not any(card_text(card) in text for card in game.positions[2].stock)


def test_drawing_to_a_card_is_one_step_and_survives_a_save():
    game = Game(PRESETS["classic"], numbered_deal(1), parse_line("D D D"))
    for at, event in (8, "refused"), (4, "refused"), (99, "refused"), (5, "draw"):
        assert strip.reach(game, {"at": at})["event"] == event
    assert (len(game.position.waste), len(game.line)) == (6, 15)
    for each in copy(game), Game.load(game.save()):
        assert each.undo() and len(each.line) == 3


def test_a_game_with_no_waste_has_no_strip():
    game = Game(PRESETS["hard"], numbered_deal(1), parse_line("D"))
    assert places(game.positions) == []
    assert strip.reach(game, {"at": 3})["event"] == "refused"
