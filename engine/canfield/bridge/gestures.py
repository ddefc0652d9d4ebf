"""Which move a tap or a drop means. A `rough` one may have missed its card in a crowded column."""

from canfield.errors import IllegalMoveError
from canfield.model.cards import Card, Pile
from canfield.model.moves import HOME, Move
from canfield.model.position import Position, column_of, legal_moves
from canfield.playing.referee import refusal
from canfield.words import Message

_FINGER_WIDTH = 2
"""How many cards to either side a rough tap may have been meant for."""


def tapped(position: Position, card: Card, *, rough: bool = False) -> Move:
    """The card's best move: home, then onto a card, then into an empty column.

    Among equals it takes the next column to the right, so that tapping again tries the other.
    """
    source = column_of(position.columns, card)

    def preference(move: Move) -> tuple[bool, bool, int]:
        is_home = move.to == HOME
        onwards = (move.to - source - 1) % len(position.columns)
        return not is_home, is_home or not position.columns[move.to], onwards

    legal = legal_moves(position)
    for meant in _nearest_first(position, card)[: 1 + 2 * _FINGER_WIDTH if rough else 1]:
        if moves := [move for move in legal if move.card == meant]:
            return min(moves, key=preference)
    raise IllegalMoveError(_why_it_stays(position, card))


def dropped(position: Position, move: Move, *, rough: bool = False) -> Move:
    """The move itself, or for a rough drop the part of its column that fits there."""
    if not rough or move.to == HOME:
        return move
    legal = legal_moves(position)
    meant = (Move(card, move.to) for card in _nearest_first(position, move.card))
    return next((other for other in meant if other in legal), move)


def _nearest_first(position: Position, card: Card) -> Pile:
    """The card, then the others in its column."""
    source = column_of(position.columns, card)
    column = position.columns[source] if source >= 0 else (card,)
    return tuple(sorted(column, key=lambda other: abs(column.index(other) - column.index(card))))


def _why_it_stays(position: Position, card: Card) -> str:
    """Why the card cannot go on another, and why not in an empty column if there is one."""
    others = [to for to in range(len(position.columns)) if card not in position.columns[to]]
    filled = [to for to in others if position.columns[to]]
    empty = [to for to in others if not position.columns[to]]
    reasons = (refusal(position, Move(card, to)) for to in filled[:1] + empty[:1])
    first, *more = dict.fromkeys(filter(None, reasons))
    return Message("game.two-refusals", first=first, next=more[0]) if more else first
