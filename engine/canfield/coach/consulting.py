"""Help with a table of real cards."""

from typing import NamedTuple

from canfield.coach.evaluator import Evaluator
from canfield.coach.hints import Adviser, Hint
from canfield.coach.outlook import PEEK_NODES, Oracle
from canfield.players import Memory
from canfield.players.planner.chance import NO_CHANCE, Chance
from canfield.playing.status import status_of
from canfield.real.table import Table, check_shown, imagined
from canfield.solver import Verdict
from canfield.text.directions import directions, first_step
from canfield.words import Message
from canfield.work import Work

_CERTAIN = Chance(1.0, 1.0, 1.0, 1, 0, 0)
_LOST = NO_CHANCE._replace(lost=1)


class Consultation(NamedTuple):
    """What can be said of a table."""

    hint: Hint | None
    """None if the game is won, or no move gets anywhere."""
    chance: Chance
    verdict: Verdict | None
    """None until every card's place is known."""


class Consultant:
    """Advises on a table. Keep one for a whole game, so that its hints keep to one plan."""

    def __init__(self) -> None:
        self._evaluator = Evaluator()
        self._adviser, self._oracle = Adviser(self._evaluator), Oracle()

    def consult(self, table: Table, nodes: int = PEEK_NODES) -> Work[Consultation]:
        """The fair hint and chance. With every card known, the solver searches up to `nodes`."""
        check_shown(table)
        position, verdict = imagined(table), None
        if table.is_known:
            verdict, line = yield from self._oracle.peek(position, nodes)
            if verdict is Verdict.WINNABLE:
                if not line:
                    return Consultation(None, _CERTAIN, verdict)
                reason = Message("table.winning-line", count=len(line))
                hint = Hint(first_step(line), directions(position, line), reason, None)
                return Consultation(hint, _CERTAIN, verdict)
            if status_of(position) != "playing":
                return Consultation(None, _LOST, Verdict.UNWINNABLE)
        memory = Memory.of_real_table(position, frozenset() if table.is_known else table.unseen)
        found = yield from self._adviser.hint_from(memory)
        if verdict is Verdict.UNWINNABLE:
            return Consultation(found, _LOST, verdict)
        return Consultation(found, (yield from self._evaluator.chance(memory)), verdict)
