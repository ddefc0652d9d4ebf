"""Figures that carry their sample and a 95% interval."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from statistics import NormalDist
from typing import ClassVar, Literal

from canfield.players.wilson import wilson
from canfield_site.figures.frozen import frozen

CONFIDENCE = 0.95
FEWEST = 30
"""Below this many deals, an interval that rests on the normal curve is not to be trusted."""

Unit = Literal["share", "points", "count", "dollars"]
"""`points` is a difference between two shares."""

NEGLIGIBLE: Mapping[Unit, float] = {"points": 0.005, "count": 0.25}
"""A difference known to be smaller than half a point, or a quarter of a card, is no real effect."""

_STAGES = ((8, 2_000, 0.05), (4, 500, 0.2), (2, 500, 0.1))
"""The looks after an eighth, a quarter and half of the deals.

Each is taken only on so many deals or more, and spends this share of the risk of error.
"""

Effect = Literal["helps", "hurts", "unclear"]
Truth = Literal["true", "false", "undecided"]


def z_for(comparisons: float = 1) -> float:
    """Standard errors in half an interval, for this many to hold all at once (Bonferroni).

    >>> round(z_for(1), 2), round(z_for(10), 2)
    (1.96, 2.81)
    """
    return NormalDist().inv_cdf(1 - (1 - CONFIDENCE) / 2 / max(1, comparisons))


Z95 = z_for()


def stages(deals: int) -> list[tuple[int, float]]:
    """When a comparison may stop, and the share of the risk of error that its interval takes then.

    The shares add up to one, so all the intervals hold at once, and with them the last to be made.

    >>> stages(4800), stages(60)
    ([(1200, 0.2), (2400, 0.1), (4800, 0.7)], [(60, 1)])
    >>> stages(40_000)
    [(5000, 0.05), (10000, 0.2), (20000, 0.1), (40000, 0.65)]
    """
    early = [(deals // part, share) for part, fewest, share in _STAGES if deals // part >= fewest]
    return [*early, (deals, round(1 - sum(share for _, share in early), 6))]


@dataclass(frozen=True)
class Rate:
    """How often something happened, with Wilson's interval. Undecided deals count both ways.

    >>> rate = Rate(0, 3000)
    >>> rate.value, rate.low, round(rate.high, 5)
    (0.0, 0.0, 0.00128)
    """

    hits: int
    total: int
    undecided: int = 0
    z: float = Z95
    origin: "Figure | None" = field(default=None, compare=False, repr=False)
    """The study's own figure, if this one was worked out from it."""
    unit: ClassVar[Unit] = "share"

    @property
    def misses(self) -> int:
        """How often it is known not to have happened."""
        return self.total - self.hits - self.undecided

    @property
    def value(self) -> float:
        """The share seen."""
        return self.hits / self.total if self.total else 0.0

    @property
    def low(self) -> float:
        """The interval's lower end."""
        return wilson(self.hits, self.total, -self.z) if self.hits else 0.0

    @property
    def high(self) -> float:
        """The interval's upper end."""
        return wilson(self.hits + self.undecided, self.total, self.z) if self.misses else 1.0

    @property
    def reliable(self) -> bool:
        """Wilson's interval holds for any sample but an empty one."""
        return self.total > 0


@dataclass(frozen=True)
class Mean:
    """The average of whole numbers, from how often each came up, with a normal interval.

    >>> mean = Mean({1: 30, 2: 50, 5: 20})
    >>> mean.value, mean.median, mean.quantile(0.9)
    (2.3, 2, 5)
    """

    counts: Mapping[int, int]
    unit: Unit = "count"
    origin: "Figure | None" = field(default=None, compare=False, repr=False)
    """The study's own figure, if this one was worked out from it."""

    def __post_init__(self) -> None:
        frozen(self)

    @property
    def total(self) -> int:
        """The sample's size."""
        return sum(self.counts.values())

    @property
    def value(self) -> float:
        """The average."""
        return sum(number * count for number, count in self.counts.items()) / max(1, self.total)

    @property
    def error(self) -> float:
        """The average's standard error."""
        mean = self.value
        squares = sum(count * (number - mean) ** 2 for number, count in sorted(self.counts.items()))
        return math.sqrt(squares / max(1, self.total - 1) / max(1, self.total))

    @property
    def low(self) -> float:
        """The interval's lower end."""
        return self.value - Z95 * self.error

    @property
    def high(self) -> float:
        """The interval's upper end."""
        return self.value + Z95 * self.error

    @property
    def reliable(self) -> bool:
        """Whether the sample is large enough for the interval to mean anything.

        The more lopsided the numbers, the more it takes: this is Cochran's rule.
        """
        mean, total = self.value, max(1, self.total)
        second, third = (
            sum(count * (number - mean) ** power for number, count in self.counts.items()) / total
            for power in (2, 3)
        )
        return self.total >= FEWEST + (25 * third**2 / second**3 if second else 0)

    @property
    def median(self) -> int:
        """The middle number."""
        return self.quantile(0.5)

    def quantile(self, share: float) -> int:
        """The least number with at least this share of the sample at or below it."""
        needed = share * self.total
        for number, count in sorted(self.counts.items()):
            needed -= count
            if count and needed <= 0:
                return number
        return max(self.counts)

    def at_least(self, least: int) -> Rate:
        """How often the number was this or more."""
        hits = sum(count for number, count in self.counts.items() if number >= least)
        return Rate(hits, self.total, origin=self.origin or self)


