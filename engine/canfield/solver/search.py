"""Searches: whole, in slices, and in batches."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple, Self

from canfield.errors import CanfieldError
from canfield.model.moves import MAX_LINE, Line
from canfield.model.position import Position
from canfield.playing.arguments import HasPosition, as_position
from canfield.solver import encoding
from canfield.solver.blocks import IN_BROWSER, MEGABYTE, Block, give_back, take_block
from canfield.solver.lines import LineBuilder, LoneColumnError
from canfield.solver.pruning import ALL_PRUNING, PRUNING_RULES
from canfield.words import Message
from canfield.work import Work

DEFAULT_NODES = 50_000_000
DEFAULT_MEMORY = (128 if IN_BROWSER else 1024) * MEGABYTE
SLICE_NODES = 12_000
"""About five milliseconds' work."""

MOST_NODES = 1 << 53
MOST_MEMORY = (2 if IN_BROWSER else 64) * 1024 * MEGABYTE

_NODES_PER_MOVE = 100
"""Checking a move in Python takes about as long as this many nodes."""
_LONG_SLICE = 1_000_000
"""Short enough for Ctrl-C to be noticed."""


class Verdict(StrEnum):
    """What a search found. A limit reached is unknown, never unwinnable."""

    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"


_VERDICTS = {
    encoding.WINNABLE: Verdict.WINNABLE,
    encoding.UNWINNABLE: Verdict.UNWINNABLE,
    encoding.UNKNOWN: Verdict.UNKNOWN,
}


class Solution(NamedTuple):
    """A search's answer."""

    verdict: Verdict
    line: Line
    """The moves that win, or that bring most cards home if that was asked. Otherwise none, and none
    if a game could not hold so many."""
    nodes: int
    """The work it took to reach the verdict."""
    home: int
    """How many cards are home after the line."""


