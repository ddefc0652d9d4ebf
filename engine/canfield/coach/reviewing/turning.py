"""Finds where a game stopped being winnable."""

from collections.abc import Sequence
from typing import NamedTuple

from canfield.coach.outlook import PEEK_NODES, Oracle
from canfield.model.position import Position
from canfield.model.talon import is_free_draw
from canfield.solver import Verdict
from canfield.work import Work

_FIRST_NODES = 20_000
_GROWTH = 25


class Turning(NamedTuple):
    """What is proved about a game's positions, counted in moves made. The rest are undecided."""

    last_winnable: int | None
    first_lost: int | None

    @property
    def losing_move(self) -> int | None:
        """The move, counted from 1, that led from a winnable position to a lost one."""
        exact = self.last_winnable is not None and self.first_lost == self.last_winnable + 1
        return self.first_lost if exact else None


def find_turning(
    positions: Sequence[Position], oracle: Oracle, nodes: int = PEEK_NODES
) -> Work[Turning]:
    """Bisect a game's positions: once one is lost, so are all that follow it.

    Quick searches go first, so that a long one is spent only where they leave a doubt.
    """
    last = len(positions) - 1
    # Free draws change no verdict, so one position stands for each run of them.
    ends = [n for n in range(last) if not is_free_draw(positions[n], positions[n + 1])] + [last]
    won, lost, limit = -1, len(ends), min(nodes, _FIRST_NODES)
    while True:
        undecided: list[int] = []
        while (probe := _next_probe(won, lost, undecided, len(ends))) is not None:
            verdict = yield from oracle.decide(positions[ends[probe]], limit)
            if verdict is Verdict.WINNABLE:
                won = probe
            elif verdict is Verdict.UNWINNABLE:
                lost = probe
            else:
                undecided.append(probe)
        if lost == won + 1 or limit == nodes:
            break
        limit = min(nodes, limit * _GROWTH)
    first_lost = None if lost == len(ends) else ends[lost - 1] + 1 if lost else 0
    return Turning(ends[won] if won >= 0 else None, first_lost)


def _next_probe(won: int, lost: int, undecided: list[int], count: int) -> int | None:
    """The last position first; then the middle of what lies after, or before, the undecided."""
    if lost == count and won < count - 1 and not undecided:
        return count - 1
    doubts = [probe for probe in undecided if won < probe < lost]
    for low, high in ((max(doubts, default=won), lost), (won, min(doubts, default=lost))):
        if high - low > 1:
            return (low + high) // 2
    return None
