"""A table of real cards, some of which nobody has seen, and whether it could be one."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

from canfield.errors import CanfieldError, IllegalMoveError, NotationError
from canfield.model.cards import DECK, Card, card_label, suit_of
from canfield.model.deals import listed_cards
from canfield.model.moves import Move
from canfield.model.position import Position
from canfield.model.rules import Rules
from canfield.playing import referee
from canfield.playing.arguments import as_move
from canfield.text.card_names import a_rank
from canfield.text.card_notation import parse_card
from canfield.text.printing import piles_text
from canfield.words import Message

Slots = tuple[Card | None, ...]
"""A pile, with None for each card that has not been seen."""


class Place(NamedTuple):
    """Where one card lies: `reserve`, `column-1`, `waste` or `stock`, and its index there."""

    pile: str
    at: int


@dataclass(frozen=True, repr=False)
class Table:
    """A position as far as its player knows it. `parse_table` makes one, and checks it."""

    rules: Rules
    base: int
    reserve: Slots
    columns: tuple[Slots, ...]
    foundations: tuple[int, ...]
    stock: Slots
    waste: Slots
    redeals_left: int | None

    def __repr__(self) -> str:
        return piles_text(self, self.reserve, self.waste, self.stock)

    @property
    def piles(self) -> dict[str, Slots]:
        """Every pile but the foundations, by name."""
        columns = {f"column-{number}": cards for number, cards in enumerate(self.columns, 1)}
        return {"reserve": self.reserve, **columns, "waste": self.waste, "stock": self.stock}

    @property
    def unseen(self) -> frozenset[Card]:
        """The cards whose places are not given."""
        return frozenset(DECK).difference(card for card, _ in _placed(self))

    @property
    def is_known(self) -> bool:
        """Whether every card's place is known. The last unseen card has only one place left."""
        return len(self.unseen) < 2

    @property
    def position(self) -> Position:
        """The position, which only a table that `is_known` has."""
        if not self.is_known:
            piles = [pile_name(pile) for pile, cards in self.piles.items() if None in cards]
            raise CanfieldError(Message("table.not-known", count=len(self.unseen), piles=piles))
        return imagined(self)

    @property
    def turned_up(self) -> list[Place]:
        """The cards that are face up and not yet named, in the order that `show` names them."""
        reserve = len(self.reserve) if self.rules.shows_reserve else 1
        face_up = {"reserve": reserve, "waste": self.rules.packet, "stock": 0}
        return [
            Place(pile, at)
            for pile, cards in self.piles.items()
            for at, card in enumerate(cards)
            if card is None and len(cards) - at <= face_up.get(pile, len(cards))
        ]

    def play(self, move: Move | str) -> "Table":
        """The table after a legal move. Any card that it turns up is in `turned_up`."""
        check_shown(self)
        move, unseen = as_move(move), frozenset() if self.is_known else self.unseen
        if move.card in unseen:
            raise IllegalMoveError(Message("refusal.not-in-view", card=card_label(move.card)))
        rules, base, reserve, columns, homes, stock, waste, redeals = referee.play(
            imagined(self), move
        )

        def seen(pile: Slots) -> Slots:
            return tuple(None if card in unseen else card for card in pile)

        piles = seen(reserve), tuple(map(seen, columns)), homes, seen(stock), seen(waste)
        return Table(rules, base, *piles, redeals)

    def show(self, card: Card | str) -> "Table":
        """The table once the first card of `turned_up` is known to be this one."""
        if not self.turned_up:
            raise CanfieldError(Message("table.nothing-turned"))
        pile, at = self.turned_up[0]
        piles = self.piles
        card = DECK.index(card) if card in DECK else parse_card(str(card))
        piles[pile] = (*piles[pile][:at], card, *piles[pile][at + 1 :])
        reserve, *columns, waste, stock = piles.values()
        return checked(
            replace(self, reserve=reserve, columns=tuple(columns), waste=waste, stock=stock)
        )


def imagined(table: Table) -> Position:
    """One position that agrees with the table: its unseen cards lie in the order of the deck."""
    spare = iter(sorted(table.unseen))
    reserve, *columns, waste, stock = (
        tuple([next(spare) if card is None else card for card in pile])
        for pile in table.piles.values()
    )
    rules, base, homes, redeals = table.rules, table.base, table.foundations, table.redeals_left
    return Position(rules, base, reserve, tuple(columns), homes, stock, waste, redeals)


