"""What the planner decides on."""

from typing import NamedTuple

from canfield.model.moves import DRAW, Line, Move


class Plan(NamedTuple):
    """What to play, at most up to the next unseen card, and how that fared."""

    line: Line
    chance: float
    """The share of samples in which a search then found a win."""
    samples: int

    @property
    def move(self) -> Move:
        """The first move of a card, or the draw if the plan is only to draw."""
        return next((move for move in self.line if move != DRAW), DRAW)

    @property
    def draws(self) -> int:
        """How many draws come before `move`."""
        return self.line.index(self.move)
