"""A game in other cards is the same game."""

import pytest

from canfield import DRAW, PRESETS, Deal, Game, Move, legal_moves, numbered_deal, opening
from canfield.model.cards import DECK
from canfield.model.symmetry import other_cards
from canfield.players import play_out


@pytest.mark.parametrize("name", PRESETS)
def test_every_position_has_the_same_moves(name):
    rules, deal = PRESETS[name], numbered_deal(3)
    game = Game(rules, deal, play_out("baseline", opening(rules, deal)).line[:80])
    variants = [other_cards(rules, number) for number in range(8)]
    assert variants[0] == DECK and len(set(variants)) == 8
    for others in variants[1:]:

        def swapped(moves, others=others):
            return [move if move == DRAW else Move(others[move.card], move.to) for move in moves]

        twin = Game(rules, Deal(tuple(others[card] for card in deal.cards)))
        for made, move in enumerate(swapped(game.line)):
            assert set(twin.view.moves) == set(swapped(legal_moves(game.positions[made])))
            twin.play(move)
