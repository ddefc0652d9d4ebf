"""Deciding deals with cards staying home, and with cards coming back."""

from canfield import Rules, opening, parse_rules
from canfield.model.rules import with_options
from canfield.solver import Verdict, solve
from canfield_site.studies.winnability.work import MEMORY


def decide_both_ways(deals: range, rules: str, nodes: int) -> list[tuple[Verdict, Verdict]]:
    """Each deal's verdict under rules in which cards stay home, and then if they may come back."""
    staying = parse_rules(rules)
    returning = with_options(staying, {"take_back": True})

    def decide(rule_set: Rules, number: int) -> Verdict:
        start = opening(rule_set, number)
        return solve(start, nodes=nodes, memory=MEMORY, shorten=False).verdict

    pairs = []
    for number in deals:
        before = decide(staying, number)
        # Nobody has to take a card back, so a win stays a win.
        pairs.append((before, before if before is Verdict.WINNABLE else decide(returning, number)))
    return pairs