def _check_limits(nodes: int, memory: int) -> None:
    if not 0 <= nodes <= MOST_NODES:
        raise CanfieldError(Message("solver.bad-nodes", nodes=nodes, most=MOST_NODES))
    if not MEGABYTE <= memory <= MOST_MEMORY:
        raise CanfieldError(Message("solver.bad-memory", most=MOST_MEMORY // MEGABYTE))


class Search:
    """A search that runs a slice at a time. Its answer does not depend on the slicing.

    `nodes` and `memory` (in bytes) limit the whole search.
    """

    _pruning = ALL_PRUNING

    def __init__(
        self,
        position: Position | HasPosition,
        *,
        nodes: int = DEFAULT_NODES,
        memory: int = DEFAULT_MEMORY,
        shorten: bool = True,
        most_home: bool = False,
    ) -> None:
        _check_limits(nodes, memory)
        self.nodes = 0
        """The nodes searched so far."""
        self._position = as_position(position)
        self._encoded = encoding.encode(self._position)
        self._limit, self._memory = nodes, memory
        self._shorten, self._most_home = shorten, most_home
        self._effort = 0
        self._solution: Solution | None = None
        self._block = take_block(memory)
        self._work = self._search(self._block)

    def run(self, nodes: int = SLICE_NODES) -> Solution | None:
        """Work for about as long as this many nodes take. None means that there is more to do."""
        if self._solution is None:
            self._effort = max(1, min(nodes, MOST_NODES))
            try:
                next(self._work)
            except StopIteration as end:
                self._end(end.value)
            except BaseException:
                self._end(None)
                raise
        return self._solution

    def finish(self) -> Solution:
        """Run to the end."""
        while (solution := self.run(_LONG_SLICE)) is None:
            pass
        return solution

    def stop(self) -> None:
        """Search no further, as if at the node limit. `run` still gives any line already found."""
        self._limit = self.nodes

    def cancel(self) -> None:
        """Stop, and free the memory. Unless the search had ended, its answer is unknown."""
        if self._solution is None:
            self._end(None)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.cancel()

    def _end(self, solution: Solution | None) -> None:
        self._solution = solution or self._without_line(Verdict.UNKNOWN)
        self._work.close()
        give_back(self._block, int(self._block.nodes()))
        del self._block

    def _without_line(self, verdict: Verdict) -> Solution:
        return Solution(verdict, (), self.nodes, self._position.home)

    def _search(self, block: Block) -> Work[Solution]:
        options = self._pruning | (encoding.FOR_MOST_HOME if self._most_home else 0)
        try:
            return (yield from self._attempt(block, options))
        except LoneColumnError:
            return (yield from self._attempt(block, options & ~PRUNING_RULES["twins"].bit))

    def _attempt(self, block: Block, options: int) -> Work[Solution]:
        verdict = yield from self._decide(block, options)
        if verdict is not Verdict.WINNABLE and not self._most_home:
            return self._without_line(verdict)
        solution = yield from self._with_line(block, verdict, self._shorten)
        if len(solution.line) > MAX_LINE and not self._shorten:
            solution = yield from self._with_line(block, verdict, shorten=True)
        return solution if len(solution.line) <= MAX_LINE else self._without_line(verdict)

    def _with_line(self, block: Block, verdict: Verdict, shorten: bool) -> Work[Solution]:
        if shorten:
            block.shorten()
            yield
            while block.run(self._effort) == encoding.RUNNING:
                yield
        if (length := block.line()) < 0:
            return self._without_line(Verdict.UNKNOWN)
        builder = yield from self._replay(encoding.decode_line(block.read(length)))
        if builder.position.won != (verdict is Verdict.WINNABLE):
            raise AssertionError("the engine and the solver disagree about a line")
        return Solution(verdict, tuple(builder.line), self.nodes, builder.position.home)

    def _decide(self, block: Block, options: int) -> Work[Verdict]:
        spent = self.nodes
        block.write(self._encoded)
        status = block.start(len(self._encoded), options, self._limit - spent, self._memory)
        if status == encoding.BAD_POSITION:
            raise encoding.not_a_position()
        while status == encoding.RUNNING:
            if self.nodes >= self._limit:
                return Verdict.UNKNOWN
            status = block.run(self._effort)
            self.nodes = spent + int(block.nodes())
            if status == encoding.RUNNING:
                yield
        return _VERDICTS[status]

    def _replay(self, placings: list[encoding.Placing]) -> Work[LineBuilder]:
        builder = LineBuilder(self._position, placings)
        pause_at = 0
        for placing in placings:
            if len(builder.line) >= pause_at:
                yield
                pause_at = len(builder.line) + self._effort // _NODES_PER_MOVE
            builder.follow(placing)
        return builder


def solve(
    position: Position | HasPosition,
    *,
    nodes: int = DEFAULT_NODES,
    memory: int = DEFAULT_MEMORY,
    shorten: bool = True,
) -> Solution:
    """Whether the position can be won, and how. The line has been replayed through the engine."""
    return Search(position, nodes=nodes, memory=memory, shorten=shorten).finish()


def most_home(
    position: Position | HasPosition,
    *,
    nodes: int = DEFAULT_NODES,
    memory: int = DEFAULT_MEMORY,
    shorten: bool = True,
) -> Solution:
    """A line that brings most cards home. With an unknown verdict it is only the best one found."""
    return Search(position, nodes=nodes, memory=memory, shorten=shorten, most_home=True).finish()


def estimate(positions: Iterable[Position], *, nodes: int = 4_000) -> list[Verdict]:
    """Verdicts for many positions, each searched to `nodes`. Wins are not replayed."""
    _check_limits(nodes, DEFAULT_MEMORY)
    encoded = [encoding.encode(as_position(position)) for position in positions]
    batch = encoding.BUFFER_BYTES // encoding.POSITION_BYTES
    verdicts: list[Verdict] = []
    block = take_block(DEFAULT_MEMORY)
    for first in range(0, len(encoded), batch):
        data = b"".join(encoded[first : first + batch])
        block.write(data)
        count = block.estimate(len(data), ALL_PRUNING, nodes, DEFAULT_MEMORY)
        if count < 0:
            raise encoding.not_a_position()
        verdicts += [_VERDICTS[status] for status in block.read(count)]
    give_back(block, nodes)
    return verdicts
