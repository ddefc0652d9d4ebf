"""The simplest sensible player: it takes the first kind of move that it can, and never plans."""

from canfield.model.cards import suit_of
from canfield.model.moves import DRAW, HOME, Move
from canfield.model.position import column_of, height
from canfield.players.playout import Player
from canfield.players.registry import Entry, Sample
from canfield.playing.view import View

ENTRY = Entry(f"{__name__}:new_baseline", chunk=500, sample=Sample(300, 5_000, 50_000))


def new_baseline() -> Player:
    """The baseline remembers nothing, so one serves for every game."""
    return baseline


def baseline(view: View) -> Move | None:
    """The first that fits: home, the reserve's card, between columns, the waste's card, draw."""
    moves = view.moves
    if moves and (moves[0].to == HOME or moves[0] == DRAW):  # Listed first and last.
        return moves[0]
    for move in moves:
        if move.card == view.reserve_top:
            return move
    for move in moves:
        if is_useful_shift(view, move):
            return move
    for move in moves:
        if move.card in view.fan or move == DRAW:
            return move
    return None


def is_useful_shift(view: View, move: Move) -> bool:
    """Whether a move between columns clears one, or takes a top card off a card worth freeing.

    A card in sequence stays unless the one under it can go home, and a whole column never moves
    into an empty one.
    """
    source = column_of(view.columns, move.card)
    if source < 0 or move.to == HOME:
        return False
    column = view.columns[source]
    if move.card == column[0]:
        return bool(view.columns[move.to])
    if move.card != column[-1]:
        return False
    under = column[-2]
    in_sequence = move.card in view.rules.guests(under, view.base)
    return not in_sequence or height(under, view.base) == view.foundations[suit_of(under)]
