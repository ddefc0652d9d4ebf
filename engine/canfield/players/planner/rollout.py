"""How many cards plain, greedy play brings home in a game with a waste. Built for speed.

It plays much as the baseline does, ten times as fast. It only scores positions: no move of its is
ever played, so it need not know every move that the rules allow.
"""

from collections.abc import Callable
from functools import cache, partial

from canfield.model.cards import DECK, Card, Pile
from canfield.model.position import Position
from canfield.model.rules import Rules
from canfield.model.talon import column_starters, due_cards

_NO_CARD = -1


@cache
def _tables(rules: Rules, base: int) -> tuple[list[Pile], list[Card]]:
    """Each card's guests, and the card that follows it home."""
    guests = [rules.guests(card, base) for card in DECK]
    above = [card - card % 13 + (card + 1) % 13 for card in DECK]
    return guests, [_NO_CARD if card % 13 == base else card for card in above]


def greedy_home(position: Position) -> int:
    """The cards home when the stock has run out, looking at no card before it shows."""
    rules, home, due = position.rules, position.home, set(due_cards(position))
    guests, following = _tables(rules, position.base)
    movable = partial(rules.movable, base=position.base)
    starters, packet = column_starters(rules), rules.packet
    reserve, columns = list(position.reserve), [list(column) for column in position.columns]
    stock, waste = list(reversed(position.stock)), list(position.waste)
    redeals = position.redeals_left or 0
    while True:
        places: dict[Card, list[Card]] = {}
        space = source = None
        for column in columns:
            if not column and reserve and rules.refills:
                column.append(reserve.pop())
            if not column:
                space = column
            elif column[-1] in due:
                source = column
            else:
                for guest in guests[column[-1]]:
                    places[guest] = column
        if source is None and reserve:
            source = reserve if reserve[-1] in due or reserve[-1] in places else None
            if source is None and space is not None and reserve[-1] in starters:
                source = reserve
        if source is None:
            if _shift(columns, places, due, movable):
                continue
            fits = {*due, *places, *(starters if space is not None else ())}
            while not waste or waste[-1] not in fits:
                if not stock:
                    if not (redeals and waste):
                        return home
                    stock, waste, redeals = waste[::-1], [], redeals - 1
                waste += stock[: -packet - 1 : -1]
                del stock[-packet:]
            source = waste
        if (card := source.pop()) in due:
            due.remove(card)
            due.add(following[card])
            home += 1
        elif (onto := places.get(card, space)) is not None:
            onto.append(card)


def _shift(
    columns: list[list[Card]],
    places: dict[Card, list[Card]],
    due: set[Card],
    movable: Callable[[Pile], Pile],
) -> bool:
    """Move a whole column onto another, or what covers a card that can go home, if either can."""
    for column in columns:
        for at, card in enumerate(column):
            is_useful = card in places and (not at or column[at - 1] in due)
            if is_useful and places[card] is not column and card in movable(tuple(column)):
                places[card] += column[at:]
                del column[at:]
                return True
    return False
