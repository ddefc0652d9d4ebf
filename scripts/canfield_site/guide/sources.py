"""Hands Jinja the text of pages, partials and snippets."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from textwrap import dedent
from typing import Any

import jinja2
from jinja2 import nodes
from jinja2.loaders import split_template_path

from canfield_site.errors import BuildError
from canfield_site.files import not_utf8
from canfield_site.guide.code import outside_code
from canfield_site.guide.ownership import with_foreign_braces_kept

Snippets = Callable[[str], str]
"""Gives the text that a `--8<--` directive stands for."""

_DIRECTIVE = re.compile(
    r"^[ \t]*-+8<-+(?:[ \t]+[\"'].*[\"']|\n(?s:.*?)\n[ \t]*-+8<-+)$", re.MULTILINE
)
_SCISSORS = re.compile("8<")
_THEIR_COMMENT = re.compile(r"\{#(?![#\w])(.*?)#\}", re.DOTALL)


class Sources(jinja2.BaseLoader):
    """The docs folder, under any `pages` that were read already."""

    def __init__(
        self, docs: Path, snippets: Snippets | None, shared_with: jinja2.Environment | None
    ) -> None:
        self.pages: dict[str, str] = {}
        self.shared_with = shared_with
        """Another plugin's Jinja. Its partials are found too, and `{# this #}` is a comment."""
        self.is_template: Callable[[str], bool] = lambda _: False
        """Says which snippets are rendered. The others are left to Markdown."""
        self._docs, self._snippets = docs, snippets
        self._expanded: dict[str, str] = {}

    def read(self, name: str) -> str | None:
        """A file's text, if there is such a file. Snippets that are templates become includes."""
        if name in self._expanded:
            return self._expanded[name]
        text = self.pages.get(name)
        if text is None:
            try:
                path = self._docs.joinpath(*split_template_path(name))
            except jinja2.TemplateNotFound:
                return None
            if not path.is_file():
                return self._theirs(name)
            text = read_page(path, f"{self._docs.name}/{name}")
        return self._with_snippets(text) if self._snippets and "8<" in text else text

    def get_source(self, environment: jinja2.Environment, template: str) -> tuple[str, str, None]:
        """The template, line for line, and its file."""
        if (text := self.read(template)) is None:
            raise jinja2.TemplateNotFound(template, f"there is no {self._docs.name}/{template}")
        if self.shared_with:
            text = _THEIR_COMMENT.sub(r"{##\1##}", text)
        return with_foreign_braces_kept(text), self._file(template), None

    def load(self, environment: jinja2.Environment, name: str, *rest: Any) -> jinja2.Template:
        """The compiled template."""
        with self._naming(name):
            return super().load(environment, str(name), *rest)

    def parse(self, environment: jinja2.Environment, name: str) -> nodes.Template:
        """The template's tree."""
        with self._naming(name):
            return environment.parse(self.get_source(environment, name)[0])

    @contextmanager
    def _naming(self, name: str) -> Iterator[None]:
        """Some of the lexer's errors name no file."""
        try:
            yield
        except jinja2.TemplateSyntaxError as error:
            error.filename = self._file(name)
            raise

    def _file(self, name: str) -> str:
        return name if name in self._expanded else str(self._docs / name)

    def _theirs(self, name: str) -> str | None:
        if self.shared_with and self.shared_with.loader:
            with suppress(jinja2.TemplateNotFound):
                return self.shared_with.loader.get_source(self.shared_with, name)[0]
        return None

    def _with_snippets(self, text: str) -> str:
        in_prose = {found.start() for found in outside_code(_SCISSORS, text)}

        def included(directive: re.Match[str]) -> str:
            is_code = text.index("8<", directive.start()) not in in_prose
            snippet = "" if is_code or not self._snippets else self._snippets(directive[0])
            if not self.is_template(dedent(snippet)):
                return directive[0]
            name = "snippet " + " ".join(re.sub(r"-+8<-+|[\"'\\]", "", directive[0]).split())
            name += " " * (len(directive[0]) - len(directive[0].lstrip()))
            self._expanded[name] = snippet.removesuffix("\n") + "\n"
            lines = "\n" * directive[0].count("\n")
            return f'{{% include "{name}"{lines} %}}'

        return _DIRECTIVE.sub(included, text)


def read_page(path: Path, name: str) -> str:
    """A page's text. `name` is what an error calls it."""
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeError as error:
        raise BuildError(not_utf8(name, error)) from None
