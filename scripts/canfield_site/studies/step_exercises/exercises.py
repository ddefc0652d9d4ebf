"""Looking through each step's games for the plainest position of each kind."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import Any, NamedTuple

from canfield import DRAW, Position, line_text, move_text, opening, parse_rules, view_of
from canfield.model.moves import Line
from canfield.model.position import after
from canfield.players import TipsPlayer, play_out, two_lines
from canfield.players.play_words import line_words
from canfield.players.remarks import remarks
from canfield.players.starter import Starter, passes_begun
from canfield.solver import Verdict
from canfield.words import as_data
from canfield_site.studies.exercises import clutter_of, verdict_of_play
from canfield_site.studies.step_exercises import eight_lines
from canfield_site.studies.step_exercises.eight_lines import Idea
from canfield_site.studies.step_exercises.kinds import KINDS, Case

_EARLY = 10
"""Only a game's first so many plays are used, while the table is easy to take in."""
_CHOICE = 4
"""How many positions of a kind are found before the plainest is taken."""


class StepExercise(NamedTuple):
    """A position, and what is said of each right play and each wrong one."""

    deal: int
    line: str
    said: list[list[Any]]
    """For each play: its move, whether it is right, and why."""
    counts: Sequence[int]
    """For `lookahead`, the table's count of each thing."""
    lines: Sequence[Sequence[Any]]
    """For thinking ahead, the rows of a table that works the decision out."""

    @property
    def answer(self) -> dict[str, str]:
        """The reason for each right move."""
        return {move: text for move, is_right, text in self.said if is_right}

    @property
    def miss(self) -> dict[str, str]:
        """The reply to each wrong move."""
        return {move: text for move, is_right, text in self.said if not is_right}


def find_exercises(deals: range, rules: str) -> dict[str, Any]:
    """By step and kind, the plainest of the first few in which every right play keeps the win."""
    steps = {step: list(kinds) for step, kinds in KINDS.items()}
    steps["lookahead"] = list(eight_lines.SLUGS)
    found: dict[str, Any] = {}
    for step, slugs in steps.items():
        used = {row[0] for kinds in found.values() for row in kinds.values()}
        found[step] = _plainest([n for n in deals if n not in used], rules, step, slugs)
    return found


def _plainest(deals: list[int], rules: str, step: str, slugs: Sequence[str]) -> dict[str, Any]:
    found: dict[str, list[tuple[int, StepExercise]]] = {slug: [] for slug in slugs}
    for number in deals:
        if not (wanted := [slug for slug in slugs if len(found[slug]) < _CHOICE]):
            break
        start = opening(parse_rules(rules), number)
        for line, position, idea in _ideas(start, step, wanted):
            right = [move for move, remark in idea.said.items() if remark.is_right]
            if all(verdict_of_play(position, move) is Verdict.WINNABLE for move in right):
                said = [[move_text(move), *remark[:2]] for move, remark in idea.said.items()]
                exercise = StepExercise(number, line_text(line), said, idea.counts, idea.lines)
                found[idea.slug].append((clutter_of(view_of(position)), exercise))
                break  # No deal is used twice.
    return {slug: as_data(min(each)[1]) for slug, each in found.items() if each}


def _ideas(start: Position, step: str, wanted: list[str]) -> Iterator[tuple[Line, Position, Idea]]:
    line = play_out((Starter if step == "starter" else TipsPlayer)(), start).line
    positions = list(accumulate(line, after, initial=start))
    for made, position in enumerate(positions[:-1]):
        if made - line[:made].count(DRAW) >= _EARLY:
            return
        so_far = positions[: made + 1]
        if step == "starter":
            if view_of(position).moves == (DRAW,) or passes_begun(list(map(view_of, so_far))) > 1:
                continue
        elif position.waste or all(each.stock for each in so_far):
            continue  # The later steps ask once the stock has been seen, and just turned over.
        for idea in eight_lines.ideas(so_far) if step == "lookahead" else _kinds(step, so_far):
            if idea.slug in wanted:
                yield line[:made], position, idea


def _kinds(step: str, positions: Sequence[Position]) -> Iterator[Idea]:
    said = {move: remark for move, remark in remarks(step, positions).items() if move != DRAW}
    case = Case(positions, said)
    for slug, holds in KINDS[step].items() if case.right else ():
        if holds(case):
            yield Idea(slug, said, (), _sums(case.memory.position()) if step == "two-lines" else ())


def _sums(known: Position) -> list[list[Any]]:
    """The starts and then the lines, each with its points part by part, and in all."""
    starts, lines = two_lines.decide(known)
    return [[line_words(known, t.plays), *t.parts.values(), t.points] for t in starts + lines]
