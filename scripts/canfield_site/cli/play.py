"""`canfield deal` and `canfield replay`."""

from itertools import zip_longest
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Table

from canfield import (
    Card,
    Game,
    Position,
    card_label,
    is_red,
    move_text,
    opening,
    parse_deal,
    parse_line,
    view_of,
)
from canfield.model.deals import cards_text
from canfield.text.card_names import RANK_NAMES
from canfield.text.printing import home_cards
from canfield_site.cli.move_files import read_line
from canfield_site.cli.options import DealArgument, JsonOption, MovesOption, RulesOption, print_json
from canfield_site.cli.solvitaire import solvitaire_deal
from canfield_site.project import local_rules


def deal(
    deal: DealArgument,
    rules: RulesOption = "classic",
    as_json: JsonOption = False,
    solvitaire: Annotated[
        bool, typer.Option("--solvitaire", help="Print Solvitaire's JSON.")
    ] = False,
) -> None:
    """Show a deal."""
    played = local_rules(rules)
    dealt = parse_deal(deal, played)
    position = opening(played, dealt)
    if solvitaire:
        print_json(solvitaire_deal(position))
    elif as_json:
        print_json({"cards": cards_text(dealt.cards), "deal": dealt.number})
    else:
        _show(position)
        print(f"Cards: {cards_text(dealt.cards)}")


def replay(
    deal: DealArgument,
    moves: MovesOption = "",
    moves_file: Annotated[Path | None, typer.Option(help="Read the line from a file.")] = None,
    rules: RulesOption = "classic",
    as_json: JsonOption = False,
) -> None:
    """Check a line of moves, and show where it leads."""
    if moves and moves_file:
        raise typer.BadParameter("give --moves or --moves-file, not both")
    played = local_rules(rules)
    line = read_line(moves_file, played) if moves_file else parse_line(moves)
    game = Game(played, parse_deal(deal, played), line)
    position, legal = game.position, [move_text(move) for move in game.view.moves]
    if as_json:
        print_json(
            {"won": position.won, "home": position.home, "status": game.status, "legal": legal}
        )
    else:
        _show(position)
        print(f"After {len(line)} moves: {game.status}, {position.home} home.")
        print(f"Legal moves: {' '.join(legal) or 'none'}")


def _show(position: Position) -> None:
    view = view_of(position)
    grid = Table("Reserve", *(str(at + 1) for at in range(len(view.columns))), box=None)
    for row in zip_longest(position.reserve[-1:], *position.columns):
        grid.add_row(*map(_face, row))
    console = Console(highlight=False)
    console.print(f"Base rank {RANK_NAMES[position.base]}. Home:", *map(_face, home_cards(view)))
    console.print(f"Stock {len(position.stock)}. Reserve {len(position.reserve)}.", end=" ")
    console.print(*(["Waste:", *map(_face, view.fan)] if view.fan else []))
    console.print(grid)


def _face(card: Card | None) -> str:
    if card is None:
        return ""
    return f"[red]{card_label(card)}[/]" if is_red(card) else card_label(card)
