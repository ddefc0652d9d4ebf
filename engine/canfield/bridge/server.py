"""Answers requests, and runs the long ones a slice at a time.

A request has an `id`, a `felt` and a `command`. Its reply has the same `id` and one of `result`,
`error` (a message for the player) or `fault` (a bug). Messages cross as their ids and arguments.
A command `name.verb` is the entry `verb` of `COMMANDS` in the module `canfield.bridge.name`, which
is imported on first use.

A command that is a generator is a job. It yields every few milliseconds, so that other requests get
a turn: None, or something to send as `progress`. What it returns is its result.
"""

import json
from collections.abc import Generator
from importlib import import_module
from typing import Any

from canfield.bridge import commands
from canfield.bridge.commands import Command, Request
from canfield.errors import CanfieldError, quoted
from canfield.playing.game import Game
from canfield.words import Message, as_data

Job = Generator[object, None, object]


class Server:
    """The games on one page, and their unfinished jobs."""

    def __init__(self) -> None:
        self._games: dict[int, Game] = {}
        self._jobs: dict[int, Job] = {}

    @property
    def busy(self) -> bool:
        """Whether `work` has anything to do."""
        return bool(self._jobs)

    def handle(self, text: str) -> str | None:
        """The reply to a request, or None if it has started a job."""
        request = json.loads(text)
        try:
            result = self._run(request)
            if not isinstance(result, Generator):
                return _reply(request["id"], result=result)
        except Exception as error:
            return _failure(request["id"], error)
        self._jobs[request["id"]] = result
        return None

    def work(self) -> str | None:
        """Run one slice of the job that has waited longest, and give its reply if it has one."""
        if not self._jobs:
            return None
        request_id = next(iter(self._jobs))
        job = self._jobs.pop(request_id)
        try:
            progress = next(job)
        except StopIteration as end:
            return _reply(request_id, result=end.value)
        except Exception as error:
            return _failure(request_id, error)
        self._jobs[request_id] = job
        return None if progress is None else _reply(request_id, progress=progress)

    def cancel(self, request_id: int) -> None:
        """Stop a job, if it is still running."""
        if job := self._jobs.pop(request_id, None):
            job.close()

    def _run(self, request: Request) -> object:
        felt, name = request["felt"], request["command"]
        if name == "open":
            game = self._games[felt] = commands.game_of(request)
            return commands.opened(game)
        if name == "close":
            self._games.pop(felt, None)
            return None
        if felt not in self._games:
            raise CanfieldError(Message("game.not-dealt"))
        return _command(name)(self._games[felt], request)


def _command(name: str) -> Command:
    module, _, verb = name.rpartition(".")
    known: dict[str, Command] = import_module(f"canfield.bridge.{module or 'commands'}").COMMANDS
    if verb not in known:
        raise LookupError(f"{quoted(name)} is not a command")
    return known[verb]


def _reply(request_id: int, **contents: Any) -> str:
    return json.dumps({"id": request_id, **as_data(contents)})


def _failure(request_id: int, error: Exception) -> str:
    """Every request gets a reply, even after a bug, so that the page never waits for ever."""
    if not isinstance(error, CanfieldError):
        return _reply(request_id, fault=repr(error))
    return _reply(request_id, error=Message("game.error", cause=error.message))
