"""The one place where text is kept from being read as Markdown or HTML.

A `str` is text, and only `Markup` is markup. Text that joins markup has each character that could
mean something *masked*: swapped for one of Unicode's 32 noncharacters, as ASCII has 32 marks. A
mask becomes an entity in prose, and the character itself in code or when a macro is given it back.
"""

import re
from string import punctuation
from typing import Any, Self

from markupsafe import Markup

_MASKS = "".join(chr(0xFDD0 + at) for at in range(len(punctuation)))
_MASKING = str.maketrans(punctuation + "\r\n", _MASKS + "  ")
_UNMASKING = str.maketrans(_MASKS, punctuation)
_ENTITIES = str.maketrans(
    {mask: f"&#{ord(mark)};" for mask, mark in zip(_MASKS, punctuation, strict=True)}
    | {mark.translate(_MASKING): str(Markup.escape(mark)) for mark in "<>&"}
)
MASK = re.compile(f"[{_MASKS}]")
COLON_AFTER_A_WORD = re.compile(rf"(?<=\w){':'.translate(_MASKING)}(?=\s)")
"""It is masked for front matter's sake, and means nothing to Markdown."""

_MEANINGFUL = re.compile(
    r"""[\\`*{}\[\]<>&|~^$"\r\n]"""
    r"|(?<![^\W_])[_']|[_'](?![^\W_])"  # Within a word these mean nothing.
    r"|--+|\+\++|==+|\.\.\.+|:(?=[\w+-]+:)"  # Dashes, keys, highlights, dots and emoji.
    r"|^ *#+|#+ *$"  # A heading's ends.
    r"|^ *(?:[-+:=]|\d+[.)]|[!?]{3,}\+?)(?!\S)"  # What would open a list or a box.
    r"|:(?!\S)|(?<= )#|^[%@!,]"  # What would end a value in front matter, or cannot start one.
)


class Markdown(Markup):
    """What a page's author wrote. Text that is added to it, in any way, stays text.

    >>> as_entities(Markdown("**{}**").format("2*3"))
    '**2&#42;3**'
    """

    __slots__ = ()

    @classmethod
    def escape(cls, value: Any, /) -> Self:
        """Markup as it is, and anything else as text."""
        if hasattr(value, "__html__"):
            return cls(value)
        return cls(_MEANINGFUL.sub(lambda found: found[0].translate(_MASKING), str(value)))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, str) and unmasked(self) == unmasked(other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __contains__(self, part: object) -> bool:
        return isinstance(part, str) and unmasked(part) in unmasked(self)

    def __repr__(self) -> str:
        return repr(unmasked(self))

    def __hash__(self) -> int:
        return hash(unmasked(self))


class Html(Markdown):
    """What one of our macros made. It is still markup when another macro is given it."""

    __slots__ = ()


def as_text(value: Any) -> Any:
    """An argument with a plain `str` for each `Markdown` in it, as Python code expects."""
    if type(value) is Markdown:
        return unmasked(value)
    if type(value) in (list, tuple):
        return type(value)(map(as_text, value))
    if type(value) is dict:
        return {as_text(key): as_text(part) for key, part in value.items()}
    return value


def unmasked(markup: str) -> str:
    """With each mask as its own character."""
    return str.translate(markup, _UNMASKING)


def as_entities(markup: str) -> str:
    """With each mask as an entity, which Markdown and HTML both show as the character."""
    return str.translate(markup, _ENTITIES)
