"""What a player may see of a position."""

from typing import NamedTuple

from canfield.model.cards import Card, Pile
from canfield.model.moves import Move
from canfield.model.position import Position, legal_moves
from canfield.model.rules import Rules
from canfield.text.notebook import board_html
from canfield.text.printing import Cards, piles_text


class View(NamedTuple):
    """The face-up cards, the sizes of the other piles, and the legal moves."""

    rules: Rules
    base: int
    reserve_top: Card | None
    reserve_count: int
    columns: tuple[Pile, ...]
    foundations: tuple[int, ...]
    stock_count: int
    fan: Pile
    """The waste's visible cards: as many as one draw turns, with the playable one last."""
    waste_count: int
    redeals_left: int | None
    moves: tuple[Move, ...]
    reserve: Pile
    """The reserve's face-up cards, from the bottom: all of an open reserve, or else its top."""

    def __repr__(self) -> str:
        return piles_text(self, *self._half_hidden())

    def _repr_html_(self) -> str:
        return board_html(self, *self._half_hidden())

    def _half_hidden(self) -> list[Cards]:
        counts = self.reserve_count, self.waste_count, self.stock_count
        piles = zip(counts, (self.reserve, self.fan, ()), strict=True)
        return [[*[None] * (count - len(shown)), *shown] for count, shown in piles]


def view_of(position: Position) -> View:
    """The position as a player sees it."""
    rules, base, reserve, columns, foundations, stock, waste, redeals_left = position
    return View(
        rules,
        base,
        reserve[-1] if reserve else None,
        len(reserve),
        columns,
        foundations,
        len(stock),
        waste[-rules.packet :],
        len(waste),
        redeals_left,
        legal_moves(position),
        reserve if rules.shows_reserve else reserve[-1:],
    )
