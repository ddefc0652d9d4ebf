"""The steps that the guide teaches, side by side; and what each play of look-ahead is worth."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from canfield.errors import quoted
from canfield.players import lookahead
from canfield.players.playout import STEP_CAP
from canfield.words import Message
from canfield_site.errors import BuildError
from canfield_site.figures.results import Result
from canfield_site.figures.stats import Difference, Figure, Rate, paired
from canfield_site.lab.lab import Lab
from canfield_site.lab.method import Deals, Run
from canfield_site.lab.registry import study
from canfield_site.lab.tasks import Task
from canfield_site.studies.simulation import games_task
from canfield_site.studies.simulation.work import Outcome

STEPS = ("baseline", "starter", "tips", "lookahead")


def steps_up_to(third: str) -> tuple[str, str, str]:
    """The players of a guide's three steps."""
    if third not in ("two-lines", "lookahead"):
        raise BuildError(f"the third step is two-lines or lookahead, not {quoted(third)}")
    return "starter", "tips", str(third)


class Step(NamedTuple):
    """How one way of playing fared, and against the way before it. The first has no `gain`."""

    won: Rate
    gain: Difference | None


@dataclass(frozen=True)
class Steps:
    """Ways of playing, weakest first, on the same deals."""

    deals: int
    steps: dict[str, Step]
    overall: Difference
    """What the last gains on the first."""
    result: Result


@study(Message("study.ladder.method"))
def ladder(lab: Lab, rules: str, deals: Deals = None) -> Steps:
    tasks = {player: games_task(lab, rules, player) for player in STEPS}
    return _climb(Run(lab, "ladder", rules, deals, "lookahead"), tasks)


@study(Message("study.plays-ahead.method"))
def plays_ahead(lab: Lab, rules: str, deals: Deals = None) -> Steps:
    run = Run(lab, "plays-ahead", rules, deals, "lookahead")
    deepest = games_task(lab, rules, "lookahead")
    tasks = {
        str(depth): _changed(deepest, run.title, depth=depth) for depth in range(1, lookahead.DEPTH)
    }
    return _climb(run, {**tasks, str(lookahead.DEPTH): deepest}, lines=lookahead.WIDTH)


def _changed(task: Task[list[Outcome]], title: str, depth: int) -> Task[list[Outcome]]:
    player = {"factory": lookahead.ENTRY.factory, "depth": depth}
    return task._replace(title=title, parameters={**task.parameters, "player": player})


def _climb(run: Run, tasks: dict[str, Task[list[Outcome]]], **limits: int) -> Steps:
    patterns = Counter(map(_winners, run.side_by_side(*tasks.values())))
    names, total = list(tasks), len(run.deals)
    rates = {
        name: Rate(sum(count for won, count in patterns.items() if won[at]), total)
        for at, name in enumerate(names)
    }

    def gain(low: int, high: int) -> Difference:
        more: Counter[int] = Counter()
        for won, count in patterns.items():
            more[won[high] - won[low]] += count
        return paired(more, "points")

    gains = {name: gain(at, at + 1) for at, name in enumerate(names[1:])}
    overall = gain(0, -1)
    figures: dict[str, Figure] = {f"{name} won": rate for name, rate in rates.items()}
    figures |= {f"{name} gain": each for name, each in gains.items()} | {"overall gain": overall}
    counts = {"won": {name: rate.hits for name, rate in rates.items()}}
    result = run.record(counts, figures, None, (), steps=STEP_CAP, **limits)
    steps = {name: Step(rates[name], gains.get(name)) for name in names}
    return Steps(total, steps, overall, result)


def _winners(outcomes: Sequence[Outcome]) -> tuple[bool, ...]:
    return tuple(Outcome._make(outcome).ending == "won" for outcome in outcomes)
