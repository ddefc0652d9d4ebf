"""What one careless draw costs."""

from dataclasses import dataclass

from canfield.players.playout import STEP_CAP
from canfield.words import Message
from canfield_site.figures.results import Result
from canfield_site.figures.stats import Difference, Truth, exceeds, paired
from canfield_site.lab.lab import Lab
from canfield_site.lab.method import Deals, Run
from canfield_site.lab.registry import study
from canfield_site.studies.slips.work import SLIPS, try_slips


@dataclass(frozen=True)
class Slips:
    """The cards that each kind of slip costs, and whether burying an Ace costs most."""

    costs: dict[str, Difference]
    ace_is_costliest: Truth
    result: Result


@study(Message("study.slips.method"))
def slips(lab: Lab, rules: str, deals: Deals = None) -> Slips:
    run = Run(lab, "slips", rules, deals, "advice")
    counts = run.tallies(run.task(try_slips, 250))
    costs = {slip: paired(counts[slip], "count", len(SLIPS)) for slip in SLIPS}
    ace, others = costs["ace"], [cost for slip, cost in costs.items() if slip != "ace"]
    truth: Truth = "undecided"
    if all(exceeds(ace, other) for other in others):
        truth = "true"
    elif any(exceeds(other, ace) for other in others):
        truth = "false"
    return Slips(costs, truth, run.record(counts, costs, "baseline", steps=STEP_CAP))
