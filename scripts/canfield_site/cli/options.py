"""Options that several commands share, and how their text is read."""

import csv
import json
import re
import sys
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Annotated

import typer

from canfield import NotationError
from canfield.errors import quoted
from canfield.text.deal_notation import parse_deal_number

_DEAL_HELP = "A deal number, pysol:NUMBER, or 52 cards."
_RULES_HELP = "A rule set, with any changes: classic,redeals=3."

DealArgument = Annotated[str, typer.Argument(metavar="DEAL", help=_DEAL_HELP)]
OptionalDealArgument = Annotated[str | None, typer.Argument(metavar="[DEAL]", help=_DEAL_HELP)]
RulesOption = Annotated[str, typer.Option("--rules", help=_RULES_HELP)]
OwnRulesOption = Annotated[
    str | None,
    typer.Option(
        "--rules",
        help=_RULES_HELP,
        show_default="the file's own, or classic",
    ),
]
PositionOption = Annotated[
    Path | None, typer.Option("--position", metavar="FILE", help="A position, a pile to a line.")
]
MovesOption = Annotated[str, typer.Option("--moves", help="A line, such as 'D 7H-2 8S-F'.")]
DealsOption = Annotated[str, typer.Option("--deals", help="A range of deals, such as 1-3000.")]
JobsOption = Annotated[
    int | None, typer.Option("--jobs", min=1, max=1024, help="Processes. One a core by default.")
]
SchedulerOption = Annotated[
    str | None, typer.Option("--scheduler", metavar="ADDRESS", help="Run on this Dask cluster.")
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON alone.")]
CsvOption = Annotated[bool, typer.Option("--csv", help="Print a row for each deal.")]
ConfigOption = Annotated[Path, typer.Option("--config-file", "-f", help="The guide's mkdocs.yml.")]


def parse_deals(text: str) -> range:
    """Read `A-B`, or one deal number.

    >>> parse_deals("1-3,000")
    range(1, 3001)
    """
    ends = [parse_deal_number(end) for end in re.split(r"[-–]|\.\.", text, maxsplit=1)]
    if ends[0] > ends[-1]:
        raise NotationError(f"{quoted(text)} runs backwards: put the lower deal number first")
    return range(ends[0], ends[-1] + 1)


def print_json(value: object) -> None:
    """One line of JSON on standard output."""
    print(json.dumps(value), flush=True)


def print_csv(rows: Iterable[Mapping[str, object]]) -> None:
    """The header waits for the first row, so that a failure to start prints nothing."""
    writer = csv.writer(sys.stdout, lineterminator="\n")
    for at, row in enumerate(rows):
        writer.writerows([row.values()] if at else [row.keys(), row.values()])
