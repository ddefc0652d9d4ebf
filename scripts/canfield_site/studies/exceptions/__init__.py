"""Positions where the common advice fails."""

from canfield.players.registry import Sample
from canfield.words import Message
from canfield_site.lab.lab import Lab
from canfield_site.lab.method import Deals, Run
from canfield_site.lab.registry import study
from canfield_site.studies.exceptions.work import find_exceptions
from canfield_site.studies.exercises import Exercises, best_exercises


@study(Message("study.exceptions.method"), Sample(25, 250, 1_000))
def exceptions(lab: Lab, rules: str, deals: Deals = None) -> Exercises:
    return best_exercises(lab, Run(lab, "exceptions", rules, deals), find_exceptions)
