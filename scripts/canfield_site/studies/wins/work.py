"""Finding and making deals that can be won."""

from contextlib import suppress

from canfield import line_text, opening, parse_rules
from canfield.coach import finish, winnable_deal
from canfield.dealer import Grade, NoDealError
from canfield.model.deals import deal_text
from canfield.solver import solve
from canfield_site.studies.exercises import NODES
from canfield_site.studies.winnability.work import MEMORY


def graded_deals(deals: range, rules: str, grade: Grade) -> list[list[str]]:
    """For each number, a winnable deal of the grade and a line that wins it, until one fails."""
    rule_set, found = parse_rules(rules), []
    with suppress(NoDealError):
        for seed in deals:
            deal, _, line = finish(winnable_deal(rule_set, seed, grade))
            found.append([deal_text(deal), line_text(line)])
    return found


def find_win(deals: range, rules: str) -> list[str]:
    """The first of the deals that a short search wins, and its line. Nothing if there is none."""
    rule_set = parse_rules(rules)
    for number in deals:
        start = opening(rule_set, number)
        if line := solve(start, nodes=NODES, memory=MEMORY).line:
            return [str(number), line_text(line)]
    return []
