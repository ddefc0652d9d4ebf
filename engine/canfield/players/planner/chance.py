"""How often the planner wins after a line, estimated from searches of the unseen cards' orders."""

from collections.abc import Iterable
from math import factorial
from typing import NamedTuple

from canfield.model.moves import Move
from canfield.players.memory import Memory
from canfield.players.planner.calibration import curve_for, guesses
from canfield.players.planner.sampler import Sampler
from canfield.players.wilson import wilson
from canfield.playing.referee import replay
from canfield.solver import Verdict
from canfield.words import Message
from canfield.work import Work

_SAMPLES = 72
_NODES = 4_000
_NODES_WHEN_ALL_IS_SEEN = 400_000
_SEED = 1
"""Not the orders on which a line was chosen, since those flatter it."""
_ERRORS = 1.5
"""How many standard errors a bound allows. Two bounds that do not meet are then two apart."""
_STEP = 5


class Chance(NamedTuple):
    """How often the planner wins from somewhere, and the searches which that rests on."""

    value: float
    """Exactly 0 or 1 only if that is proved."""
    low: float
    """The value if every unknown order is lost, and the sample was a lucky one."""
    high: float
    """The value if every unknown order is won, and the sample was an unlucky one."""
    won: int
    lost: int
    unknown: int
    """The orders whose search reached its limit."""

    @property
    def is_known(self) -> bool:
        """Whether enough of the searches ended for a figure to be stated."""
        return self.unknown <= 2 * (self.won + self.lost) or self.high - self.low < 0.5

    @property
    def percent(self) -> int:
        """The value as it is stated: to the nearest five points."""
        return _STEP * round(100 * self.value / _STEP)

    @property
    def words(self) -> Message:
        """The value as it is stated everywhere, such as `about 60%` or `under 5%`."""
        if self.value in (0, 1):
            return Message("chance.certain" if self.value else "chance.none")
        if not self.is_known:
            return Message("chance.unknown")
        if self.percent in (0, 100):
            side, percent = ("over", 100 - _STEP) if self.percent else ("under", _STEP)
            return Message(f"chance.{side}", percent=percent)
        return Message("chance.about", percent=self.percent)


NO_CHANCE = Chance(0.0, 0.0, 0.0, 0, 0, 0)
"""Where no play is left, so that there is nothing to search."""


def chance_of(memory: Memory, line: Iterable[Move] = (), effort: float = 1.0) -> Work[Chance]:
    """The chance after a line that plays only cards already seen.

    `effort` multiplies the search, by more orders and longer searches of each in equal measure.
    """
    sampler = Sampler(memory, max(2, round(_SAMPLES * effort**0.5)), _SEED)
    nodes = _NODES * _SAMPLES * effort / sampler.count
    if not sampler.hidden:
        nodes = _NODES_WHEN_ALL_IS_SEEN * max(1, effort)
    end, count = replay(sampler.start, line), sampler.count
    verdicts = yield from sampler.verdicts(end, range(count), round(nodes))
    won, unknown = verdicts.count(Verdict.WINNABLE), verdicts.count(Verdict.UNKNOWN)
    counts = won, count - won - unknown, unknown
    curve = curve_for(memory.view.rules)
    is_every_order = count == factorial(len(sampler.hidden))
    if is_every_order and not won + unknown:
        return Chance(0.0, 0.0, 0.0, *counts)
    if not sampler.hidden:
        return (
            Chance(1.0, 1.0, 1.0, *counts)
            if won
            else Chance(curve.unknown_worth, 0.0, 1.0, *counts)
        )
    errors = 0 if is_every_order else _ERRORS
    shares = (
        (won + curve.unknown_worth * unknown) / count,
        wilson(won, count, -errors),
        wilson(won + unknown, count, errors),
    )
    value, low, high = (curve.chance(share, guesses(memory)) for share in shares)
    return Chance(value, low, high, *counts)
