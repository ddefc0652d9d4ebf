"""The MkDocs plugin. It only calls the steps of the build at the right moments."""

import gzip
import logging
import time
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from mkdocs.config.base import ConfigErrors, ConfigWarnings, LegacyConfig, ValidationError
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, CombinedEvent, event_priority, get_plugin_logger
from mkdocs.structure.files import File, Files, InclusionLevel, get_files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page

from canfield import CanfieldError
from canfield_site.builders.additions import (
    EXTENSIONS,
    app_files,
    assets,
    commit_date,
    footer,
    picture,
    styles,
)
from canfield_site.builders.following import follow
from canfield_site.builders.mkdocs import neighbours
from canfield_site.builders.mkdocs.preview import LastBuild, surroundings
from canfield_site.builders.staging import SITE_MARK, check_replaceable
from canfield_site.finish.page import Source, finished_page, scripts
from canfield_site.finish.site import finish_site
from canfield_site.guide.indents import with_blocks_unwrapped
from canfield_site.guide.macros import macro_names
from canfield_site.guide.ownership import calls_in
from canfield_site.guide.pages import Guide, Site, is_partial, render_pages
from canfield_site.guide.places import Address
from canfield_site.lab.lab import Lab, open_lab
from canfield_site.originals import refuse_conflicts
from canfield_site.settings import Settings, read_settings

log = get_plugin_logger("canfield")

_LAST = -200
"""After the blog, which moves pages, and mkdocs-static-i18n, which chooses among them."""


