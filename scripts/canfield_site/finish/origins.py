"""Finds anything in a built site that would be loaded from another origin."""

import re
from collections.abc import Iterator, Mapping, Sequence
from fnmatch import fnmatch
from pathlib import Path
from urllib.parse import urlsplit

from canfield_site.errors import BuildError
from canfield_site.files import files_in
from canfield_site.finish.html import Tag

_FOREIGN = r"""((?:https?:|wss?:)?//[^\s"'`)]+)"""
_IN_CSS = re.compile(rf"""(?:url\(|@import|image-set\()\s*["']?\s*{_FOREIGN}""", re.IGNORECASE)
_CALLS = r"(?:import|importScripts|fetch|Worker|WebSocket|EventSource|sendBeacon|Audio)\s*\("
_IN_SCRIPT = re.compile(
    rf"""(?:{_CALLS}|from|import|\.src\s*=|\.open\(\s*["']\w+["']\s*,)\s*["'`]{_FOREIGN}"""
)
_LOADING = ("src", "srcset", "imagesrcset", "poster", "data", "background", "ping")
_MERE_LINKS = {"alternate", "author", "canonical", "help", "license", "me", "next", "prev"}


def check_origins(
    site: Path, pages: Mapping[str, list[Tag]], site_url: str | None, allowed: Sequence[str] = ()
) -> None:
    """Fail on the first foreign address. `pages` has the tags of each HTML and SVG file.

    An address that a script puts together cannot be seen here; the CSP blocks those.
    """
    own = urlsplit(site_url or "").netloc
    for name, path in files_in(site).items():
        if name in pages:
            addresses = [address for tag in pages[name] for address in _loaded_by(tag)]
        elif pattern := {".css": _IN_CSS, ".js": _IN_SCRIPT, ".mjs": _IN_SCRIPT}.get(path.suffix):
            addresses = pattern.findall(path.read_text(encoding="utf-8", errors="replace"))
        else:
            continue
        for address in addresses:
            scheme, host, *_ = urlsplit(address, "https")
            origin = f"{scheme}://{host}".lower()
            if not (own and host == own) and not any(
                fnmatch(origin, a.rstrip("/")) for a in allowed
            ):
                raise BuildError(
                    f"{name} would load {address} from another origin: "
                    f"copy it into the docs folder, or list https://{host} under allowed_origins"
                )


def _loaded_by(tag: Tag) -> Iterator[str]:
    attributes = tag.attributes
    loading = list(_LOADING)
    relations = set(attributes.get("rel", "").split())
    if tag.name not in ("a", "area") and not (relations and relations <= _MERE_LINKS):
        loading += ["href", "xlink:href"]
    for name in attributes.keys() & loading:
        if not attributes[name].startswith("data:"):
            yield from re.findall(rf"(?:^|[\s,]){_FOREIGN}", attributes[name], re.IGNORECASE)
    yield from _IN_CSS.findall(attributes.get("style", ""))
    if tag.text:
        yield from (_IN_CSS if tag.name == "style" else _IN_SCRIPT).findall(tag.text)
    # Material's script fetches these when it meets the markup.
    if attributes.get("data-md-component") == "source":
        yield "https://api.github.com/ (the theme's repository facts)"
    if "mermaid" in attributes.get("class", "").split():
        yield "https://unpkg.com/ (the theme's Mermaid diagrams)"
