"""Deals that can be won, each with a line that has been replayed."""

from canfield.coach import GRADES
from canfield.errors import quoted
from canfield.words import Message
from canfield_site.errors import BuildError
from canfield_site.lab.lab import Lab
from canfield_site.lab.method import Run
from canfield_site.lab.registry import study
from canfield_site.studies.exercises import Win, checked_win
from canfield_site.studies.wins.work import find_win, graded_deals

_DEALS_FOR_A_WIN = 1_000


@study(Message("study.winnable-deals.method"), command=False)
def winnable_deals(lab: Lab, rules: str, count: int = 3, grade: str = "hard") -> list[Win]:
    if grade not in GRADES:
        raise BuildError(f"{quoted(grade)} is not a grade: use {', '.join(GRADES)}")
    run = Run(lab, "winnable-deals", rules, count, "lessons")
    found = run.rows(run.task(graded_deals, 10, grade=grade))
    return [checked_win(lab, rules, *row) for row in found]


@study(Message("study.winning-line.method"), command=False)
def winning_line(lab: Lab, rules: str) -> Win | None:
    run = Run(lab, "winning-line", rules, _DEALS_FOR_A_WIN)
    if found := list(run.rows(run.task(find_win, _DEALS_FOR_A_WIN))):
        return checked_win(lab, rules, *found)
    return next(iter(winnable_deals(lab, rules, 1)), None)
