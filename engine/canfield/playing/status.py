"""Whether a game is over, decided from legal moves alone. Whether it can be won is the solver's."""

from typing import Literal

from canfield.model.cards import Pile
from canfield.model.moves import DRAW, HOME
from canfield.model.position import Position, after, is_home, legal_moves
from canfield.model.talon import rotation

Status = Literal["playing", "won", "stuck", "circling"]
"""`stuck`: no card can move, now or anywhere in the stock's rotation.
`circling`: cards can move between columns, but only in ways that lead back here."""

_MOST_ARRANGEMENTS = 200
"""Beyond this many ways to rearrange the columns, the game is simply said to go on."""

Columns = tuple[Pile, ...]


def is_stuck(position: Position) -> bool:
    """Whether no card can move, now or after any number of draws, in a game that is not won."""
    if position.won or _deals_onto_columns(position):
        return False
    return all(move == DRAW for turned in rotation(position) for move in legal_moves(turned))


def _deals_onto_columns(position: Position) -> bool:
    return bool(position.stock) and not position.rules.has_waste


def status_of(position: Position) -> Status:
    """How the game stands."""
    if position.won:
        return "won"
    if is_stuck(position):
        return "stuck"
    return "circling" if _is_circling(position) else "playing"


def _is_circling(start: Position) -> bool:
    """Whether every line from here only rearranges the columns, in ways that can be taken back."""
    if _deals_onto_columns(start):
        return False
    sources: dict[Columns, set[Columns]] = {_arrangement(start): set()}
    waiting = [start]
    while waiting:
        position = waiting.pop()
        if len(sources) > _MOST_ARRANGEMENTS or _can_progress(position, start):
            return False
        for child in (after(position, move) for move in legal_moves(position) if move != DRAW):
            if _arrangement(child) not in sources:
                waiting.append(child)
            sources.setdefault(_arrangement(child), set()).add(_arrangement(position))
    return _leading_to(_arrangement(start), sources) == set(sources)


def _arrangement(position: Position) -> Columns:
    return tuple(sorted(position.columns))


def _can_progress(position: Position, start: Position) -> bool:
    """Whether a new card can go home, or one leave the reserve or waste, now or after drawing."""
    return any(
        (move.to == HOME and not is_home(start, move.card))
        or move.card in turned.waste
        or after(turned, move).reserve != turned.reserve
        for turned in rotation(position)
        for move in legal_moves(turned)
        if move != DRAW
    )


def _leading_to(goal: Columns, sources: dict[Columns, set[Columns]]) -> set[Columns]:
    found, waiting = {goal}, [goal]
    while waiting:
        new = sources[waiting.pop()] - found
        found |= new
        waiting += new
    return found
