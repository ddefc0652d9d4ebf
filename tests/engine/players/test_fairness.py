"""No player's decisions depend on a card that has not shown."""

import subprocess
import sys
from functools import partial

import pytest

from canfield import PRESETS, numbered_deal, opening, parse_rules, view_of
from canfield.model.deals import SplitMix64
from canfield.model.position import after
from canfield.players import PLAYERS, play_out
from canfield.players.planner import Planner

QUICK = {**PLAYERS, "planner": partial(Planner, effort=0.03)}


def showing(position):
    view = view_of(position)
    return {*view.reserve, *view.fan, *sum(view.columns, ())}


def never_shown(start, line):
    hidden, position = set(start.reserve + start.stock) - showing(start), start
    for move in line:
        position = after(position, move)
        hidden -= showing(position)
    return sorted(hidden)


def rearranged(start, cards, seed):
    swap = dict(zip(cards, SplitMix64(seed).shuffled(cards), strict=True))
    return start._replace(
        reserve=tuple(swap.get(card, card) for card in start.reserve),
        stock=tuple(swap.get(card, card) for card in start.stock),
    )


def compare_with_rearrangements(player_for, start, moves):
    """Whether each decision stands with the cards unseen until then rearranged, and on how many."""
    line, same, tried = play_out(player_for(start), start, moves).line, True, 0
    for made in {0, len(line) // 3, 2 * len(line) // 3, len(line) - 1}:
        other = rearranged(start, never_shown(start, line[:made]), made)
        tried += other != start
        same &= play_out(player_for(other), other, made + 1).line == line[: made + 1]
    return same, tried


@pytest.mark.parametrize("rules", [*PRESETS, "classic,redeals=2"])
@pytest.mark.parametrize("name", PLAYERS)
def test_rearranging_unseen_cards_never_changes_a_decision(name, rules):
    for number in range(1, {"planner": 2, "lookahead": 3}.get(name, 9)):
        start = opening(parse_rules(rules), numbered_deal(number))
        same, tried = compare_with_rearrangements(lambda _: QUICK[name](), start, 45)
        assert same, number
        assert tried


def test_the_comparison_catches_a_player_that_peeks():
    def peeker(start):
        return lambda view: view.moves[start.reserve[0] % len(view.moves)]

    start = opening(PRESETS["classic"], numbered_deal(3))
    assert not compare_with_rearrangements(peeker, start, 45)[0]


def test_only_the_planner_loads_the_solver():
    program = (
        "import sys; from canfield.players import PLAYERS; PLAYERS['tips'](); "
        "print('canfield.solver' in sys.modules); PLAYERS['planner'](); "
        "print('canfield.solver' in sys.modules)"
    )
    printed = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert printed.split() == ["False", "True"]
