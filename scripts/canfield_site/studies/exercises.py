"""Positions for the pages to show. Every winning line is replayed before it is used."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from canfield import (
    DRAW,
    Deal,
    Game,
    Move,
    Position,
    Rules,
    View,
    legal_moves,
    line_text,
    move_text,
    opening,
    parse_deal,
    parse_line,
    parse_move,
    replay,
    rules_text,
)
from canfield.model.deals import deal_text
from canfield.model.moves import Line
from canfield.model.talon import drawn_for, rotation
from canfield.players.remarks import first_plays
from canfield.playing.ideas import idea_of, lasts
from canfield.playing.strip import is_all_seen
from canfield.solver import Verdict, solve
from canfield.words import Message, from_data
from canfield_site.errors import BuildError
from canfield_site.figures.results import Result
from canfield_site.lab.lab import Lab
from canfield_site.lab.method import Run
from canfield_site.studies.winnability.work import MEMORY

NODES = 30_000


class Exercise(NamedTuple):
    """A position, a move that keeps it winnable, and what is said of each play."""

    rules: str
    deal: str
    line: str
    move: str
    aim: str
    """The move itself, or the one that it draws for."""
    instead: str
    """The tempting play, if there is one."""
    win: str
    """A winning line that starts with `move`."""
    reason: str
    """A message. A chunk holds it `as_data`."""
    rank: list[int]
    """The lowest makes the best exercise."""
    right: Mapping[str, str] = {}
    """Each play that follows the rule, with its reason. With none, the solver alone judges."""
    miss: str = ""
    """What is said of any play that is in neither `right` nor `wrong`, if anything is."""
    wrong: Mapping[str, str] = {}
    """Each play that breaks the rule, with what is true of it."""
    is_only: bool = False
    """Whether every other play is proved to lose."""


def verdict_after(position: Position, *moves: Move) -> Verdict:
    return solve(replay(position, moves), nodes=NODES, memory=MEMORY, shorten=False).verdict


def verdict_of_play(position: Position, move: Move) -> Verdict:
    """The verdict after a move and any draws that bring its card up."""
    return verdict_after(position, *drawn_for(position, move))


def exercise_at(
    deal: Deal, line: Line, position: Position, steps: Line, instead: Move | None, rank: list[int]
) -> Exercise:
    rest = solve(replay(position, steps), nodes=NODES, memory=MEMORY).line
    return Exercise(
        rules=rules_text(position.rules),
        deal=deal_text(deal),
        line=line_text(line),
        move=move_text(steps[0]),
        aim=move_text(steps[-1]),
        instead=move_text(instead) if instead else "",
        win=line_text([*steps, *rest]),
        reason="",
        rank=rank,
    )


def wins_alone(position: Position, answer: Move) -> bool:
    """Whether every play with another idea is proved to lose, after any draws."""

    def idea(move: Move) -> str:
        return "D" if move == DRAW else idea_of(position, move)

    has_waste = position.rules.has_waste
    return all(
        verdict_after(turned, move) is Verdict.UNWINNABLE
        for turned in (rotation(position) if has_waste else [position])
        for move in legal_moves(turned)
        if idea(move) != idea(answer) and not (has_waste and move == DRAW)
    )


def with_stock_seen(rules: Rules, deal: Deal, line: Line) -> Line:
    """A line to the same position that has shown the whole stock, if a first look at it is free."""
    game = Game(rules, deal, line)
    start = game.positions[0]
    if start.redeals_left is not None or is_all_seen(game.positions):
        return line
    return (*(DRAW for _ in rotation(start)), *line)


def chosen_exercise(
    rules: Rules,
    deal: str,
    line: str,
    right: Mapping[str, str],
    why: str,
    miss: str | Mapping[str, str],
) -> Exercise:
    """The position after a line, with the plays that are `right`; or with none, any that wins."""
    game = Game(rules, parse_deal(deal), parse_line(line))
    position, plays = game.position, first_plays(game.position)
    answers = {parse_move(text): reason for text, reason in right.items()}
    wrong = {} if isinstance(miss, str) else {parse_move(text): miss[text] for text in miss}
    for move in (answers | wrong).keys() - set(plays):
        choices = " ".join(map(move_text, plays)) or "none"
        raise BuildError(
            f"try_it(): {move_text(move)} is not a play here. The plays are: {choices}"
        )
    verdicts = {move: verdict_of_play(position, move) for move in plays}
    winners = [move for move in answers or plays if verdicts[move] is Verdict.WINNABLE]
    winners.sort(key=lambda move: not answers and move != DRAW and not lasts(position, move))
    if not answers and not winners:
        raise BuildError("try_it(): the solver finds no win here. Give the answer, or another line")
    if Verdict.WINNABLE in verdicts.values():
        for move in (move for move in answers if verdicts[move] is Verdict.UNWINNABLE):
            raise BuildError(f"try_it(): the answer {move_text(move)} loses a game that can be won")
    aim = next(iter(winners or answers))
    exercise = exercise_at(game.deal, game.line, position, drawn_for(position, aim), None, [])
    return exercise._replace(
        win=exercise.win if winners else "",
        reason=answers.get(aim, why),
        right={move_text(move): reason for move, reason in answers.items()},
        miss=miss if miss and isinstance(miss, str) else Message("guide.try.miss.answer"),
        wrong={move_text(move): said for move, said in wrong.items()},
        is_only=not answers and wins_alone(position, aim),
    )


def clutter_of(view: View) -> int:
    """How much there is to take in. An empty reserve counts too, as it is seldom met."""
    shown = sum(map(len, view.columns)) + 2 * len(view.moves)
    return shown + (view.stock_count + view.waste_count) // 3 + 4 * (not view.reserve_count)


@dataclass(frozen=True)
class Exercises:
    """Exercises by the slug of their tip or advice. One that was not found is left out."""

    found: dict[str, Exercise]
    deals: int
    result: Result


@dataclass(frozen=True)
class Win:
    """A deal and a line that wins it."""

    rules: str
    deal: str
    line: str

    @property
    def moves(self) -> int:
        """The line's length."""
        return len(self.line.split())


def checked_win(lab: Lab, rules: str, deal: str, line: str) -> Win:
    """The win, once the engine has played it through."""
    if not replay(opening(lab.rules(rules), parse_deal(deal)), parse_line(line)).won:
        raise BuildError(f"a line that should win deal {deal} of {rules} does not")
    return Win(rules, deal, line)


def best_exercises(
    lab: Lab, run: Run, work: Callable[..., dict[str, Exercise]], **parameters: object
) -> Exercises:
    """The best of what the work finds in each chunk."""
    best: dict[str, Exercise] = {}
    for chunk in run.chunks(run.task(work, 25, **parameters)):
        for slug, row in chunk.items():
            found = Exercise._make(row)
            if slug not in best or found.rank < best[slug].rank:
                best[slug] = found._replace(
                    reason=from_data(found.reason),
                    right={move: from_data(reason) for move, reason in found.right.items()},
                    miss=from_data(found.miss),
                    wrong={move: from_data(said) for move, said in found.wrong.items()},
                )
    exercises = dict(sorted(best.items()))
    for exercise in exercises.values():
        checked_win(lab, exercise.rules, exercise.deal, f"{exercise.line} {exercise.win}")
    counts = {"positions": {slug: exercise._asdict() for slug, exercise in exercises.items()}}
    return Exercises(exercises, len(run.deals), run.record(counts, {}, "solver", nodes=NODES))
