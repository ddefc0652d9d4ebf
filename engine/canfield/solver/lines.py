"""Turns the kernel's placings into moves, each checked by the engine."""

from itertools import pairwise

from canfield.errors import IllegalMoveError
from canfield.model.cards import Card, Pile
from canfield.model.moves import DRAW, HOME, Line, Move
from canfield.model.position import Position, after, column_of, legal_moves
from canfield.playing.referee import play, replay
from canfield.solver.encoding import (
    ONTO_ANY_HOST,
    ONTO_COLUMN,
    ONTO_DEAL,
    ONTO_EMPTY,
    ONTO_HOME,
    Placing,
)


class LoneColumnError(Exception):
    """A placing needs twins to cross, but they are in one long column and there is no other."""


def twin_of(card: Card) -> Card:
    """The other card of the same rank and colour."""
    return 13 * (3 - card // 13) + card % 13


def steps_of(position: Position, line: Line) -> list[Line]:
    """A legal line in steps. Each is one move, or all the moves of an unstacking.

    An unstacking carries a run from the top of a column to another, a card at a time. Its last move
    names the run's second card, the move before names the first, and both name where it ends up.
    """
    steps: list[Line] = []
    while line:
        count = _unstacking_length(position, line)
        for move in line[:count]:
            position = after(position, move)
        steps.append(line[:count])
        line = line[count:]
    return steps


def _unstacking_length(position: Position, line: Line) -> int:
    """The top card moves; then each card under it in turn, followed by all that lay on it."""
    source = column_of(position.columns, line[0].card)
    downwards = position.columns[source][::-1] if source >= 0 and line[0].to != HOME else ()
    count = 1
    for above, card in pairwise(downwards):
        pair = line[count : count + 2]
        if line[0].card != downwards[0] or not pair or pair[0].to == HOME:
            break
        if pair != (Move(card, pair[0].to), Move(above, pair[0].to)):
            break
        count += 2
    return count


class LineBuilder:
    """Follows placings from a position, adding draws, crossings between twins and unstacking."""

    def __init__(self, position: Position, placings: list[Placing]) -> None:
        self.position = position
        self.line: list[Move] = []
        self._last_moved: tuple[int, Position] | None = None
        self._time_home = {card: n for n, (card, onto) in enumerate(placings) if onto == ONTO_HOME}

    def follow(self, placing: Placing) -> None:
        """Play one placing."""
        card, onto = placing
        if onto == ONTO_DEAL:
            self._play(DRAW)
            return
        if card in self.position.stock or card in self.position.waste:
            self._draw_to(card)
        rest = self._unstack(card) if onto != ONTO_HOME and self._is_held(card) else None
        if onto == ONTO_HOME:
            self._uncover(card)
            to = HOME
        elif onto == ONTO_ANY_HOST:
            to = self._host_column(card)
        elif onto == ONTO_EMPTY:
            to = self.position.columns.index(())
        else:
            to = onto - ONTO_COLUMN if onto >= ONTO_COLUMN else self._column(onto)
        self._play(Move(card, to))
        if rest is not None:
            self._play(Move(rest, to))

    def _play(self, move: Move) -> None:
        before, self.position = self.position, play(self.position, move)
        if move == DRAW:
            self.line.append(move)
        elif not self._cut_detour(move):
            self._last_moved = len(self.line), before
            self.line.append(move)

    def _cut_detour(self, move: Move) -> bool:
        """If the last card to move moves again, send it there at once where that is the same."""
        if self._last_moved is None:
            return False
        at, before = self._last_moved
        if self.line[at].card != move.card or move not in legal_moves(before):
            return False
        try:
            is_same = replay(before, [move, *self.line[at + 1 :]]) == self.position
        except IllegalMoveError:
            return False
        if is_same:
            self.line[at] = move
        return is_same

    def _column(self, card: Card) -> int:
        return column_of(self.position.columns, card)

    def _draw_to(self, card: Card) -> None:
        for _ in range(2 * (len(self.position.stock) + len(self.position.waste)) + 2):
            if self.position.waste[-1:] == (card,):
                return
            self._play(DRAW)

    def _is_held(self, card: Card) -> bool:
        """Whether the card is in a column that the rules do not let it leave in one move."""
        rules, base, _, columns, *_ = self.position
        source = self._column(card)
        return source >= 0 and card not in rules.movable(columns[source], base)

    def _unstack(self, card: Card) -> Card:
        """Move all that lies on a card into a column of its own, and give that one's bottom card.

        It goes a card at a time, through two empty columns.
        """
        column = self.position.columns[self._column(card)]
        tail = column[column.index(card) + 1 :]
        for index in reversed(range(len(tail))):
            to = self.position.columns.index(())
            for each in tail[index : index + 2]:
                self._play(Move(each, to))
        return tail[0]

    def _cross(self, host: Card) -> None:
        """Move all that lies on a card onto its twin."""
        column = self.position.columns[self._column(host)]
        self._play(Move(column[column.index(host) + 1], self._column(twin_of(host))))

    def _split(self, tail: Pile) -> None:
        """Move the top of a long tail to another column. It has every kind, so any will do."""
        for column in self.position.columns:
            if column and column[-1] not in tail and twin_of(column[-1]) in tail[:-1]:
                self._cross(twin_of(column[-1]))
                return
        raise LoneColumnError

    def _uncover(self, card: Card) -> None:
        source = self._column(card)
        column = self.position.columns[source]
        if source < 0 or column[-1] == card:
            return
        if twin_of(card) == column[-1]:
            self._split(column[column.index(card) :])
        self._cross(card)

    def _host_column(self, card: Card) -> int:
        """A column that takes the card. Of two, the one whose top stays longer saves a crossing."""
        rules, base, _, columns, *_ = self.position
        hosts = [
            column[-1]
            for column in columns
            if column and card in rules.guests(column[-1], base) and card not in column
        ]
        if not hosts:
            hosts = [columns[self._column(card)][-1]]
            self._split(columns[self._column(card)])
        return self._column(max(hosts, key=lambda host: self._time_home.get(host, 1 << 16)))
