"""The talon's shortcuts agree with drawing and asking the referee."""

import pytest

from canfield import DRAW, legal_moves, play, rules_text
from canfield.model.talon import coming_up, is_free_draw, rotation, waste_moves
from support.positions import every_rule_set, random_game

WITH_A_WASTE = [rules for rules in every_rule_set() if rules.has_waste][::17]


def test_the_waste_moves_are_the_legal_moves_of_each_card_that_comes_up():
    for number, rules in enumerate(WITH_A_WASTE, 1):
        for position, _ in random_game(rules, number, 40):
            legal = {
                move
                for turned in rotation(position)
                for move in legal_moves(turned)
                if move.card in turned.waste
            }
            assert set(waste_moves(position, coming_up(position))) == legal, rules_text(rules)


@pytest.mark.parametrize("redeals", [None, 2])
def test_a_draw_is_free_just_when_more_draws_undo_it(redeals):
    answers = set()
    for number, rules in enumerate(WITH_A_WASTE, 1):
        for position, move in random_game(rules, number, 60 if rules.redeals == redeals else 0):
            then = play(position, move)
            comes_back = move == DRAW and position in rotation(then)
            assert is_free_draw(position, then) == comes_back, rules_text(rules)
            answers.add(comes_back)
    assert answers == {False, redeals is None}
