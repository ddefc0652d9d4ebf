"""Following tips: the player that does, and the reasons for its moves."""

from collections.abc import Iterable
from typing import NamedTuple

from canfield.errors import CanfieldError
from canfield.model.cards import card_label
from canfield.model.moves import DRAW, Move
from canfield.players.memory import UNSEEN, Memory
from canfield.players.tips.remembered_view import Look, look_from
from canfield.players.tips.sieve import (
    Choose,
    Tip,
    as_tip,
    decisions,
    is_later,
    kept_by,
    narrowed,
    reason_for,
    sift,
)
from canfield.players.tips.ten import TIPS
from canfield.playing.view import View
from canfield.words import Message


class TipsPlayer:
    """Plays one game by tips. Earlier ones outrank later ones, and with none it is the baseline."""

    def __init__(self, tips: Iterable[Tip | Choose] = TIPS) -> None:
        self.tips = tuple(map(as_tip, tips))
        self._memory = Memory()
        self._aim: Move | None = None

    def __call__(self, view: View) -> Move | None:
        memory = self._memory
        memory.see(view)
        if self._aim is None or not memory.draws:
            look = look_from(memory)
            aim = aim_of(look, self.tips)
            if aim is None or not is_later(look, aim):
                return aim
            # While cards are unseen, each draw may show a better one.
            self._aim = None if UNSEEN in look.talon else aim
        elif self._aim in view.moves:
            aim, self._aim = self._aim, None
            return aim
        return DRAW


def aim_of(look: Look, tips: tuple[Tip, ...]) -> Move | None:
    """The move to make or to draw for; None rather than another turn through a dead stock."""
    move = sift(look, tips)
    if move != DRAW or UNSEEN in look.talon or look.redeals_left is not None:
        return move
    return DRAW if not look.idle or any(map(look.from_waste, look.moves)) else None


class Advice(NamedTuple):
    """A move, or None to stop, with the tip behind it if there is one."""

    move: Move | None
    tip: Tip | None
    reason: str
    aim: Move | None = None
    """The move that the reason is about. It differs from `move` if it has to be drawn for."""


def advise(views: Iterable[View], tips: Iterable[Tip | Choose] = TIPS) -> Advice:
    """What the tips say to do after these views of a game, and which of them decides it.

    That is the first tip without which the move would differ, or else the first to narrow the
    choice. There is none if the baseline makes the move unprompted.

    >>> from canfield import PRESETS, Game, numbered_deal
    >>> advice = advise([Game(PRESETS["classic"], numbered_deal(1)).view])
    >>> advice.move, advice.tip.slug
    (<Move 3C-4>, 'reserve-first')
    """
    look, ranked = _look(views), tuple(map(as_tip, tips))
    aim = aim_of(look, ranked)
    if aim is None:
        return Advice(None, None, Message("advice.stop"))
    for tip, seen, *_ in decisions(look, ranked):
        return _advice(seen, tip, aim)
    return _advice(look, next((t for t in ranked if narrowed(look, t) is not look), None), aim)


def explain(
    views: Iterable[View], move: Move, tips: Iterable[Tip | Choose] = TIPS
) -> Advice | None:
    """The first tip that speaks for a move, which may be one that has to be drawn for."""
    look = _look(views)
    speaking = (tip for tip in map(as_tip, tips) if move in kept_by(tip, look))
    return next((_advice(look, tip, move) for tip in speaking), None)


def _look(views: Iterable[View]) -> Look:
    memory = Memory(views)
    if not hasattr(memory, "view"):
        raise CanfieldError(Message("advice.no_views"))
    return look_from(memory)


def _advice(look: Look, tip: Tip | None, aim: Move) -> Advice:
    if tip:
        reason = reason_for(tip, look, aim)
    elif aim == DRAW:
        reason = Message("advice.draw")
    else:
        reason = Message("advice.play", card=card_label(aim.card))
    return Advice(DRAW if is_later(look, aim) else aim, tip, reason, aim)
