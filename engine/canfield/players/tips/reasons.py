"""Why each tip keeps a move.

A tip chooses by a glance, which may see a gain that is not there. So a reason plays the move and
says only what it finds. With nothing true to say, it gives the tip's rule.
"""

from canfield.model.cards import Card, card_label, suit_of
from canfield.model.moves import DRAW, HOME, Move
from canfield.model.position import Position, after, height, legal_moves
from canfield.model.talon import coming_up, draws_are_free, waste_moves
from canfield.players.memory import UNSEEN
from canfield.players.tips.notions import (
    base_card_under,
    goal_of,
    homeward,
    is_level,
    key_card,
    level_card,
    playable_soon,
    released,
)
from canfield.players.tips.remembered_view import Look
from canfield.words import Message


def _because(slug: str, reason: str, **cards: Card | None) -> Message:
    """One of a tip's reasons; or its rule, if a card that the reason needs is None."""
    labels = {name: card_label(card) for name, card in cards.items() if card is not None}
    if len(labels) < len(cards):
        return Message(f"tip.{slug}.rule")
    return Message(f"tip.{slug}.{reason}", **labels)


def _played(move: Move) -> Card | None:
    return None if move == DRAW else move.card


def _can_leave(position: Position) -> set[Card]:
    """The reserve's card and the columns' bottom cards, if they can go home or onto a card."""
    waiting = {*position.reserve[-1:], *(column[0] for column in position.columns if column)}
    moves = legal_moves(position._replace(stock=(), waste=()))
    return {card for card, to in moves if card in waiting and (to == HOME or position.columns[to])}


def newly_free(before: Position, then: Position, *played: Card) -> tuple[str, Card | None]:
    """A card that can now leave the reserve or clear its column, and could not before."""
    cards = _can_leave(then) - _can_leave(before) - set(played)
    if then.reserve and then.reserve[-1] in cards:
        return "reserve", then.reserve[-1]
    return "column", min(cards, default=None)


def _keeps_colours_level(look: Look, card: Card) -> bool:
    """The other colour is a reason only where columns alternate."""
    return look.rules.alternates and is_level(look.table, card)


def keep_base_cards_clear(look: Look, move: Move) -> str:
    slug = "keep-base-cards-clear"
    threatened = [
        card for other in look.moves if (card := base_card_under(look, other)) is not None
    ]
    if move.to == HOME and move.card in threatened:
        return _because(slug, "home", card=move.card)
    tops = [column[-1] for column in look.outcome(move).columns if column]
    return _because(slug, "why", covered=next((card for card in threatened if card in tops), None))


def reserve_first(look: Look, move: Move) -> str:
    slug = "reserve-first"
    if move.card == look.reserve_top:
        following = "open" if look.rules.shows_reserve else "next"
        return _because(slug, following if look.reserve_count > 1 else "last", card=move.card)
    if not any(column[:1] == (move.card,) for column in look.columns):
        return _because(slug, "rule")
    if look.reserve_top is None or not look.rules.refills:
        return _because(slug, "space", card=move.card)
    return _because(slug, "refill", card=move.card, filler=look.reserve_top)


def keep_foundations_level(look: Look, move: Move) -> str:
    slug, card = "keep-foundations-level", move.card
    if move.to != HOME:
        return _because(slug, "dig", card=_played(move), freed=homeward(look, move))
    if not height(card, look.base):
        return _because(slug, "base", card=card)
    # How many cards must go home before each that could be built on this one: below 0 once home.
    waits = [
        height(guest, look.base) - look.foundations[suit_of(guest)]
        for guest in look.rules.guests(card, look.base)
    ]
    if (longest := max(waits, default=-1)) <= 0:
        return _because(slug, "safe" if longest < 0 else "home", card=card)
    return _because(slug, "level", card=card if _keeps_colours_level(look, card) else None)


def look_before_you_play(look: Look, move: Move) -> str:
    slug = "look-before-you-play"
    if move != DRAW or UNSEEN not in look.talon:
        return _because(slug, "rule")
    # Part-way through a pass that a play has shifted, drawing on gives up the cards passed over.
    return _because(slug, "why" if draws_are_free(look.table) else "unseen")


def keep_the_stock_alive(look: Look, move: Move) -> str:
    coming = playable_soon(look.outcome(move))
    return _because("keep-the-stock-alive", "why", card=_played(move), coming=coming)


def play_with_a_purpose(look: Look, move: Move) -> str:
    slug, card = "play-with-a-purpose", _played(move)
    pile, freed = newly_free(look.table, look.outcome(move), move.card)
    if freed is not None:
        return _because(slug, pile, card=card, freed=freed)
    if move.to == HOME and look.rules.builds_in_suit:
        return keep_foundations_level(look, move)
    if move.to == HOME:
        return _because(slug, "level", card=card if _keeps_colours_level(look, move.card) else None)
    under = homeward(look, move)
    freed = None if under is None else released(look, move)
    if under is not None and freed is not None:
        cleared = after(look.outcome(move), Move(under, HOME))
        freed = freed if freed in _can_leave(cleared) else None
    return _because(slug, "dig", card=card, under=under, freed=freed)


def count_to_your_card(look: Look, move: Move) -> str:
    slug, card, position = "count-to-your-card", _played(move), look.outcome(move)
    if (coming := key_card(position)) is None:
        return _because(slug, "level", card=card, coming=level_card(position))
    for play in waste_moves(position, [coming]):
        pile, freed = newly_free(
            position, after(position._replace(waste=(coming,)), play), coming, move.card
        )
        if freed is not None:
            return _because(slug, pile, card=card, coming=coming, freed=freed)
    return _because(slug, "fits", card=card, coming=coming)


def _links_to(position: Position, goal: Card) -> int:
    """How many cards of the stock it takes to give the goal a host; 3 stands for 3 or more."""
    hosts = {column[-1] for column in position.columns if column and goal not in column}
    for links in range(3):
        guests = {guest for host in hosts for guest in position.rules.guests(host, position.base)}
        if goal in guests:
            return links
        hosts = guests.intersection(position.waste + position.stock)
    return 3


def build_a_bridge(look: Look, move: Move) -> str:
    slug, position = "build-a-bridge", look.outcome(move)
    if move == DRAW or (goal := goal_of(look, move)) is None:
        return _because(slug, "rule")
    if goal == look.reserve_top and not position.reserve:  # It has filled a column already.
        return _because(slug, "rule")
    if homeward(look, move) is None and _links_to(position, goal) >= _links_to(look.table, goal):
        return _because(slug, "rule")
    pile = "reserve" if goal == look.reserve_top else "column"
    return _because(slug, pile, card=move.card, goal=goal)


def _taken_from_packets(look: Look, move: Move) -> Card | None:
    return move.card if look.from_waste(move) and look.rules.packet > 1 else None


def home_from_the_back(look: Look, move: Move) -> str:
    card = _taken_from_packets(look, move)
    has_packets_in_front = card is not None and look.talon.index(card) >= look.rules.packet
    return _because("home-from-the-back", "why", card=card if has_packets_in_front else None)


def build_from_the_front(look: Look, move: Move) -> str:
    slug, card = "build-from-the-front", _taken_from_packets(look, move)
    size = look.rules.packet
    if card is None or look.talon.index(card) // size == (len(look.talon) - 1) // size:
        return _because(slug, "rule")
    coming = [other for other in coming_up(look.table) if other != UNSEEN]
    fitting = [other.card for other in waste_moves(look.table, coming) if other.to != HOME]
    is_first = len(set(fitting)) > 1 and card == min(fitting, key=look.talon.index)
    return _because(slug, "why" if is_first else "shifts", card=card)
