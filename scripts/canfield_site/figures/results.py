"""What a study found, in the form that is published and compared between releases."""

import csv
import io
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from canfield_site.figures.frozen import frozen
from canfield_site.figures.stats import Figure

RESULT_VERSION = 1


@dataclass(frozen=True)
class Result:
    """One study's method, counts and figures."""

    name: str
    """Unique in a guide, and fit for a file's name."""
    title: str
    rules: str
    player: str | None
    deals: range
    limits: Mapping[str, int]
    counts: Mapping[str, Any]
    figures: Mapping[str, Figure]
    fingerprint: str
    command: str = ""
    """What to type to repeat it."""
    method: str = ""
    """What a publisher says of their own study."""
    rows: str = ""
    """CSV with a row for each deal, if those are published."""

    def __post_init__(self) -> None:
        frozen(self)

    def as_dict(self) -> dict[str, Any]:
        """The published form."""
        return {
            "version": RESULT_VERSION,
            "name": self.name,
            "title": self.title,
            "rules": self.rules,
            "player": self.player,
            "deals": {"first": self.deals.start, "last": self.deals.stop - 1},
            "limits": dict(self.limits),
            "counts": dict(self.counts),
            "figures": {name: figure_dict(figure) for name, figure in self.figures.items()},
            "fingerprint": self.fingerprint,
            "command": self.command,
            **({"method": self.method, "rows": f"{self.name}-rows.csv"} if self.rows else {}),
        }

    def as_json(self) -> str:
        """The published form as a file."""
        return json.dumps(self.as_dict(), indent=1) + "\n"

    def figure_rows(self) -> list[dict[str, Any]]:
        """A row for each figure, as `pandas.DataFrame` takes them."""
        return [{"figure": name, **figure_dict(each)} for name, each in self.figures.items()]

    def as_csv(self) -> str:
        """The same as a file."""
        header = ("figure", "value", "low", "high", "sample")
        return csv_text([header, *(list(row.values()) for row in self.figure_rows())])


def figure_dict(figure: Figure) -> dict[str, float]:
    """A figure's value, interval and sample."""
    ends = {"value": figure.value, "low": figure.low, "high": figure.high}
    return {**{end: round(number, 8) for end, number in ends.items()}, "sample": figure.total}


def csv_text(rows: Sequence[Sequence[object]]) -> str:
    """CSV in which no text can be taken for a spreadsheet's formula.

    >>> csv_text([["=1+1", -2]])
    "'=1+1,-2\\r\\n"
    """
    text = io.StringIO()
    csv.writer(text).writerows(map(_inert, row) for row in rows)
    return text.getvalue()


def _inert(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(tuple("=+-@\t\r")) else cell
