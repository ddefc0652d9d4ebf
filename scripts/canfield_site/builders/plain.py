"""The guide as plain Markdown, assets and a configuration that needs no plugin of ours."""

from pathlib import Path
from typing import Any, NamedTuple

import yaml

from canfield_site.builders.additions import EXTENSIONS, assets, footer, styles
from canfield_site.builders.mkdocs.neighbours import SNIPPETS, snippets_of, theme_lang
from canfield_site.errors import BuildError
from canfield_site.files import files_in
from canfield_site.finish.offline import retiring_worker
from canfield_site.guide.pages import Guide, Site, pages_in, render_pages
from canfield_site.guide.places import as_mkdocs_would
from canfield_site.lab.lab import Lab, open_lab
from canfield_site.settings import Settings


class PlainGuide(NamedTuple):
    """`files` are named from the top of the guide, and `assets` from the top of its docs."""

    config: dict[str, Any]
    files: dict[str, bytes]
    assets: dict[str, bytes]
    site: Site
    guide: Guide
    lab: Lab

    def all_files(self) -> dict[str, bytes]:
        """With mkdocs.yml."""
        text = yaml.dump(self.config, sort_keys=False, allow_unicode=True)
        return self.files | {"mkdocs.yml": text.encode()}


def plain_guide(folder: Path, config: dict[str, Any], settings: Settings) -> PlainGuide:
    """Run the studies, and render the pages."""
    docs = _folder(folder / config.get("docs_dir", "docs"))
    with open_lab(settings, folder) as lab:
        added, site = assets(lab), _site(config, docs)
        guide = render_pages(lab, site, pages_in(docs))
    sources = {name: each for name, each in _read(docs).items() if not Path(name).match("_*.md")}
    pages = {name: text.encode() for name, text in guide.pages.items()}
    in_docs = retiring_worker() | added | guide.extras | sources | pages
    files = {f"docs/{name}": content for name, content in in_docs.items()}
    plain = _without_plugin(config, added)
    plain["copyright"] = footer(config.get("copyright"), settings, folder, lab.language(site.lang))
    if isinstance(theme := config.get("theme"), dict) and theme.get("custom_dir"):
        overrides = _read(_folder(folder / theme["custom_dir"]))
        files |= {f"overrides/{name}": content for name, content in overrides.items()}
        plain["theme"] = theme | {"custom_dir": "overrides"}
    return PlainGuide(plain, files, added, site, guide, lab)


def _folder(path: Path) -> Path:
    if not path.is_dir():
        raise BuildError(f"there is no folder {path}")
    return path


def _read(folder: Path) -> dict[str, bytes]:
    return {name: path.read_bytes() for name, path in files_in(folder, follow_links=True).items()}


def _site(config: dict[str, Any], docs: Path) -> Site:
    theme, snippets = config.get("theme"), None
    for extension in config.get("markdown_extensions", []):
        if SNIPPETS in (named := {extension: None} if isinstance(extension, str) else extension):
            snippets = snippets_of(named[SNIPPETS] or {})
    locate = as_mkdocs_would(files_in(docs), config.get("use_directory_urls", True))
    lang = theme_lang(theme if isinstance(theme, dict) else {})
    return Site(docs, locate, lang, config.get("site_url") or "", snippets)


def _without_plugin(config: dict[str, Any], files: dict[str, bytes]) -> dict[str, Any]:
    extensions = config.get("markdown_extensions", [])
    named = {name for item in extensions for name in ([item] if isinstance(item, str) else item)}
    plain = {
        **config,
        "plugins": [{name: own} for name, own in config["plugins"].items() if name != "canfield"],
        "markdown_extensions": [*extensions, *(name for name in EXTENSIONS if name not in named)],
        "extra_css": [*styles(files), *config.get("extra_css", [])],
    }
    dropped = ("docs_dir", "site_dir", "watch")
    return {key: value for key, value in plain.items() if key not in dropped and value is not None}
