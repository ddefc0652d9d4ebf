"""Wins that a person can follow."""

from itertools import pairwise

import pytest

from canfield import PRESETS, legal_moves, line_text, numbered_deal, opening, parse_line, replay
from canfield.coach import finish, winnable_deal
from canfield.model.moves import DRAW
from canfield.solver import Verdict, search, solve, steps_of


def deal(name, number):
    return opening(PRESETS[name], numbered_deal(number))


@pytest.mark.parametrize(
    ("name", "number"), [("rainbow", 700028), ("superior", 700031), ("pysol", 700023)]
)
def test_a_win_first_found_in_a_thousand_moves_is_short(name, number):
    line = solve(deal(name, number)).line
    assert len(line) <= 250 and replay(deal(name, number), line).won


@pytest.mark.parametrize(("name", "grade"), [("pysol", "hard"), ("draw-one", "medium")])
def test_the_dealer_gives_short_lines(name, grade):
    for seed in range(1, 4):
        assert len(finish(winnable_deal(PRESETS[name], seed, grade)).line) <= 250


@pytest.mark.parametrize("name", ["classic", "research", "aisleriot", "draw-one", "storehouse"])
def test_no_card_stops_on_its_way(name):
    checked = 0
    for number in range(1, 21):
        position = deal(name, number)
        for first, second in pairwise(solve(position, nodes=20_000).line):
            if first.card == second.card and first != DRAW and second in legal_moves(position):
                assert replay(position, [first, second]) != replay(position, [second]), number
            position = replay(position, [first])
            checked += 1
    assert checked > 500


def test_a_line_too_long_for_a_game_is_shortened_or_withheld(monkeypatch):
    position = deal("pysol", 700002)
    short, long = solve(position), solve(position, shorten=False)
    assert len(short.line) < len(long.line)
    monkeypatch.setattr(search, "MAX_LINE", len(short.line))
    assert solve(position, shorten=False) == short
    monkeypatch.setattr(search, "MAX_LINE", len(short.line) - 1)
    assert solve(position)[:2] == (Verdict.WINNABLE, ())


def test_an_unstacking_is_one_step():
    columns = ((0, 25, 11, 23, 9), (38,), (), ())
    stock = tuple(card for card in range(52) if card not in (*columns[0], *columns[1]))
    position = deal("pysol", 1)._replace(
        base=0, reserve=(), columns=columns, foundations=(0, 0, 0, 0), stock=stock
    )
    steps = steps_of(position, parse_line("D TC-3 JD-4 TC-4 QC-2 JD-2 KD-3 AC-F"))
    assert list(map(line_text, steps)) == ["D", "TC-3 JD-4 TC-4 QC-2 JD-2", "KD-3", "AC-F"]


def test_the_steps_of_a_line_are_the_line():
    position = deal("pysol", 700023)
    line = solve(position, shorten=False).line
    steps = steps_of(position, line)
    assert sum(steps, ()) == line and len(steps) < len(line) / 2
