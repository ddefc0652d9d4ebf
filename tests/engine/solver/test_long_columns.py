"""Columns so long that twins share one: crossing between them takes an extra move, or fails."""

import pytest

from canfield import PRESETS, Position, line_text, numbered_deal, opening, parse_card, replay
from canfield.solver import most_home, solve
from canfield.solver.encoding import ONTO_ANY_HOST, ONTO_HOME
from canfield.solver.lines import LineBuilder, LoneColumnError, twin_of
from support.reference import reference_most_home

LAP = tuple(-n % 13 + 13 * (n % 2) for n in range(26))
"""A run from the Ace of clubs down through both colours of every rank."""
TWO_LAPS = LAP + tuple(map(twin_of, LAP))


def board(*columns):
    """These columns, with Aces as the base rank and every other card in the stock."""
    stock = tuple(card for card in range(52) if not any(card in column for column in columns))
    four = (*columns, (), (), ())[:4]
    return Position(PRESETS["classic"], 0, (), four, (0, 0, 0, 0), stock, (), None)


def follow(position, step):
    builder = LineBuilder(position, [step])
    builder.follow(step)
    return line_text(builder.line)


def test_a_card_under_its_own_twin_goes_home_by_way_of_another_column():
    step = (parse_card("AC"), ONTO_HOME)
    assert follow(board(TWO_LAPS[:27], (parse_card("QS"),)), step) == "JD-2 KD-2 AC-F"
    with pytest.raises(LoneColumnError):
        follow(board(TWO_LAPS[:27]), step)


def test_a_column_moves_onto_its_own_top_by_way_of_another():
    position = board(LAP, (parse_card("QS"),))
    assert follow(position, (parse_card("AC"), ONTO_ANY_HOST)) == "JD-2 AC-2"


@pytest.mark.parametrize("run", [TWO_LAPS, TWO_LAPS[26:] + LAP])
def test_a_lone_column_is_searched_exactly(run):
    for first in range(26):
        position = board((run + run)[first : first + 52])
        solution = most_home(position)
        assert replay(position, solution.line).home == reference_most_home(position)


def test_a_tail_is_unstacked_through_two_empty_columns():
    position = board(LAP[:5], (parse_card("KH"),))._replace(rules=PRESETS["pysol"])
    step = (parse_card("QC"), parse_card("KH"))
    assert follow(position, step) == "TC-3 JD-4 TC-4 QC-2 JD-2"


@pytest.mark.parametrize("name", ["pysol", "superior"])
def test_wins_that_take_long_columns_apart_are_found_soon(name):
    deals = (opening(PRESETS[name], numbered_deal(number)) for number in range(1, 31))
    assert sum(solve(deal, nodes=20_000, shorten=False).home == 52 for deal in deals) >= 25
