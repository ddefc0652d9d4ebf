"""A position to try for each tip, a publisher's own too."""

from canfield.players.registry import Sample
from canfield.words import Message
from canfield_site.lab.lab import Lab
from canfield_site.lab.method import Deals, Run
from canfield_site.lab.registry import study
from canfield_site.studies.exercises import Exercises, best_exercises
from canfield_site.studies.tip_exercises.work import find_exercises


@study(Message("study.lessons.method"), Sample(15, 75, 300))
def lessons(lab: Lab, rules: str, deals: Deals = None) -> Exercises:
    run = Run(lab, "lessons", rules, deals)
    return best_exercises(lab, run, find_exercises, own=lab.roster.own_tips())
