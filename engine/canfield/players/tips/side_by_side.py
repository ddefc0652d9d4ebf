"""Plays one deal by all the tips and without each of several, sharing what the games share.

Each game brings home exactly as many cards as `play_out` would. It is quicker because the games
are one until their moves differ, and because two kinds of draw are not made one by one: those that
bring up a remembered card, and those through a stock with nothing to offer.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from canfield.model.cards import Card
from canfield.model.moves import DRAW, Move
from canfield.model.position import Position
from canfield.model.talon import rotation
from canfield.players.memory import UNSEEN
from canfield.players.playout import REPEATS, STEP_CAP
from canfield.players.registry import play_out
from canfield.players.tips.notions import knows_the_stock, useful_moves
from canfield.players.tips.player import TipsPlayer, aim_of
from canfield.players.tips.remembered_view import Look, after_drawing_for, look_at
from canfield.players.tips.sieve import Tip, is_later, narrowed
from canfield.players.tips.ten import TIPS, without
from canfield.playing.view import view_of

_LeftOut = list[str | None]
"""Some of the games, each named by the tip that it does without."""
_Visits = dict[object, int]
"""How often each position has come up since a card left the waste. No earlier one can again."""

_WENT_ROUND = -1


class _Turn(NamedTuple):
    """A position in which some of the games must choose, and what their players remember."""

    games: _LeftOut
    position: Position
    unseen: frozenset[Card]
    passed: tuple[int, ...]
    """The stock's size before each draw since a card was played, or `_WENT_ROUND`."""
    visits: _Visits
    most_steps: int


def homes_without(start: Position, slugs: Sequence[str]) -> list[int]:
    """The cards that all the tips bring home, and then those without each of these in turn."""
    games: _LeftOut = [None, *slugs]
    homes: dict[str | None, int] = {}
    waiting = [_Turn(games, start, frozenset(start.waste + start.stock), (), {}, 0)]
    while waiting:
        turn = waiting.pop()
        if turn.most_steps + len(start.waste + start.stock) < STEP_CAP:
            waiting += _next_turns(turn, homes)
            continue
        for game in turn.games:  # Only `play_out` counts steps exactly.
            homes[game] = play_out(TipsPlayer(_tips(game)), start, STEP_CAP).position.home
    return [homes[game] for game in games]


@cache
def _tips(left_out: str | None) -> tuple[Tip, ...]:
    return TIPS if left_out is None else without(left_out)


def _next_turns(turn: _Turn, homes: dict[str | None, int]) -> Iterator[_Turn]:
    """A turn for each move that the games make here. Those that end here go into `homes`."""
    games, position, unseen, passed, visits, steps = turn
    view, talon = view_of(position), position.waste + position.stock
    if unseen := unseen and unseen.difference(view.fan):
        talon = tuple([UNSEEN if card in unseen else card for card in talon])
    look = look_at(view, talon, idle=view.stock_count in passed or _WENT_ROUND in passed)
    times = visits.get(cards := position[2:], 0) + 1
    aims = _by_aim(look, games) if times < REPEATS and view.moves else {None: games}
    for aim, those in aims.items():
        takes = aim is not None and aim.card in talon and aim != DRAW
        if aim is None or (takes and _circles(position, aim, visits)):
            homes.update(dict.fromkeys(those, position.home))
            continue
        then = after_drawing_for(position, aim)
        if takes:
            yield _Turn(those, then, unseen, (), {}, steps + len(talon) + 1)
            continue
        is_draw = aim == DRAW and position.rules.has_waste
        gone_by = (*passed, _WENT_ROUND if look.idle else view.stock_count) if is_draw else ()
        yield _Turn(those, then, unseen, gone_by, {**visits, cards: times}, steps + 1)


def _by_aim(look: Look, games: _LeftOut) -> dict[Move | None, _LeftOut]:
    """The games by the move that each makes or draws for. A silent tip is not missed."""
    if len(games) == 1:
        return {_aim(look, games[0]): games}
    speakers, kept = [], look
    for tip in TIPS:
        if len(kept.moves) > 1 and (fewer := narrowed(kept, tip)) is not kept:
            speakers.append(tip.slug)
            kept = fewer
    usual, aims = _aim(look, None), dict[Move | None, _LeftOut]()
    for game in games:
        aims.setdefault(_aim(look, game) if game in speakers else usual, []).append(game)
    return aims


def _aim(look: Look, left_out: str | None) -> Move | None:
    aim = aim_of(look, _tips(left_out))
    if aim == DRAW:
        return None if knows_the_stock(look) and not useful_moves(look) else DRAW
    # While cards are unseen, each draw may show a better one.
    return DRAW if aim and UNSEEN in look.talon and is_later(look, aim) else aim


def _circles(start: Position, aim: Move, visits: _Visits) -> bool:
    """Whether drawing for a card would visit a position once too often."""
    for position in rotation(start) if REPEATS - 1 in visits.values() else ():
        if position is not start and visits.get(position[2:]) == REPEATS - 1:
            return True
        if aim.card in position.waste[-1:]:
            break
    return False
