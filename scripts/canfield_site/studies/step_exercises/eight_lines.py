"""Positions for a guide whose third step is `lookahead`."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from canfield import Move, Position, view_of
from canfield.model.moves import Line
from canfield.players import Memory, lookahead
from canfield.players.play_words import line_words, play_words
from canfield.players.remarks import Remark, first_plays
from canfield.playing.strip import next_time_round
from canfield.words import Message
from canfield_site.studies.step_exercises.kinds import MARGIN

SLUGS = ("1", "2", "3", "shown")
_EVERY_LINE = 1_000


class Idea(NamedTuple):
    """A kind of exercise that a position makes, what is said of its plays, and any sums to show."""

    slug: str
    said: dict[Move, Remark]
    counts: Sequence[int] = ()
    lines: Sequence[Sequence[Any]] = ()


def ideas(positions: Sequence[Position]) -> Iterator[Idea]:
    """Those in which one start leads clearly at a depth, over all lines."""
    position, known = positions[-1], Memory(map(view_of, positions)).position()
    options = lookahead.plays(known)
    if not 3 <= len({play[0].card for play in options}) == len(options) <= 4:
        return
    greedy = max(options, key=lambda play: _best_after(known, play, 1)[0])
    for depth in 1, 2, 3:
        ranked = sorted((_best_after(known, play, depth) for play in options), reverse=True)
        (points, best), (second, _) = ranked[:2]
        is_plain = len(best[0]) == 1 and len(best) == depth and points - second >= MARGIN
        # With a second place for the card, a reader might as well put it there.
        places = sum(move.card == best[0][0].card for move in first_plays(position))
        if not is_plain or (depth > 1 and best[0] == greedy) or places > 1:
            continue
        if lookahead.search(known).lines[0].plays[0] != best[0]:
            continue
        rivals = (_by_rings(known, line[0]) for _, line in ranked[1:])
        if depth == 1 and max(rivals) >= _by_rings(known, best[0]):
            continue
        scores = {"now": lookahead.score(known), "then": points, "second": second}
        why = Message("guide.ladder.best-of", line=line_words(known, best), **scores)
        said = {best[0][0]: Remark(True, why)}
        for reached, (play, *_) in ranked[1:]:
            words = {"play": play_words(known, play), "points": reached, "then": points}
            said[play[0]] = Remark(False, Message("guide.ladder.miss.lookahead", **words))
        yield Idea(str(depth), said)
        if depth == 3:
            rows = [_row(known, *thought) for thought in ranked]
            counts = list(lookahead.counts(known).values())
            yield Idea("shown", said, counts, rows)


def _by_rings(position: Position, play: Line) -> int:
    """The score that a reader gets who counts only what the strip rings."""
    end = lookahead.played(position, play)
    unringed = lookahead.playable(end) - lookahead.playable(end, next_time_round(end))
    return lookahead.score(end) - len(unringed)


def _best_after(position: Position, play: Line, depth: int) -> tuple[int, tuple[Line, ...]]:
    """The points of the best line of so many plays that starts with this one, and that line."""
    then = lookahead.played(position, play)
    lines = lookahead.search(then, depth - 1, _EVERY_LINE).lines if depth > 1 else []
    return (lines[0].points, (play, *lines[0].plays)) if lines else (lookahead.score(then), (play,))


def _row(position: Position, points: int, plays: tuple[Line, ...]) -> list[Any]:
    then = lookahead.played(position, plays[0])
    rest = line_words(then, plays[1:]) if plays[1:] else Message("guide.ladder.play.none")
    return [play_words(position, plays[0]), lookahead.score(then), rest, points]
