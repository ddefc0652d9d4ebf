"""For each step, a game that it wins and the step before it loses, with a caption for each play."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import accumulate, islice, pairwise
from typing import Any, NamedTuple

from canfield import DRAW, Position, View, card_label, line_text, opening, parse_rules, view_of
from canfield.model.moves import Line, Move
from canfield.model.position import after
from canfield.players import PLAYERS, Memory, advise, explain, lookahead, play_out, starter
from canfield.players.play_words import line_words, play_words
from canfield.players.remarks import by_two_lines
from canfield.words import Message, as_data, sentences

Caption = tuple[str, str]
"""Moves, and what is said of them."""


class WorkedGame(NamedTuple):
    """A won game: its first plays one at a time, and the rest in a few strides."""

    deal: int
    opening: list[Caption]
    rest: list[Caption]
    home_before: int
    """How many cards the step before brings home on this deal."""


_Ranked = tuple[int, int, WorkedGame]


class _Note(NamedTuple):
    """What to say once so many of the game's moves are made, and which rule it shows."""

    made: int
    text: str
    shows: str = ""


class _Step(NamedTuple):
    """How a step's game is found and told."""

    before: str
    """The player that must lose the deal."""
    annotate: Callable[[Sequence[View], Line, int, int], list[_Note]]
    """The notes for one play, given where in the line its draws start and where its card moves."""
    captioned: int
    """How many plays are explained one at a time."""
    candidates: int
    """How many such games are compared. The look-ahead's are slow to play, and much alike."""


def find_games(deals: range, rules: str) -> dict[str, Any]:
    """By step, the game whose first plays show most of its rules; of those, the shortest."""
    steps = {
        "starter": _Step("baseline", _by_starter, 8, 12),
        "tips": _Step("starter", _by_tips, 5, 12),
        "two-lines": _Step("tips", partial(_by_lines, _two_lines), 3, 12),
        "lookahead": _Step("tips", partial(_by_lines, _eight_lines), 10, 1),
    }
    found = {}
    for player, step in steps.items():
        if games := list(islice(_games(deals, rules, player, step), step.candidates)):
            found[player] = as_data(min(games)[-1])
    return found


def _games(deals: range, rules: str, player: str, step: _Step) -> Iterator[_Ranked]:
    for number in deals:
        start = opening(parse_rules(rules), number)
        if (before := play_out(PLAYERS[step.before](), start).position).won:
            continue
        if (game := play_out(PLAYERS[player](), start)).ending != "won":
            continue
        line, positions = game.line, list(accumulate(game.line, after, initial=start))
        views = [view_of(position) for position in positions]
        ends = [at for at, move in enumerate(line) if move != DRAW][: step.captioned]
        notes = [
            note
            for last, at in pairwise([-1, *ends])
            for note in step.annotate(views, line, last + 1, at)
        ]
        made = notes[-1].made
        captions = _captions(line, 0, notes), _captions(line, made, _strides(positions, made))
        shown = {note.shows for note in notes}
        yield -len(shown), len(line), WorkedGame(number, *captions, before.home)


def _captions(line: Line, made: int, notes: list[_Note]) -> list[Caption]:
    spans = pairwise([made, *(note.made for note in notes)])
    return [(line_text(line[a:b]), note.text) for (a, b), note in zip(spans, notes, strict=True)]


def _strides(positions: list[Position], made: int) -> list[_Note]:
    """The rest of the game, to half the reserve that is left, to none of it, and to the win."""
    notes, left = [], len(positions[made].reserve)
    for goal in sorted({left // 2, 0} - {left}, reverse=True):
        made = next(at for at, position in enumerate(positions) if len(position.reserve) <= goal)
        said = "guide.ladder.stride.reserve" if goal else "guide.ladder.stride.gone"
        if made < len(positions) - 1:
            notes.append(_Note(made, Message(said, count=goal)))
    return [*notes, _Note(len(positions) - 1, Message("guide.ladder.stride.won"))]


def _by_starter(views: Sequence[View], line: Line, first: int, at: int) -> list[_Note]:
    view, move = views[at], line[at]
    rule, _ = starter.allowed(view, starter.is_idle(view, starter.passes_begun(views[: at + 1])))
    assert rule
    name = Message(f"starter.{rule.slug}.name")
    said = Message("guide.ladder.by-tip", name=name, reason=starter.reason(view, move, rule))
    notes = [_Note(at + 1, said, rule.slug)]
    for passed in range(first, at):
        if any(other.card in views[passed].fan for other in views[passed].moves):
            card = card_label(views[passed].fan[-1])
            return [_Note(passed, Message("guide.ladder.pass-by", card=card), "pass-by"), *notes]
    return notes


def _by_tips(views: Sequence[View], line: Line, first: int, at: int) -> list[_Note]:
    move, (seen, look) = line[at], _look(views, first, at)
    advice = advise(views[: seen + 1])
    spoken = advice if advice.aim == move and advice.tip else explain(views[: at + 1], move)
    said: str = Message("guide.ladder.no-tip", card=card_label(move.card))
    slug = ""
    if spoken and spoken.tip:
        slug = spoken.tip.slug
        said = Message(
            "guide.ladder.by-tip", name=Message(f"tip.{slug}.name"), reason=spoken.reason
        )
    if at > seen and move.card in views[at].fan:
        said = sentences(Message("guide.ladder.draw-to", card=card_label(move.card)), said)
    return [*look, _Note(at + 1, said, slug)]


def _by_lines(
    why: Callable[[Position, Move], str], views: Sequence[View], line: Line, first: int, at: int
) -> list[_Note]:
    seen, look = _look(views, first, at)
    position = Memory(views[: seen + 1]).position()
    said = why(position, line[at])
    # The second half of a play that begins with a shift is not thought about afresh.
    then = Message("guide.ladder.then", play=play_words(position, (line[at],)))
    is_clear = getattr(said, "id", "") == "remark.best"  # A tie or an only play teaches less.
    return [*look, _Note(at + 1, said or then, str(at) if is_clear else "")]


def _two_lines(position: Position, move: Move) -> str:
    remark = by_two_lines(position)[move]
    return remark.text if remark.is_right else ""


def _eight_lines(position: Position, move: Move) -> str:
    best = next(iter(lookahead.search(position).lines), None)
    if not best or best.plays[0][0] != move:
        return ""
    if len(lookahead.plays(position)) == 1:
        return Message("guide.ladder.only-play", play=play_words(position, best.plays[0]))
    scores = {"now": lookahead.score(position), "then": best.points}
    return Message("guide.ladder.best-line", line=line_words(position, best.plays), **scores)


def _look(views: Sequence[View], first: int, at: int) -> tuple[int, list[_Note]]:
    """When a play is decided, and a note if its draws showed the last of the stock."""
    seen = next(made for made, view in enumerate(views) if not view.stock_count)
    if first < seen <= at:
        return seen, [_Note(seen, Message("guide.ladder.look"))]
    return first, []
