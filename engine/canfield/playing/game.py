"""A game in progress: its history, undo, redo and saves."""

import json
from collections.abc import Iterable
from functools import cache
from typing import Any

from canfield.errors import CanfieldError, IllegalMoveError, SaveError, quoted
from canfield.model.deals import Deal, deal_text
from canfield.model.moves import MAX_LINE, Line, Move, line_text
from canfield.model.position import Position, opening
from canfield.model.rules import FIRST_OPTIONS, Rules, changed_options, with_options
from canfield.playing.arguments import as_deal, as_line, as_move, as_rules
from canfield.playing.referee import illegal_in_line, play
from canfield.playing.status import Status, status_of
from canfield.playing.view import View, view_of
from canfield.text.deal_notation import parse_deal
from canfield.text.line_notation import parse_line
from canfield.words import Message

SAVE_VERSION = 1
MAX_SAVE_TEXT = 500_000


class Game:
    """A deal and the moves made in it. Undo and redo go by steps: a move and its automatic ones.

    >>> game = Game("classic", 1, "D D")
    >>> game.undo()
    True
    >>> Game.load(game.save()).line
    (<Move D>,)
    """

    def __init__(
        self, rules: Rules | str, deal: Deal | int | str, line: Iterable[Move | str] | str = ()
    ) -> None:
        self.rules = as_rules(rules)
        self.deal = as_deal(deal, self.rules)
        self._moves: list[Move] = []
        self._automatic: list[bool] = []
        self._positions = [opening(self.rules, self.deal)]
        self._cursor = 0
        for number, move in enumerate(as_line(line), 1):
            try:
                self.play(move)
            except IllegalMoveError as error:
                raise illegal_in_line(number, move, error) from None

    def __repr__(self) -> str:
        deal = f"Deal {self.deal.number}" if self.deal.number else "A deal"
        moves = f"{self._cursor} move{'' if self._cursor == 1 else 's'}"
        return f"{deal} after {moves}: {self.status}\n{self.view!r}"

    def _repr_html_(self) -> str:
        return self.view._repr_html_()

    def __copy__(self) -> "Game":
        twin = Game(self.rules, self.deal)
        twin._moves, twin._automatic = self._moves[:], self._automatic[:]
        twin._positions, twin._cursor = self._positions[:], self._cursor
        return twin

    @property
    def position(self) -> Position:
        """Where the cards lie now."""
        return self._positions[self._cursor]

    @property
    def positions(self) -> list[Position]:
        """The opening, and the position after each move of `line`."""
        return self._positions[: self._cursor + 1]

    @property
    def line(self) -> Line:
        """The moves that led here, without any that were undone."""
        return tuple(self._moves[: self._cursor])

    @property
    def view(self) -> View:
        """What the player sees now."""
        return view_of(self.position)

    @property
    def status(self) -> Status:
        """Whether the game goes on."""
        return status_of(self.position)

    @property
    def can_undo(self) -> bool:
        """Whether a step has been played."""
        return self._cursor > 0

    @property
    def can_redo(self) -> bool:
        """Whether a step has been undone."""
        return self._cursor < len(self._moves)

    def play(self, move: Move | str, *, automatic: bool = False) -> None:
        """Make a move and forget undone ones. An automatic move joins the step before it."""
        if self._cursor >= MAX_LINE:
            raise IllegalMoveError(Message("line.game-too-long", most=MAX_LINE))
        move = as_move(move)
        position = play(self.position, move)
        self._moves[self._cursor :] = [move]
        self._automatic[self._cursor :] = [automatic]
        self._cursor += 1
        self._positions[self._cursor :] = [position]

    def undo(self) -> bool:
        """Take back a step, if there is one."""
        return self.can_undo and self._step(-1)

    def redo(self) -> bool:
        """Play again a step that was undone, if there is one."""
        return self.can_redo and self._step(+1)

    def _step(self, direction: int) -> bool:
        self._cursor += direction
        while self.can_undo and self.can_redo and self._automatic[self._cursor]:
            self._cursor += direction
        return True

    def go_to(self, moves: int) -> None:
        """Undo or redo until this many moves are played."""
        if not 0 <= moves <= len(self._moves):
            raise CanfieldError(Message("line.no-such-move", number=moves, count=len(self._moves)))
        self._cursor = moves

    def restart(self) -> None:
        """Go back to the opening. Redo still has the moves."""
        self.go_to(0)

    def save(self) -> str:
        """The whole game, undone moves too, as JSON."""
        return json.dumps(
            {
                "version": SAVE_VERSION,
                "rules": _saved_options(self.rules),
                "deal": deal_text(self.deal),
                "moves": line_text(self._moves),
                "automatic": [n for n, automatic in enumerate(self._automatic) if automatic],
                "cursor": self._cursor,
            }
        )

    @classmethod
    def load(cls, text: str) -> "Game":
        """The game that `save` wrote, checked by replaying it. Anything else is a `SaveError`."""
        try:
            save = _read_save(text)
            rules = with_options(Rules(), _field(save, "rules", dict))
            deal = parse_deal(_field(save, "deal", str))
            game = cls(rules, deal, parse_line(_field(save, "moves", str)))
            game.go_to(_field(save, "cursor", int))
            for index in _field(save, "automatic", list):
                if type(index) is not int or not 0 <= index < len(game._moves):
                    raise SaveError(Message("save.no-such-move", number=quoted(index)))
                game._automatic[index] = True
        except CanfieldError as error:
            raise SaveError(Message("save.unreadable", cause=error.message)) from None
        return game


@cache
def _saved_options(rules: Rules) -> dict[str, Any]:
    options = rules.options
    return {option: options[option] for option in FIRST_OPTIONS} | changed_options(rules, Rules())


def _read_save(text: str) -> dict[str, Any]:
    if not isinstance(text, str | bytes):
        raise SaveError(Message("save.not-json"))
    if len(text) > MAX_SAVE_TEXT:
        raise SaveError(Message("save.too-long", most=MAX_SAVE_TEXT))
    try:
        save = json.loads(text)
    except (ValueError, RecursionError):
        raise SaveError(Message("save.not-json")) from None
    if not isinstance(save, dict):
        raise SaveError(Message("save.not-an-object"))
    if (version := _field(save, "version", int)) != SAVE_VERSION:
        raise SaveError(Message("save.other-version", theirs=quoted(version), ours=SAVE_VERSION))
    return save


def _field(save: dict[str, Any], name: str, kind: type) -> Any:
    if type(save.get(name)) is not kind:
        raise SaveError(Message("save.bad-field", field=name))
    return save[name]
