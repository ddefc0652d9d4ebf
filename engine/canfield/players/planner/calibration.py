"""From the share of orders that a search wins, to how often the planner does.

A search sees each order whole. The planner has to guess, and falls further short of the search the
more cards it must guess at. `scripts/benchmarks/chances.py --fit` gives the numbers here.
"""

from math import exp
from typing import NamedTuple

from canfield.model.rules import Rules
from canfield.players.memory import Memory

_NEVER_SURE = 0.001


class Curve(NamedTuple):
    """How the planner's wins follow a search's, in one kind of game."""

    unknown_worth: float
    """The share of a win that an order counts for if its search reached the limit."""
    bend: float
    """What each guess costs where few orders win."""
    slip: float
    """What each guess costs even where all do."""

    def chance(self, share: float, guessed: int) -> float:
        """How often the planner wins where searches win this share, with so many cards to guess."""
        chance: float = share ** (1 + self.bend * guessed) * exp(-self.slip * guessed)
        return min(1 - _NEVER_SURE, max(_NEVER_SURE, chance))


_ANY_PASSES = Curve(0.2, 0.01, 0.002)
"""Fitted on 90 games of `classic`, with the luck taken out."""
_FEW_PASSES = Curve(0.5, 0.01, 0.002)
"""On 75 games of `rainfall`, `storehouse` and `acme`."""
_ONE_PASS = Curve(0.2, 0.0, 0.004)
"""On 90 games of `casino`, `hard`, `rainbow` and `chameleon`."""


def curve_for(rules: Rules) -> Curve:
    """The curve fitted on games with about as many passes through the stock."""
    redeals = rules.layout.redeals
    return _ANY_PASSES if redeals is None else _FEW_PASSES if redeals else _ONE_PASS


def guesses(memory: Memory) -> int:
    """How many unseen cards cannot be looked at for nothing."""
    is_free = memory.view.redeals_left is None
    return memory.reserve.count(None) + (0 if is_free else memory.talon.count(None))
