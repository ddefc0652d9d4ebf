"""Takes the arguments of the public functions as people give them: as objects, or as text."""

from collections.abc import Iterable
from typing import Protocol, SupportsIndex

from canfield.errors import CanfieldError, quoted
from canfield.model.deals import Deal, numbered_deal
from canfield.model.moves import Move
from canfield.model.position import Position
from canfield.model.position import legal_moves as moves_of
from canfield.model.position import opening as dealt
from canfield.model.pysol import laid_out
from canfield.model.rules import Rules, parse_rules
from canfield.playing import referee, status, view
from canfield.text.deal_notation import parse_deal
from canfield.text.line_notation import parse_line, parse_move
from canfield.words import Message


class HasPosition(Protocol):
    """A `Game`, which stands for its present position."""

    @property
    def position(self) -> Position: ...


def _unusable(value: object, wanted: str) -> CanfieldError:
    return CanfieldError(Message(f"given.{wanted}", text=quoted(value), kind=type(value).__name__))


def as_rules(rules: Rules | str) -> Rules:
    """Rules, or their text."""
    if not isinstance(rules, Rules | str):
        raise _unusable(rules, "rules")
    return parse_rules(rules) if isinstance(rules, str) else rules


def as_deal(deal: Deal | int | str, rules: Rules) -> Deal:
    """A deal, its number, or its text."""
    if isinstance(deal, Deal):
        return laid_out(deal, rules)
    if not isinstance(deal, str | SupportsIndex):
        raise _unusable(deal, "deal")
    return parse_deal(deal, rules) if isinstance(deal, str) else numbered_deal(deal)


def as_move(move: Move | str) -> Move:
    """A move, or its text."""
    if not isinstance(move, tuple | str):
        raise _unusable(move, "move")
    return parse_move(move) if isinstance(move, str) else move


def as_line(line: Iterable[Move | str] | str) -> Iterable[Move]:
    """Moves, or their text."""
    if not isinstance(line, Iterable):
        raise _unusable(line, "move")
    return parse_line(line) if isinstance(line, str) else map(as_move, line)


def as_position(where: Position | HasPosition) -> Position:
    """A position, or a game's."""
    if isinstance(where, Position):
        return where
    if not hasattr(where, "position"):
        raise _unusable(where, "position")
    return where.position


def opening(rules: Rules | str, deal: Deal | int | str) -> Position:
    """The position before the first move."""
    rules = as_rules(rules)
    return dealt(rules, as_deal(deal, rules))


def legal_moves(position: Position | HasPosition) -> tuple[Move, ...]:
    """Every move that the rules allow."""
    return moves_of(as_position(position))


def play(position: Position | HasPosition, move: Move | str) -> Position:
    """The position after a move. An illegal one raises an `IllegalMoveError` that says why."""
    return referee.play(as_position(position), as_move(move))


def replay(position: Position | HasPosition, line: Iterable[Move | str] | str) -> Position:
    """The position after a line. An illegal move's error has its number."""
    return referee.replay(as_position(position), as_line(line))


def view_of(position: Position | HasPosition) -> view.View:
    """The position as a player sees it."""
    return view.view_of(as_position(position))


def status_of(position: Position | HasPosition) -> status.Status:
    """Whether the game is won, stuck, circling or still being played."""
    return status.status_of(as_position(position))
