"""Finds percentages that were typed into a page, rather than measured or credited."""

import re
from collections.abc import Iterator

from jinja2 import nodes

_WORDS = r"one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|\w+ty|hundred"
_NUMBER = rf"(?:\d[\d.,]*|\b(?:{_WORDS}))"
_GAP = r"(?:[\s*_-]|&nbsp;|&thinsp;|</\w+>)*"
_SIGN = r"(?:[%％](?![0-9A-F]{2})|&percnt;|&#0*37;|&#x0*25;|(?i:per\s?-?cent(?:age\s+points?)?\b))"
"""`%2C` and the like belong to a link's address."""
_WAYS_OUT = ("cite", "claim", "not_a_statistic")
_TYPED = re.compile(rf"(?i:{_NUMBER}){_GAP}{_SIGN}")
_AFTER_A_VALUE = re.compile(_GAP + _SIGN)


def typed_percentages(node: nodes.Node) -> Iterator[tuple[int, str]]:
    """The line and text of each percentage in a template, but for those in `_WAYS_OUT`.

    >>> from jinja2 import Environment
    >>> list(typed_percentages(Environment().parse("{{ cite('35%', 'Wolter') }}\\nI win 40%.")))
    [(2, '40%')]
    """
    if isinstance(node, nodes.Call) and getattr(node.node, "name", None) in _WAYS_OUT:
        return
    text = getattr(node, "data" if isinstance(node, nodes.TemplateData) else "value", None)
    if isinstance(text, str):
        for match in _TYPED.finditer(text):
            yield node.lineno + text.count("\n", 0, match.start()), match[0]
    previous: nodes.Node | None = None
    for child in node.iter_child_nodes():
        is_number = isinstance(previous, nodes.Const)
        if is_number and isinstance(child, nodes.TemplateData) and _AFTER_A_VALUE.match(child.data):
            yield child.lineno, f"{getattr(previous, 'value', '')}%"
        yield from typed_percentages(child)
        previous = child
