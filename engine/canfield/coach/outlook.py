"""What the solver can prove about a position, and a memory of it."""

from typing import NamedTuple

from canfield.model.moves import Line
from canfield.model.position import Position, after
from canfield.solver import Verdict
from canfield.solver.sliced import search
from canfield.work import Work

PEEK_NODES = 12_000_000
_MOST_KEPT = 5_000


class Outlook(NamedTuple):
    """A verdict, and the line that wins if there is one."""

    verdict: Verdict
    line: Line = ()


class Oracle:
    """Sees every card, and remembers what it has proved.

    Two searches from neighbouring positions may send a player back and forth. So every position on
    a winning line keeps the shortest line known from it: each answer is then shorter than the last,
    and following them wins.
    """

    def __init__(self) -> None:
        self._known: dict[Position, Outlook] = {}

    def known(self, position: Position) -> Outlook:
        """What has been proved already."""
        if position.won:
            return Outlook(Verdict.WINNABLE)
        return self._known.get(position, Outlook(Verdict.UNKNOWN))

    def peek(self, position: Position, nodes: int = PEEK_NODES) -> Work[Outlook]:
        """Whether the position can be won, and how. Past `nodes` the verdict is unknown."""
        if (outlook := self.known(position)).verdict is not Verdict.UNKNOWN:
            return outlook
        solution = yield from search(position, nodes)
        if len(self._known) > _MOST_KEPT:
            self._known.clear()
        if solution.verdict is Verdict.WINNABLE:
            yield
            self._learn(position, solution.line)
        elif solution.verdict is Verdict.UNWINNABLE:
            self._known[position] = Outlook(solution.verdict)
        return self.known(position)

    def decide(self, position: Position, nodes: int = PEEK_NODES) -> Work[Verdict]:
        """The verdict alone, which spares the time that a short line takes."""
        if (verdict := self.known(position).verdict) is Verdict.UNKNOWN:
            verdict = (yield from search(position, nodes, shorten=False)).verdict
        if verdict is Verdict.UNWINNABLE:
            self._known[position] = Outlook(verdict)
        return verdict

    def _learn(self, position: Position, line: Line) -> None:
        for made, move in enumerate(line):
            known = self._known.get(position)
            if known is None or len(line) - made < len(known.line):
                self._known[position] = Outlook(Verdict.WINNABLE, line[made:])
            position = after(position, move)
