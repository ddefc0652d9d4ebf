"""Deals: 52 cards in order, and the numbers that name them."""

from collections.abc import Iterable
from typing import NamedTuple

from canfield.errors import NotationError
from canfield.model.cards import DECK, Card, Pile, card_label, card_text
from canfield.words import Message

LAST_DEAL = 4_294_967_295

_MASK = (1 << 64) - 1


class Deal(NamedTuple):
    """The reserve from the bottom, the base card if any, the columns, then the stock as drawn."""

    cards: Pile
    number: int | str | None = None
    """Ours, or one of PySolFC's as text: `pysol:12345`."""


class SplitMix64:
    """The generator behind deal numbers. It gives the same numbers on every Python, for ever."""

    def __init__(self, seed: int) -> None:
        self._state = seed & _MASK

    def below(self, limit: int) -> int:
        """The next number, modulo `limit`."""
        z = self._state = (self._state + 0x9E3779B97F4A7C15) & _MASK
        z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9 & _MASK
        z = (z ^ z >> 27) * 0x94D049BB133111EB & _MASK
        return (z ^ z >> 31) % limit

    def shuffled(self, cards: Iterable[Card]) -> Pile:
        """The cards after a Fisher-Yates shuffle from the last one down."""
        pile, below = list(cards), self.below
        for i in range(len(pile) - 1, 0, -1):
            j = below(i + 1)
            pile[i], pile[j] = pile[j], pile[i]
        return tuple(pile)


def numbered_deal(number: int) -> Deal:
    """The deal that a number names.

    >>> cards_text(numbered_deal(1).cards[:4])
    '7D 9C 4D 8H'
    """
    number = checked_number(number)
    return Deal(SplitMix64(number).shuffled(DECK), number)


def checked_number(number: int) -> int:
    """The number, if it names a deal."""
    if not (hasattr(number, "__index__") and 1 <= number <= LAST_DEAL):
        raise NotationError(Message("deal.no-such", deal=repr(number), last=LAST_DEAL))
    return int(number)


def deal_of(cards: Iterable[Card]) -> Deal:
    """A deal of these cards, which must be one whole deck."""
    pile = tuple(cards)
    missing = [card for card in DECK if card not in pile]
    doubled = [card for card in DECK if pile.count(card) > 1]
    faults = []
    if len(pile) != len(DECK):
        faults.append(Message("deal.wrong-size", count=len(pile)))
    if doubled:
        faults.append(Message("deal.doubled", cards=listed_cards(doubled), count=len(doubled)))
    if missing:
        faults.append(Message("deal.missing", cards=listed_cards(missing), count=len(missing)))
    if faults:
        raise NotationError(Message("deal.faults", faults=faults))
    return Deal(pile)


def listed_cards(cards: list[Card]) -> Message | list[str]:
    """A few of the cards for a message, and how many more there are."""
    labels, more = [card_label(card) for card in cards[:6]], len(cards) - 6
    return Message("deal.cards-and-more", cards=labels, count=more) if more > 0 else labels


def cards_text(cards: Iterable[Card]) -> str:
    """Cards with spaces between them."""
    return " ".join(map(card_text, cards))


def deal_text(deal: Deal) -> str:
    """The deal's number, or else its cards run together. `parse_deal` reads it back."""
    return str(deal.number) if deal.number else "".join(map(card_text, deal.cards))
