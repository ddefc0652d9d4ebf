"""The one judge of fair play, which hints and reviews share so that they cannot disagree."""

from collections.abc import Hashable, Iterable
from typing import Any, TypeVar, cast

from canfield.model.cards import DECK
from canfield.model.moves import Line, Move
from canfield.players import Memory
from canfield.players.planner import Plan, weigh
from canfield.players.planner.cards import cards_home, gain
from canfield.players.planner.chance import NO_CHANCE, Chance, chance_of
from canfield.players.planner.plays import shows
from canfield.players.planner.sampler import Sampler
from canfield.playing.referee import play, replay
from canfield.playing.view import View, view_of
from canfield.work import Work

T = TypeVar("T")

THOROUGH = 9
"""The depth of a search that may accuse a player, and so of the chances that a review quotes."""
_SAMPLES_OF_CARDS = 400
_LEAST_CARDS, _ERRORS = 0.5, 2
_VIEWS_A_SLICE = 60
_MOST_KEPT = 1_500


def remember(views: Iterable[View]) -> Work[Memory]:
    """The memory of a game so far, without a long pause however long it is."""
    memory = Memory()
    for count, view in enumerate(views, 1):
        memory.see(view)
        if count % _VIEWS_A_SLICE == 0:
            yield
    return memory


class Evaluator:
    """Says what the planner would play, and how often it wins, on what has been seen.

    It is given memories and never a position, so nothing it says depends on an unseen card. An
    answer depends on the question alone, and is kept. `effort` scales all its searching.
    """

    def __init__(self, effort: float = 1.0) -> None:
        self._effort = effort
        self._answers: dict[Hashable, Any] = {}

    def plans(self, memory: Memory) -> Work[list[Plan]]:
        """The plans open to the player, best first; none if no move gets anywhere."""
        return self._once(memory, "plans", weigh(memory, self._effort))

    def chance(self, memory: Memory, line: Line = (), depth: float = 1.0) -> Work[Chance]:
        """How often the planner wins from here, or after a line that plays only cards seen.

        A card that the line's last move turns up is still unseen. `depth` multiplies the search.
        """
        memory, line = played_until_a_card_shows(memory, line)
        if not line and sum(memory.view.foundations) < len(DECK):
            if not (plans := (yield from self.plans(memory))):
                return NO_CHANCE
            line = plans[0].line
        work = chance_of(memory, line, self._effort * depth)
        return (yield from self._once(memory, (line, depth), work))

    def cards_given_up(self, memory: Memory, move: Move) -> Work[int]:
        """How many fewer cards a move brings home than the best plan; 0 unless clearly fewer."""
        best = (yield from self.plans(memory))[0].line
        sampler = Sampler(memory, round(_SAMPLES_OF_CARDS * max(1, self._effort)), seed=1)
        homes = []
        for line in (best, (move,)):
            end = replay(sampler.start, line)
            homes.append((yield from cards_home(sampler, end, range(sampler.count))))
        mean, error = gain(*homes)
        return round(mean) if mean - _ERRORS * error > _LEAST_CARDS else 0

    def _once(self, memory: Memory, question: Hashable, work: Work[T]) -> Work[T]:
        """The work's answer, unless this has been asked before with the same cards seen."""
        key = memory.view, tuple(memory.talon), tuple(memory.reserve), memory.circles, question
        if key not in self._answers:
            answer = yield from work
            if len(self._answers) > _MOST_KEPT:
                self._answers.clear()
            self._answers[key] = answer
        return cast(T, self._answers[key])


def played_until_a_card_shows(memory: Memory, line: Line) -> tuple[Memory, Line]:
    """The memory after as much of the line as shows nothing new, and the rest of the line."""
    memory, unseen = memory.copy(), memory.unseen
    position, hidden = memory.position(unseen), frozenset(unseen if len(unseen) > 1 else ())
    for made, move in enumerate(line):
        if shows(position := play(position, move), hidden):
            return memory, line[made:]
        memory.see(view_of(position))
    return memory, ()
