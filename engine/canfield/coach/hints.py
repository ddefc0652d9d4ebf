"""The fair hint. It is given views and never a position, so it cannot depend on an unseen card."""

from collections.abc import Iterable
from typing import NamedTuple

from canfield.coach.evaluator import Evaluator, played_until_a_card_shows, remember
from canfield.coach.reasons import Reasons
from canfield.model.cards import DECK, Pile
from canfield.model.moves import DRAW, HOME, Line
from canfield.model.position import Position, after, legal_moves
from canfield.players import Memory, Tip
from canfield.playing.referee import replay
from canfield.playing.view import View
from canfield.text.directions import directions, first_step
from canfield.work import Work

_MOST_AHEAD = 4
"""A plan is drawn out to so many plays, in search of its first one's purpose."""


class Hint(NamedTuple):
    """What to play next, and why."""

    line: Line
    """Any draws, then the move that they are for. A draw alone is to see new cards."""
    text: str
    reason: str
    tip: Tip | None
    """None if the reason comes from looking ahead, not from a tip."""


class Adviser:
    """Gives the planner's move, and keeps to a plan for as long as the player does.

    Every plan ends in a move that cannot be taken back, so following hints always ends.
    """

    def __init__(self, evaluator: Evaluator | None = None) -> None:
        self._evaluator = evaluator or Evaluator()
        self._ahead: dict[tuple[Position, Pile], Line] = {}

    def hint(self, views: Iterable[View]) -> Work[Hint | None]:
        """The hint after a game's views, one for each move. None if no move gets anywhere."""
        return (yield from self.hint_from((yield from remember(views))))

    def hint_from(self, memory: Memory) -> Work[Hint | None]:
        """The hint for what has been seen, which needs no history."""
        unseen = memory.unseen
        imagined = memory.position(unseen)
        if (line := self._ahead.get((imagined, unseen))) is None:
            if not (plans := (yield from self._evaluator.plans(memory))):
                return None
            line = plans[0].line
        while True:
            line = _without_detours(imagined, line)
            is_enough = Reasons(memory, line).telling() and not _may_go_on(imagined, line)
            if is_enough or len(line) - line.count(DRAW) >= _MOST_AHEAD:
                break
            if not (more := (yield from self._sequel(memory, line))):
                break
            line += more
        self._keep_to(imagined, unseen, line)
        return explained(memory, line)

    def _sequel(self, memory: Memory, line: Line) -> Work[Line]:
        """What the planner does after a line, unless that depends on a card which it shows."""
        then, rest = played_until_a_card_shows(memory, line)
        if rest or sum(then.view.foundations) == len(DECK):
            return ()
        plans = yield from self._evaluator.plans(then)
        return plans[0].line if plans else ()

    def _keep_to(self, position: Position, unseen: Pile, line: Line) -> None:
        self._ahead = {}
        for made, move in enumerate(line):
            self._ahead[position, unseen] = line[made:]
            position = after(position, move)


def _may_go_on(position: Position, line: Line) -> bool:
    """Whether the line's last card goes to a column, though it has another place too."""
    *earlier, move = line
    places = [each for each in legal_moves(replay(position, earlier)) if each.card == move.card]
    return move != DRAW and move.to != HOME and len(places) > 1


def _without_detours(position: Position, line: Line) -> Line:
    """Where a card would move twice running with nothing gained, it goes there at once."""
    before = position
    for at, move in enumerate(line):
        again = first_step(line[at + 1 :])
        if (
            again
            and move != DRAW
            and again[-1].card == move.card
            and again[-1] in legal_moves(before)
        ):
            direct = (again[-1], *again[:-1])
            if replay(before, direct) == replay(before, (move, *again)):
                return _without_detours(position, line[:at] + direct + line[at + 1 + len(again) :])
        before = after(before, move)
    return line


def explained(memory: Memory, plan: Line) -> Hint:
    """The first step of a plan, with the most telling reason that is true of it."""
    step, reasons = first_step(plan), Reasons(memory, plan)
    text = directions(memory.position(memory.unseen), step)
    return Hint(step, text, *reasons.telling() or reasons.last_resort())
