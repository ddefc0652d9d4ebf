"""Turns the guide's templates into plain Markdown, with the data and charts that they call for."""

import fnmatch
import json
import logging
import posixpath
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import urljoin, urlsplit

import jinja2
import yaml
from jinja2 import nodes
from markupsafe import escape

from canfield.errors import quoted
from canfield.words import Language
from canfield_site.errors import BuildError
from canfield_site.figures.results import RESULT_VERSION
from canfield_site.files import files_in
from canfield_site.guide.code import with_masks_settled
from canfield_site.guide.dialect import Dialect, as_markdown
from canfield_site.guide.macros import Context, page_globals
from canfield_site.guide.mistakes import mistake_in
from canfield_site.guide.ownership import calls_in, is_template, uses
from canfield_site.guide.places import Locate
from canfield_site.guide.sources import Snippets, Sources, read_page
from canfield_site.guide.structured import FRONT_MATTER, with_structured_data
from canfield_site.guide.typed_figures import typed_percentages
from canfield_site.lab.lab import Lab
from canfield_site.originals import is_our_english

log = logging.getLogger(__name__)

ALL_RESULTS = "data/results.json"


@dataclass(frozen=True)
class Guide:
    """Files by their names within the docs folder."""

    pages: dict[str, str]
    extras: dict[str, bytes]
    rendered: set[str] = field(default_factory=set)
    """The pages that were templates."""
    english: set[str] = field(default_factory=set)
    """Our pages that are still in English, in a site that is not."""


@dataclass(frozen=True)
class Neighbour:
    """Another plugin that renders Jinja. A page that uses both is rendered once, by us."""

    names_for: Callable[[str], Mapping[str, Any]]
    """A page's variables and macros."""
    environment: jinja2.Environment


@dataclass(frozen=True)
class Site:
    """What the pages' surroundings decide."""

    docs: Path
    locate: Locate
    lang: str = "en"
    url: str = ""
    snippets: Snippets | None = None
    neighbour: Neighbour | None = None


def pages_in(docs: Path) -> dict[str, str]:
    """The text of each Markdown file that is not hidden."""
    return {
        name: read_page(path, f"{docs.name}/{name}")
        for name, path in files_in(docs).items()
        if name.endswith(".md") and not re.search(r"(^|/)\.", name)
    }


def render_pages(
    lab: Lab, site: Site, pages: Mapping[str, str], language: Language | None = None
) -> Guide:
    """Run the studies that the pages ask for. A mistake is a `BuildError` naming page and line."""
    guide, patterns = Guide({}, {}), lab.settings.plain_pages
    ours = [name for name in pages if not any(fnmatch.fnmatch(name, each) for each in patterns)]
    # A page that lists the results goes last, when they are all in.
    ours.sort(key=lambda name: bool(re.search(r"\bresults\(", pages[name])))
    drafts = [_Draft(lab, site, guide, name, pages[name], language) for name in ours]
    if lab.settings.measured_only and (typed := [t for d in drafts for t in d.typed_percentages()]):
        raise BuildError(
            f"{'; '.join(typed)}. Measure each and show it with stat(), or credit it with cite(). "
            'If it measures nothing, write {{ not_a_statistic("100% free") }}'
        )
    for draft in drafts:
        if not is_partial(draft.name):
            draft.render()
    guide.extras.update(_data_files(lab))
    return guide


def is_partial(name: str) -> bool:
    """Whether a file is only for `import` and `include`."""
    return any(part.startswith("_") for part in name.split("/"))


def front_matter(page: str) -> dict[str, Any]:
    """A page's front matter. Nothing if it has none, or it is not yet YAML."""
    if front := FRONT_MATTER.match(page):
        with suppress(yaml.YAMLError, ValueError):
            meta = yaml.load(front[1], getattr(yaml, "CSafeLoader", yaml.SafeLoader))
            return meta if isinstance(meta, dict) else {}
    return {}


def image_of(site: Site, page: str, written: object) -> str | None:
    """The address of a picture that is named from its page, or from the top of the docs."""
    if not written or not isinstance(written, str):
        return None
    if urlsplit(written).scheme:
        return written
    beside = posixpath.normpath(posixpath.join(posixpath.dirname(page), written))
    if not (found := site.locate(beside) or site.locate(written.lstrip("/"))):
        log.warning("%s/%s: there is no image %s", site.docs.name, page, quoted(written))
        return None
    if site.url:
        return urljoin(site.url.rstrip("/") + "/", found.url)
    here = site.locate(page)
    return posixpath.relpath(f"/{found.url}", posixpath.dirname(f"/{here.url if here else ''}"))


