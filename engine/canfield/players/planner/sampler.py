"""Tries a line on samples of the unseen cards, a few milliseconds at a time."""

from collections.abc import Callable, Sequence
from itertools import islice
from math import factorial

from canfield.model.cards import DECK, Card, Pile
from canfield.model.position import Position
from canfield.model.talon import turned_back
from canfield.players.memory import Memory
from canfield.solver import Verdict, estimate
from canfield.solver.sliced import search
from canfield.work import Work

_SLICE_NODES = 24_000


class Sampler:
    """The ways in which the unseen cards might lie, the same for every line that is tried."""

    def __init__(self, memory: Memory, count: int, seed: int = 0) -> None:
        unseen = memory.unseen
        self.start = memory.position(unseen)
        """A position to play lines on. Its unseen cards stand in for those of each sample."""
        self.hidden = frozenset(unseen if len(unseen) > 1 else ())
        """The stand-ins. A last unseen card is known, as the only one left."""
        self.count = min(count, factorial(len(unseen)))
        self._coming = (_swap(unseen, order) for order in memory.each_order(count, seed))
        self._swaps: list[Callable[[Card], Card]] = []

    def verdicts(self, end: Position, numbers: Sequence[int], nodes: int) -> Work[list[Verdict]]:
        """Search these samples of a position reached from `start`."""
        verdicts: list[Verdict] = []
        end, batch = turned_back(end), _SLICE_NODES // nodes
        for first in range(0, len(numbers), batch or 1):
            samples = self.samples(end, numbers[first : first + (batch or 1)])
            if batch:
                verdicts += estimate(samples, nodes=nodes)
                yield
            else:
                verdicts.append((yield from search(samples[0], nodes, shorten=False)).verdict)
        return verdicts

    def samples(self, end: Position, numbers: Sequence[int]) -> list[Position]:
        """A position reached from `start`, with the unseen cards as in each of these samples."""
        self._swaps += islice(self._coming, max(0, max(numbers) + 1 - len(self._swaps)))
        swaps = [self._swaps[number] for number in numbers]
        rules, base, reserve, columns, foundations, stock, waste, redeals_left = end
        if self.hidden.isdisjoint(sum(columns, stock + waste)):
            rest = end[3:]
            return [Position(rules, base, tuple(map(swap, reserve)), *rest) for swap in swaps]
        return [
            Position(
                rules,
                base,
                tuple(map(swap, reserve)),
                tuple([tuple(map(swap, column)) for column in columns]),
                foundations,
                tuple(map(swap, stock)),
                tuple(map(swap, waste)),
                redeals_left,
            )
            for swap in swaps
        ]


def _swap(stand_ins: Pile, order: Pile) -> Callable[[Card], Card]:
    cards = list(DECK)
    for stand_in, card in zip(stand_ins, order, strict=True):
        cards[stand_in] = card
    return cards.__getitem__
