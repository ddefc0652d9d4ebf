"""`canfield review`."""

from typing import Annotated

import typer
from rich.console import Console
from rich.table import Table

from canfield import Game, coach, line_text, parse_deal, parse_line
from canfield.coach.outlook import PEEK_NODES
from canfield.coach.reviewing.timeline import chances_through
from canfield.text.directions import directions, move_label
from canfield_site.cli.options import DealArgument, JsonOption, MovesOption, RulesOption, print_json
from canfield_site.project import local_rules

_OF_A_MISTAKE = ("move", "better", "before", "after", "kind", "text")


def review(
    deal: DealArgument,
    moves: MovesOption = "",
    rules: RulesOption = "classic",
    nodes: Annotated[int, typer.Option(min=1, help="The limit of each search.")] = PEEK_NODES,
    gave_up: Annotated[bool, typer.Option("--gave-up", help="The player stopped here.")] = False,
    as_json: JsonOption = False,
) -> None:
    """Find the move that lost a game, and every mistake on the cards seen."""
    played = local_rules(rules)
    game = Game(played, parse_deal(deal, played), parse_line(moves))
    evaluator = coach.Evaluator()
    found = coach.finish(coach.review(game, nodes=nodes, evaluator=evaluator, gave_up=gave_up))
    if as_json:
        mistakes = [
            {key: getattr(each, key) for key in _OF_A_MISTAKE} | {"better": line_text(each.better)}
            for each in found.mistakes
        ]
        print_json({**found._asdict(), "better": line_text(found.better), "mistakes": mistakes})
        return
    console = Console(highlight=False, markup=False)
    console.print(_timeline(game, found, evaluator))
    console.print(found.title, style="bold")
    console.print(found.text)
    for each in found.mistakes:
        better = directions(game.positions[each.move - 1], each.better)
        console.print(f"Move {each.move}: {each.text} Better: {better}")


def _timeline(game: Game, found: coach.Review, evaluator: coach.Evaluator) -> Table:
    """A row for each position where the chances may have changed, or the verdict did."""
    positions, line = game.positions, game.line
    estimates = dict(filter(None, chances_through(positions, evaluator, found.losing_move)))
    grid = Table("Move", "Played", "Home", "Reserve", "Chances", "Verdict", box=None)
    for made, position in enumerate(positions):
        if made in estimates or made in (found.last_winnable, found.first_lost):
            verdict = found.verdict_at(made)
            grid.add_row(
                str(made),
                move_label(positions[made - 1], line[made - 1]) if made else "start",
                str(position.home),
                str(len(position.reserve)),
                estimates[made].words if made in estimates else "",
                "the losing move" if verdict == "losing_move" else verdict,
                style="bold red" if made == found.losing_move else None,
            )
    return grid
