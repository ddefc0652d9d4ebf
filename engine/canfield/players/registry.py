"""The built-in players. Each one's module or folder describes it, in an `ENTRY`."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from importlib import import_module
from typing import Any, NamedTuple

from canfield.errors import CanfieldError, quoted
from canfield.model.position import Position
from canfield.players.playout import STEP_CAP, Player, PlayerFactory, Playout, play_in_slices
from canfield.playing.arguments import HasPosition, as_position
from canfield.words import Message
from canfield.work import finish

_NAMES = ("baseline", "starter", "tips", "two-lines", "lookahead", "planner")
"""Weakest first. None is imported until it is used, as some need the solver."""


class Sample(NamedTuple):
    """How many deals a build plays, in each profile."""

    smoke: int
    quick: int
    release: int


class Entry(NamedTuple):
    """A player, and how to measure it."""

    factory: str
    """Its `PlayerFactory`, as `module:name`."""
    chunk: int
    """How many deals make one piece of work."""
    sample: Sample


class _Entries(Mapping[str, Entry]):
    def __getitem__(self, name: str) -> Entry:
        if name not in _NAMES:
            raise KeyError(name)
        entry: Entry = import_module(f"canfield.players.{name.replace('-', '_')}").ENTRY
        return entry

    def __iter__(self) -> Iterator[str]:
        return iter(_NAMES)

    def __len__(self) -> int:
        return len(_NAMES)


@dataclass(frozen=True)
class _Factory:
    name: str

    def __call__(self, *arguments: Any, **named: Any) -> Player:
        module, _, factory = ENTRIES[self.name].factory.partition(":")
        player: Player = getattr(import_module(module), factory)(*arguments, **named)
        return player


ENTRIES: Mapping[str, Entry] = _Entries()
PLAYERS: Mapping[str, PlayerFactory] = {name: _Factory(name) for name in _NAMES}


def play_out(
    player: Player | str, position: Position | HasPosition, step_cap: int = STEP_CAP
) -> Playout:
    """Let a player, or the one of this name, play to the end."""
    if isinstance(player, str):
        if player not in PLAYERS:
            raise CanfieldError(Message("given.player", text=quoted(player), known=list(PLAYERS)))
        player = PLAYERS[player]()
    return finish(play_in_slices(player, as_position(position), step_cap))
