"""Counting the base cards in each deal."""

from collections import Counter, defaultdict

from canfield import opening, parse_rules
from canfield_site.studies.signs.work import base_cards, showing


def count_base_cards(deals: range, rules: str) -> dict[str, Counter[int]]:
    """How many base-rank cards are `showing`, `buried` in the reserve, and `laid_out` in either."""
    rule_set, counts = parse_rules(rules), defaultdict[str, Counter[int]](Counter)
    for number in deals:
        start = opening(rule_set, number)
        seen, buried = base_cards(showing(start), start), base_cards(start.reserve[:-1], start)
        counts["showing"][seen] += 1
        counts["buried"][buried] += 1
        counts["laid_out"][seen + buried] += 1
    return counts
