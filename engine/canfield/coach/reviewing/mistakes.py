"""Every move of a game that clearly lowered its chance. It is given views, and never a position."""

from collections.abc import Sequence
from typing import NamedTuple

from canfield.coach.evaluator import THOROUGH, Evaluator
from canfield.coach.reviewing.blame import is_clear_mistake
from canfield.coach.reviewing.causes import Cause, Kind, cause_of
from canfield.model.moves import Line, Move
from canfield.players import Memory
from canfield.playing.view import View
from canfield.text.directions import first_step
from canfield.words import Message
from canfield.work import Work

_GOOD_CHANCE = 0.5


class Mistake(NamedTuple):
    """`before` is the chance with the better move, and `after` with the one played."""

    move: int
    """Counted from 1. Giving up counts as the move after the last."""
    better: Line
    """Any draws, and a move."""
    before: float
    after: float
    kind: Kind
    text: str
    cause: Cause
    plan: Line
    """The better move, and what follows it until a new card shows."""


def find_mistakes(
    views: Sequence[View], line: Line, evaluator: Evaluator, gave_up: bool = False
) -> Work[list[Mistake]]:
    """The mistakes of a game, from its views: one before each move, and the last."""
    memory, found = Memory(views[:1]), []
    for number, (move, view) in enumerate(zip(line, views[1:], strict=True), 1):
        if mistake := (yield from mistake_in(memory, move, evaluator, number)):
            found.append(mistake)
        memory.see(view)
    if gave_up and (plans := (yield from evaluator.plans(memory))):
        chance, plan = (yield from evaluator.chance(memory, depth=THOROUGH)), plans[0].line
        if chance.low >= _GOOD_CHANCE:
            text = Message("mistake.gave_up", chance=chance.words)
            number, cause = len(line) + 1, Cause("gave_up")
            step = first_step(plan)
            found.append(Mistake(number, step, chance.value, 0.0, cause.kind, text, cause, plan))
    return found


def mistake_in(
    memory: Memory, move: Move, evaluator: Evaluator, number: int = 1
) -> Work[Mistake | None]:
    """What is wrong with making this move now, if it is a clear mistake."""
    if not (chances := (yield from is_clear_mistake(memory, move, evaluator))):
        return None
    plan = (yield from evaluator.plans(memory))[0].line
    cause = yield from cause_of(memory, move, plan)
    before, after = (chance.value for chance in chances)
    return Mistake(
        number, first_step(plan), before, after, cause.kind, cause.words(move), cause, plan
    )
