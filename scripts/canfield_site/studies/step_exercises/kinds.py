"""The kinds of exercise for each step: what must be true of a position for its question.

The answers and the replies are the step's own `remarks`. A new kind is one line in `KINDS`.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from canfield import HOME, Move, Position, view_of
from canfield.players import TIPS, Memory, starter, two_lines
from canfield.players.remarks import Remark
from canfield.players.tips import kept_by, look_from
from canfield_site.studies.tip_exercises.fit import is_about

MARGIN = 2
"""How many points the best line must lead by, so that one miscount does not change the answer."""


class Case(NamedTuple):
    """A game so far, and what a step says of each play that could come next."""

    positions: Sequence[Position]
    said: Mapping[Move, Remark]

    @property
    def memory(self) -> Memory:
        """What the player has seen."""
        return Memory(map(view_of, self.positions))

    @property
    def right(self) -> list[Move]:
        """The plays that the step makes."""
        return [move for move, remark in self.said.items() if remark.is_right]

    def now(self, is_right: bool, topic: str) -> list[Move]:
        """The plays that need no draw, and that this rule calls for, or forbids."""
        moves = [move for move in view_of(self.positions[-1]).moves if move in self.said]
        return [move for move in moves if self.said[move][::2] == (is_right, topic)]


def _clears_a_column(case: Case) -> bool:
    """A column can be cleared, the reserve's card cannot move, and a waste card tempts."""
    cards = {move.card for move in case.now(True, "dig-the-reserve")}
    is_column = bool(cards) and cards.isdisjoint(case.positions[-1].reserve)
    return is_column and bool(case.now(False, "have-a-reason"))


def _holds_back(case: Case) -> bool:
    """A card could go home but would run ahead, and another play is right at once."""
    view = view_of(case.positions[-1])
    held = [move for move in view.moves if move.to == HOME and move not in case.right]
    is_ahead = bool(held) and not any(starter.goes_home_level(view, move) for move in held)
    return is_ahead and set(case.right) <= set(view.moves)


def _uncovers(case: Case) -> bool:
    """The waste's card is worth building for the card beneath it."""
    view, moves = view_of(case.positions[-1]), case.now(True, "have-a-reason")
    opened = [move.to != HOME and starter.opened_by(view, move) for move in moves]
    return bool(opened) and all(play and play.card in view.fan for play in opened)


def _draws_on(case: Case) -> bool:
    """The waste's card fits to no purpose, and one of the next three builds a bridge."""
    soon = case.positions[-1].stock[2:9:3]
    bridges = [getattr(case.said[move].text, "id", "").endswith("towards") for move in case.right]
    is_soon = all(move.card in soon for move in case.right)
    return all(bridges) and is_soon and bool(case.now(False, "have-a-reason"))


def _shows(slug: str) -> Callable[[Case], bool]:
    """The tip alone picks the one right play, from the stock, and decides against another."""
    tip = next(tip for tip in TIPS if tip.slug == slug)

    def shows(case: Case) -> bool:
        move, *others = case.right
        if others or case.said[move].topic != slug or case.said[move].text == tip.rule:
            return False
        look = look_from(case.memory)
        rivals = [m for m, each in case.said.items() if each.topic == slug and m.card != move.card]
        is_alone = look.from_waste(move) and kept_by(tip, look) == (move,)
        return is_alone and any(map(look.from_waste, rivals)) and is_about(tip, look, [move])

    return shows


def _lines(plays: range, is_overtaken: bool) -> Callable[[Case], bool]:
    """Of so many plays, one starts a line that wins clearly, perhaps from behind."""

    def fits(case: Case) -> bool:
        known = case.memory.position()
        listed = two_lines.ranked(known)
        if len(listed) not in plays or any(play[1:] for play in listed):
            return False
        starts, (best, other) = two_lines.decide(known)
        is_clear = len({start.points for start in starts}) == len(starts)
        return (
            is_clear
            and best.points - other.points >= MARGIN
            and (best.plays[0] != starts[0].plays[0]) == is_overtaken
        )

    return fits


KINDS: dict[str, dict[str, Callable[[Case], bool]]] = {
    "starter": {
        "level": _holds_back,
        "clear": _clears_a_column,
        "fan": _uncovers,
        "reason": _draws_on,
    },
    "tips": {
        slug: _shows(slug)
        for slug in ("play-with-a-purpose", "count-to-your-card", "home-from-the-back")
    },
    "two-lines": {
        "two": _lines(range(2, 3), is_overtaken=False),
        "shown": _lines(range(3, 4), is_overtaken=True),
        "behind": _lines(range(2, 4), is_overtaken=True),
        "many": _lines(range(4, 7), is_overtaken=False),
    },
}
