"""What perfect play can do with every card known, and what each rule is worth to it."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass

from canfield import PRESETS, Rules, RulesError, rules_text
from canfield.errors import quoted
from canfield.model.rules import with_options
from canfield.players.registry import Sample
from canfield.solver import Verdict
from canfield.solver.search import MOST_NODES
from canfield.words import Message
from canfield_site.errors import BuildError
from canfield_site.figures.results import Result
from canfield_site.figures.stats import Difference, Figure, Mean, Rate, between, paired
from canfield_site.lab.lab import Lab
from canfield_site.lab.method import Deals, Run
from canfield_site.lab.registry import study
from canfield_site.lab.tasks import Task
from canfield_site.studies.winnability.work import best_lines, decide_deals

NODES = 1_000_000

_SAMPLES = {
    "solver": Sample(20, 400, 2_000),
    # These two are quick to decide, and take more deals.
    "solver-classic": Sample(50, 2_000, 10_000),
    "solver-hard": Sample(500, 20_000, 200_000),
}

RULE_CHANGES: dict[str, dict[str, object]] = {
    "draw-one": {"draw": 1},
    "any-card-fills": {"empty_column": "anything"},
    "aces-start": {"base": "ace"},
    "whole-columns": {"group": "whole"},
    "no-building-on-base": {"build_on_base": False},
    "three-redeals": {"redeals": 3},
    "no-redeal": {"redeals": 0},
}
_ON_BOTH_SIDES: dict[str, dict[str, object]] = {"whole-columns": {"build_on_base": False}}
"""With whole columns and building on base cards together, too many deals stay undecided."""


@dataclass(frozen=True)
class Winnability:
    """`winnable` has the counts too: `hits`, `misses` (proved lost) and `undecided`."""

    winnable: Rate
    nodes: int
    result: Result


@dataclass(frozen=True)
class BestPlay:
    """The most cards that any line brings home. If a search was cut short, it is a lower bound."""

    home: Mean
    cut_short: int
    result: Result


@dataclass(frozen=True)
class RuleWorth:
    """How the share of winnable deals moves with each of `RULE_CHANGES` that makes a new game."""

    changes: dict[str, Difference]
    before: dict[str, Rate]
    """Each change's base: the deals that can be won without it and, in `after`, with it."""
    after: dict[str, Rate]
    result: Result


def verdicts_task(rules: Rules, nodes: int = NODES) -> Task[list[Verdict]]:
    """The task of deciding deals, whose chunks all studies of these rules share."""
    if type(nodes) is not int or not 1 <= nodes <= MOST_NODES:
        raise BuildError(f"nodes is a count from 1 to {MOST_NODES:,}, not {quoted(nodes)}")
    title = Message("study.winnability.title", rules=(text := rules_text(rules)))
    chunk = 2_000 if rules == PRESETS["hard"] else 50
    return Task(title, decide_deals, {"rules": text, "nodes": nodes}, chunk)


def solver_kind(rules: Rules) -> str:
    """The kind of sample for deciding deals under these rules."""
    return {PRESETS[name]: f"solver-{name}" for name in ("classic", "hard")}.get(rules, "solver")


@study(Message("study.winnability.method"), _SAMPLES)
def winnability(lab: Lab, rules: str, deals: Deals = None, nodes: int = NODES) -> Winnability:
    run = Run(lab, "winnability", rules, deals, solver_kind(lab.rules(rules)))
    run.flags += ["--nodes", str(nodes)] * (nodes != NODES)
    verdicts = Counter(run.rows(verdicts_task(lab.rules(rules), nodes)))
    winnable = winnable_rate(verdicts)
    result = run.record(verdict_counts(verdicts), {"winnable": winnable}, "solver", nodes=nodes)
    return Winnability(winnable, nodes, result)


@study(Message("study.best-play.method"), Sample(30, 1_000, 3_000))
def best_play(lab: Lab, rules: str, deals: Deals = None) -> BestPlay:
    run = Run(lab, "best-play", rules, deals)
    tallies = run.tallies(run.task(best_lines, 100, nodes=NODES))
    home, cut_short = Mean(tallies["home"]), tallies["short"].total()
    counts = {"home": home.counts, "cut_short": cut_short}
    return BestPlay(home, cut_short, run.record(counts, {"home": home}, "solver", nodes=NODES))


@study(Message("study.rule-worth.method"))
def rule_worth(lab: Lab, rules: str, deals: Deals = None) -> RuleWorth:
    run, variants = Run(lab, "rule-worth", rules, deals, "solver"), _variants(lab.rules(rules))
    tasks = {variant: verdicts_task(variant) for pair in variants.values() for variant in pair}
    pairs = {name: Counter[tuple[str, str]]() for name in variants}
    for row in run.side_by_side(*tasks.values()):
        verdicts = dict(zip(tasks, row, strict=True))
        for name, (old, new) in variants.items():
            pairs[name][verdicts[old], verdicts[new]] += 1
    changes = {name: change_in_wins(counts, len(pairs)) for name, counts in pairs.items()}
    counts = {name: pair_counts(seen) for name, seen in pairs.items()}
    before, after = ({name: side_rate(pairs[name], side) for name in pairs} for side in (0, 1))
    figures: dict[str, Figure] = {**changes}
    for name in pairs:
        figures |= {f"{name} before": before[name], f"{name} after": after[name]}
    return RuleWorth(changes, before, after, run.record(counts, figures, "solver", nodes=NODES))


def winnable_rate(verdicts: Counter[str]) -> Rate:
    """The share of deals that can be won. An unknown verdict is undecided."""
    return Rate(verdicts["winnable"], verdicts.total(), verdicts["unknown"])


def side_rate(pairs: Counter[tuple[str, str]], side: int) -> Rate:
    """The share that can be won by each deal's first verdict (0) or its second (1)."""
    return winnable_rate(Counter(pair[side] for pair in pairs.elements()))


def verdict_counts(verdicts: Counter[str]) -> dict[str, int]:
    """How many deals had each verdict, as a result lists them."""
    return {verdict: verdicts[verdict] for verdict in ("winnable", "unwinnable", "unknown")}


def pair_counts(pairs: Counter[tuple[str, str]]) -> dict[str, int]:
    """How many deals had each pair of verdicts, under keys such as `unknown then winnable`."""
    return {" then ".join(pair): pairs[pair] for pair in sorted(pairs)}


def _variants(rules: Rules) -> dict[str, tuple[Rules, Rules]]:
    """The rules before and after each change that makes another game."""
    variants = {}
    for name, options in RULE_CHANGES.items():
        before = with_options(rules, _ON_BOTH_SIDES.get(name, {}))
        with suppress(RulesError):  # Such as redeals in a game without a waste.
            variants[name] = (before, with_options(before, options))
    return {name: (before, after) for name, (before, after) in variants.items() if before != after}


def change_in_wins(pairs: Counter[tuple[str, str]], comparisons: int) -> Difference:
    """The change from each deal's first verdict to its second. Unknown ones count both ways."""

    def change(wins_before: set[str], wins_after: set[str]) -> Difference:
        differences: Counter[int] = Counter()
        for (before, after), count in pairs.items():
            differences[(after in wins_after) - (before in wins_before)] += count
        return paired(differences, "points", comparisons)

    sure, possible = {"winnable"}, {"winnable", "unknown"}
    return between(change(possible, sure), change(sure, sure), change(sure, possible))