class _Draft:
    """One page on its way."""

    def __init__(
        self, lab: Lab, site: Site, guide: Guide, name: str, text: str, language: Language | None
    ) -> None:
        self.name, self._site, self._guide, self._text = name, site, guide, text
        self._meta = front_matter(text)
        lang = self._meta.get("lang")
        self._lang = lang if isinstance(lang, str) else None
        is_foreign = not (self._lang or re.match(r"en(?![a-z])", site.lang))
        self._is_still_english = is_foreign and is_our_english(lab.folder, text)
        language = language or lab.language(
            self._lang or ("en" if self._is_still_english else site.lang)
        )
        self._context = Context(lab, name, language, {}, site.locate)
        self._sources = Sources(
            site.docs, site.snippets, site.neighbour.environment if site.neighbour else None
        )
        self._sources.pages[name] = text
        self._environment = Dialect(self._sources, language, bool(site.neighbour))
        self._names = page_globals(self._context)
        self._is_template = self._claims()

    def _claims(self) -> bool:
        wanted = self._meta.get("render_macros")
        if wanted is False or not re.search(r"\{|8<", self._text):
            return False
        self._sources.is_template = self._is_ours
        is_asked_for = wanted is True and not self._site.neighbour
        return is_asked_for or self._is_ours(self._sources.read(self.name) or "")

    def _is_ours(self, text: str) -> bool:
        if not self._site.neighbour:
            return is_template(text, partial(self._means_ours, {}))
        theirs = self._site.neighbour.names_for(self.name)
        return uses(text, partial(self._means_ours, theirs), self._sources.read)

    def _means_ours(self, theirs: Mapping[str, Any], name: str, is_called: bool) -> bool:
        """Their names outrank ours, unless the page calls one that is only a variable of theirs."""
        is_theirs = name in theirs and (callable(theirs[name]) or not is_called)
        is_used = name in self._names and is_called == callable(self._names[name])
        return is_used and not is_theirs

    def typed_percentages(self) -> list[str]:
        tree: nodes.Node = nodes.TemplateData(self._text, lineno=1)
        if self._is_template:
            tree = self._guarded(lambda: self._sources.parse(self._environment, self.name))
        return [
            f"{self._site.docs.name}/{self.name}, line {line}: {quoted(text)} is a typed percentage"
            for line, text in typed_percentages(tree)
        ]

    def render(self) -> None:
        page = self._text
        if self._is_template:
            page = self._fill()
            self._guide.extras.update(self._context.files)
            self._guide.rendered.add(self.name)
        if self._lang:
            page = _with_lang(page, "canfield-[a-z]+", self._lang)
        elif self._is_still_english:
            page = _with_lang(page, "canfield-game", self._site.lang)
            self._guide.english.add(self.name)
        meta, image = front_matter(page), None
        if "schema" in meta:
            preview = self._context.lab.settings.preview
            image = image_of(self._site, self.name, meta.get("image") or preview)
        try:
            self._guide.pages[self.name] = with_structured_data(page, image)
        except BuildError as error:
            raise BuildError(f"{self._site.docs.name}/{self.name}: {error}") from None

    def _fill(self) -> str:
        self._environment.globals.update(self._names)
        if self._site.neighbour:
            self._join(self._site.neighbour)
        page = self._guarded(lambda: self._environment.get_template(self.name).render())
        return with_masks_settled(str(page))

    def _join(self, neighbour: Neighbour) -> None:
        mine, theirs, called = self._environment, neighbour.environment, calls_in(self._text)
        names = neighbour.names_for(self.name)
        for name, value in names.items():
            if not self._means_ours(names, name, name in called):
                mine.globals[name] = as_markdown(value)
        mine.filters = as_markdown(theirs.filters) | mine.filters
        mine.tests.update(theirs.tests)
        for extension in theirs.extensions.values():
            mine.add_extension(type(extension))

    def _guarded(self, step: Callable[[], Any]) -> Any:
        try:
            return step()
        except Exception as error:
            if mistake := mistake_in(self._site.docs, error, self._names):
                raise BuildError(mistake) from error
            raise


def _with_lang(page: str, tag: str, lang: str) -> str:
    element = rf"(?<!`)<{tag}(?![^>]*\slang=)(?=[\s>])"
    return re.sub(element, lambda found: f'{found[0]} lang="{escape(lang)}"', page)


def _data_files(lab: Lab) -> dict[str, bytes]:
    results = [lab.results[name] for name in sorted(lab.results)]
    files = {f"data/{result.name}.json": result.as_json() for result in results}
    files |= {f"data/{result.name}.csv": result.as_csv() for result in results}
    files |= {f"data/{result.name}-rows.csv": result.rows for result in results if result.rows}
    if results:
        everything = {
            "version": RESULT_VERSION,
            "results": [result.as_dict() for result in results],
        }
        files[ALL_RESULTS] = json.dumps(everything)
    return {name: text.encode() for name, text in files.items()}
