"""Gives a macro's output the indent of its call, so that it stays in its box, list or quotation."""

import re
from collections.abc import Iterator

from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream

from canfield_site.figures.escaping import Markdown

FILTER = "_indented"

_CONTAINERS = re.compile(r"(?:[ \t]|>|(?:[-*+:]|\d+[.)])[ \t]+)*")
_MARKER = re.compile(r"(?:[-*+:]|\d+[.)])[ \t]+")


class Indents(Extension):
    """Passes each `{{ value }}` on an indented line through the filter named `FILTER`."""

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        """The tokens, with `(value)|filter(indent)` in place of such a value."""
        line = indent = ""
        for token in stream:
            at = token.lineno
            if token.type == "data":
                line = (line + token.value).rpartition("\n")[2]
            if token.type == "variable_end" and indent:
                yield from (Token(at, "rparen", ")"), Token(at, "pipe", "|"))
                yield from (Token(at, "name", FILTER), Token(at, "lparen", "("))
                yield from (Token(at, "string", indent), Token(at, "rparen", ")"))
            yield token
            if token.type == "variable_begin":
                indent, line = indent_under(line), f"{line}x"
                if indent:
                    yield Token(at, "lparen", "(")


def indent_under(line: str) -> str:
    """What a line needs in front to stay in the same blocks as this one.

    >>> indent_under("> - Text"), indent_under("    Text"), indent_under("*Text*")
    ('>     ', '    ', '')
    """
    start = _CONTAINERS.match(line)
    return _MARKER.sub("    ", start[0] if start else "")


def indented(value: Markdown, indent: str) -> Markdown:
    """The value with its later lines indented, unless the page has seen to that itself."""
    first, *rest = str.split(value, "\n")
    if all(line.startswith(indent) for line in rest if line):
        return value
    lines = (str(indent) + line if line else indent.rstrip() for line in rest)
    return Markdown("\n".join([first, *lines]))


def with_blocks_unwrapped(html: str) -> str:
    """Python-Markdown takes indented HTML for a paragraph's text.

    >>> with_blocks_unwrapped('<p><div class="canfield-live"><p>A</p></div></p>')
    '<div class="canfield-live"><p>A</p></div>'
    """
    wrapped = r'<p>(<(figure|div|details) class="[^"]*canfield-.*?</\2>)</p>'
    return re.sub(wrapped, r"\1", html, flags=re.DOTALL)
