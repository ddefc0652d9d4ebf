"""The third step: rank the plays by the first two steps, and follow the two most promising.

Nothing branches. A line goes on with whichever play ranks first, and is scored only at its end.
"""

from typing import NamedTuple

from canfield.model.cards import rank_of
from canfield.model.moves import HOME, Line
from canfield.model.position import Position
from canfield.players.lookahead.lines import Lookahead, next_play
from canfield.players.lookahead.plays import playable, played, plays
from canfield.players.memory import Memory
from canfield.players.registry import Entry, Sample
from canfield.players.tips.notions import built_towards, is_level
from canfield.playing.strip import next_time_round

ENTRY = Entry(f"{__name__}:TwoLines", chunk=100, sample=Sample(60, 1_000, 5_000))

STARTS = 3
"""How many first plays are scored."""
WIDTH = 2
"""How many of those are followed."""
DEPTH = 5
"""The most plays in a line."""
POINTS = {"reserve": 3, "home": 1, "playable": 1}
ORDER = ("reserve", "level", "bridge", "home", "build", "base")
"""The kinds of play, best first."""


def kind_of(position: Position, play: Line) -> str:
    """The play's place in `ORDER`."""
    first, last = play[0], play[-1]
    covered = () if first.to == HOME else position.columns[first.to][-1:]
    if position.base in map(rank_of, covered):
        return "base"
    if (last.card,) in (position.reserve[-1:], *(column[:1] for column in position.columns)):
        return "reserve"
    if last.to == HOME:
        return "level" if is_level(position, last.card) else "home"
    return "build" if built_towards(position, last, links=2) is None else "bridge"


def ranked(position: Position) -> list[Line]:
    """The plays by kind. Within one: the reserve's card, columns from the left, and the stock."""
    return sorted(plays(position), key=lambda play: ORDER.index(kind_of(position, play)))


class Trial(NamedTuple):
    """A line of plays, without their draws, and its points for each thing in `POINTS`."""

    plays: tuple[Line, ...]
    parts: dict[str, int]

    @property
    def points(self) -> int:
        """The line's score."""
        return sum(self.parts.values())


def tried(start: Position, play: Line, depth: int) -> Trial:
    """The line that begins with this play and goes on by rank, for at most `depth` plays."""
    line, end = [play], played(start, play)
    while len(line) < depth and (following := ranked(end)):
        line.append(following[0])
        end = played(end, following[0])
    counts = {
        "reserve": len(start.reserve) - len(end.reserve) + end.columns.count(()),
        "home": end.home - start.home,
        "playable": len(playable(end, next_time_round(end) if end.redeals_left is None else None)),
    }
    return Trial(tuple(line), {thing: POINTS[thing] * count for thing, count in counts.items()})


class Decision(NamedTuple):
    """The starts and the lines that were scored, each best first. A tie keeps the earlier order."""

    starts: list[Trial]
    lines: list[Trial]


def decide(position: Position) -> Decision:
    """Score the first few plays, and then the lines that the best two begin."""
    starts = [tried(position, play, 1) for play in ranked(position)[:STARTS]]
    starts.sort(key=lambda trial: -trial.points)
    lines = [tried(position, start.plays[0], DEPTH) for start in starts[:WIDTH]]
    return Decision(starts, sorted(lines, key=lambda trial: -trial.points))


def choose(memory: Memory) -> Line:
    """The next play with its draws; or one draw, to see more; or nothing, to stop."""
    return next_play(memory, lambda position: decide(position).lines[0].plays[0])


class TwoLines(Lookahead):
    """Plays one game, and thinks afresh after every play."""

    def _choose(self) -> Line:
        return choose(self._memory)
