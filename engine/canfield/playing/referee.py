"""Plays moves that may be illegal, and says why not in words that a player understands."""

from collections.abc import Iterable

from canfield.errors import IllegalMoveError
from canfield.model.cards import Card, card_label, suit_of
from canfield.model.moves import DRAW, HOME, Move, move_text
from canfield.model.position import (
    Position,
    after,
    can_draw,
    column_of,
    height,
    is_home,
    legal_moves,
)
from canfield.text.card_names import a_rank
from canfield.text.rule_sets import why_not_built, why_not_moved, why_not_started
from canfield.words import Message


def play(position: Position, move: Move) -> Position:
    """The position after the move, or `IllegalMoveError` with the reason."""
    if not (can_draw(position) if move == DRAW else move in legal_moves(position)):
        raise IllegalMoveError(refusal(position, move) or Message("refusal.not-a-move"))
    return after(position, move)


def replay(position: Position, line: Iterable[Move]) -> Position:
    """The position after a line. An illegal move is named by its number, counted from 1."""
    for number, move in enumerate(line, 1):
        try:
            position = play(position, move)
        except IllegalMoveError as error:
            raise illegal_in_line(number, move, error) from None
    return position


def illegal_in_line(number: int, move: Move, error: IllegalMoveError) -> IllegalMoveError:
    """The same refusal, saying where in a line it came."""
    return IllegalMoveError(
        Message("line.illegal-move", number=number, move=move_text(move), cause=error.message)
    )


def refusal(position: Position, move: Move) -> Message | None:
    """Why the move is illegal, or None if it is not. The reason never gives a hidden card away."""
    if move == DRAW:
        return _cannot_draw(position)
    if not (move.to == HOME or 0 <= move.to < len(position.columns)):
        return Message("refusal.no-such-column", column=move.to + 1)
    if is_home(position, move.card):
        return _cannot_come_back(position, move) or _cannot_land(position, move)
    if reason := _out_of_reach(position, move.card):
        return reason
    if move.to == HOME:
        return _cannot_go_home(position, move.card)
    return _cannot_leave(position, move) or _cannot_land(position, move)


def _cannot_draw(position: Position) -> Message | None:
    if position.stock:
        return None
    if not position.waste:
        return Message("refusal.stock-spent")
    return Message("refusal.no-redeals") if position.redeals_left == 0 else None


def _cannot_come_back(position: Position, move: Move) -> Message | None:
    if not position.rules.takes_back or position.won:
        return Message("refusal.stays-home")
    if move.to == HOME:
        return Message("refusal.already-home", card=card_label(move.card))
    under = height(move.card, position.base)
    if under + 1 < position.foundations[suit_of(move.card)]:
        return Message("refusal.foundation-top-only")
    return None if under else Message("refusal.base-stays-home")


def _out_of_reach(position: Position, card: Card) -> Message | None:
    if position.rules.shows_reserve and card in position.reserve[:-1]:
        return Message("refusal.reserve-top-only")
    if card in position.waste[:-1]:
        return Message("refusal.waste-top-only")
    if card in position.stock or card in position.reserve[:-1]:
        return Message("refusal.not-in-view", card=card_label(card))
    return None


def _cannot_go_home(position: Position, card: Card) -> Message | None:
    if any(card in column[:-1] for column in position.columns):
        return Message("refusal.top-goes-home")
    home = position.foundations[suit_of(card)]
    if height(card, position.base) == home:
        return None
    if home == 0:
        return Message("refusal.start-with-base", rank=a_rank(position.base))
    wanted = 13 * suit_of(card) + (position.base + home) % 13
    return Message("refusal.other-card-first", card=card_label(wanted))


def _cannot_leave(position: Position, move: Move) -> Message | None:
    source = column_of(position.columns, move.card)
    if source < 0:
        return None
    if source == move.to:
        return Message("refusal.same-column", card=card_label(move.card))
    column, rules = position.columns[source], position.rules
    if move.card in rules.movable(column, position.base):
        return None
    return why_not_moved(rules, is_bottom=move.card == column[0])


def _cannot_land(position: Position, move: Move) -> Message | None:
    card, column, rules = move.card, position.columns[move.to], position.rules
    if not column:
        may_start = rules.may_start_column(card, from_waste=card in position.waste)
        return None if may_start else why_not_started(rules)
    if card in rules.guests(column[-1], position.base):
        return None
    return why_not_built(rules, card, position.base)
