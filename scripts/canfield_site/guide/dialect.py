"""Jinja as pages speak it: what the author wrote is Markdown, and any other string is text."""

import functools
import inspect
from collections.abc import Callable, Iterable
from typing import Any

import jinja2
from jinja2 import nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.filters import make_attrgetter
from jinja2.visitor import NodeTransformer
from markupsafe import Markup

from canfield.words import Language, Message
from canfield_site.errors import BuildError
from canfield_site.figures.escaping import MASK, Markdown, as_text, unmasked
from canfield_site.guide.indents import FILTER, Indents, indented
from canfield_site.guide.mistakes import CheckedCalls, Missing


class _Literals(NodeTransformer):
    """Marks each string in quotes as Markdown, and has `~` keep text apart from it."""

    def visit_Const(self, node: nodes.Const) -> nodes.Expr:
        return _filtered(node, "safe") if isinstance(node.value, str) else node

    def visit_Concat(self, node: nodes.Concat) -> nodes.Expr:
        return _filtered(nodes.List(list(map(self.visit, node.nodes))), "join")


def _filtered(node: nodes.Expr, name: str) -> nodes.Expr:
    return nodes.Filter(node, name, [], [], None, None, lineno=node.lineno)


class _Compiler(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        marked = _Literals().visit(node).set_lineno(1).set_environment(self.environment)
        super().visit_Template(marked, frame)


class Dialect(jinja2.Environment):
    """The environment of one page. `is_shared` says that another plugin's variables are in it."""

    code_generator_class = _Compiler
    context_class = CheckedCalls

    def __init__(self, loader: jinja2.BaseLoader, language: Language, is_shared: bool) -> None:
        super().__init__(
            loader=loader,
            extensions=[Indents],
            undefined=Missing,
            finalize=self._printed,
            trim_blocks=True,
            lstrip_blocks=True,
            keep_trailing_newline=True,
            # Markdown has a use of its own for `{#`: a heading's id.
            comment_start_string="{##",
            comment_end_string="##}",
        )
        self._language, self._is_shared = language, is_shared
        self.filters |= {
            "safe": lambda value: Markdown(self._in_words(value)),
            "join": self._joined,
            "replace": _replaced,
            FILTER: lambda value, indent: indented(self._printed(value), indent),
            **dict.fromkeys(("e", "escape"), lambda value: self._printed(as_text(value))),
            **{name: _given_text(self.filters[name]) for name in ("tojson", "urlencode")},
            **{name: _keeping_markdown(self.filters[name]) for name in ("title", "wordwrap")},
        }

    @staticmethod
    def concat(parts: Iterable[str]) -> Markdown:
        """What a page's own macro or `set` block gives."""
        return Markdown("".join(parts))

    def _in_words(self, value: object) -> object:
        return self._language.say(value) if isinstance(value, Message) else value

    def _printed(self, value: object) -> Markdown:
        """Refuses what is surely a slip, such as a study or a figure without `stat`.

        Another plugin's variables, such as dates and lists, print as they would there.
        """
        if isinstance(value, str | int | float | jinja2.Undefined):
            return Markdown.escape(self._in_words(value))
        if self._is_shared and not (
            type(value).__module__.startswith("canfield") or callable(value)
        ):
            return Markdown(as_text(value))
        raise BuildError(f"a {type(value).__name__} cannot be printed: show a figure with stat()")

    def _joined(self, values: Iterable[object], d: str = "", attribute: str | None = None) -> str:
        if attribute is not None:
            values = map(make_attrgetter(self, attribute), values)
        return Markdown.escape(d).join(Markdown.escape(self._in_words(each)) for each in values)


def _replaced(text: str, old: str, new: str, count: int = -1) -> str:
    if isinstance(text, Markup):
        return text.replace(str(old), new, count)
    text, old = str(text), str(as_text(old))
    if old and isinstance(new, Markup) and MASK.search(Markdown.escape(unmasked(new))):
        return Markdown(new).join(text.split(old, count))
    return text.replace(old, str(as_text(new)), count)


def _keeping_markdown(function: Callable[..., str]) -> Callable[..., str]:
    """For the filters that give a plain string whatever they are given."""

    @functools.wraps(function)
    def called(*arguments: Any, **named: Any) -> str:
        is_markdown = any(isinstance(each, Markup) for each in arguments)
        return (Markdown if is_markdown else str)(function(*arguments, **named))

    return called


def as_markdown(theirs: Any) -> Any:
    """Another plugin's variable, macro or filter, whose strings are Markdown by its own rules."""
    if inspect.isfunction(theirs):
        return _given_text(theirs)
    if isinstance(theirs, dict):
        return {key: as_markdown(part) for key, part in theirs.items()}
    if isinstance(theirs, list):
        return list(map(as_markdown, theirs))
    return Markdown(theirs) if isinstance(theirs, str) else theirs


def _given_text(function: Callable[..., Any]) -> Callable[..., Any]:
    @functools.wraps(function)
    def called(*arguments: Any, **named: Any) -> Any:
        return as_markdown(function(*as_text(arguments), **as_text(named)))

    return called
