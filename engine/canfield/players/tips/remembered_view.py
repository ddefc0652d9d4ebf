"""What a tip is given: the view, and what a person remembers of the stock."""

from typing import Any

from canfield.model.cards import Pile
from canfield.model.moves import DRAW, HOME, Move
from canfield.model.position import Position, after, comes_back
from canfield.model.talon import coming_up, waste_moves
from canfield.players.memory import UNSEEN, Memory
from canfield.playing.view import View


class Look(View):
    """A view whose `moves` are those still in the running.

    Where redeals are unlimited, they include moves of remembered cards that drawing will bring to
    the top of the waste. To choose one of those is to draw until it comes up.
    """

    idle: bool
    """Whether the whole stock has gone by since a card was last played."""
    talon: Pile
    """The waste from the bottom and then the stock as drawn, with `UNSEEN` for an unseen card."""
    table: Position
    """The position as far as it is known. Its reserve is the top card alone."""
    notes: dict[object, Any]
    """What has been worked out about this turn, whichever moves are in the running."""
    _outcomes: dict[Move, Position]

    def from_waste(self, move: Move) -> bool:
        """Whether the move plays a card from the waste, now or after drawing."""
        return move != DRAW and move.card in self.talon

    def outcome(self, move: Move) -> Position:
        """The `table` after one of the moves and the draws that it needs."""
        if (known := self._outcomes.get(move)) is None:
            known = self._outcomes[move] = after_drawing_for(self.table, move)
        return known

    def with_moves(self, moves: tuple[Move, ...]) -> "Look":
        """The same look with other moves in the running."""
        look = tuple.__new__(Look, (*self[:-2], moves, self.reserve))
        look.__dict__ = self.__dict__
        return look


def after_drawing_for(position: Position, move: Move) -> Position:
    """The position after a move and any draws that bring its card up, with no redeal counted.

    Tips ask this of every move that they weigh, so it makes no position on the way.
    """
    rules, base, reserve, columns, foundations, stock, waste, redeals_left = position
    (card, to), talon = move, waste + stock
    if move == DRAW or card not in talon:
        return after(position, move)
    if to == HOME:
        suit = card // 13
        foundations = (*foundations[:suit], foundations[suit] + 1, *foundations[suit + 1 :])
    else:
        columns = (*columns[:to], (*columns[to], card), *columns[to + 1 :])
    at = talon.index(card)
    piles = rules, base, reserve, columns, foundations, talon[at + 1 :], talon[:at], redeals_left
    return tuple.__new__(Position, piles)


def look_from(memory: Memory) -> Look:
    """The latest view, with every move in the running: those legal now, later ones, the draw."""
    talon = tuple([UNSEEN if card is None else card for card in memory.talon])
    return look_at(memory.view, talon, memory.idle)


def look_at(view: View, talon: Pile, idle: bool) -> Look:
    """`look_from`, given just what is remembered."""
    look = tuple.__new__(Look, view)
    rules, base, top, _, columns, foundations, _, _, turned, redeals_left, _, _ = view
    piles = () if top is None else (top,), columns, foundations, talon[turned:], talon[:turned]
    look.table = tuple.__new__(Position, (rules, base, *piles, redeals_left))
    look.idle, look.talon, look._outcomes, look.notes = idle, talon, {}, {}
    if view.rules.takes_back:  # No tip takes a card back.
        look = look.with_moves(tuple([m for m in view.moves if not comes_back(look.table, m)]))
    if view.redeals_left is not None or DRAW not in view.moves:
        return look
    later = waste_moves(look.table, coming_up(look.table))
    if view.fan:  # The top card's moves are in the view.
        later = [move for move in later if move.card != view.fan[-1]]
    return look.with_moves((*look.moves[:-1], *later, DRAW)) if later else look
