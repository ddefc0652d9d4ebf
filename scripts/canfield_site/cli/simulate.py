"""`canfield simulate` and `canfield compare`."""

from itertools import groupby
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.markup import escape
from rich.table import Table

from canfield import CanfieldError, rules_text
from canfield.model.deals import deal_text
from canfield.players import PLAYERS
from canfield_site.cli.deal_files import read_deals
from canfield_site.cli.options import (
    CsvOption,
    DealsOption,
    JobsOption,
    JsonOption,
    OwnRulesOption,
    RulesOption,
    SchedulerOption,
    parse_deals,
    print_csv,
    print_json,
)
from canfield_site.figures.results import figure_dict
from canfield_site.figures.stats import Difference
from canfield_site.figures.text import figure_text
from canfield_site.lab.lab import Lab, local_lab
from canfield_site.studies import comparison, simulation
from canfield_site.studies.simulation.work import Outcome

_PLAYER_HELP = f"{', '.join(PLAYERS)}, tips,without=TIP, one from mkdocs.yml, or FILE.py:FUNCTION."
_DEALS = "1-1000"


def simulate(
    rules: OwnRulesOption = None,
    player: Annotated[str, typer.Option(help=_PLAYER_HELP)] = "baseline",
    deals: Annotated[str | None, typer.Option(help=f"A range: {_DEALS} by default.")] = None,
    file: Annotated[Path | None, typer.Option(help="A list or a spreadsheet of deals.")] = None,
    jobs: JobsOption = None,
    scheduler: SchedulerOption = None,
    as_json: JsonOption = False,
    as_csv: CsvOption = False,
) -> None:
    """Let a player play deals, and count how the games end."""
    numbers, named = parse_deals(_DEALS if deals is None else deals), rules or "classic"
    if file and deals:
        raise CanfieldError("choose --deals or --file, not both")
    with local_lab(jobs=jobs, scheduler=scheduler) as lab:
        if file:
            _play_file(lab, file, rules, player, as_json, as_csv)
        elif as_csv:
            print_csv(simulation.game_rows(lab, named, player, numbers))
        else:
            played = simulation.simulate(lab, named, player, numbers)
            _report(played, played.result.title, as_json, result=played.result.as_dict())


def _play_file(
    lab: Lab, file: Path, rules: str | None, player: str, as_json: bool, as_csv: bool
) -> None:
    """Each rule set that the file names is summed up by itself."""
    usual = lab.rules("classic" if rules is None else rules)
    listed = read_deals(file, None if rules is None else usual)
    has_own = any(own != usual for own, _ in listed)
    rows = []
    for own, run in groupby(listed, lambda row: rules_text(row[0])):
        texts = [str(deal) if isinstance(deal, int) else deal_text(deal) for _, deal in run]
        rows += [row | {"rules": own} for row in simulation.game_rows(lab, own, player, texts)]
    if as_csv:
        print_csv({key: row[key] for key in row if has_own or key != "rules"} for row in rows)
        return
    for own in dict.fromkeys(row["rules"] for row in rows):
        outcomes = ([row[key] for key in Outcome._fields] for row in rows if row["rules"] == own)
        title = simulation.games_task(lab, own, player).title
        _report(simulation.summed_up(outcomes), title, as_json, rules=own)


def _report(played: simulation.Games, title: str, as_json: bool, **more: object) -> None:
    means = {
        "Cards home": played.home,
        "Foundations completed": played.foundations_completed,
        "Cards left in the stock and waste": played.stock_left,
    }
    if as_json:
        print_json(
            {
                "deals": played.deals,
                "won": played.won.hits,
                "mean_home": played.home.value,
                "mean_foundations_completed": played.foundations_completed.value,
                "mean_stock_left": played.stock_left.value,
                "endings": {ending: rate.hits for ending, rate in played.endings.items()},
                **more,
            }
        )
        return
    grid = Table("Ending", "Games", "Share", "95% interval", title=escape(title))
    for ending, rate in played.endings.items():
        grid.add_row(
            ending, f"{rate.hits:,}", f"{rate.value:.2%}", f"{rate.low:.2%} to {rate.high:.2%}"
        )
    Console().print(grid)
    for label, mean in means.items():
        interval = f" ({mean.low:.2f} to {mean.high:.2f})" if mean.reliable else ""
        print(f"{label}: mean {mean.value:.2f}{interval}, median {mean.median}")


def compare(
    first: Annotated[str, typer.Argument(metavar="A", help=_PLAYER_HELP)],
    second: Annotated[
        str | None, typer.Argument(metavar="[B]", help="The player to compare it with.")
    ] = None,
    rules: RulesOption = "classic",
    against: Annotated[
        str | None, typer.Option(help="Other rules for the one player, who may be solver.")
    ] = None,
    deals: DealsOption = _DEALS,
    jobs: JobsOption = None,
    scheduler: SchedulerOption = None,
    as_json: JsonOption = False,
) -> None:
    """Play the same deals with two players, or under two rule sets, and say which wins more."""
    numbers = parse_deals(deals)
    with local_lab(jobs=jobs, scheduler=scheduler) as lab:
        if second is not None and against is None:
            found = comparison.compare(lab, first, second, rules, numbers)
            shared, sides = rules, (first, second)
        elif second is None and against is not None:
            found = comparison.compare_rules(lab, rules, against, first, numbers)
            shared, sides = first, (rules, against)
        else:
            raise CanfieldError("name two players, or one player and --rules A --against B")
    differences = {"wins": found.wins} | ({"home": found.home} if found.home else {})
    rates, only = (found.first, found.second), (found.only_first, found.only_second)
    if as_json:
        print_json(
            {
                "deals": len(numbers),
                "won": [rate.hits for rate in rates],
                "unknown": [rate.undecided for rate in rates],
                "only": only,
                **{key: figure_dict(d) | {"effect": d.effect} for key, d in differences.items()},
                "result": found.result.as_dict(),
            }
        )
        return
    print(f"{shared}, deals {numbers[0]:,} to {numbers[-1]:,}, with 95% intervals")
    for letter, side, rate, alone in zip("AB", sides, rates, only, strict=True):
        unknown = f", and leaves {rate.undecided:,} unknown" if rate.undecided else ""
        print(f"{letter}  {side} wins {figure_text(rate)}, {alone:,} of them alone{unknown}")
    for label, difference in zip(("Wins", "Cards home"), differences.values(), strict=False):
        print(f"{label}, A less B: {figure_text(difference)}. {_conclusion(difference)}")


def _conclusion(difference: Difference) -> str:
    if not difference.reliable:
        return "Too few deals to tell."
    words = {"helps": "A is better.", "hurts": "B is better."}
    return words.get(difference.effect, "No measurable difference.")
