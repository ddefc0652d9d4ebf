"""Playing each deal with care, and again with one slip."""

from collections import Counter

from canfield import DRAW, HOME, Move, View, opening, parse_rules, rank_of
from canfield.players import baseline, play_out

SLIPS = ("ace", "home", "reserve", "shift")


class _Careless:
    """The baseline, except that it once draws instead of making a move of one kind."""

    def __init__(self, slip: str) -> None:
        self._slip = slip
        self.slipped = False

    def __call__(self, view: View) -> Move | None:
        move = baseline(view)
        if self.slipped or move is None or DRAW not in view.moves:
            return move
        self.slipped = _kind(view, move) == self._slip
        return DRAW if self.slipped else move


def _kind(view: View, move: Move) -> str | None:
    if move.card == view.reserve_top:
        return None if move.to == HOME else "reserve"
    if move == DRAW or move.card in view.fan:
        return None
    if move.to == HOME:
        return "ace" if rank_of(move.card) == view.base else "home"
    return "shift"


def try_slips(deals: range, rules: str) -> dict[str, Counter[int]]:
    """For each of `SLIPS`, how often it cost each number of cards, in the games where it arose."""
    rule_set, costs = parse_rules(rules), {slip: Counter[int]() for slip in SLIPS}
    for number in deals:
        start = opening(rule_set, number)
        careful = play_out(baseline, start).position.home
        for slip in SLIPS:
            player = _Careless(slip)
            home = play_out(player, start).position.home
            if player.slipped:
                costs[slip][careful - home] += 1
    return costs