@dataclass(frozen=True)
class Difference:
    """How much more one thing gave than another."""

    value: float
    low: float
    high: float
    total: int
    unit: Unit

    @property
    def reliable(self) -> bool:
        """Whether the sample is large enough for the interval to mean anything."""
        return self.total >= FEWEST

    @property
    def effect(self) -> Effect:
        """Whether the whole interval lies on one side of zero."""
        if not self.reliable or self.low <= 0 <= self.high:
            return "unclear"
        return "helps" if self.low > 0 else "hurts"

    @property
    def is_negligible(self) -> bool:
        """Whether the whole interval lies too near zero for a player to notice."""
        return self.reliable and max(-self.low, self.high) < NEGLIGIBLE.get(self.unit, 0)

    @property
    def is_settled(self) -> bool:
        """Whether it helps, hurts or is negligible. If not, there are too few deals to tell."""
        return self.effect != "unclear" or self.is_negligible


@dataclass(frozen=True)
class Exact:
    """A chance that was calculated, and so has no sample and no uncertainty."""

    value: float
    total: ClassVar[int] = 0
    unit: ClassVar[Unit] = "share"
    reliable: ClassVar[bool] = True

    @property
    def low(self) -> float:
        """The value itself."""
        return self.value

    high = low


Figure = Rate | Mean | Difference | Exact


def paired(differences: Mapping[int, int], unit: Unit, comparisons: float = 1) -> Difference:
    """The average difference, from how often each difference came up on the same deal.

    The interval is taken as if two more deals had gone as far as any did, one each way. For wins
    and losses that is Bonett and Price's interval, which holds up when few deals differ.

    >>> gain = paired({1: 30, 0: 160, -1: 10}, "points")
    >>> gain.value, round(gain.low, 3), round(gain.high, 3), gain.effect
    (0.1, 0.038, 0.16, 'helps')
    """
    seen = Mean(differences)
    reach = max([1, *(abs(number) for number, count in differences.items() if count)])
    padded = dict(differences)
    for end in (reach, -reach):
        padded[end] = padded.get(end, 0) + 1
    mean = Mean(padded)
    margin = z_for(comparisons) * mean.error * math.sqrt(1 - 1 / mean.total)
    low, high = min(mean.value - margin, seen.value), max(mean.value + margin, seen.value)
    if unit == "points":
        low, high = max(-1, low), min(1, high)
    return Difference(seen.value, low, high, seen.total, unit)


def between(least: Difference, seen: Difference, most: Difference) -> Difference:
    """A difference whose interval covers undecided deals going all one way or all the other."""
    return replace(seen, low=least.low, high=most.high)


def slope(cells: Mapping[tuple[int, int, int], int], comparisons: int = 1) -> Difference:
    """How much y rises with x while z stays level, from how often each (x, z, y) came up.

    This is least squares, with an interval that assumes nothing about y's spread (White's).
    """
    rows = sorted(cells)
    weights = [cells[row] for row in rows]
    x, z, y = ([float(row[at]) for row in rows] for at in range(3))

    def dot(a: Iterable[float], b: Iterable[float]) -> float:
        return sum(w * p * q for w, p, q in zip(weights, a, b, strict=True))

    def less(a: list[float], b: list[float]) -> list[float]:
        """What is left of `a` once `b` has explained all that it can."""
        size = dot(b, b)
        factor = dot(a, b) / size if size > 1e-9 else 0.0
        return [p - factor * q for p, q in zip(a, b, strict=True)]

    ones = [1.0] * len(rows)
    z = less(z, ones)
    x, y = less(less(x, ones), z), less(less(y, ones), z)
    size = dot(x, x)
    scores = [p * q for p, q in zip(x, less(y, x), strict=True)]
    if size < 1e-9 or dot(scores, scores) < 1e-9:
        return Difference(0.0, -1.0, 1.0, sum(weights), "points")
    value, margin = dot(x, y) / size, z_for(comparisons) * math.sqrt(dot(scores, scores)) / size
    return Difference(value, value - margin, value + margin, sum(weights), "points")


def at_least(figure: Figure, claimed: float) -> Truth:
    """Whether the true figure is this much or more, as far as the interval can tell."""
    if not figure.reliable or figure.low < claimed <= figure.high:
        return "undecided"
    return "true" if figure.low >= claimed else "false"


def exceeds(one: Figure, other: Figure) -> bool:
    """Whether one figure's interval lies wholly above another's."""
    return one.reliable and other.reliable and one.low > other.high