class CanfieldPlugin(BasePlugin[LegacyConfig]):
    """Listed as `canfield` under `plugins`.

    mkdocs-static-i18n builds each further language inside the first build's last step. So there is
    one lab and one set of assets for the outermost build, and a guide for each language.
    """

    settings: Settings
    _previewing = False
    _depth = 0
    _last: LastBuild | None = None
    _server: LiveReloadServer | None = None

    def load_config(
        self, options: dict[str, Any], config_file_path: str | None = None
    ) -> tuple[ConfigErrors, ConfigWarnings]:
        """Check the settings."""
        self._folder = Path(config_file_path or "mkdocs.yml").resolve().parent
        try:
            self.settings = read_settings(options)
        except CanfieldError as error:
            raise ValidationError(str(error)) from None
        return [], []

    def on_startup(self, *, command: str, dirty: bool) -> None:
        """Note whether this is a preview."""
        self._previewing = command == "serve"

    def on_serve(self, server: LiveReloadServer, /, **_: Any) -> None:
        """A preview follows the publisher's catalogues, code and data too."""
        self._server = server
        follow(server, self._lab, self._began)

    def on_config(self, config: MkDocsConfig) -> None:
        """Add the Markdown extensions."""
        if self._previewing:
            self.settings = self.settings.for_a_preview()
        config.markdown_extensions += [n for n in EXTENSIONS if n not in config.markdown_extensions]

    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        """Do all that may fail before MkDocs empties the previous site."""
        site = Path(config.site_dir)
        with _reported():
            if not self._depth:
                check_replaceable(site, SITE_MARK, "sitemap.xml.gz")
                self._begin(config)
            self._depth += 1
            self._guide, self._seen = Guide({}, {}), set[str]()
            language = self._lab.language(neighbours.site_lang(config))
        notice = self._notices.get(config.copyright, config.copyright)
        config.copyright = footer(notice, self.settings, self._folder, language)
        self._notices[config.copyright] = notice
        config.extra_css[:0] = [s for s in styles(self._assets) if s not in config.extra_css]
        site.mkdir(parents=True, exist_ok=True)
        (site / SITE_MARK).touch()

    def _begin(self, config: MkDocsConfig) -> None:
        refuse_conflicts(self._folder)
        self._notices: dict[str | None, str | None] = {}
        self._began = time.time()
        self._date = commit_date(self._folder)
        with open_lab(self.settings, self._folder) as lab:
            self._lab: Lab = lab
            self._assets = assets(lab)
            for setting in ("icon", "preview"):
                picture(self.settings, setting, Path(config.docs_dir))
        # `canfield build` has an empty draft, and a preview waits for the next good build.
        is_at_stake = any(Path(config.site_dir).glob("[!.]*")) and not self._previewing
        others = ("mkdocs_macros", "mkdocs_static_i18n")
        if is_at_stake and not any(neighbours.plugin_from(config, each) for each in others):
            files = get_files(config)
            self._render(files, config, self._sources(files))

    @event_priority(_LAST)
    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        """Add the game, and write the pages unless some may need mkdocs-macros' navigation."""
        with _reported():
            if self._depth == 1:
                locate = neighbours.locator(files)
                self._assets |= app_files(self.settings, Path(config.docs_dir), locate, config)
            _add(files, config, self._assets)
            if not neighbours.macros_plugin(config):
                self._write_pages(files, config)

    @event_priority(_LAST)
    def on_nav(self, nav: Navigation, /, *, config: MkDocsConfig, files: Files) -> None:
        """Write the pages that waited, and any that a plugin has added since."""
        self._files = files
        with _reported():
            self._write_pages(files, config)

    def _sources(self, files: Files) -> list[File]:
        """The pages that will be built, and the partials, which are checked even if excluded."""
        level = InclusionLevel.is_in_serve if self._previewing else InclusionLevel.is_included
        built = {file.src_uri for file in files.documentation_pages(inclusion=level)}
        pages = files.documentation_pages(inclusion=InclusionLevel.all)
        return [file for file in pages if file.src_uri in built or is_partial(file.src_uri)]

    def _write_pages(self, files: Files, config: MkDocsConfig) -> None:
        new = [file for file in self._sources(files) if file.src_uri not in self._seen]
        if self._seen and not new:
            return
        self._seen |= {file.src_uri for file in new}
        guide = self._render(files, config, new)
        for file in new:
            if guide.pages.get(file.src_uri, file.content_string) != file.content_string:
                neighbours.replace_text(file, guide.pages[file.src_uri])
        self._guide.pages.update(guide.pages)
        self._guide.rendered.update(guide.rendered)
        self._guide.english.update(guide.english)
        _add(files, config, guide.extras)

    def _render(self, files: Files, config: MkDocsConfig, pages: Sequence[File]) -> Guide:
        macros, name = neighbours.macros_plugin(config), neighbours.SNIPPETS
        has_snippets = name in config.markdown_extensions
        self._site = Site(
            Path(config.docs_dir).resolve(),
            neighbours.locator(files),
            neighbours.site_lang(config),
            config.site_url or "",
            neighbours.snippets_of(config.mdx_configs.get(name, {})) if has_snippets else None,
            macros and neighbours.as_neighbour(macros, files, config),
        )
        texts = dict(sorted((file.src_uri, neighbours.text_of(file)) for file in pages))
        around = self._previewing and surroundings(config, files, self._lab)
        if self._last and self._last.after_edit(around, texts, self._site):
            self._lab = self._last.lab
            return self._last.guide
        with open_lab(self.settings, self._folder, self._lab) as lab:
            guide = render_pages(lab, self._site, texts)
        self._last = LastBuild(around, texts, lab, guide) if self._previewing else None
        return guide

    def on_pre_page(self, page: Page, /, *, config: MkDocsConfig, files: Files) -> None:
        """Date the sitemap by the commit."""
        page.update_date = self._date or page.update_date
        if self._last:
            self._last.convert_once(page, config)

    @event_priority(200)
    def _before_others(
        self, markdown: str, /, *, page: Page, config: MkDocsConfig, files: Files
    ) -> None:
        """mkdocs-macros must not render a page again, or its `raw` would be undone."""
        self._calls = Counter(calls_in(markdown))
        macros = neighbours.macros_plugin(config)
        is_done = macros and all(neighbours.same_delimiters(macros))
        if is_done and page.file.src_uri in self._guide.rendered:
            page.meta["render_macros"] = False

    @event_priority(_LAST)
    def _after_others(
        self, markdown: str, /, *, page: Page, config: MkDocsConfig, files: Files
    ) -> None:
        """Warn of a macro that another plugin brought too late."""
        appended = config.mdx_configs.get(neighbours.SNIPPETS, {}).get("auto_append", ())
        if self._site.snippets:
            with _reported():
                markdown += "".join(self._site.snippets(f'--8<-- "{name}"') for name in appended)
        for name in Counter(calls_in(markdown)) - self._calls:
            if name in macro_names(self._lab) and page.file.src_uri in self._guide.pages:
                advice = "bring it in with {% include %} or --8<--"
                log.warning(f"{page.file.src_uri}: {name}() came too late to run: {advice}")

    on_page_markdown = CombinedEvent(_before_others, _after_others)

    def on_page_content(
        self, html: str, /, *, page: Page, config: MkDocsConfig, files: Files
    ) -> str:
        """Mend what Markdown makes of a macro's output inside a box."""
        return with_blocks_unwrapped(html) if page.file.src_uri in self._guide.rendered else html

    @event_priority(100)
    def on_post_page(self, output: str, /, *, page: Page, config: MkDocsConfig) -> str:
        """Finish the page, before any plugin minifies it."""
        output = neighbours.with_excerpts_relinked(output, page, self._files)
        name = page.file.src_uri
        address, is_english = Address(name, page.url), name in self._guide.english
        source = Source(address, page.meta, page.markdown or "", is_english)
        with _reported():
            return finished_page(output, source, self._site, self.settings, self._assets, config)

    @event_priority(_LAST)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        """Check and seal the site, after every other plugin has written its files."""
        self._depth -= 1
        if self._depth:
            return
        neighbours.mend_print_page(config, scripts(self._assets))
        sitemap = Path(config.site_dir, "sitemap.xml.gz")
        if sitemap.exists():
            sitemap.write_bytes(gzip.compress(gzip.decompress(sitemap.read_bytes()), mtime=0))
        with _reported():
            finish_site(Path(config.site_dir), self.settings, config.site_url)
        if self._server:
            follow(self._server, self._lab, self._began)
        if summary := self._lab.runner.meter.summary():
            logging.getLogger(__name__).info(summary)

    def on_build_error(self, *, error: Exception) -> None:
        """A preview's next build starts afresh."""
        self._depth = 0


def _add(files: Files, config: MkDocsConfig, extras: Mapping[str, bytes]) -> None:
    """A publisher's own file of the same name is kept."""
    for name, content in extras.items():
        if name not in files.src_uris:
            files.append(File.generated(config, name, content=content))


@contextmanager
def _reported() -> Iterator[None]:
    try:
        yield
    except CanfieldError as error:
        raise PluginError(str(error)) from error
