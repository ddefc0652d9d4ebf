"""Lets a player play a position to its end, and names the ending."""

from collections.abc import Callable
from typing import Literal, NamedTuple, get_args

from canfield.model.moves import DRAW, Line, Move
from canfield.model.position import Position, after
from canfield.playing.referee import play
from canfield.playing.status import is_stuck
from canfield.playing.view import View, view_of
from canfield.work import Work

Player = Callable[[View], Move | None]
"""Chooses one of the view's moves, or None to stop."""

PlayerFactory = Callable[[], Player]
"""Makes a player for one game, so that what it remembers starts empty."""

Ending = Literal["won", "stuck", "declined", "repeated", "step_cap"]
ENDINGS: tuple[Ending, ...] = get_args(Ending)
STEP_CAP = 2_000

REPEATS = 3
"""A position's third visit ends the game. The second may follow a look through the stock."""
_MOVES_A_SLICE = 12


class Playout(NamedTuple):
    """How a game ended, where, and by which moves."""

    ending: Ending
    position: Position
    line: Line


def play_in_slices(player: Player, position: Position, step_cap: int = STEP_CAP) -> Work[Playout]:
    """Play until the game is won or stuck, or the player stops, goes in circles or takes too long.

    A player that only turns the stock while a card could move has `declined`; one that moves cards
    back and forth has `repeated`. A player with a `patience` may come round that many more times.
    """
    line: list[Move] = []
    visits: dict[object, list[int]] = {}
    ending: Ending = "step_cap"
    repeats = REPEATS + getattr(player, "patience", 0)
    while len(line) < step_cap:
        times = visits.setdefault(position[2:], [])
        times.append(len(line))
        if len(times) == repeats:
            ending = "declined" if set(line[times[-2] :]) == {DRAW} else "repeated"
            break
        view = view_of(position)
        move = player(view) if view.moves else None
        if move is None:
            ending = "declined"
            break
        position = after(position, move) if move in view.moves else play(position, move)
        line.append(move)
        if len(line) % _MOVES_A_SLICE == 0:
            yield
    if position.won:
        ending = "won"
    elif is_stuck(position):
        ending = "stuck"
    return Playout(ending, position, tuple(line))
