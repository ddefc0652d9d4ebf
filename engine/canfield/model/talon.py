"""The stock and waste as one sequence, the talon: which cards come up, and where they fit."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache
from operator import itemgetter

from canfield.model.cards import DECK, Card, Pile
from canfield.model.moves import DRAW, HOME, MOVES, Line, Move
from canfield.model.position import Position, after, legal_moves
from canfield.model.rules import Rules


def turned_counts(position: Position) -> tuple[int, ...]:
    """How many cards lie turned now, and after each draw, until that would repeat."""
    rules, _, _, columns, _, stock, waste, redeals_left = position
    packet = rules.packet if rules.has_waste else len(columns)
    return _turned_counts(len(waste) + len(stock), len(waste), packet, redeals_left != 0)


@cache
def _turned_counts(size: int, turned: int, packet: int, redeal: bool) -> tuple[int, ...]:
    next_pass = range(0, size, packet) if redeal else ()
    return tuple(dict.fromkeys([*range(turned, size, packet), size, *next_pass]))


def rotation(position: Position) -> Iterator[Position]:
    """This position and each that drawing alone reaches, until the waste would repeat."""
    yield position
    for _ in turned_counts(position)[1:]:
        yield (position := after(position, DRAW))


def coming_up(position: Position) -> list[Card]:
    """In a game with a waste, its top card and those that drawing brings there, soonest first."""
    rules, _, _, _, _, stock, waste, redeals_left = position
    talon = waste + stock
    return list(_tops(len(talon), len(waste), rules.packet, redeals_left != 0)(talon))


@cache
def _tops(size: int, turned: int, packet: int, redeal: bool) -> Callable[[Pile], Iterable[Card]]:
    """What picks from a talon the cards that come to the top."""
    places = [count - 1 for count in _turned_counts(size, turned, packet, redeal) if count]
    return itemgetter(*places) if len(places) > 1 else lambda talon: [talon[at] for at in places]


def drawn_for(position: Position, move: Move) -> Line:
    """The move, after any draws that bring its card to the top of the waste."""
    draws = next(n for n, turned in enumerate(rotation(position)) if move in legal_moves(turned))
    return (*[DRAW] * draws, move)


def due_cards(position: Position) -> frozenset[Card]:
    """The cards that the foundations take next."""
    return _due_cards(position.base, position.foundations)


@lru_cache(maxsize=512)
def _due_cards(base: int, foundations: tuple[int, ...]) -> frozenset[Card]:
    return frozenset([13 * suit + (base + n) % 13 for suit, n in enumerate(foundations) if n < 13])


@cache
def column_starters(rules: Rules) -> frozenset[Card]:
    """The cards that may go from the waste into an empty column."""
    return frozenset(card for card in DECK if rules.may_start_column(card, from_waste=True))


def waste_moves(position: Position, cards: Iterable[Card]) -> list[Move]:
    """The moves that each card would have on top of the waste: home, onto cards, into spaces."""
    rules, base = position.rules, position.base
    places: dict[Card, tuple[int, ...]] = dict.fromkeys(due_cards(position), (HOME,))
    spaces = []
    for to, column in enumerate(position.columns):
        if column:
            for card in rules.guests(column[-1], base):
                places[card] = (*places.get(card, ()), to)
        else:
            spaces.append(to)
    if not spaces:
        return [MOVES[card][to] for card in cards if card in places for to in places[card]]
    starters = column_starters(rules)
    return [
        MOVES[card][to]
        for card in cards
        for to in (*places.get(card, ()), *(spaces if card in starters else ()))
    ]


def draws_are_free(position: Position) -> bool:
    """Whether drawing on comes back to this very position."""
    if position.redeals_left is not None:
        return False
    return not position.stock or len(position.waste) % position.rules.packet == 0


def is_free_draw(before: Position, then: Position) -> bool:
    """Whether the move between them is a draw that more draws would undo."""
    return before.stock != then.stock and draws_are_free(before)


def turned_back(position: Position) -> Position:
    """The position at the start of the stock, if drawing there and back is free."""
    if not draws_are_free(position):
        return position
    return position._replace(stock=position.waste + position.stock, waste=())
