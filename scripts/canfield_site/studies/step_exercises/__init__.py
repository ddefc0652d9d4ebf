"""For each step that the guide teaches, a game to watch and positions to try."""

from dataclasses import dataclass
from typing import Any

from canfield.players.registry import Sample
from canfield.words import Message, from_data
from canfield_site.figures.results import Result
from canfield_site.lab.lab import Lab
from canfield_site.lab.method import Deals, Run
from canfield_site.lab.registry import study
from canfield_site.studies.exercises import NODES, checked_win
from canfield_site.studies.step_exercises.exercises import StepExercise, find_exercises
from canfield_site.studies.step_exercises.games import WorkedGame, find_games


@dataclass(frozen=True)
class StepExercises:
    """By player. A game or an exercise that was not found is left out."""

    games: dict[str, WorkedGame]
    exercises: dict[str, dict[str, StepExercise]]
    deals: int
    result: Result


@study(Message("study.ladder-lessons.method"), Sample(120, 120, 120))
def ladder_lessons(lab: Lab, rules: str, deals: Deals = None) -> StepExercises:
    run = Run(lab, "ladder-lessons", rules, deals)
    games: dict[str, WorkedGame] = {}
    exercises: dict[str, dict[str, StepExercise]] = {}
    # Each search stops as soon as it has what it needs, so the deals are one piece of work.
    for found in run.chunks(run.task(find_games, len(run.deals))):
        games = {step: WorkedGame._make(from_data(row)) for step, row in found.items()} | games
    for found in run.chunks(run.task(find_exercises, len(run.deals))):
        for step, rows in found.items():
            kept = {slug: StepExercise._make(from_data(row)) for slug, row in rows.items()}
            exercises[step] = kept | exercises.get(step, {})
    lines = {step: _line_of(game) for step, game in games.items()}
    for step, game in games.items():
        checked_win(lab, rules, str(game.deal), lines[step])
    counts: dict[str, Any] = {
        "games": {step: {"deal": games[step].deal, "line": line} for step, line in lines.items()},
        "positions": {
            f"{step} {slug}": {"deal": each.deal, "line": each.line, "answer": list(each.answer)}
            for step, found in exercises.items()
            for slug, each in found.items()
        },
    }
    return StepExercises(games, exercises, len(run.deals), run.record(counts, {}, nodes=NODES))


def _line_of(game: WorkedGame) -> str:
    return " ".join(moves for moves, _ in game.opening + game.rest if moves)
