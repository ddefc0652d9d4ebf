"""A memory holds what has shown and no more, and its samples agree with it."""

from collections import Counter
from itertools import pairwise

import pytest

from canfield import DRAW, PRESETS, Game, numbered_deal, parse_move, view_of
from canfield.model.position import after
from canfield.model.talon import coming_up, rotation
from canfield.players import Memory
from support.positions import every_rule_set, laid_out, random_game


def after_draws(count):
    game = Game(PRESETS["classic"], numbered_deal(1), [DRAW] * count)
    return Memory(map(view_of, game.positions)), game.position


@pytest.mark.parametrize("start", [0, 25])
def test_it_remembers_exactly_the_cards_that_showed(start):
    for number, rules in enumerate(every_rule_set()[::9], 1):
        memory, shown = Memory(), set()
        for position, _ in list(random_game(rules, number, 70))[start:]:
            view = view_of(position)
            memory.see(view)
            shown |= {*view.reserve, *view.fan}
            talon = position.waste + position.stock
            assert memory.talon == [card if card in shown else None for card in talon]
            assert set(memory.unseen) == set(talon + position.reserve) - shown
            assert view_of(memory.samples(2)[-1]) == view


def test_after_one_pass_samples_differ_only_in_the_reserve():
    memory, position = after_draws(12)
    samples = memory.samples(24)
    assert {sample._replace(reserve=position.reserve) for sample in samples} == {position}
    assert len(set(samples)) == 24
    next_cards = Counter(sample.reserve[-2] for sample in samples)
    assert next_cards == dict.fromkeys(position.reserve[:-1], 2)


def test_few_unseen_cards_are_tried_in_every_order_once():
    _, position = after_draws(12)
    memory = Memory.of_real_table(position, set(position.reserve[:4]))
    assert len(memory.orders(50)) == len(set(memory.orders(50))) == 24


def test_no_order_is_another_turned_round():
    orders = after_draws(0)[0].orders(40)
    neighbours = Counter(pair for order in orders for pair in pairwise(order))
    assert max(neighbours.values()) < 10
    assert not set(orders) & set(after_draws(0)[0].orders(40, seed=1))


@pytest.mark.parametrize("rules", PRESETS)
def test_a_half_seen_table_is_remembered_as_play_goes_on(rules):
    positions = [position for position, _ in random_game(PRESETS[rules], 3, 40)]
    start = positions[0]
    unseen = {*start.stock[::2], *start.reserve[:-1:2]} & {*Memory([view_of(start)]).unseen}
    memory = Memory.of_real_table(start, unseen)
    assert set(memory.unseen) == unseen
    for position in positions[1:]:
        memory.see(view_of(position))
        cards = position.reserve + position.waste + position.stock
        assert unseen.issuperset(memory.unseen)
        assert memory.position(tuple(card for card in cards if card in memory.unseen)) == position


def test_it_is_idle_once_the_stock_has_come_round():
    assert [after_draws(count)[0].idle for count in (0, 12, 13, 20)] == [False, False, True, True]


def test_seeing_a_view_twice_changes_nothing():
    memory, _ = after_draws(3)
    before = (list(memory.talon), memory.draws, memory.idle, memory.circles)
    memory.see(memory.view)
    assert (memory.talon, memory.draws, memory.idle, memory.circles) == before


def test_it_counts_shifts_that_lead_back_until_a_card_is_played():
    position = laid_out(reserve="AC", columns=["8S 7H", "8C", "2D", "KD"])
    memory, circles = Memory([view_of(position)]), []
    for move in "7H-2 7H-1 7H-2 AC-F".split():
        position = after(position, parse_move(move))
        memory.see(view_of(position))
        circles.append(memory.circles)
    assert circles == [0, 1, 2, 0]


@pytest.mark.parametrize("rules", ["classic", "draw-one"])
def test_the_cards_coming_up_are_those_that_the_engine_turns_up(rules):
    for number in range(1, 6):
        for position, _ in random_game(PRESETS[rules], number, 80):
            turned_up = [turned.waste[-1] for turned in rotation(position) if turned.waste]
            assert coming_up(position) == turned_up
