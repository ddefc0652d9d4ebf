"""Searching deals with every card known."""

from collections import Counter

from canfield import opening, parse_rules
from canfield.solver import Verdict, most_home, solve

MEMORY = 256 << 20
"""A worker's share. The node limit is reached first."""


def decide_deals(deals: range, rules: str, nodes: int) -> list[Verdict]:
    """Whether each deal can be won."""
    rule_set = parse_rules(rules)
    openings = (opening(rule_set, number) for number in deals)
    return [solve(start, nodes=nodes, memory=MEMORY, shorten=False).verdict for start in openings]


def best_lines(deals: range, rules: str, nodes: int) -> dict[str, Counter[int]]:
    """How many cards the best line brings `home`, and the same for the searches cut `short`."""
    rule_set, home, short = parse_rules(rules), Counter[int](), Counter[int]()
    for number in deals:
        start = opening(rule_set, number)
        best = most_home(start, nodes=nodes, memory=MEMORY, shorten=False)
        home[best.home] += 1
        if best.verdict is Verdict.UNKNOWN:
            short[best.home] += 1
    return {"home": home, "short": short}
