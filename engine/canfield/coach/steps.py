"""Which of the guide's three steps explains a hint, and which would have helped a lost game.

Each is named for its player: `starter`, `tips` or `two-lines`, simplest first. After them comes
`lookahead`, the third with practice. All are about a stock that turns onto a waste, so none is
named under other rules.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from canfield.model.moves import DRAW, Line
from canfield.model.position import Position, after
from canfield.players import TIPS, Memory, Player, TipsPlayer, lookahead, starter, two_lines
from canfield.players.playout import play_in_slices
from canfield.players.tips import look_from
from canfield.players.tips.sieve import sift
from canfield.playing.view import View, view_of
from canfield.words import Message
from canfield.work import Work

_PLAYERS: dict[str, Callable[[], Player]] = {
    "starter": starter.Starter,
    "tips": TipsPlayer,
    "two-lines": two_lines.TwoLines,
    "lookahead": lookahead.Lookahead,
}
_THINKING: dict[str, Callable[[Memory], Line]] = {
    "two-lines": two_lines.choose,
    "lookahead": lookahead.choose,
}


class Teaching(NamedTuple):
    """One of the three, and what it has to say."""

    name: str | None
    """None if no step would have helped."""
    topic: str | None = None
    """The slug of its rule, if one decides the move."""
    text: str | None = None


def explaining(views: Sequence[View], memory: Memory, line: Line) -> Teaching | None:
    """The simplest step that would make this line."""
    if not memory.view.rules.has_waste:
        return None
    if found := _by_rule(views, memory, line):
        return found
    if sift(look_from(memory), TIPS) == line[-1]:
        return Teaching("tips")
    return next((Teaching(name) for name in _THINKING if _THINKING[name](memory) == line), None)


def _by_rule(views: Sequence[View], memory: Memory, line: Line) -> Teaching | None:
    if line[-1] == DRAW:
        return Teaching("starter") if starter.choose(views) == (DRAW,) else None
    position, view = memory.position(memory.unseen), memory.view
    is_idle = starter.is_idle(view, starter.passes_begun(views))
    for draw in line[:-1]:
        if starter.allowed(view, is_idle)[0]:
            return None  # It would play something else on the way.
        view = view_of(position := after(position, draw))
    rule, moves = starter.allowed(view, is_idle)
    if rule is None or line[-1] not in moves:
        return None
    return Teaching("starter", rule.slug)


def helping(positions: Sequence[Position]) -> Work[Teaching | None]:
    """The simplest step that wins the deal."""
    if not positions[0].rules.has_waste:
        return None
    for name, player in _PLAYERS.items():
        if (yield from play_in_slices(player(), positions[0])).ending == "won":
            lesson = Message(f"ladder.step.{name}")
            return Teaching(name, text=Message("coach.lesson.wins_the_deal", lesson=lesson))
    return Teaching(None, text=Message("coach.lesson.none_wins"))