def pile_name(pile: str) -> Message:
    """A pile within a sentence: `the reserve`, `column 2`."""
    kind, _, number = pile.partition("-")
    return Message(f"table.pile.{kind}", **({"column": int(number)} if number else {}))


def _placed(table: Table) -> Iterator[tuple[Card, str]]:
    for suit, count in enumerate(table.foundations):
        yield from ((13 * suit + (table.base + n) % 13, "home") for n in range(count))
    for pile, cards in table.piles.items():
        yield from ((card, pile) for card in cards if card is not None)


def check_shown(table: Table) -> None:
    """Refuse a table with a face-up card unnamed. A packet on the waste may lie squared up."""
    for pile, at in table.turned_up:
        if pile != "waste" or at == len(table.waste) - 1:
            is_top = pile == "waste" or (pile == "reserve" and not table.rules.shows_reserve)
            fault = "table.top-unseen" if is_top else "table.face-up"
            raise NotationError(Message(fault, pile=pile_name(pile)))


def checked(table: Table) -> Table:
    """The table, unless its cards or piles break the rules. The error names the first that does."""
    for faults in (_doubles, _homes, _sizes, _columns, _count):
        for fault in faults(table):
            raise NotationError(fault)
    return table


def _doubles(table: Table) -> Iterator[Message]:
    piles: dict[Card, str] = {}
    for card, pile in _placed(table):
        if (first := piles.get(card)) is not None:
            kind = "twice" if first == pile else "under-home" if first == "home" else "two-piles"
            top = 13 * suit_of(card) + (table.base + table.foundations[suit_of(card)] - 1) % 13
            yield Message(
                f"table.{kind}",
                card=card_label(card),
                first=pile_name(first),
                pile=pile_name(pile),
                top=card_label(top),
            )
        piles[card] = pile


def _homes(table: Table) -> Iterator[Message]:
    rules, homes = table.rules, table.foundations
    if rules.fixed_base not in (None, table.base):
        yield Message("table.fixed-base", rank=a_rank(rules.fixed_base or 0))
    if rules.layout.dealt_home == len(homes) and not all(homes):
        yield Message("table.starts-home", card=card_label(13 * homes.index(0) + table.base))
    if rules.layout.dealt_home and not any(homes):
        yield Message("table.none-home", rank=a_rank(table.base))


def _sizes(table: Table) -> Iterator[Message]:
    layout, talon = table.rules.layout, len(table.stock) + len(table.waste)
    dealt = len(DECK) - layout.reserve - layout.dealt_home - layout.columns
    if len(table.reserve) > layout.reserve:
        yield Message("table.big-reserve", count=len(table.reserve), most=layout.reserve)
    if table.waste and not table.rules.has_waste:
        yield Message("table.no-waste")
    if talon > dealt:
        kind = "talon" if table.waste else "stock"
        yield Message(f"table.big-{kind}", count=talon, most=dealt)
    if not table.rules.has_waste and talon and (dealt - talon) % layout.columns:
        yield Message("table.odd-stock", count=talon, most=dealt, columns=layout.columns)
    # Until the stock runs out it is drawn in whole packets, which only playing a card breaks.
    if table.stock and table.waste and -len(table.waste) % table.rules.packet > dealt - talon:
        yield Message("table.odd-waste", count=len(table.waste), packet=table.rules.packet)
    if (table.redeals_left or 0) > (layout.redeals or 0):
        yield Message("table.many-redeals", count=table.redeals_left, most=layout.redeals)


def _columns(table: Table) -> Iterator[Message]:
    rules = table.rules
    for number, column in enumerate(table.columns, 1):
        if not column and table.reserve and rules.refills:
            yield Message("table.unfilled", column=number)
        # Cards that are dealt onto the columns may lie in any order.
        for host, card in pairwise(column if rules.has_waste else ()):
            if host is not None and card not in (None, *rules.guests(host, table.base)):
                labels = {"card": card_label(card or 0), "host": card_label(host)}
                yield Message("table.out-of-sequence", column=number, **labels)


def _count(table: Table) -> Iterator[Message]:
    piles = table.piles
    count = sum(table.foundations) + sum(map(len, piles.values()))
    if count == len(DECK):
        return
    if not any(None in pile for pile in piles.values()):
        missing = sorted(table.unseen)
        yield Message("deal.missing", cards=listed_cards(missing), count=len(missing))
    yield Message(
        "table.wrong-count",
        count=count,
        home=sum(table.foundations),
        columns=sum(map(len, table.columns)),
        **{pile: len(piles[pile]) for pile in ("reserve", "waste", "stock")},
    )
