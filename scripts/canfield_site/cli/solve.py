"""`canfield solve`."""

import json
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import Annotated, Any

import typer

from canfield import CanfieldError, Deal, Rules, parse_deal, parse_line, replay, rules_text
from canfield.model.deals import deal_text
from canfield.solver import DEFAULT_MEMORY, DEFAULT_NODES, Verdict
from canfield.solver.blocks import MEGABYTE
from canfield.solver.search import MOST_MEMORY, MOST_NODES
from canfield_site.cli.deal_files import read_deals
from canfield_site.cli.options import (
    CsvOption,
    JobsOption,
    JsonOption,
    MovesOption,
    OptionalDealArgument,
    OwnRulesOption,
    PositionOption,
    parse_deals,
    print_csv,
    print_json,
)
from canfield_site.cli.position_files import read_position
from canfield_site.lab.executors import Workers, usable_cores
from canfield_site.lab.solving import Question, answer_all, answer_position
from canfield_site.project import local_rules

_LARGEST_CHUNK = 100

Chosen = list[tuple[Rules, Sequence[Deal | int]]]
"""Runs of deals, each under its rules."""

_NODES_HELP = f"Nodes for each deal: {DEFAULT_NODES:,} by default, no limit with --seconds."


def solve(
    deal: OptionalDealArgument = None,
    deals: Annotated[str | None, typer.Option(help="A range of deals, such as 1-3000.")] = None,
    file: Annotated[Path | None, typer.Option(help="A list or a spreadsheet of deals.")] = None,
    position: PositionOption = None,
    rules: OwnRulesOption = None,
    moves: MovesOption = "",
    seconds: Annotated[float | None, typer.Option(help="Time for each deal.")] = None,
    nodes: Annotated[int | None, typer.Option(min=1, max=MOST_NODES, help=_NODES_HELP)] = None,
    memory: Annotated[
        int, typer.Option(min=1, max=MOST_MEMORY // MEGABYTE, help="Megabytes for each job.")
    ] = DEFAULT_MEMORY // MEGABYTE,
    most_home: Annotated[
        bool, typer.Option("--most-home", help="Find the most cards that any line brings home.")
    ] = False,
    shorten: Annotated[bool, typer.Option(help="Shorten each line, at a few ms a deal.")] = True,
    jobs: JobsOption = None,
    as_json: JsonOption = False,
    as_csv: CsvOption = False,
) -> None:
    """Decide whether deals can be won, or a --position, or what follows --moves."""
    if seconds is not None and not seconds > 0:
        raise CanfieldError("--seconds must be more than 0")
    limit = nodes or (DEFAULT_NODES if seconds is None else MOST_NODES)
    if sum(given is not None for given in (deal, deals, file, position)) != 1:
        raise CanfieldError(
            "give exactly one of a deal, --deals A-B, --file FILE and --position FILE"
        )
    played = local_rules("classic" if rules is None else rules)
    question = Question(
        played, parse_line(moves), limit, memory * MEGABYTE, seconds, most_home, shorten
    )
    if position is not None:
        answer = answer_position(question, replay(read_position(position, rules), question.moves))
        if as_csv:
            print_csv([_row(answer, "")])
        else:
            print(json.dumps(answer) if as_json else _describe(answer, "The position", most_home))
        return
    if file is not None:
        runs = groupby(read_deals(file, None if rules is None else played), lambda row: row[0])
        chosen: Chosen = [(own, [row[1] for row in run]) for own, run in runs]
    else:
        chosen = [
            (played, [parse_deal(deal or "", played)] if deals is None else parse_deals(deals))
        ]
    total = sum(len(run) for _, run in chosen)
    answers = _with_progress(_answers(question, chosen, total, jobs or usable_cores()), total)
    if as_csv:
        print_csv(map(_row, answers, (each for _, run in chosen for each in run)))
        return
    counts: Counter[str] = Counter()
    for answer in answers:
        counts[answer["verdict"]] += 1
        if as_json:
            print_json(answer)
        else:
            name = f"Deal {answer['deal']}" if answer["deal"] else f"Cards {counts.total()}"
            name += f" in {answer['rules']}" if "rules" in answer else ""
            print(_describe(answer, name, most_home), flush=True)
    if total > 1 and not as_json:
        print(f"{total:,} deals:", ", ".join(f"{counts[each]:,} {each}" for each in Verdict))


def _answers(question: Question, chosen: Chosen, total: int, jobs: int) -> Iterator[dict[str, Any]]:
    """The answers in the deals' order. They name their rules, if a file has brought its own."""
    jobs = min(jobs, total)
    size = 1 if jobs <= 1 else min(_LARGEST_CHUNK, 1 + total // (16 * jobs))
    has_own = any(rules != question.rules for rules, _ in chosen)
    named = (rules for rules, run in chosen for _ in run)
    with Workers(jobs) as pool:
        work = (
            pool.submit(answer_all, question._replace(rules=rules), run[first : first + size])
            for rules, run in chosen
            for first in range(0, len(run), size)
        )
        for done in pool.in_order(work):
            for answer in done.result():
                yield {**answer, "rules": rules_text(next(named))} if has_own else answer


def _with_progress(answers: Iterator[dict[str, Any]], total: int) -> Iterator[dict[str, Any]]:
    """The answers, with a bar when they are not themselves on show."""
    if total < 2 or sys.stdout.isatty() or not sys.stderr.isatty():
        yield from answers
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), redirect_stdout=False) as bar:
        yield from bar.track(answers, total, description="Solving")


def _row(answer: dict[str, Any], deal: Deal | int | str) -> dict[str, Any]:
    rest = {key: answer[key] for key in answer if key not in ("deal", "line")}
    name = deal_text(deal) if isinstance(deal, Deal) else deal
    return {"deal": name, **rest, "moves": len(answer["line"].split()), "line": answer["line"]}


def _describe(answer: dict[str, Any], name: str, most_home: bool) -> str:
    verdict, line = answer["verdict"], answer["line"]
    if verdict == Verdict.WINNABLE:
        verdict += f" in {len(line.split())} moves"
    elif most_home:
        bound = "at least" if verdict == Verdict.UNKNOWN else "at most"
        verdict += f", {bound} {answer['home']} home"
    limit = ", where it reached a limit" if answer["verdict"] == Verdict.UNKNOWN else ""
    return f"{name}: {verdict} ({answer['nodes']:,} nodes{limit})" + (f"\n  {line}" if line else "")
