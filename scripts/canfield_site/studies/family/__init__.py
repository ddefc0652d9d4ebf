"""The family: who wins each game, which habits help, and what taking cards back is worth."""

from collections import Counter
from dataclasses import dataclass

from canfield import rules_text
from canfield.model.rules import with_options
from canfield.players.playout import STEP_CAP
from canfield.players.registry import Sample
from canfield.words import Message
from canfield_site.figures.results import Result
from canfield_site.figures.stats import Difference, Figure, Rate
from canfield_site.lab.lab import Lab
from canfield_site.lab.method import Deals, Run
from canfield_site.lab.registry import study
from canfield_site.lab.tasks import Task
from canfield_site.studies.family.habits import habits_for, try_habits
from canfield_site.studies.family.taking_back import decide_both_ways
from canfield_site.studies.habits import Gains, try_out
from canfield_site.studies.simulation import games_task, simulate, summed_up
from canfield_site.studies.winnability import (
    NODES,
    change_in_wins,
    pair_counts,
    side_rate,
    verdict_counts,
    winnable_rate,
)
from canfield_site.studies.winnability.work import decide_deals

_SAMPLES = {"family-wins": Sample(8, 50, 300), "family-planner": Sample(0, 2, 30)}
_NODES_A_DEAL = 1_000
"""The solver's limit grows with the sample, whose narrower interval undecided deals would spoil."""
_TAKE_BACK_NODES = 100_000


@dataclass(frozen=True)
class FamilyWins:
    """The `baseline`, `planner` and `solver`. The planner may play only the first of the deals."""

    won: dict[str, Rate]
    nodes: int
    result: Result


@dataclass(frozen=True)
class TakingBack:
    """The deals that can be won when cards stay home (`before`), and when they may come back."""

    before: Rate
    after: Rate
    change: Difference
    rescued: list[int]
    """The deals that are proved lost when cards stay home, and won when they may come back."""
    result: Result


@study(Message("study.family-wins.method"), _SAMPLES)
def family_wins(lab: Lab, rules: str, deals: Deals = None) -> FamilyWins:
    run = Run(lab, "family-wins", rules, deals)
    nodes = min(NODES, _NODES_A_DEAL * len(run.deals))
    baseline = summed_up(run.rows(games_task(lab, rules, "baseline"))).won
    verdicts = Counter(run.rows(run.task(decide_deals, 25, nodes=nodes)))
    solver, counts = winnable_rate(verdicts), verdict_counts(verdicts)
    figures = {"baseline": baseline, "solver": solver}
    result = run.record({"baseline": baseline.hits, **counts}, figures, nodes=nodes, steps=STEP_CAP)
    planned = run.deals[: lab.sizes["family-planner"]]
    planner = simulate(lab, rules, "planner", planned).won if planned else Rate(0, 0)
    return FamilyWins({"baseline": baseline, "planner": planner, "solver": solver}, nodes, result)


@study(Message("study.family-habits.method"), Sample(20, 200, 24_000))
def family_habits(lab: Lab, rules: str, deals: Deals = None, stop_early: bool = False) -> Gains:
    run, slugs = Run(lab, "family-habits", rules, deals), habits_for(lab.rules(rules))
    return try_out(run, try_habits, slugs, "baseline", stop_early or deals is None)


@study(Message("study.taking-back.method"), Sample(30, 400, 3_000))
def taking_back(lab: Lab, rules: str, deals: Deals = None) -> TakingBack:
    run = Run(lab, "taking-back", rules, deals)
    staying = rules_text(with_options(lab.rules(rules), {"take_back": False}))
    task = Task(run.title, decide_both_ways, {"rules": staying, "nodes": _TAKE_BACK_NODES}, 50)
    rows = [(before, after) for before, after in run.rows(task)]
    pairs = Counter(rows)
    before, after = side_rate(pairs, 0), side_rate(pairs, 1)
    change = change_in_wins(pairs, 1)
    by_deal = zip(run.deals, rows, strict=True)
    rescued = [number for number, pair in by_deal if pair == ("unwinnable", "winnable")]
    counts = pair_counts(pairs)
    figures: dict[str, Figure] = {"before": before, "after": after, "change": change}
    result = run.record({**counts, "rescued": rescued}, figures, "solver", nodes=_TAKE_BACK_NODES)
    return TakingBack(before, after, change, rescued, result)
