"""What a macro knows of the build around it."""

import posixpath
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count

import jinja2

from canfield.words import Language, Message
from canfield_site.figures.escaping import Html, Markdown
from canfield_site.guide.places import Address, Locate, find_page, relative_url
from canfield_site.lab.lab import Lab


@jinja2.pass_context
def _printed(values: jinja2.runtime.Context, value: object) -> Markdown:
    return Markdown.escape(values["language"].say(value) if isinstance(value, Message) else value)


_MARKUP = jinja2.Environment(
    loader=jinja2.PackageLoader("canfield_site.guide"),
    undefined=jinja2.StrictUndefined,
    autoescape=True,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
    finalize=_printed,
)


@dataclass(frozen=True)
class Context:
    """The lab, the page being written, and files that macros have made for the site."""

    lab: Lab
    page: str
    language: Language
    files: dict[str, bytes]
    locate: Locate
    serials: Iterator[int] = field(default_factory=lambda: count(1))
    """Numbers for ids that must be unique in the page."""

    def markup(self, template: str, **values: object) -> Html:
        """A template filled in, with each message in the page's language."""
        return markup(template, language=self.language, say=Message, **values)

    def link(self, file: str) -> Markdown:
        """A Markdown link's target, from this page to a file named from the top of the docs."""
        return Markdown(posixpath.relpath(file, posixpath.dirname(self.page) or "."))

    def place(self, name: str) -> Address | None:
        """The page `play` or `tips`, say, wherever the settings put it. None if there is none."""
        return find_page(self.lab.settings, self.locate, name)

    def url(self, name: str) -> str | None:
        """That page's address from this one."""
        here, there = self.locate(self.page), self.place(name)
        return relative_url(here.url if here else "", there.url) if there else None


def markup(template: str, **values: object) -> Html:
    """One of this package's templates, filled in with every value escaped."""
    return Html(_MARKUP.get_template(template).render(**values))
