"""`canfield study`."""

from inspect import signature
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Table
from rich.text import Text

from canfield.errors import quoted
from canfield_site.cli.options import (
    JobsOption,
    JsonOption,
    RulesOption,
    SchedulerOption,
    parse_deals,
    print_json,
)
from canfield_site.errors import BuildError
from canfield_site.figures.text import figure_text
from canfield_site.lab.lab import Lab, local_lab
from canfield_site.lab.registry import Study


def study(
    name: Annotated[str, typer.Argument(metavar="NAME", help="Such as winnability or tip-worth.")],
    rules: RulesOption = "classic",
    deals: Annotated[
        str | None, typer.Option(help="A range, such as 1-3000. The profile's by default.")
    ] = None,
    stop_early: Annotated[
        bool, typer.Option("--stop-early", help="Drop each comparison once it is decided.")
    ] = False,
    nodes: Annotated[int | None, typer.Option(help="The solver's limit for each deal.")] = None,
    jobs: JobsOption = None,
    scheduler: SchedulerOption = None,
    as_json: JsonOption = False,
) -> None:
    """Repeat one of the guide's studies."""
    numbers = None if deals is None else parse_deals(deals)
    with local_lab(jobs=jobs, scheduler=scheduler) as lab:
        offered = {each.name: each for each in lab.studies.values() if each.command}
        offered |= {own: _own_study(lab, own) for own in lab.settings.studies}
        if name not in offered:
            raise BuildError(f"{quoted(name)} is not a study: use {', '.join(offered)}")
        options = {"stop_early": stop_early or None, "nodes": nodes}
        options = {key: value for key, value in options.items() if value is not None}
        for option in options.keys() - signature(offered[name].run).parameters.keys():
            raise BuildError(f"{name} has no use for --{option.replace('_', '-')}")
        result = offered[name].run(lab, rules, numbers, **options).result
    if as_json:
        print_json(result.as_dict())
        return
    print(f"{result.title}, deals {result.deals[0]:,} to {result.deals[-1]:,}")
    print(result.method or offered[name].method)
    grid = Table("Figure", "Value", "95% interval", "Deals")
    for label, figure in result.figures.items():
        value, interval = figure_text(figure)
        grid.add_row(
            Text(label), value, interval or "", f"{figure.total:,}" if figure.total else ""
        )
    if result.figures:
        Console().print(grid)
    for slug, found in result.counts.get("positions", {}).items():
        play = found.get("move") or " or ".join(found["answer"])
        print(f"{slug}: deal {found['deal']} after '{found['line']}': play {play}")


def _own_study(lab: Lab, name: str) -> Study:
    measure = lab.studies["measure"]
    return measure._replace(run=lambda lab, rules, deals: measure.run(lab, name, rules, deals))
