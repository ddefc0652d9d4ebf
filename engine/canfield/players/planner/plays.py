"""The plays that a planner chooses among. Each ends in a move that cannot be taken back.

A play is any shifts between columns that its move needs, then any draws, then the move. A game has
room for only so many such moves, so making plays always ends.
"""

from collections.abc import Callable, Iterator, Set
from typing import NamedTuple

from canfield.model.cards import Card
from canfield.model.moves import DRAW, HOME, Line, Move
from canfield.model.position import Position, after, column_of, height, legal_moves
from canfield.model.talon import turned_counts, waste_moves
from canfield.playing.ideas import idea_of, lasts

_MOST_ARRANGEMENTS = 24
_Test = Callable[[Position, Move], bool]


class Play(NamedTuple):
    """Some moves, and where they lead."""

    line: Line
    end: Position


def plays(start: Position, hidden: Set[Card], is_lasting: _Test = lasts) -> list[Play]:
    """The plays from a position, whichever way its `hidden` cards really lie.

    Drawing until a hidden card shows is a play of its own. The plays' order does not depend on how
    far the stock has been turned, so that a choice among them holds while the player draws.
    """
    coming, look = _draws_needed(start, hidden)
    found: dict[object, Play] = {DRAW: look} if look else {}
    for shifts, position, lasting in _arrangements(start, is_lasting):
        for move in lasting + waste_moves(position, coming):
            if (idea := idea_of(position, move)) not in found:
                draws = coming.get(move.card, 0)
                end = after(_after_draws(position, draws), move)
                found[idea] = Play((*shifts, *[DRAW] * draws, move), end)
    return sorted(found.values(), key=lambda play: _urgency(start, play))


def steps(start: Position, hidden: Set[Card]) -> list[Play]:
    """The plays that not even several moves can undo, so that a player of them never circles."""
    return plays(start, hidden, _is_final)


def _is_final(position: Position, move: Move) -> bool:
    """A column that has joined another may be taken off it again a card at a time."""
    rules = position.rules
    is_join = move.to != HOME and any(move.card in column[:1] for column in position.columns)
    if is_join and rules.moves_top_cards and not (rules.refills and position.reserve):
        return not rules.may_start_column(move.card, from_waste=False)
    return lasts(position, move)


def shows(position: Position, hidden: Set[Card]) -> bool:
    """Whether one of the hidden cards has come into view."""
    rules, _, reserve, columns, _, _, waste, _ = position
    tops = waste[-rules.packet :] if rules.has_waste else [pile[-1] for pile in columns if pile]
    return not hidden.isdisjoint((*reserve[-1:], *tops))


def _after_draws(position: Position, draws: int) -> Position:
    for _ in range(draws):
        position = after(position, DRAW)
    return position


def _draws_needed(start: Position, hidden: Set[Card]) -> tuple[dict[Card, int], Play | None]:
    """The draws that bring each card to the top of the waste, until they show a hidden one."""
    packet, talon = start.rules.packet, start.waste + start.stock
    if not start.rules.has_waste:
        return {}, Play((DRAW,), after(start, DRAW)) if talon else None
    coming: dict[Card, int] = {}
    for draws, size in enumerate(turned_counts(start)):
        if draws and not hidden.isdisjoint(talon[max(0, size - packet) : size]):
            return coming, Play((DRAW,) * draws, _after_draws(start, draws))
        if size:
            coming[talon[size - 1]] = draws
    return coming, None


def _arrangements(
    start: Position, is_lasting: _Test
) -> Iterator[tuple[Line, Position, list[Move]]]:
    """Each arrangement that shifts reach, nearest first, with its lasting moves from the table."""
    waiting, met = [Play((), start)], {frozenset(start.columns)}
    for shifts, position in waiting:
        lasting = []
        for move in legal_moves(position):
            if move == DRAW or move.card in position.waste[-1:]:
                continue
            if is_lasting(position, move):
                # Cards come back only to free the reserve or the waste, so that plays still end.
                if position.home == start.home or after(position, move).reserve != start.reserve:
                    lasting.append(move)
            elif len(met) < _MOST_ARRANGEMENTS:
                shifted = after(position, move)
                if frozenset(shifted.columns) not in met:
                    met.add(frozenset(shifted.columns))
                    waiting.append(Play((*shifts, move), shifted))
        yield shifts, position, lasting


def _urgency(start: Position, play: Play) -> tuple[object, ...]:
    """Reserve cards first, then cards home from the lowest, then the table, then the waste."""
    move = play.line[-1]
    return (
        move == DRAW,
        len(play.end.reserve),
        move.to != HOME,
        column_of(start.columns, move.card) < 0,
        height(move.card, start.base) * (1 if move.to == HOME else -1),
        move,
    )
