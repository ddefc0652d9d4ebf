"""Figures as text, to as many places as their intervals justify."""

import math
from typing import NamedTuple

from canfield.words import Message
from canfield_site.figures.stats import Difference, Exact, Figure

_MOST_PLACES = 5


class FigureText(NamedTuple):
    """A figure's value with its unit, and its interval. None where the sample supports none."""

    value: Message
    interval: Message | None

    @property
    def whole(self) -> Message:
        """Both together."""
        return Message("figure.with-interval", **self._asdict()) if self.interval else self.value

    def __str__(self) -> str:
        return self.whole


def scale(figure: Figure) -> int:
    """What turns the figure's value into the number that people read."""
    return 100 if figure.unit in ("share", "points") else 1


def figure_text(figure: Figure) -> FigureText:
    """The figure as people read it.

    >>> print(figure_text(Difference(0.042, -0.001, 0.085, 500, "points")))
    +4.2 points (−0.1 to +8.5)
    """
    numbers = [scale(figure) * number for number in (figure.value, figure.low, figure.high)]
    places = _places(figure, (numbers[2] - numbers[1]) / 2)
    value, low, high = (_number(figure, number, places) for number in numbers)
    is_bare = figure.unit != "dollars" and not any(_sign(figure, end) for end in numbers[1:])
    interval = Message("figure.range" if is_bare else "figure.range.signed", low=low, high=high)
    unit = figure.unit if scale(figure) == 100 else "plain"
    if unit == "share":
        interval = Message("figure.share", number=interval)
    has_interval = figure.reliable and not isinstance(figure, Exact)
    return FigureText(Message(f"figure.{unit}", number=value), interval if has_interval else None)


def tick_text(number: float, is_share: bool) -> Message:
    """A number on a chart's axis."""
    text = _decimal(f"{abs(number):f}".rstrip("0"))
    if round(number, 6) < 0:
        text = Message("figure.minus", number=text)
    return Message("figure.share" if is_share else "figure.plain", number=text)


def _places(figure: Figure, margin: float) -> int:
    """Enough to show the margin's first digit. Money always has its cents."""
    if isinstance(figure, Exact) or figure.unit == "dollars":
        return 2
    if figure.unit == "share" and margin > 5:
        return 0
    return max(1, min(_MOST_PLACES, -math.floor(math.log10(margin)))) if margin > 0 else 1


def _number(figure: Figure, number: float, places: int) -> Message | int:
    """Rounding never makes a number look like none or all when it is not."""
    ends = (0, 100) if figure.unit == "share" else (0,)
    while round(number, places) in ends and places < _MOST_PLACES:
        places += 2 if figure.unit == "dollars" else 1
    text = _decimal(f"{abs(number):.{0 if number in ends else places}f}")
    if figure.unit == "dollars":
        text = Message("figure.dollars", number=text)
    return Message(sign, number=text) if (sign := _sign(figure, number)) else text


def _sign(figure: Figure, number: float) -> str | None:
    signed = isinstance(figure, Difference) or figure.unit == "dollars"
    return "figure.minus" if number < 0 else "figure.plus" if number > 0 and signed else None


def _decimal(digits: str) -> Message | int:
    whole, _, part = digits.partition(".")
    return Message("figure.decimal", whole=int(whole), fraction=part) if part else int(whole)
