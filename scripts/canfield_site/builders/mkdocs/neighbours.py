"""What the plugin has to know of MkDocs' files, its themes and other plugins."""

import posixpath
import re
from collections.abc import Mapping, Sequence
from copy import copy
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from markdown import Markdown
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page
from mkdocs.utils.meta import get_data

from canfield_site.errors import BuildError
from canfield_site.files import not_utf8
from canfield_site.guide.pages import Neighbour
from canfield_site.guide.places import Address, Locate, relative_url
from canfield_site.guide.sources import Snippets

SNIPPETS = "pymdownx.snippets"


def plugin_from(config: MkDocsConfig, package: str) -> Any:
    """The plugin that comes from a package, whatever mkdocs.yml calls it. None if there is none."""
    plugins = config.plugins.values()
    return next((each for each in plugins if type(each).__module__.startswith(f"{package}.")), None)


def site_lang(config: MkDocsConfig) -> str:
    """The language being built. Material calls it `language`, and other themes `locale`."""
    if translations := plugin_from(config, "mkdocs_static_i18n"):
        return str(translations.current_language or translations.default_language)
    return theme_lang(config.theme)


def theme_lang(theme: Mapping[str, Any]) -> str:
    """The language that a theme's settings name."""
    return str(theme.get("language") or theme.get("locale") or "en")


def locator(files: Files) -> Locate:
    """Finds files as a link would, wherever other plugins have put them."""

    def locate(name: str) -> Address | None:
        file = files.get_file_from_path(name)
        return Address(file.src_uri, file.url.removeprefix("./")) if file else None

    return locate


def text_of(file: File) -> str:
    """A page's source."""
    try:
        return file.content_string
    except UnicodeError as error:
        raise BuildError(not_utf8(file.src_uri, error)) from None


def replace_text(file: File, text: str) -> None:
    """Give a page its finished text. It keeps its path, which other plugins read."""
    path = file.abs_src_path
    file.content_string = text
    file.abs_src_path = path
    if file.page and file.page.markdown is not None:  # A blog reads its posts early, and once.
        file.page.markdown, meta = get_data(text)
        file.page.meta.update({key: text for key, text in meta.items() if isinstance(text, str)})


def macros_plugin(config: MkDocsConfig) -> Any:
    """mkdocs-macros, unless it is absent or has been given delimiters that cannot meet ours."""
    plugin = plugin_from(config, "mkdocs_macros")
    return plugin if plugin and any(same_delimiters(plugin)) else None


def same_delimiters(plugin: Any) -> tuple[bool, bool]:
    """Whether it writes values, and whether statements, as we do."""
    return plugin.env.variable_start_string == "{{", plugin.env.block_start_string == "{%"


def as_neighbour(plugin: Any, files: Files, config: MkDocsConfig) -> Neighbour:
    """What mkdocs-macros would give each page, once there is a navigation."""

    def names_for(name: str) -> dict[str, Any]:
        page = files.src_uris[name].page
        if page and page.markdown is None:
            page.read_source(config)
        plugin._page, plugin.variables["page"] = page, copy(page)  # For their `env.page`.
        return {**plugin.env.globals, **plugin.variables, **(page.meta if page else {})}

    return Neighbour(names_for, plugin.env)


def snippets_of(options: Mapping[str, Any]) -> Snippets:
    """Expands one directive as the extension will, given its settings."""
    configs = {SNIPPETS: {**options, "auto_append": [], "check_paths": False}}
    reader = Markdown(extensions=[SNIPPETS], extension_configs=configs).preprocessors["snippet"]

    def expand(directive: str) -> str:
        try:
            return "\n".join(reader.run(directive.split("\n")))
        except UnicodeError as error:
            name = " ".join(re.sub(r"-+8<-+|[\"']", "", directive).split())
            raise BuildError(not_utf8(f"the snippet {name}", error)) from None

    return expand


def with_excerpts_relinked(html: str, page: Page, files: Files) -> str:
    """A blog shows the start of a post at other addresses, and mends only Markdown's links.

    So a link that leads to no page from here, and to one from a post, is made to lead there.
    """
    if not (posts := [each.file.url for each in getattr(page, "posts", None) or ()]):
        return html
    pages = {posixpath.normpath(file.url): file.url for file in files.documentation_pages()}

    def mended(link: str) -> str:
        path = urlsplit(link).path if link.startswith(".") else ""
        ends = (posixpath.join(posixpath.dirname(start), path) for start in [page.url, *posts])
        there = next(filter(None, (pages.get(posixpath.normpath(end)) for end in ends)), None)
        return relative_url(page.url, there) + link.removeprefix(path) if path and there else link

    links = r'( (?:href|play|tips|lessons)=")([^"]*)'
    return re.sub(links, lambda found: found[1] + " ".join(map(mended, found[2].split(" "))), html)


def mend_print_page(config: MkDocsConfig, scripts: Sequence[str]) -> None:
    """print-site joins the pages behind other plugins' backs. On paper, a game is its diagram."""
    page = getattr(plugin_from(config, "mkdocs_print_site_plugin"), "print_page", None)
    if page and (file := Path(page.file.abs_dest_path)).is_file():
        game = r"<canfield-game\b[^>]*><p[^>]*>[^<]*</p><noscript[^>]*>(.*?)<p>[^<]*</p></noscript>"
        html = re.sub(rf"(?s){game}</canfield-game>", r"\1", file.read_text(encoding="utf-8"))
        links = (relative_url(page.url, script) for script in scripts)
        head = "".join(f'<script type="module" src="{link}"></script>' for link in links)
        file.write_text(html.replace("</head>", f"{head}</head>", 1), encoding="utf-8")
