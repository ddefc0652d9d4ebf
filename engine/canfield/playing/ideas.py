"""An idea: a move that cannot be taken back, however the draws and shifts before it go."""

from canfield.model.cards import card_text
from canfield.model.moves import HOME, Move
from canfield.model.position import Position, column_of, comes_back


def lasts(position: Position, move: Move) -> bool:
    """Whether a card's move cannot simply be taken back. A move home counts in every game."""
    rules, source = position.rules, column_of(position.columns, move.card)
    if move.to == HOME or source < 0:
        return not comes_back(position, move)
    column = position.columns[source]
    if at := column.index(move.card):
        return move.card not in rules.guests(column[at - 1], position.base)
    is_refilled = rules.refills and bool(position.reserve)
    is_joined = move.card not in rules.movable(position.columns[move.to] + column, position.base)
    return is_refilled or is_joined or not rules.may_start_column(move.card, from_waste=False)


def idea_of(position: Position, move: Move) -> str:
    """What tells a card's move from others: the card, and the kind of place that it goes to.

    >>> from canfield import PRESETS, numbered_deal, opening, parse_move
    >>> idea_of(opening(PRESETS["classic"], numbered_deal(1)), parse_move("3C-4"))
    '3C-build'
    """
    if move.to == HOME:
        place = "home"
    elif not (column := position.columns[move.to]):
        place = "start"
    else:
        place = "build" if position.rules.hosts_are_alike else card_text(column[-1])
    return f"{card_text(move.card)}-{place}"
