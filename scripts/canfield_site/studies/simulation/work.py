"""The work behind every study of a player: playing deals and noting how each went."""

from collections.abc import Sequence
from typing import NamedTuple

from canfield import DRAW, opening, parse_rules, view_of
from canfield.players.playout import Ending, play_in_slices
from canfield.work import finish
from canfield_site.lab.roster import PlayerSpec, player_factory


class Outcome(NamedTuple):
    """How one game went."""

    ending: Ending
    home: int
    reserve_spent: int
    draws: int
    had_first_move: bool
    """Whether a card could move before the first draw."""
    foundations_completed: int
    stock_left: int
    """Cards that never left the stock and the waste."""


def play_deals(
    deals: range, rules: str, player: PlayerSpec, listed: Sequence[str] = ()
) -> list[Outcome]:
    """Play each deal to its end. If deals are `listed`, `deals` counts among those."""
    rule_set, new_player = parse_rules(rules), player_factory(player)
    outcomes = []
    for number in deals:
        start = opening(rule_set, listed[number - 1] if listed else number)
        # `play_out` can reach every player, so an edit to any would void these chunks.
        ending, end, line = finish(play_in_slices(new_player(), start))
        spent, first_move = len(start.reserve) - len(end.reserve), view_of(start).moves != (DRAW,)
        left = end.foundations.count(13), len(end.stock) + len(end.waste)
        outcomes.append(Outcome(ending, end.home, spent, line.count(DRAW), first_move, *left))
    return outcomes
