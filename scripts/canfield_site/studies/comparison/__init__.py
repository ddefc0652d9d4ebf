"""Two players, or two rule sets, on the same deals."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from canfield.players.playout import STEP_CAP
from canfield.players.registry import ENTRIES
from canfield.words import Message
from canfield_site.figures.results import Result
from canfield_site.figures.stats import Difference, Rate, paired
from canfield_site.lab.lab import Lab
from canfield_site.lab.method import Deals, Run
from canfield_site.lab.registry import study
from canfield_site.lab.tasks import Task
from canfield_site.studies.simulation import games_task
from canfield_site.studies.simulation.work import Outcome
from canfield_site.studies.winnability import (
    NODES,
    change_in_wins,
    pair_counts,
    side_rate,
    verdicts_task,
)


@dataclass(frozen=True)
class Comparison:
    """A difference is the first's figure less the second's. The solver's has no cards `home`."""

    first: Rate
    second: Rate
    only_first: int
    """Deals that the first won and the second lost."""
    only_second: int
    wins: Difference
    home: Difference | None
    result: Result


@study(Message("study.compare.method"), command=False)
def compare(
    lab: Lab, first: str, second: str, rules: str = "classic", deals: Deals = None
) -> Comparison:
    tasks = [games_task(lab, rules, player) for player in (first, second)]
    slower = min(map(lab.roster.kind, (first, second)), key=lambda kind: ENTRIES[kind].sample)
    title = Message("study.compare.title", rules=rules, first=first, second=second)
    run = Run(lab, "compare", rules, deals, slower, title)
    # The published format fixes the players' spelling.
    return _played(run, tasks, f"{first} against {second}", ["compare", first, second])


@study(Message("study.compare-rules.method"), command=False)
def compare_rules(
    lab: Lab, first: str, second: str, player: str = "baseline", deals: Deals = None
) -> Comparison:
    title = Message("study.compare-rules.title", rules=first, against=second, player=player)
    kind = player if player == "solver" else lab.roster.kind(player)
    run = Run(lab, "compare-rules", first, deals, kind, title)
    command = ["compare", player, "--against", second]
    if player != "solver":
        return _played(run, [games_task(lab, r, player) for r in (first, second)], player, command)
    pairs = Counter(run.side_by_side(*(verdicts_task(lab.rules(r)) for r in (second, first))))
    rates, wins = (side_rate(pairs, 1), side_rate(pairs, 0)), change_in_wins(pairs, 1)
    counts = pair_counts(Counter({(one, other): pairs[other, one] for other, one in pairs}))
    figures = {"first": rates[0], "second": rates[1]} | {"wins": wins}
    only = pairs["unwinnable", "winnable"], pairs["winnable", "unwinnable"]
    result = run.record(counts, figures, player, command, nodes=NODES)
    return Comparison(*rates, *only, wins, None, result)


def _played(
    run: Run, tasks: Sequence[Task[list[Outcome]]], player: str, command: Sequence[str]
) -> Comparison:
    total, winners, more_home = len(run.deals), Counter[tuple[bool, bool]](), Counter[int]()
    for pair in run.side_by_side(*tasks):
        one, other = map(Outcome._make, pair)
        winners[one.ending == "won", other.ending == "won"] += 1
        more_home[one.home - other.home] += 1
    both, only_first, only_second = winners[True, True], winners[True, False], winners[False, True]
    same = total - only_first - only_second
    rates = Rate(both + only_first, total), Rate(both + only_second, total)
    wins = paired({1: only_first, 0: same, -1: only_second}, "points")
    home = paired(more_home, "count")
    result = run.record(
        dict(both=both, only_first=only_first, only_second=only_second, neither=same - both),
        {"first": rates[0], "second": rates[1], "wins": wins, "home": home},
        player,
        command,
        steps=STEP_CAP,
    )
    return Comparison(*rates, only_first, only_second, wins, home, result)
