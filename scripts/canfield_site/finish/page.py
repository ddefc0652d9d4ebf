"""What is done to each built page, whichever builder made it."""

import html
import re
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from canfield_site.errors import BuildError
from canfield_site.figures.escaping import as_entities
from canfield_site.finish.offline import MANIFEST
from canfield_site.game.files import BOARD, ENTRIES, FOLDER, app_folder
from canfield_site.guide.macros.context import markup
from canfield_site.guide.pages import Site, image_of
from canfield_site.guide.places import Address, relative_url
from canfield_site.settings import Settings

_OPENS_WITH_A_GAME = re.compile(r"\s*(<div\b[^>]*>\s*)?<canfield-game\b")
"""Such a page asks for the board's files itself. On any other, they would delay its text."""
_SITE_TEXTS = ("site_description", "site_author", "site_name")
NO_SVG_PREVIEW = "is an SVG, which no preview of a link shows: use a PNG or a JPEG"


class Source(NamedTuple):
    """What a page was built from."""

    address: Address
    meta: Mapping[str, Any]
    markdown: str
    is_still_english: bool


def is_svg(name: object) -> bool:
    """Whether a setting names an SVG file."""
    return str(name).lower().endswith(".svg")


def scripts(assets: Iterable[str]) -> list[str]:
    """The ES modules that every page links."""
    return [f"{app_folder(assets)}/{name}" for name in ENTRIES]


def finished_page(
    output: str,
    page: Source,
    site: Site,
    settings: Settings,
    assets: Iterable[str],
    config: Mapping[str, Any],
) -> str:
    """The page with our part of its head, and marked with its language."""
    # Themes put these texts into attributes as they are, where a quote would end them.
    texts = [page.meta.get("description"), page.meta.get("author"), *map(config.get, _SITE_TEXTS)]
    for text in (text for text in map(str, texts) if '"' in text):
        output = output.replace(f'="{text}"', '="{}"'.format(text.replace('"', "&quot;")))
    lang = page.meta.get("lang")
    if page.is_still_english and "<article" in output:
        output = output.replace("<article", '<article lang="en" dir="ltr"', 1)
    elif page.is_still_english or isinstance(lang, str):
        code = html.escape(lang or "en")
        output = re.sub(r'(<html[^>]* lang=")[^"]*', lambda found: found[1] + code, output, count=1)
    return _with_head(output, page, site, settings, assets)


def _with_head(
    output: str, page: Source, site: Site, settings: Settings, assets: Iterable[str]
) -> str:
    """Link the modules here, as not every theme knows how to."""
    here = page.address.url
    modules = scripts(assets) + [f"{FOLDER}/offline.js"] * settings.offline
    preloads = BOARD if _OPENS_WITH_A_GAME.match(page.markdown) else ()
    icon = site.locate(settings.icon) if settings.icon else None
    # Another plugin may draw previews, and `image` may mean something else on a page not ours.
    own = page.meta.get("image") if "schema" in page.meta or settings.preview else None
    preview = None if 'property="og:image"' in output else own or settings.preview
    if is_svg(preview):
        raise BuildError(f"{page.address.name}: its image {preview} {NO_SVG_PREVIEW}")
    # An iPhone takes no SVG. A site that is no app, and has no icon of its own, is not given ours.
    is_bitmap = icon and not is_svg(icon.url)
    touch_icon = icon.url if icon and is_bitmap else settings.offline and f"{FOLDER}/icon-180.png"
    head = markup(
        "head.html",
        structured_data=page.meta.get("structured_data"),
        scripts=[relative_url(here, module) for module in modules],
        preloads=[relative_url(here, f"{app_folder(assets)}/{name}") for name in preloads],
        manifest=settings.offline and relative_url(here, MANIFEST),
        icon=icon and relative_url(here, icon.url),
        touch_icon=touch_icon and relative_url(here, touch_icon),
        theme_colour=settings.app.theme_colour,
        preview=image_of(site, page.address.name, preview),
    )
    if preview:
        output = re.sub(r'<meta name="twitter:card"[^>]*>', "", output)
    return output.replace("</head>", f"{as_entities(head)}</head>", 1)
