"""Says which figures moved between two releases' results."""

import json
from pathlib import Path
from typing import NamedTuple

from canfield_site.errors import BuildError
from canfield_site.figures.escaping import Markdown, as_entities
from canfield_site.figures.results import RESULT_VERSION


class PublishedFigure(NamedTuple):
    """A figure as `data/results.json` holds it."""

    value: float
    low: float
    high: float
    sample: int

    def __str__(self) -> str:
        return f"{self.value:.4g} ({self.low:.4g} to {self.high:.4g}, of {self.sample:,})"


Figures = dict[tuple[str, str], PublishedFigure]


def read_figures(file: Path) -> Figures:
    """Every figure in a site's `data/results.json`, by study and name."""
    try:
        published = json.loads(file.read_bytes())
        if published["version"] > RESULT_VERSION:
            raise ValueError("it comes from a newer canfield")
        return {
            (result["name"], name): PublishedFigure(
                *(figure[key] + 0 for key in PublishedFigure._fields)
            )
            for result in published["results"]
            for name, figure in result["figures"].items()
        }
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise BuildError(f"{file} is not a site's data/results.json: {error}") from None


def summary(before: Figures, after: Figures) -> str:
    """A Markdown report. Figures whose intervals no longer overlap come first."""
    rows = [
        (
            *key,
            str(before.get(key, "")),
            str(after.get(key, "")),
            _change(before.get(key), after.get(key)),
        )
        for key in sorted(before.keys() | after.keys())
        if before.get(key) != after.get(key)
    ]
    rows.sort(key=lambda row: row[-1])
    count = f"{len(rows):,} of {len(before.keys() | after.keys()):,} figures moved.\n"
    grid = [("Study", "Figure", "Before", "Now", "Change"), (Markdown("---"),) * 5, *rows]
    lines = (f"| {as_entities(Markdown(' | ').join(row))} |\n" for row in grid)
    return f"{count}\n{''.join(lines)}" if rows else count


def _change(before: PublishedFigure | None, after: PublishedFigure | None) -> str:
    if before is None or after is None:
        return "new" if after else "removed"
    apart = after.low > before.high or after.high < before.low
    return "beyond the intervals" if apart else "within the intervals"
