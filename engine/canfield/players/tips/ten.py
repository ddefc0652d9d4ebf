"""The ten tips, and the moves that each keeps."""

from canfield.errors import CanfieldError, quoted
from canfield.model.moves import DRAW, HOME, Move
from canfield.players.memory import UNSEEN
from canfield.players.tips import reasons
from canfield.players.tips.notions import (
    base_card_under,
    goal_of,
    homeward,
    is_level,
    key_card,
    knows_the_stock,
    level_card,
    playable_soon,
    released,
    useful_moves,
)
from canfield.players.tips.remembered_view import Look
from canfield.players.tips.sieve import Tip
from canfield.words import Message


def _keep_base_cards_clear(look: Look) -> list[Move]:
    base = look.base
    hosts = [to for to, column in enumerate(look.columns) if column and column[-1] % 13 == base]
    if not hosts or all(move.to not in hosts for move in look.moves):
        return []
    others = [move for move in useful_moves(look) if base_card_under(look, move) is None]
    return others + _look_before_you_play(look)


def _reserve_first(look: Look) -> list[Move]:
    cards = [look.reserve_top, *[column[0] for column in look.columns if column]]
    moves = tuple([move for move in look.moves if move.card in cards])
    return useful_moves(look.with_moves(moves)) if moves else []


def _keep_foundations_level(look: Look) -> list[Move]:
    moves = [move for move in look.moves if move.to == HOME and not look.from_waste(move)]
    if level := [move for move in moves if is_level(look.table, move.card)]:
        return level
    # A card under a run is dug out last of all: until then, the run may as well stay.
    left = useful_moves(look) if UNSEEN not in look.talon else []
    for move in left:
        if move.to == HOME or homeward(look, move) is None:
            return []
    return left


def _look_before_you_play(look: Look) -> list[Move]:
    return [DRAW] if look.redeals_left is None and UNSEEN in look.talon else []


def _keep_the_stock_alive(look: Look) -> list[Move]:
    moves = useful_moves(look) if knows_the_stock(look) else []
    if len(moves) < 2:
        return []
    alive = [move for move in moves if playable_soon(look.outcome(move)) is not None]
    return alive if len(alive) < len(moves) else []


def _play_with_a_purpose(look: Look) -> list[Move]:
    return [
        move
        for move in useful_moves(look)
        if released(look, move) is not None
        or (move.to == HOME and look.from_waste(move) and is_level(look.table, move.card))
    ]


def _count_to_your_card(look: Look) -> list[Move]:
    moves = useful_moves(look) if knows_the_stock(look) else []
    for wanted in key_card, level_card:
        if kept := [move for move in moves if wanted(look.outcome(move)) is not None]:
            return kept
    return []


def _build_a_bridge(look: Look) -> list[Move]:
    return [move for move in useful_moves(look) if goal_of(look, move) is not None]


def _from_one_end(look: Look, moves: list[Move], end: int) -> list[Move]:
    """The moves of whichever waste card lies first (0) or last (-1) in the stock."""
    cards = sorted({move.card for move in moves if look.from_waste(move)}, key=look.talon.index)
    return [move for move in moves if move.card == cards[end]] if cards else []


def _home_from_the_back(look: Look) -> list[Move]:
    moves = [move for move in look.moves if move.to == HOME] if knows_the_stock(look) else []
    return _from_one_end(look, moves, -1)


def _build_from_the_front(look: Look) -> list[Move]:
    moves = [move for move in look.moves if move.to != HOME] if knows_the_stock(look) else []
    return _from_one_end(look, moves, 0)


TIPS = tuple(
    Tip(slug, Message(f"tip.{slug}.rule"), choose, reason)
    for slug, choose, reason in (
        ("keep-base-cards-clear", _keep_base_cards_clear, reasons.keep_base_cards_clear),
        ("reserve-first", _reserve_first, reasons.reserve_first),
        ("keep-foundations-level", _keep_foundations_level, reasons.keep_foundations_level),
        ("look-before-you-play", _look_before_you_play, reasons.look_before_you_play),
        ("keep-the-stock-alive", _keep_the_stock_alive, reasons.keep_the_stock_alive),
        ("play-with-a-purpose", _play_with_a_purpose, reasons.play_with_a_purpose),
        ("count-to-your-card", _count_to_your_card, reasons.count_to_your_card),
        ("build-a-bridge", _build_a_bridge, reasons.build_a_bridge),
        ("home-from-the-back", _home_from_the_back, reasons.home_from_the_back),
        ("build-from-the-front", _build_from_the_front, reasons.build_from_the_front),
    )
)
"""In order: an earlier tip outranks a later one."""


def without(*slugs: str) -> tuple[Tip, ...]:
    """`TIPS` with these switched off."""
    known = [tip.slug for tip in TIPS]
    for slug in slugs:
        if slug not in known:
            raise CanfieldError(Message("tips.unknown", text=quoted(slug), slugs=known))
    return tuple(tip for tip in TIPS if tip.slug not in slugs)
