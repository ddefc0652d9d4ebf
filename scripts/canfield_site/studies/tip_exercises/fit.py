"""Whether a position shows a tip as its words put it.

A tip's code also settles cases that its one line never mentions, and works on what higher tips have
left. A reader has only the line and the table. So an example must be one where the line alone names
the right plays, and where the tips before it agree.
"""

from collections.abc import Sequence

from canfield import DRAW, HOME, Move
from canfield.model.talon import coming_up, draws_are_free
from canfield.players import TIPS, Tip
from canfield.players.memory import UNSEEN
from canfield.players.tips import kept_by
from canfield.players.tips.notions import base_card_under, is_level, key_card, level_card
from canfield.players.tips.remembered_view import Look
from canfield.players.tips.sieve import narrowed
from canfield.playing.ideas import lasts

_PURPOSE = next(tip for tip in TIPS if tip.slug == "play-with-a-purpose")


def is_about(tip: Tip, look: Look, right: Sequence[Move]) -> bool:
    """Whether the position poses the tip's question, and no earlier tip rules out these answers.

    Exercises and puzzles are filed under a tip only if this holds.
    """
    left = look
    for earlier in TIPS[: TIPS.index(tip)] if tip in TIPS else ():
        left = narrowed(left, earlier)
    if not set(right) <= set(left.moves):
        return False
    taken = list(filter(look.from_waste, look.moves))
    match tip.slug:
        case "keep-foundations-level":  # One card goes, and another is held back.
            others = [move for move in look.moves if move.to == HOME and move not in right]
            return bool(others) and not any(is_level(look.table, move.card) for move in others)
        case "count-to-your-card":
            return all(move in taken and _brings_up_a_buried_card(look, move) for move in right)
        case "home-from-the-back":
            return len({move.card for move in taken if move.to == HOME}) > 1
        case "build-from-the-front":
            return len({move.card for move in taken if move.to != HOME}) > 1
    return True


def _brings_up_a_buried_card(look: Look, move: Move) -> bool:
    then = look.outcome(move)
    wanted = level_card(then) if key_card(then) is None else key_card(then)
    return wanted not in (None, *coming_up(look.table))


def is_plain(tip: Tip, look: Look, kept: Sequence[Move], instead: Move) -> bool:
    """Whether nothing else muddies the choice between the tip's plays and this tempting one."""
    plays = [move for move in look.moves if move != DRAW]
    match tip.slug:
        case "keep-base-cards-clear":
            return DRAW not in kept and base_card_under(look, instead) is not None
        case "reserve-first":
            firsts = {look.reserve_top, *(column[0] for column in look.columns if column)}
            named = [move for move in plays if move.card in firsts]
            return look.reserve_top is not None and named == list(kept)
        case "keep-foundations-level":
            return all(move.to == HOME and move.card != look.reserve_top for move in kept)
        case "look-before-you-play":
            is_on_top = instead.card in look.fan[-1:]
            return is_on_top and draws_are_free(look.table) and all(map(look.from_waste, plays))
        case "count-to-your-card":
            frees = all(key_card(look.outcome(move)) is not None for move in kept)
            is_shown = frees and key_card(look.table) is None
        case "build-a-bridge":
            is_shown = not kept_by(_PURPOSE, look)
        case "home-from-the-back":
            is_shown = instead.to == HOME
        case "build-from-the-front":
            is_shown = all(move.to != HOME for move in plays)
        case _:
            is_shown = True
    # The later tips are about the stock, so it is all known, and the table offers no play.
    is_quiet = not any(lasts(look.table, move) for move in plays if not look.from_waste(move))
    return is_shown and is_quiet and UNSEEN not in look.talon and all(map(look.from_waste, kept))
