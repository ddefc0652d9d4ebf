"""What a player has seen of a game, and the positions that agree with it."""

from collections.abc import Iterable, Iterator, Set
from copy import copy
from itertools import islice, permutations, repeat
from math import factorial
from typing import Self

from canfield.model.cards import DECK, Card, Pile
from canfield.model.deals import SplitMix64
from canfield.model.position import Position
from canfield.playing.view import View, view_of

UNSEEN = -1
"""Stands in a pile for a card that has not shown."""


class Memory:
    """The order of the stock and waste, as far as it has shown. It may start in mid-game.

    >>> from canfield import PRESETS, Game, numbered_deal, parse_line, view_of
    >>> game = Game(PRESETS["classic"], numbered_deal(1), parse_line("D D"))
    >>> len(Memory(map(view_of, game.positions)).unseen)  # 12 in the reserve, 28 in the stock
    40
    """

    view: View
    """The latest view."""

    def __init__(self, views: Iterable[View] = ()) -> None:
        self.talon: list[Card | None] = []
        """The waste from the bottom and then the stock as drawn, with None for an unseen card."""
        self.reserve: list[Card | None] = []
        """The reserve from the bottom, likewise."""
        self.draws = 0
        """How many draws have been made since a card was last played."""
        self.idle = False
        """Whether those draws have gone through the whole stock and come round again."""
        self.circles = 0
        """How often shifts between columns have led back, since any other card was played."""
        self._stock_counts: set[int] = set()
        self._arrangements: list[tuple[Pile, ...]] = []
        for view in views:
            self.see(view)

    @classmethod
    def of_real_table(cls, position: Position, unseen: Set[Card]) -> Self:
        """The memory of a half-seen table. The `unseen` cards may lie in each other's places."""
        memory = cls([view_of(position)])
        memory.talon = [None if c in unseen else c for c in position.waste + position.stock]
        memory.reserve = [None if card in unseen else card for card in position.reserve]
        return memory

    def copy(self) -> Self:
        """A memory that can go on without changing this one."""
        other = copy(self)
        vars(other).update({name: copy(value) for name, value in vars(self).items()})
        return other

    def see(self, view: View) -> None:
        """Take in the view after a move. Every move must be seen, draws included."""
        if not self._arrangements:
            self.talon = [None] * _talon_size(view)
            self.reserve = [None] * view.reserve_count
            self._arrangements = [view.columns]
        elif view.stock_count != self.view.stock_count and view.rules.has_waste:
            self.draws += 1
            self.idle = self.idle or view.stock_count in self._stock_counts
        elif view != self.view:
            self._see_play(view)
        self._stock_counts.add(view.stock_count)
        self.talon[view.waste_count - len(view.fan) : view.waste_count] = view.fan
        self.reserve[view.reserve_count - len(view.reserve) :] = view.reserve
        self.view = view

    def _see_play(self, view: View) -> None:
        self.draws, self.idle, self._stock_counts = 0, False, set()
        if view.waste_count < self.view.waste_count:
            del self.talon[view.waste_count]
        del self.talon[: len(self.talon) - _talon_size(view)]  # Those dealt onto the columns.
        del self.reserve[view.reserve_count :]
        if _progress(view) != _progress(self.view):
            self._arrangements, self.circles = [], 0
        self.circles += view.columns in self._arrangements
        self._arrangements.append(view.columns)

    @property
    def unseen(self) -> Pile:
        """The cards that have never shown, in the order of the deck."""
        view = self.view
        seen = {*self.reserve, *self.talon}.union(*view.columns)
        for suit, count in enumerate(view.foundations):
            seen.update([13 * suit + (view.base + n) % 13 for n in range(count)])
        return tuple([card for card in DECK if card not in seen])

    def orders(self, count: int, seed: int = 0) -> list[Pile]:
        """Orders of the unseen cards: `count` of them, or all if there are no more than that.

        They depend on the unseen cards and the seed alone. Each is a shuffle of its own, except
        that the cards take turns to be the next in the reserve, which matters most.
        """
        return list(self.each_order(count, seed))

    def each_order(self, count: int, seed: int = 0) -> Iterator[Pile]:
        """`orders`, each made only when it is wanted."""
        unseen = self.unseen
        if len(unseen) < 2:
            return iter([unseen][:count])
        random = SplitMix64(sum(1 << card for card in unseen) ^ seed << len(DECK))
        place = max(0, self.reserve.count(None) - 1)
        shuffles = _all_orders if factorial(len(unseen)) <= count else _shuffles
        orders = islice(shuffles(unseen, random), count)
        return ((*rest[:place], card, *rest[place:]) for card, rest in orders)

    def position(self, order: Pile = ()) -> Position:
        """The position with the unseen cards in this order, the reserve's first; or as `UNSEEN`."""
        view, cards = self.view, iter(order) if order else repeat(UNSEEN)
        reserve = tuple([next(cards) if card is None else card for card in self.reserve])
        talon = tuple([next(cards) if card is None else card for card in self.talon])
        stock, waste = talon[view.waste_count :], talon[: view.waste_count]
        columns, redeals_left = view.columns, view.redeals_left
        return Position(
            view.rules, view.base, reserve, columns, view.foundations, stock, waste, redeals_left
        )

    def samples(self, count: int) -> list[Position]:
        """Up to `count` positions that agree with all that was seen."""
        return [self.position(order) for order in self.orders(count)]


def _shuffles(cards: Pile, random: SplitMix64) -> Iterator[tuple[Card, Pile]]:
    """Without end, each card in turn and a new shuffle of the others."""
    while True:
        for card in random.shuffled(cards):
            yield card, random.shuffled([other for other in cards if other != card])


def _all_orders(cards: Pile, random: SplitMix64) -> Iterator[tuple[Card, Pile]]:
    """Each card in turn and an order of the others, until every order has come once."""
    others = [list(permutations(other for other in cards if other != card)) for card in cards]
    turns = [random.shuffled(range(len(orders))) for orders in others]
    for picks in zip(*turns, strict=True):
        for card, orders, pick in zip(cards, others, picks, strict=True):
            yield card, orders[pick]


def _talon_size(view: View) -> int:
    return view.stock_count + view.waste_count


def _progress(view: View) -> tuple[int, int, int]:
    return view.reserve_count, _talon_size(view), sum(view.foundations)
