"""`canfield hint`."""

from canfield import CanfieldError, Game, Table, coach, line_text, parse_deal, parse_line, view_of
from canfield.model.moves import Line
from canfield.players import Memory
from canfield.words import Message
from canfield_site.cli.options import (
    JsonOption,
    MovesOption,
    OptionalDealArgument,
    OwnRulesOption,
    PositionOption,
    print_json,
)
from canfield_site.cli.position_files import read_table
from canfield_site.project import local_rules


def hint(
    deal: OptionalDealArgument = None,
    moves: MovesOption = "",
    position: PositionOption = None,
    rules: OwnRulesOption = None,
    as_json: JsonOption = False,
) -> None:
    """Say what to play next and why, and the chance of a win, on the cards seen so far."""
    if (deal is None) == (position is None):
        raise CanfieldError("give exactly one of a deal and --position FILE")
    if position is not None:
        table = _after(read_table(position, rules), parse_line(moves))
        found, home = coach.finish(coach.Consultant().consult(table)), sum(table.foundations)
    else:
        played = local_rules("classic" if rules is None else rules)
        game = Game(played, parse_deal(deal or "", played), parse_line(moves))
        found, home = _of_game(game), game.position.home
    _print(found, is_won=home == 52, as_json=as_json)


def _after(table: Table, line: Line) -> Table:
    for number, move in enumerate(line, 1):
        try:
            table = table.play(move)
        except CanfieldError as error:
            raise type(error)(f"move {number}, {line_text([move])}: {error}") from None
    return table


def _of_game(game: Game) -> coach.Consultation:
    memory, evaluator, found = Memory(map(view_of, game.positions)), coach.Evaluator(), None
    if game.status == "playing":
        found = coach.finish(coach.Adviser(evaluator).hint_from(memory))
    return coach.Consultation(found, coach.finish(evaluator.chance(memory)), None)


def _print(consultation: coach.Consultation, *, is_won: bool, as_json: bool) -> None:
    found, chance, verdict = consultation
    found = found or coach.Hint((), Message("advice.won" if is_won else "advice.over"), "", None)
    if as_json:
        print_json(
            {
                "line": line_text(found.line),
                "text": found.text,
                "reason": found.reason,
                "chance": round(chance.value, 3) if chance.is_known else None,
                "orders": {"won": chance.won, "lost": chance.lost, "unknown": chance.unknown},
                **({"verdict": verdict.value} if verdict else {}),
            }
        )
    elif found.line:
        print(found.text, found.reason)
        print(Message("advice.line", line=line_text(found.line)))
        print(Message("advice.chance", chance=chance.words))
        if verdict:
            print(Message(f"real.verdict.{verdict}"))
    else:
        print(found.text)
