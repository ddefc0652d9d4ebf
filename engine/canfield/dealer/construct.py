"""Makes winnable deals for games that deal onto the columns, where a shuffle almost never does.

It plays backwards from the won position, so each deal comes with a line that wins it. No search is
involved, and all arithmetic is whole: a seed gives the same deal in every release and browser.
"""

from itertools import pairwise
from typing import TypeVar

from canfield.model.cards import ACE, DECK, Card, Pile, rank_of, suit_of
from canfield.model.deals import Deal, SplitMix64
from canfield.model.moves import DRAW, HOME, Line, Move
from canfield.model.rules import FIRST_OPTIONS, Layout, Rules, changed_options

T = TypeVar("T")

_FINISH = range(22, 36)
"""How many cards go home after the last deal."""
_SHIFT_PERCENT = 80
"""How often a card in sequence is taken to have been moved there, not dealt there."""


def can_construct(rules: Rules) -> bool:
    """Whether the stock is dealt onto the columns, and single cards move freely between them."""
    is_plain = changed_options(rules, Rules()).keys() <= set(FIRST_OPTIONS)
    if not is_plain or rules.layout.dealt_home > 1:
        return False
    return not rules.has_waste and not rules.refills and rules.moves_top_cards


def construct(rules: Rules, random: SplitMix64) -> tuple[Deal, Line]:
    """A deal, and a line that wins it."""
    return _Rewind(rules, random).to_the_start()


def looks_shuffled(deal: Deal, layout: Layout) -> bool:
    """Whether the deal lacks the patterns that playing backwards leaves. Most shuffles pass.

    Each limit is about two standard deviations from a shuffle's mean.
    """
    reserve, rest = deal.cards[: layout.reserve], deal.cards[layout.reserve :]
    stacked = [*pairwise(reserve), *zip(rest, rest[layout.columns :], strict=False)]
    ranks = [rank_of(card) for card in rest]
    return (
        not _drifts(ranks, 30)
        and not _drifts([abs(rank - 6) for rank in ranks], 35)
        and not _drifts([rank_of(card) for card in reserve], 55)
        and sum(suit_of(a) == suit_of(b) for a, b in stacked) in range(6, 17)
        and sum(abs(rank_of(a) - rank_of(b)) < 2 for a, b in stacked) < 15
        and sum(abs(a - b) < 2 for a, b in pairwise(ranks)) < 13
    )


def _drifts(values: list[int], percent: int) -> bool:
    """Whether the values' correlation with their places is beyond this, either way."""
    count, total = len(values), sum(values)
    xs, ys = range(1 - count, count, 2), [count * value - total for value in values]
    together = sum(x * y for x, y in zip(xs, ys, strict=True))
    return (100 * together) ** 2 > percent**2 * sum(x * x for x in xs) * sum(y * y for y in ys)


class _Rewind:
    """A game running backwards. It never meets a dead end, as each pile takes only its share."""

    def __init__(self, rules: Rules, random: SplitMix64) -> None:
        self._rules, self._random = rules, random
        layout = rules.layout
        self._columns = self._reserve = layout.columns  # The reserve is the pile after the columns.
        self._starter: Pile = (random.below(len(DECK)),) if layout.dealt_home else ()
        self._base = rank_of(self._starter[0]) if self._starter else ACE
        suits = ([13 * suit + (self._base + n) % 13 for n in range(13)] for suit in range(4))
        self._home = [[card for card in suit if card not in self._starter] for suit in suits]
        # Suits go home at different paces, which mixes high and low ranks.
        self._paces = [1 + random.below(20) for _ in self._home]
        self._undealt = len(DECK) - layout.reserve - self._columns - len(self._starter)
        self._piles: list[list[Card]] = [[] for _ in range(self._columns + 1)]
        dealt = [len(range(n, self._undealt, layout.columns)) for n in range(layout.columns)]
        self._room = [*(1 + count for count in dealt), layout.reserve]
        """How many more cards each pile must be given, for its deals and its opening."""
        self._stock: list[Card] = []
        self._line: list[Move] = []

    def to_the_start(self) -> tuple[Deal, Line]:
        going_home = _FINISH[self._random.below(len(_FINISH))]
        while self._undealt:
            dealt_onto = self._piles[: (self._undealt - 1) % self._columns + 1]
            while any(self._home) and (going_home > 0 or not all(dealt_onto)):
                going_home -= 1
                self._take_back_home()
                # A finish of nothing but shifts would be tedious.
                if self._stock or going_home < 8:
                    self._take_back_shifts()
            self._take_back_deal(dealt_onto)
            self._take_back_shifts()
            turns = self._undealt // self._columns + 1
            going_home = self._random.below(2 * sum(map(len, self._home)) // turns + 2)
        while any(self._home):
            self._take_back_home()
        columns = [pile[0] for pile in self._piles[: self._columns]]
        cards = (*self._piles[self._reserve], *self._starter, *columns, *self._stock)
        return Deal(cards), tuple(reversed(self._line))

    def _take_back_deal(self, dealt_onto: list[list[Card]]) -> None:
        self._stock[:0] = [pile.pop() for pile in dealt_onto]
        self._undealt -= len(dealt_onto)
        self._line.append(DRAW)

    def _take_back_home(self) -> None:
        suit, to = self._pick(
            {
                (suit, to): self._paces[suit] * len(cards) * self._appeal(cards[-1], to)
                for suit, cards in enumerate(self._home)
                if cards
                for to in range(len(self._piles))
            }
        )
        self._lay(Move(self._home[suit].pop(), HOME), to)

    def _appeal(self, card: Card, to: int) -> int:
        """A card is likelier to lie where it could have been played, and less on its own suit."""
        pile = self._piles[to]
        if to != self._reserve and self._fits(card, pile):
            return self._room[to] * (100 if pile else 16)
        return self._room[to] * (2 if pile and suit_of(pile[-1]) == suit_of(card) else 4)

    def _take_back_shifts(self) -> None:
        while self._random.below(100) < _SHIFT_PERCENT:
            shifts = {
                (column, to): room * (2 if to == self._reserve else 1)
                for column, pile in enumerate(self._piles[: self._columns])
                if pile and self._fits(pile[-1], pile[:-1])
                for to, room in enumerate(self._room)
                if room and to != column
                if to == self._reserve or not self._fits(pile[-1], self._piles[to])
            }
            if not shifts:
                return
            column, to = self._pick(shifts)
            self._room[column] += 1
            self._lay(Move(self._piles[column].pop(), column), to)

    def _fits(self, card: Card, column: list[Card]) -> bool:
        if not column:
            return self._rules.may_start_column(card, from_waste=False)
        return card in self._rules.guests(column[-1], self._base)

    def _lay(self, move: Move, pile: int) -> None:
        """Put a card on the pile that it makes this move from."""
        self._piles[pile].append(move.card)
        self._room[pile] -= 1
        self._line.append(move)

    def _pick(self, weights: dict[T, int]) -> T:
        ticket = self._random.below(sum(weights.values()))
        return next(choice for choice, weight in weights.items() if (ticket := ticket - weight) < 0)
