"""Which pages are templates, and which braces in a template are not Jinja's."""

import re
from collections.abc import Callable, Iterator

from canfield_site.guide.code import outside_code

_TAG = re.compile(r"\{(?=(?P<inside>[{%].*?)(?:[}%]\}|\n\s*\n|\Z)|##\s)", re.DOTALL)
_STRING = re.compile(r""""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'""")
_NAME = re.compile(r"(?<![\w.|\\$])(?<!\| )([A-Za-z_]\w*)\b(?!\s*=[^=])(\s*\()?")
_STATEMENT = re.compile(
    r"""%[-+]?\s*(?:set|macro|raw|import|from|extends|include(?!\s+["']\./))\b"""
)
_FILE = re.compile(r"""%[-+]?\s*(?:import|from|extends|include)\s+["']([^"']+)["']""")

_TEX = re.compile(r"(?P<before>\\[a-zA-Z]+|[_^]|(?<!\})(?<!%)\})\{\{(?=[\d\s.,+*/-]+\}\})")
_RAW = r"\{%[-+]?\s*raw\s*[-+]?%\}(?P<kept>.*?)\{%[-+]?\s*endraw\s*[-+]?%\}"
_THEIR_TAG = re.compile(
    r"""\{%(?=\s*(?:[a-z]+-[a-z]+\s|include\s+["'](?:\.\./|[^"']*["']\s+[\w-]+=)))"""
)
"""A name with a hyphen, or include-markdown's paths and options."""
_FOREIGN = re.compile(rf"(?P<raw>{_RAW})|{_TEX.pattern}|{_THEIR_TAG.pattern}", re.DOTALL)


IsOurs = Callable[[str, bool], bool]
"""Is given a name, and whether the tag calls it."""


def is_template(page: str, is_ours: IsOurs) -> bool:
    """Whether, outside code, a tag has one of our names, or is a comment or a `_STATEMENT`."""
    return any(
        tag is None or _STATEMENT.match(tag) or any(is_ours(*name) for name in _names(tag))
        for tag in _tags(page)
    )


def uses(page: str, is_ours: IsOurs, read: Callable[[str], str | None]) -> bool:
    """Beside another plugin's Jinja only names count, in the page or a file that it brings in."""
    waiting, followed = [page], set[str]()
    while waiting:
        for tag in filter(None, _tags(waiting.pop())):
            if any(is_ours(*name) for name in _names(tag)):
                return True
            if (file := _FILE.match(tag)) and file[1] not in followed:
                followed.add(file[1])
                waiting.append(read(file[1]) or "")
    return False


def calls_in(page: str) -> list[str]:
    """The names that tags call, outside code."""
    return [name for tag in _tags(page) for name, called in _names(tag or "") if called]


def _tags(page: str) -> list[str | None]:
    """Each tag after its first brace, or None for a comment. It need not be valid Jinja."""
    found = outside_code(_TAG, page)
    return [tag["inside"] for tag in found if not _THEIR_TAG.match(page, tag.start())]


def _names(tag: str) -> Iterator[tuple[str, bool]]:
    return ((name, bool(call)) for name, call in _NAME.findall(_STRING.sub("", tag)))


def with_foreign_braces_kept(template: str) -> str:
    r"""Escapes a formula's doubled braces, and another plugin's `{% include-markdown %}`.

    >>> import jinja2
    >>> print(jinja2.Template(with_foreign_braces_kept(r"\frac{{4}}{ {{ 50 + 2 }} }")).render())
    \frac{{4}}{ 52 }
    """

    def escaped(found: re.Match[str]) -> str:
        if found["raw"]:
            # Jinja drops the line's end after a tag, which would join a code block to its fence.
            ends_text = found["kept"].rpartition("\n")[2].strip()
            return re.sub(r"(?<![-+])%\}\Z", "+%}", found["raw"]) if ends_text else found["raw"]
        return f'{found["before"] or ""}{{{{ "{found[0][-2:]}" }}}}'

    return _FOREIGN.sub(escaped, template)
