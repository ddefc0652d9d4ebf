"""What the common advice is worth."""

from canfield.players.registry import Sample
from canfield.words import Message
from canfield_site.lab.lab import Lab
from canfield_site.lab.method import Deals, Run
from canfield_site.lab.registry import study
from canfield_site.studies.advice.work import habits_for, try_habits
from canfield_site.studies.habits import Gains, try_out


@study(Message("study.advice.method"), Sample(60, 2_500, 40_000))
def advice(lab: Lab, rules: str, deals: Deals = None, stop_early: bool = False) -> Gains:
    run = Run(lab, "advice", rules, deals)
    return try_out(
        run, try_habits, habits_for(lab.rules(rules)), "baseline", stop_early or deals is None
    )
