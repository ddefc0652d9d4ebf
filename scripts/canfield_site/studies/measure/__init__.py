"""A publisher's own study: a row of values for each deal."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from types import MappingProxyType
from typing import Any, TypeVar, cast

from canfield.errors import quoted
from canfield.words import Message
from canfield_site.errors import BuildError
from canfield_site.figures.frozen import frozen
from canfield_site.figures.results import Result, csv_text
from canfield_site.figures.stats import Figure, Mean, Rate
from canfield_site.lab.lab import Lab
from canfield_site.lab.method import Deals, Run
from canfield_site.lab.own_code import described
from canfield_site.lab.registry import study
from canfield_site.studies.measure.work import Row, Value, own_rows

F = TypeVar("F", Rate, Mean)

_CHUNK = 50
_MOST_KINDS = 50
"""Text with more values than this is published in the rows alone."""


@dataclass(frozen=True)
class Measured:
    """Some of a study's rows. Each figure that a page takes from them joins the result."""

    rows: Sequence[Row]
    result: Result
    _figures: dict[str, Figure]
    _group: str = ""

    @property
    def total(self) -> int:
        """How many deals these are."""
        return len(self.rows)

    def rate(self, key: str) -> Rate:
        """How often the value is true. None is undecided, and counts both ways."""
        counts = self._counts(key)
        for value in counts.keys() - {True, False, None}:
            raise BuildError(f"rate() needs true or false, and {key} is {quoted(value)} in a row")
        return self._kept(key, Rate(counts[True], self.total, counts[None]))

    def mean(self, key: str) -> Mean:
        """The value's average."""
        counts: Counter[Any] = self._counts(key)
        for value in (each for each in counts if not isinstance(each, int | float)):
            raise BuildError(f"mean() needs numbers, and {key} is {quoted(value)} in a row")
        numbers = {+value: count for value, count in sorted(counts.items())}
        is_rate = all(isinstance(value, bool) for value in counts)
        return self._kept(f"{key} mean" if is_rate else key, Mean(numbers))

    def by(self, key: str) -> dict[Value, "Measured"]:
        """The rows that have each value, in the values' order."""
        groups: dict[Value, list[Row]] = {value: [] for value in _ordered(self._counts(key))}
        for row in self.rows:
            groups[row[key]].append(row)
        return {
            value: replace(self, rows=frozen(rows), _group=f"{self._group}{key}={value}: ")
            for value, rows in groups.items()
        }

    def _counts(self, key: str) -> Counter[Value]:
        if key not in self.rows[0]:
            raise BuildError(f"the rows have no {quoted(key)}: use {', '.join(self.rows[0])}")
        return Counter(row[key] for row in self.rows)

    def _kept(self, key: str, figure: F) -> F:
        name = self._group + key
        is_taken = type(self._figures.get(name, figure)) is not type(figure)
        return cast(F, self._figures.setdefault(f"{name} rate" if is_taken else name, figure))


@study(Message("study.measure.method"), command=False)
def measure(lab: Lab, name: str, rules: str = "classic", deals: Deals = None) -> Measured:
    code = lab.roster.study(name)
    run = Run(
        lab, "measure", rules, deals, name, Message("study.own.title", name=name, rules=rules)
    )
    if (key := repr(("measure", name, rules, run.deals))) in lab.findings:
        found: Measured = lab.findings[key]  # Asked for in other words. It has the figures so far.
        return found
    rows = list(run.rows(run.task(own_rows, _CHUNK, code=code)))
    for number, row in zip(run.deals, rows, strict=True):
        for odd in sorted(row.keys() ^ rows[0].keys()):
            raise BuildError(
                f"{code['file']}:{code['function']} gave {quoted(odd)} for only one of deals "
                f"{run.deals[0]} and {number}: give every row the same names"
            )
    names = [name for name in rows[0] if name != "deal"]
    grid = [[n, *map(row.get, names)] for n, row in zip(run.deals, rows, strict=True)]
    figures: dict[str, Figure] = {}
    result = run.record({}, MappingProxyType(figures), command=["study", name])
    result = replace(result, rows=csv_text([["deal", *names], *grid]), method=described(code))
    lab.results[result.name] = result
    lab.findings[key] = whole = Measured(frozen(rows), result, figures)
    for each in names:
        figures |= _summary(whole, each)
    return whole


def _summary(whole: Measured, key: str) -> Iterator[tuple[str, Figure]]:
    """What is published of a column, whether or not a page shows it."""
    kinds = {type(row[key]) for row in whole.rows}
    if kinds <= {bool, type(None)}:
        yield key, whole.rate(key)
    elif kinds <= {bool, int, float}:
        yield key, whole.mean(key)
    elif len(groups := whole.by(key)) <= _MOST_KINDS:
        yield from ((f"{key}={v}", Rate(groups[v].total, whole.total)) for v in groups)


def _ordered(values: Counter[Value]) -> list[Value]:
    return sorted(values, key=lambda value: (value is None, isinstance(value, str), value))
