"""Extends the best few lines by one play at a time, and makes the first play of the winner."""

from collections.abc import Callable
from typing import NamedTuple

from canfield.model.moves import DRAW, Line, Move
from canfield.model.position import Position
from canfield.model.talon import drawn_for, draws_are_free
from canfield.players.lookahead.plays import played, plays
from canfield.players.lookahead.points import score
from canfield.players.memory import Memory
from canfield.playing.view import View

DEPTH = 4
"""The most plays in a line."""
WIDTH = 8
"""How many lines are carried on after each play."""


class Thought(NamedTuple):
    """A line of plays, without their draws, and how it leaves the position."""

    plays: tuple[Line, ...]
    end: Position
    points: int


class Thoughts(NamedTuple):
    """The lines that were followed to their ends, best first, and the work that it took."""

    lines: list[Thought]
    positions: int
    """How many tables were scored. One that two lines reach is scored once."""


def search(position: Position, depth: int = DEPTH, width: int = WIDTH) -> Thoughts:
    """Follow lines for `depth` plays, or until they run out. Ties go to the one that led before."""
    kept, ended, met = [Thought((), position, 0)], [], set()
    for _ in range(depth):
        longer = []
        for line in kept[:width]:
            if not (following := plays(line.end)) and line.plays:
                ended.append(line)
            for play in following:
                end = played(line.end, play)
                if (key := _key(end)) not in met:
                    met.add(key)
                    longer.append(Thought((*line.plays, play), end, score(end)))
        kept = sorted(longer, key=lambda line: -line.points)
    best_first = sorted(ended + kept, key=lambda line: (not line.end.won, -line.points))
    return Thoughts(best_first, len(met))


def _key(position: Position) -> object:
    """The same for two tables that differ only by free draws, or in the order of their columns."""
    turned = 0 if draws_are_free(position) else len(position.waste)
    return len(position.reserve), position.foundations, turned, *sorted(position.columns)


def choose(memory: Memory, depth: int = DEPTH, width: int = WIDTH) -> Line:
    """The next play with its draws; or one draw, to see more; or nothing, to stop."""

    def best(position: Position) -> Line:
        lines = search(position, depth, width).lines
        return lines[0].plays[0] if lines else plays(position)[0]

    return next_play(memory, best)


def next_play(memory: Memory, best: Callable[[Position], Line]) -> Line:
    """`choose`, for any way to pick the `best` of two or more plays."""
    position = memory.position()
    is_free = position.redeals_left is None
    if is_free and None in memory.talon:
        return (DRAW,)
    if not (options := plays(position)):
        return (DRAW,) if not is_free and DRAW in memory.view.moves else ()
    first, *rest = best(position) if len(options) > 1 else options[0]
    return (*drawn_for(position, first), *rest)


class Lookahead:
    """Plays one game, and thinks afresh after every play."""

    def __init__(self, depth: int = DEPTH, width: int = WIDTH) -> None:
        self._depth, self._width = depth, width
        self._memory = Memory()
        self._line: Line = ()

    def __call__(self, view: View) -> Move | None:
        self._memory.see(view)
        line = self._line or self._choose()
        self._line = line[1:]
        return line[0] if line else None

    def _choose(self) -> Line:
        return choose(self._memory, self._depth, self._width)
