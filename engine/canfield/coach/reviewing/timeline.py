"""The chances through a game, as a review's chart and readout give them."""

from collections.abc import Generator, Sequence

from canfield.coach.evaluator import THOROUGH, Evaluator
from canfield.model.position import Position
from canfield.model.talon import is_free_draw
from canfield.players import Memory
from canfield.players.planner.chance import Chance
from canfield.playing.view import view_of

_MOST_ESTIMATES = 100


def chances_through(
    positions: Sequence[Position], evaluator: Evaluator, losing_move: int | None = None
) -> Generator[tuple[int, Chance] | None, None, None]:
    """Yields moves made with the chance then, on the cards seen; and None as it works.

    A position is passed over if the estimate would be the last one again, or to thin a long game.
    Those around the `losing_move` never are, and have the very numbers that the review states.
    """
    memory, unseen = Memory(), 0
    gap, due = len(positions) // _MOST_ESTIMATES, 0
    quoted = (losing_move - 1, losing_move) if losing_move else ()
    for made, position in enumerate(positions):
        memory.see(view_of(position))
        was_unseen, unseen = unseen, len(memory.unseen)
        same = made and unseen == was_unseen and is_free_draw(positions[made - 1], position)
        if made in quoted or made == len(positions) - 1 or (made >= due and not same):
            due = made + gap
            depth = THOROUGH if made in quoted else 1
            yield made, (yield from evaluator.chance(memory, depth=depth))
        elif made % 50 == 0:
            yield None
