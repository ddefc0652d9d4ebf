"""Moves, and their notation: `7H-2`, `7H-F` and `D`."""

from collections.abc import Iterable
from typing import NamedTuple

from canfield.model.cards import DECK, Card, card_text

HOME = 4
MAX_LINE = 10_000
"""The most moves in a line or a game. Real games have a few hundred."""

PLACE_LETTERS = "1234F"


class Move(NamedTuple):
    """A card, with all that lies on it, to a column (0 to 3) or `HOME`."""

    card: Card
    to: int

    def __repr__(self) -> str:
        return f"<Move {move_text(self)}>"


DRAW = Move(-1, -1)
"""The stock's one action: draw, turn the waste over, or deal."""

MOVES = tuple(tuple(Move(card, to) for to in range(HOME + 1)) for card in DECK)
"""By card and place. Looking a move up is quicker than making it."""

Line = tuple[Move, ...]


def move_text(move: Move) -> str:
    """The move in notation."""
    return "D" if move == DRAW else f"{card_text(move.card)}-{PLACE_LETTERS[move.to]}"


def line_text(line: Iterable[Move]) -> str:
    """The moves in notation, with spaces between them."""
    return " ".join(map(move_text, line))
