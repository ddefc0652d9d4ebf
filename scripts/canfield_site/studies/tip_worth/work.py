"""Playing by all the tips, and by all but one."""

from collections import Counter, defaultdict

from canfield import opening, parse_rules
from canfield.players.tips.side_by_side import homes_without
from canfield_site.studies.habits import Tallies, count_gain


def try_tips(deals: range, rules: str, slugs: list[str]) -> Tallies:
    """All the tips, against all but one: each of these in turn."""
    rule_set = parse_rules(rules)
    tallies: Tallies = defaultdict(Counter)
    for number in deals:
        following, *others = homes_without(opening(rule_set, number), slugs)
        for slug, ignoring in zip(slugs, others, strict=True):
            count_gain(tallies, slug, following, ignoring)
    return tallies
