"""What a tip is, and how a list of tips narrows the moves down to one."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from canfield.errors import CanfieldError, quoted
from canfield.model.moves import DRAW, Move
from canfield.players.baseline import baseline
from canfield.players.tips.notions import useful_moves
from canfield.players.tips.remembered_view import Look
from canfield.words import Message

Choose = Callable[[Look], Iterable[Move] | Move | None]
"""Returns the moves to keep. Keeping none is having no opinion."""


class Tip(NamedTuple):
    """One rule of thumb."""

    slug: str
    rule: str
    """The rule in one line, for a card player."""
    choose: Choose
    reason: Callable[[Look, Move], str] | None = None
    """One sentence on why the tip keeps this move. Without it, the rule is the reason."""


def reason_for(tip: Tip, look: Look, move: Move) -> str:
    """Why the tip keeps this one of the look's moves."""
    return tip.reason(look, move) if tip.reason else tip.rule


def as_tip(tip: Tip | Choose) -> Tip:
    """The tip itself, or a plain function as a tip, with its docstring for a rule."""
    if isinstance(tip, Tip):
        return tip
    if not callable(tip):
        raise CanfieldError(Message("tips.not_a_function", text=quoted(tip)))
    name = getattr(tip, "__name__", "tip")
    rule = (tip.__doc__ or "").strip().partition("\n")[0]
    return Tip(name.replace("_", "-"), rule or name.replace("_", " ").capitalize(), tip)


def kept_by(tip: Tip, look: Look) -> tuple[Move, ...]:
    """Those of the look's moves that the tip names, in the look's order."""
    answer = tip.choose(look)
    if answer is None or answer == []:
        return ()
    named = list(answer) if type(answer) is not Move and hasattr(answer, "__iter__") else [answer]
    for move in named:
        if not isinstance(move, Move):
            raise CanfieldError(Message("tips.not_moves", slug=tip.slug, text=quoted(move)))
    return tuple([move for move in look.moves if move in named])


def narrowed(look: Look, tip: Tip) -> Look:
    """The look with only the moves that the tip keeps: the same object if it drops none."""
    running = look.moves
    asked, moves = look.notes.get(tip.choose, (None, ()))
    if asked != running:
        look.notes[tip.choose] = running, (moves := kept_by(tip, look))
    return look.with_moves(moves) if moves and len(moves) < len(running) else look


def is_later(look: Look, move: Move) -> bool:
    """Whether the move's card has first to be brought up by drawing."""
    return look.from_waste(move) and move.card not in look.fan[-1:]


def sift(look: Look, tips: Sequence[Tip]) -> Move | None:
    """The move to make or to draw for. Among those that the tips keep, the baseline chooses."""
    for tip in tips if len(look.moves) > 1 else ():
        kept = narrowed(look, tip)
        if kept is not look and len(kept.moves) == 1:
            return kept.moves[0]
        look = kept
    later = [move for move in look.moves if is_later(look, move)]
    choice = baseline(look.with_moves(tuple([move for move in look.moves if move not in later])))
    if later and choice in (None, DRAW):
        return later[0]
    if choice is None and tips:  # The baseline never moves part of a column.
        return next(iter(useful_moves(look)), None)
    return choice


def decisions(look: Look, tips: Sequence[Tip]) -> Iterator[tuple[Tip, Look, Move, Move | None]]:
    """Each tip that changes the choice, the look that it saw, the choice, and that without it.

    Without the tip, the choice may be None: to stop.
    """
    aim = sift(look, tips)
    for index, tip in enumerate(tips):
        if aim is None or len(look.moves) < 2:
            return
        kept = narrowed(look, tip)
        if kept is not look and (other := sift(look, tips[index + 1 :])) != aim:
            yield tip, look, aim, other
        look = kept
