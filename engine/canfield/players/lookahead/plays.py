"""The plays that a person can see: one card or column moved, with any draws or shift before it.

They are made on a position with `UNSEEN` for each card that has not shown. Such a card
goes nowhere and takes nothing, so a line can carry on around it.
"""

from collections.abc import Set
from functools import reduce

from canfield.model.cards import Card
from canfield.model.moves import HOME, Line, Move
from canfield.model.position import Position
from canfield.model.talon import column_starters, coming_up, due_cards
from canfield.players.memory import UNSEEN
from canfield.players.tips.remembered_view import after_drawing_for
from canfield.playing.ideas import lasts


def in_reach(position: Position) -> list[Card]:
    """The waste's top card, and where drawing costs nothing, those that it brings up."""
    return coming_up(position) if position.redeals_left is None else list(position.waste[-1:])


def plays(position: Position) -> list[Line]:
    """Each play, without its draws. Their order does not depend on how far the stock is turned."""
    rules, columns, due = position.rules, position.columns, due_cards(position)
    hosts: dict[Card, list[int]] = {}
    for to, column in enumerate(columns):
        if column and column[-1] != UNSEEN:
            for card in rules.guests(column[-1], position.base):
                hosts.setdefault(card, []).append(to)
    space = [columns.index(())] if () in columns else []

    def places(card: Card, source: int = -1, from_waste: bool = False) -> list[int]:
        onto = [to for to in hosts.get(card, ()) if to != source]
        starts = space and card != UNSEEN and rules.may_start_column(card, from_waste=from_waste)
        return (onto[:1] if rules.hosts_are_alike else onto) + (space if starts else [])

    found: list[Line] = []
    for card in position.reserve[-1:]:
        found += [(Move(card, to),) for to in [HOME] * (card in due) + places(card)]
    for source, column in enumerate(columns):
        if column and column[-1] in due:
            found.append((Move(column[-1], HOME),))
        for card in rules.movable(column, position.base):
            if space or card in hosts:
                for to in places(card, source):
                    found += _shift(position, Move(card, to), source, due)
    reach = set(in_reach(position)) - {UNSEEN}
    wanted = reach if space else reach & (due | hosts.keys())
    coming = sorted(wanted, key=(position.waste + position.stock).index)
    found += [(Move(card, HOME),) for card in reversed(coming) if card in due]
    return found + [(Move(card, to),) for card in coming for to in places(card, from_waste=True)]


def _shift(position: Position, move: Move, source: int, due: Set[Card]) -> list[Line]:
    """The play that starts with this move between columns, unless it gets nowhere."""
    column = position.columns[source]
    if move.card == column[0]:
        return [(move,)] if position.columns[move.to] else []
    under = column[column.index(move.card) - 1]
    if under in due:
        return [(move, Move(under, HOME))]
    return [(move,)] if lasts(position, move) else []


def played(position: Position, play: Line) -> Position:
    """The position after a play and its draws."""
    return reduce(after_drawing_for, play, position)


def playable(position: Position, reach: list[Card] | None = None) -> set[Card]:
    """The cards that could go home or to a column next. A column counts as its bottom card.

    Of the stock, those in `reach` count: by default, all that are `in_reach`.
    """
    rules, base, reserve, columns, _, _, _, _ = position
    due = due_cards(position)
    fitting: list[Card] = []
    cards: set[Card] = set()
    for column in columns:
        if column and (top := column[-1]) != UNSEEN:
            fitting += rules.guests(top, base)
            if top in due:
                cards.add(top)
    loose = {*(in_reach(position) if reach is None else reach), *reserve[-1:]}
    cards.update(loose.intersection(fitting), loose & due)
    for column in columns:
        if not column:
            cards |= loose & column_starters(rules)
        elif (bottom := column[0]) in fitting:
            fits_another = fitting.count(bottom) > (bottom in rules.guests(column[-1], base))
            if fits_another and bottom in rules.movable(column, base):
                cards.add(bottom)
    return cards
