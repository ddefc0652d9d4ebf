"""After an edit to prose alone, a preview renders and converts only the edited pages.

It works from the last build, in memory. After any other change it builds everything.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page

from canfield_site.files import files_in
from canfield_site.guide.pages import Guide, Site, front_matter, is_partial, render_pages
from canfield_site.lab.lab import Lab, open_lab

_TAG = re.compile(r"\{##.*?##\}|\{[{%].*?[}%]\}", re.DOTALL)
_READS_A_PAGE = re.compile(r"""\{%[-+]?\s*(include|import|from|extends)\s+(?!["']_)""")
_CONVERTS_ONLY = re.compile(r"[a-z_\d]+|(markdown|material|pymdownx)\.(?!snippets|b64)[\w.]+")
"""The extensions that come with Markdown and Material, but for two that read other files."""
_MADE = (
    "markdown",
    "content",
    "toc",
    "_title_from_render",
    "present_anchor_ids",
    "links_to_anchors",
)


def surroundings(config: MkDocsConfig, files: Files, lab: Lab) -> object:
    """All that a page depends on, besides the pages' own text."""
    pages = {Path(file.abs_src_path or "") for file in files.documentation_pages()}
    roots = [Path(name) for name in (config.config_file_path, config.docs_dir, *config.watch)]
    roots += [lab.folder / name for name in lab.settings.catalogues.values()]
    paths = {path for root in roots for path in (*files_in(root).values(), root) if path.is_file()}
    stamps = {path: path.stat().st_mtime_ns for path in paths - pages}
    return lab.settings, stamps, [(file.src_uri, file.url) for file in files]


@dataclass
class LastBuild:
    """What a preview showed last."""

    surroundings: object
    texts: Mapping[str, str]
    lab: Lab
    guide: Guide
    converted: dict[str, dict[str, Any]] = field(default_factory=dict)

    def after_edit(self, around: object, texts: Mapping[str, str], site: Site) -> bool:
        """Bring it up to date, if only prose has changed. Say whether that was so."""
        is_same = (around, list(texts)) == (self.surroundings, list(self.texts))
        if not is_same or site.neighbour or site.snippets or self.lab.roster.read:
            return False
        edited = {name: text for name, text in texts.items() if text != self.texts[name]}
        templates = (texts[n] for n in texts if n in self.guide.rendered or is_partial(n))
        if any(map(_READS_A_PAGE.search, templates)) or any(
            is_partial(name) or _program(text) != _program(self.texts[name])
            for name, text in edited.items()
        ):
            return False
        results = set(self.lab.results)
        self.surroundings = None  # A mistake in a page must not leave this half done.
        with open_lab(self.lab.settings, self.lab.folder, self.lab):
            new = render_pages(self.lab, site, edited)
        if new.rendered != self.guide.rendered & set(edited) or results != set(self.lab.results):
            return False
        self.guide.pages.update(new.pages)
        self.guide.english.difference_update(edited)
        self.guide.english.update(new.english)
        self.guide.extras.update(new.extras)
        self.surroundings, self.texts = around, texts
        return True

    def convert_once(self, page: Page, config: MkDocsConfig) -> None:
        """Spare the page its conversion to HTML, if its Markdown is what it was."""

        def render(config: MkDocsConfig, files: Files) -> None:
            del page.render
            last = self.converted.get(page.file.src_uri)
            if last and last["markdown"] == page.markdown:
                links = (last["links_to_anchors"] or {}).items()
                vars(page).update(last)
                page.links_to_anchors = {files.src_uris[to.src_uri]: each for to, each in links}
            else:
                page.render(config, files)
                self.converted[page.file.src_uri] = {name: getattr(page, name) for name in _MADE}

        is_plain = all(_CONVERTS_ONLY.fullmatch(str(each)) for each in config.markdown_extensions)
        if is_plain and type(page) is Page:
            page.render = render  # type: ignore[method-assign]


def _program(page: str) -> object:
    return front_matter(page), _TAG.findall(page)
