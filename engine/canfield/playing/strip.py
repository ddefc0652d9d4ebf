"""The stock strip: the waste and the stock as the player has seen them.

A card is known by its place, counted from the bottom of the waste and on through the stock, so that
an unseen one needs no name.
"""

from collections.abc import Sequence
from typing import NamedTuple

from canfield.model.cards import Card
from canfield.model.position import Position
from canfield.model.talon import turned_counts, waste_moves


class StripCard(NamedTuple):
    """One card of the strip."""

    card: Card | None
    """None until it has been seen."""
    draws: int | None
    """How many presses of the stock put it on top of the waste, if any number does."""
    later: bool
    """Whether it comes up only in the next pass, while this one still has cards to draw."""
    fits: bool
    then: list[int]
    """If it is taken: the place that it uncovers, and those that end a packet next time round."""


def places(positions: Sequence[Position]) -> list[StripCard]:
    """The strip after these positions of a game.

    >>> from canfield import PRESETS, Game, numbered_deal, parse_line
    >>> game = Game(PRESETS["classic"], numbered_deal(1), parse_line("D"))
    >>> [(place.card is not None, place.draws) for place in places(game.positions)[:6]]
    [(True, None), (True, None), (True, 0), (False, None), (False, None), (False, 1)]
    """
    position = positions[-1]
    if not position.rules.has_waste:
        return []
    talon, seen, draws = position.waste + position.stock, _seen_cards(positions), draws_to(position)
    fitting = {move.card for move in waste_moves(position, seen.intersection(talon))}
    return [
        StripCard(
            card if card in seen else None,
            draws.get(at),
            at in draws and bool(position.stock) and not _is_in_this_pass(position, at),
            card in fitting,
            _after_taking(position, at) if at in draws else [],
        )
        for at, card in enumerate(talon)
    ]


def is_all_seen(positions: Sequence[Position]) -> bool:
    """Whether the strip after these positions has no unseen card."""
    return all(place.card is not None for place in places(positions))


def _seen_cards(positions: Sequence[Position]) -> set[Card]:
    """The cards that have shown in the waste's fan."""
    packet = positions[0].rules.packet
    return {card for position in positions for card in position.waste[-packet:]}


def draws_to(position: Position) -> dict[int, int]:
    """How many presses of the stock bring up each place that comes up."""
    return {count - 1: draws for draws, count in enumerate(turned_counts(position)) if count}


def next_time_round(position: Position) -> list[Card]:
    """The waste's top card, and those that end a packet in the next pass.

    The strip rings these, and `two-lines` scores them. Where no pass is left, the packets still to
    come stand in for those of the next.
    """
    talon, packet = position.waste + position.stock, position.rules.packet
    start = len(position.waste) if position.redeals_left == 0 else 0
    counts = {len(position.waste), *range(start + packet, len(talon), packet), len(talon)} - {0}
    return [talon[count - 1] for count in sorted(counts)]


def _is_in_this_pass(position: Position, at: int) -> bool:
    size = len(position.waste) + len(position.stock)
    return at + 1 in (*range(len(position.waste), size, position.rules.packet), size)


def _after_taking(position: Position, at: int) -> list[int]:
    """`next_time_round`, with places for cards."""
    talon, left = tuple(range(len(position.waste + position.stock))), position.redeals_left
    if left and not _is_in_this_pass(position, at):
        left -= 1
    taken = position._replace(waste=talon[:at], stock=talon[at + 1 :], redeals_left=left)
    return next_time_round(taken)
