"""Moves that a player need not think about: safe moves home, and the finish."""

from collections.abc import Callable

from canfield.model.cards import Card
from canfield.model.moves import HOME, Line, Move
from canfield.model.position import Position, after, height, is_home, legal_moves


def is_safe(position: Position, move: Move) -> bool:
    """Whether a legal move home can never turn a winnable position into a lost one.

    A card out of the way is only missed as a host, so it is safe once each card that could be built
    on it is home. Where nothing is built on the base rank, a base card needs no host: it can always
    go home instead. Where the last rank is, a base card is its only host, and is not safe.

    While the stock can still be dealt onto a refilled column, nothing is safe: a card that leaves
    early brings a reserve card out early, to be buried. kernel/safe.h has the same exception.

    Where cards come back, a guest that is home may need its host again, to take a guest of its own
    or to uncover a card that will. So their guests must be home too, all the way down.

    Taking a card from the waste shifts the later packets unless cards are drawn singly. Where whole
    columns alone move, a column takes its top card along, so nothing depends on that card either.
    """
    rules = position.rules
    if move.to != HOME or (rules.packet > 1 and move.card in position.waste):
        return False
    if not rules.has_waste and rules.refills and position.reserve and position.stock:
        return False
    return all(_needs_no_host(position, card) for card in _dependants(position, move.card))


def _needs_no_host(position: Position, card: Card) -> bool:
    rules, base = position.rules, position.base
    return is_home(position, card) or (height(card, base) == 0 and not rules.guests(card, base))


def _dependants(position: Position, host: Card) -> set[Card]:
    """The card's guests, and where cards come back, all that those could host or uncover."""
    rules, base = position.rules, position.base
    found: set[Card] = set()
    waiting = [host]
    while waiting:
        card = waiting.pop()
        near = set(rules.guests(card, base))
        if rules.takes_back and height(card, base):
            near.add(card - card % 13 + (card - 1) % 13)
        if rules.takes_back:
            waiting += [other for other in near - found if height(other, base)]
        found |= near
    return found - {host}


def safe_line(position: Position) -> Line:
    """Safe moves home, one after another, until there is none."""
    return _follow(position, is_safe)[0]


def finishing_line(position: Position) -> Line:
    """The moves that win when every card is in view and they only have to go home; else none."""
    hides_reserve = len(position.reserve) > 1 and not position.rules.shows_reserve
    if position.stock or hides_reserve or len(position.waste) > position.rules.packet:
        return ()
    line, end = _follow(position, lambda _, move: move.to == HOME)
    return line if end.won else ()


def _follow(position: Position, wanted: Callable[[Position, Move], bool]) -> tuple[Line, Position]:
    """Play the lowest wanted card for as long as there is one."""
    line, base = [], position.base
    while moves := [move for move in legal_moves(position) if wanted(position, move)]:
        line.append(min(moves, key=lambda move: height(move.card, base)))
        position = after(position, line[-1])
    return tuple(line), position
