"""Finds positions where exactly one idea wins, whichever way the face-down cards lie.

An idea is a move that cannot be taken back, with any draws and shifts that lead up to it. A win
must start with one, so a puzzle is proved by searching on from every way of making each.
"""

from collections.abc import Iterable, Iterator
from itertools import accumulate, permutations
from typing import Any, TypedDict

from canfield import (
    DRAW,
    Card,
    Game,
    Position,
    Rules,
    legal_moves,
    line_text,
    numbered_deal,
    opening,
    parse_rules,
    replay,
    view_of,
)
from canfield.model.moves import Line
from canfield.model.position import after
from canfield.players import TIPS, Memory, baseline
from canfield.players.planner.plays import Play, plays
from canfield.players.tips import kept_by, look_from, reason_for
from canfield.playing.automatic import is_safe
from canfield.playing.ideas import idea_of, lasts
from canfield.playing.strip import is_all_seen
from canfield.solver import Verdict, estimate, solve
from canfield.words import as_data
from canfield_site.studies.exercises import with_stock_seen
from canfield_site.studies.tip_exercises.fit import is_about

NODES = 30_000
MOST_FACE_DOWN = 4
_MOST_TALON = 15
_LEAST_IDEAS = 3


class Mined(TypedDict):
    """The position after `line`. `answer` is the idea, and `win` goes on from there."""

    deal: int
    line: str
    answer: str
    win: str
    ideas: int
    reasons: dict[str, Any]
    """Messages as data, by the slug of each tip that picks out the answer and no other idea."""
    about: list[str]
    """Those of the tips whose question the position poses."""
    is_trap: bool
    """Whether the first move that fits is a wrong one."""
    size: int
    """How many cards there are to think about."""
    clutter: int
    """How much there is to look at: long columns count most."""


def mine_puzzles(deals: range, rules: str) -> list[Mined]:
    """The puzzles along a winning line of each deal, where the whole stock has been seen."""
    rule_set, found = parse_rules(rules), []
    for number in deals if rule_set.has_waste else ():
        start = opening(rule_set, number)
        line = solve(start, nodes=NODES).line
        for made, position in enumerate(accumulate(line, after, initial=start)):
            follows_a_play = made and line[made - 1] != DRAW
            if follows_a_play and (puzzle := puzzle_after(rule_set, number, line[:made], position)):
                found.append(puzzle)
    return found


def puzzle_after(rules: Rules, number: int, line: Line, position: Position) -> Mined | None:
    """The puzzle in the position that this line of this deal reaches, if there is one."""
    if not (puzzle := _puzzle_at(position)):
        return None
    seen = with_stock_seen(rules, deal := numbered_deal(number), line)
    if not is_all_seen(Game(rules, deal, seen).positions):
        return None
    puzzle.update({"deal": number, "line": line_text(seen)})
    return puzzle


def _puzzle_at(position: Position) -> Mined | None:
    talon = len(position.stock + position.waste)
    if len(position.reserve) > MOST_FACE_DOWN + 1 or talon > _MOST_TALON:
        return None
    options = plays(position, frozenset())
    if len(options) < _LEAST_IDEAS or not (answer := _only_winner(options)):
        return None
    *draws, move = answer.line
    before = replay(position, draws)
    if set(draws) - {DRAW} or is_safe(before, move):
        return None
    idea, ends = idea_of(before, move), _ends_by_idea(position)
    del ends[idea]
    tips = list(_tips_for(position, idea))
    if not tips or not _wins_alone(position, answer, ends):
        return None
    lengths = list(map(len, position.columns))
    first = baseline(view_of(position)) or DRAW
    return Mined(
        deal=0,
        line="",
        answer=line_text(answer.line),
        win=line_text(solve(answer.end, nodes=NODES).line),
        ideas=len(ends) + 1,
        reasons={slug: reason for slug, reason, _ in tips},
        about=[slug for slug, _, is_posed in tips if is_posed],
        is_trap=first != DRAW and idea_of(position, first) in ends,
        size=talon + len(position.reserve) + sum(map(len, position.columns)) // 3,
        clutter=talon + 2 * (len(position.reserve) + len(ends) + max(lengths)) + sum(lengths),
    )


def _only_winner(options: list[Play]) -> Play | None:
    """A quick sieve, before the proof."""
    winners = []
    for option in options:
        if estimate([option.end], nodes=NODES) != [Verdict.UNWINNABLE]:
            winners.append(option)
            if len(winners) > 1:
                return None
    return winners[0] if winners else None


def _tips_for(position: Position, idea: str) -> Iterator[tuple[str, Any, bool]]:
    """Each tip that names this idea alone, its reason, and whether the position is about it."""
    memory = Memory([view_of(position)])
    memory.talon = [*position.waste, *position.stock]
    look = look_from(memory)
    for tip in TIPS:
        kept = [move for move in kept_by(tip, look) if move != DRAW]
        if {idea_of(position, move) for move in kept} == {idea}:
            yield tip.slug, as_data(reason_for(tip, look, kept[0])), is_about(tip, look, kept)


def _ends_by_idea(start: Position) -> dict[str, list[Position]]:
    """Where each idea can lead, by every order of draws and shifts."""
    ends: dict[str, list[Position]] = {}
    waiting, met = [start], {start}
    for position in waiting:
        for move in legal_moves(position):
            child = after(position, move)
            if move != DRAW and lasts(position, move):
                ends.setdefault(idea_of(position, move), []).append(child)
            elif child not in met:
                met.add(child)
                waiting.append(child)
    return ends


def _wins_alone(start: Position, answer: Play, others: dict[str, list[Position]]) -> bool:
    """Whether the answer wins, and every other idea loses, in each order of the face-down cards."""
    hidden = start.reserve[:-1]
    rivals = [end for ends in others.values() for end in ends]
    for order in permutations(hidden):
        swap = dict(zip(hidden, order, strict=True))
        if set(estimate(_reordered(rivals, swap), nodes=NODES)) != {Verdict.UNWINNABLE}:
            return False
        (end,) = _reordered([answer.end], swap)
        if solve(end, nodes=NODES, shorten=False).verdict is not Verdict.WINNABLE:
            return False
    return True


def _reordered(positions: Iterable[Position], swap: dict[Card, Card]) -> Iterator[Position]:
    """One idea takes at most the reserve's top card, so the face-down ones are all still there."""
    for position in positions:
        yield position._replace(reserve=tuple(swap.get(card, card) for card in position.reserve))
