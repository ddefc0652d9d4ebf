"""The lines open to a player before the next unseen card shows, grown a play at a time."""

from collections.abc import Iterable, Iterator, Set
from dataclasses import dataclass, field

from canfield.model.cards import Card
from canfield.model.moves import DRAW, HOME, Line
from canfield.model.position import Position
from canfield.model.talon import turned_back
from canfield.players.planner.plays import Play, shows, steps
from canfield.solver import Verdict
from canfield.solver.lines import twin_of
from canfield.solver.sketch import Stroke


@dataclass(eq=False)
class Branch:
    """Some plays in a row, and the verdicts on the samples tried after them, by number."""

    line: Line
    end: Position
    strokes: tuple[Stroke, ...] = ()
    """One for each play."""
    is_finished: bool = False
    """Whether it ends by showing a card."""
    verdicts: dict[int, Verdict] = field(default_factory=dict)
    onward: dict[Stroke, "Branch"] | None = None


class Tree:
    """Lines that lead to the same place are one branch, by the first that was met."""

    def __init__(self, start: Position, hidden: Set[Card], first: list[Play]) -> None:
        self.root = Branch((), start)
        self.listings = 0
        """How often plays have been listed, which is most of the tree's cost."""
        self._hidden = hidden
        self._met: dict[object, Branch] = {}
        self._open: list[Branch] = []
        self._finished: list[Branch] = []
        self._checked: set[Branch] = set()
        self._hasty: set[Branch] = set()
        self._add(self.root, first)

    @property
    def is_forced(self) -> bool:
        """Whether there is only one line."""
        return len(self.finished()) == 1 and all(each.onward is not None for each in self._open)

    def widen(self, count: int) -> None:
        """Grow this many branches, the shortest first."""
        for _ in range(count):
            if waiting := [branch for branch in self._open if branch.onward is None]:
                self._onward(min(waiting, key=lambda branch: len(branch.strokes)))

    def follow(self, strokes: Iterable[Stroke], *, exactly: bool = False) -> None:
        """Grow along a sketch until a card shows. Its shifts between columns are passed over."""
        branch, missed = self.root, 0
        for stroke in strokes:
            if branch.is_finished or missed > (0 if exactly else 2):
                return
            step = _match(self._onward(branch), stroke, self._hidden)
            branch, missed = (step, 0) if step else (branch, missed + 1)

    def finished(self) -> list[Branch]:
        """The lines that show a card, but for those that make a play which could as well wait.

        It should wait, since the card may speak against it.
        """
        return [branch for branch in self._finished if branch not in self._hasty]

    def look_past(self, branch: Branch) -> bool:
        """Whether a finished line is worth a search. Rules out those that only add a play to it."""
        if branch not in self._checked:
            self._checked.add(branch)
            self.listings += 1
            for play in steps(branch.end, self._hidden):
                if other := self._met.get(_identity(play.end)):
                    self._hasty.add(other)
        return branch not in self._hasty

    def _onward(self, branch: Branch) -> dict[Stroke, Branch]:
        if branch.onward is None:
            self.listings += 1
            return self._add(branch, steps(branch.end, self._hidden))
        return branch.onward

    def _add(self, parent: Branch, found: list[Play]) -> dict[Stroke, Branch]:
        parent.onward = {}
        for play in found:
            stroke, identity = _stroke_of(play), _identity(play.end)
            if identity not in self._met:
                line, strokes = parent.line + play.line, (*parent.strokes, stroke)
                branch = Branch(line, play.end, strokes, shows(play.end, self._hidden))
                (self._finished if branch.is_finished else self._open).append(branch)
                self._met[identity] = branch
            parent.onward[stroke] = self._met[identity]
        return parent.onward


def variations(strokes: tuple[Stroke, ...]) -> Iterator[tuple[Stroke, ...]]:
    """A line with one play left out, or with a card exchanged for its twin."""
    for at, stroke in enumerate(strokes):
        if at < len(strokes) - 1:
            yield strokes[:at] + strokes[at + 1 :]
        if stroke.host is not None or stroke.starts_column:
            yield (*strokes[:at], stroke._replace(card=twin_of(stroke.card)), *strokes[at + 1 :])


def _stroke_of(play: Play) -> Stroke:
    move = play.line[-1]
    if move == DRAW or move.to == HOME:
        return Stroke(move.card, is_home=move != DRAW)
    column = play.end.columns[move.to]
    at = column.index(move.card)
    return Stroke(move.card, starts_column=not at, host=column[at - 1] if at else None)


def _match(onward: dict[Stroke, Branch], stroke: Stroke, hidden: Set[Card]) -> Branch | None:
    if stroke in onward:
        return onward[stroke]
    if stroke.card in hidden:
        return onward.get(Stroke(DRAW.card))
    alike = (branch for each, branch in onward.items() if each[:3] == stroke[:3])
    return next(alike, None)


def _identity(position: Position) -> object:
    end = turned_back(position)
    return frozenset(end.columns), end.foundations, len(end.waste), end.redeals_left
