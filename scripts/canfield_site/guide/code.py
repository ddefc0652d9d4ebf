"""Asks Markdown which parts of a page are code."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import count

import yaml
from markdown import Markdown

from canfield_site.figures.escaping import COLON_AFTER_A_WORD, MASK, as_entities, unmasked
from canfield_site.guide.structured import FRONT_MATTER

_BLOCKS = ("admonition", "def_list", "footnotes", "md_in_html", "pymdownx.details")
"""With tabs and fences, all that gives an indent or a backtick its meaning."""
_PROBE = "\ufffe"
_CODE = re.compile(r"<(pre|code|script|style)\b.*?</\1>", re.DOTALL | re.IGNORECASE)
_MAY_HAVE_CODE = re.compile(r"`|~~~|^[ >]*(?: {4}|\t)|<(?i:pre|code|script|style)\b", re.MULTILINE)


def outside_code(pattern: re.Pattern[str], page: str) -> list[re.Match[str]]:
    r"""The pattern's matches that do not start in code.

    >>> [found[0] for found in outside_code(re.compile(r"\d"), "1 `2`\n\n    3\n\n- 4\n\n    5")]
    ['1', '4', '5']
    """
    found = list(pattern.finditer(page))
    code = _code_at(page, [each.start() for each in found])
    return [each for at, each in enumerate(found) if f"{_PROBE}{at}&" not in code]


def with_masks_settled(page: str) -> str:
    """A rendered page as plain Markdown. Front matter and Markdown's code take no entities."""
    front = FRONT_MATTER.match(page)
    head, body = (front[0], page[front.end() :]) if front else ("", page)
    body = COLON_AFTER_A_WORD.sub(":", body)
    code, serials = _code_at(body, [mask.start() for mask in MASK.finditer(body)]), count()

    def settled(mask: re.Match[str]) -> str:
        is_escaped_again = f"{_PROBE}{next(serials)}&amp;amp;" in code
        return unmasked(mask[0]) if is_escaped_again else as_entities(mask[0])

    return _settled_yaml(head) + MASK.sub(settled, body)


def _settled_yaml(head: str) -> str:
    """It is read while its text is still masked, so that a quote or a colon ends no value."""
    if not MASK.search(head):
        return head
    try:
        events = list(yaml.parse(head.rstrip().removesuffix("---"), yaml.SafeLoader))
    except yaml.YAMLError:
        return unmasked(head)
    for event in events:
        if isinstance(event, yaml.ScalarEvent):
            event.value = unmasked(event.value)
    return f"{yaml.emit(events, allow_unicode=True)}---\n"


def _code_at(page: str, places: Sequence[int]) -> str:
    """The HTML of the page's code, once a numbered probe is put at each place."""
    if not places or not _MAY_HAVE_CODE.search(page):
        return ""
    parts = zip([0, *places], places, strict=False)
    probed = (f"{page[start:end]}{_PROBE}{at}&amp;" for at, (start, end) in enumerate(parts))
    return _code_of("".join(probed) + page[places[-1] :])


@lru_cache(maxsize=1024)
def _code_of(page: str) -> str:
    return "".join(found[0] for found in _CODE.finditer(_converter().reset().convert(page)))


@cache
def _converter() -> Markdown:
    return Markdown(
        extensions=[*_BLOCKS, "pymdownx.highlight", "pymdownx.superfences", "pymdownx.tabbed"],
        extension_configs={"pymdownx.highlight": {"use_pygments": False}},
    )
