"""The service worker and the manifest that let the site be installed and work with no network."""

import fnmatch
import json
import re
from pathlib import Path

from canfield_site.files import digest, files_in
from canfield_site.finish.csp import sha256
from canfield_site.game.files import FOLDER
from canfield_site.languages import best_fit
from canfield_site.paths import PACKAGE
from canfield_site.settings import App

MANIFEST = "manifest.webmanifest"
_WORKER = "sw.js"
_NOT_KEPT = ("*.map", "*.gz", ".*", "*/.*", "CNAME", "*/lunr/*", "data/*", _WORKER)
_FOR_THE_HOST = ("_headers", "_redirects", "404.html", "web.config")
_FELT = "#17603f"
_ICONS = [
    (f"{FOLDER}/{name}", PACKAGE / "finish" / "static" / name)
    for name in ("icon-192.png", "icon-512.png", "icon.svg")
]


def manifest(
    name: str, description: str | None, start: str, app: App, icon: tuple[str, Path] | None
) -> bytes:
    """The web app manifest. `start` is the page to open, from the top of the site.

    It has no `id`, which would be read from the host's root. The app is then known by `start`.
    A publisher's `icon` is its address and its file.
    """
    fields = {
        "name": app.name or name,
        **({"short_name": app.short_name} if app.short_name else {}),
        "description": description or name,
        "start_url": f"./{start}",
        "scope": "./",
        "display": "standalone",
        "background_color": app.background_colour or app.theme_colour or _FELT,
        "theme_color": app.theme_colour or _FELT,
        "icons": [_icon(*each) for each in ([icon] if icon else _ICONS)],
    }
    return json.dumps(fields, indent=1).encode()


def _icon(address: str, file: Path) -> dict[str, str]:
    if file.suffix.lower() == ".svg":
        return {"src": address, "sizes": "any", "type": "image/svg+xml"}
    from PIL import Image

    with Image.open(file) as image:
        kind = image.get_format_mimetype() or ""
        return {"src": address, "sizes": f"{image.width}x{image.height}", "type": kind}


def retiring_worker() -> dict[str, bytes]:
    """For a site that is not offline: the file that frees readers of an earlier worker."""
    return {_WORKER: (PACKAGE / "finish" / "retiring-sw.js").read_bytes()}


def write_service_worker(site: Path) -> None:
    """Write the worker with this release's files and their hashes. No file may change later."""
    unwanted = (*_NOT_KEPT, *_FOR_THE_HOST, *_unused_catalogues(site))
    files = {
        name: sha256(path.read_bytes())
        for name, path in files_in(site).items()
        if not any(fnmatch.fnmatch(name, pattern) for pattern in unwanted)
    }
    release = {
        "id": digest([*files, *files.values()]),
        "runtime": f"{FOLDER}/runtime/",
        "files": files,
    }
    source = (PACKAGE / "finish" / _WORKER).read_text(encoding="utf-8")
    (site / _WORKER).write_text(
        f"self.release = {json.dumps(release)};\n{source}", encoding="utf-8"
    )


def _unused_catalogues(site: Path) -> list[str]:
    """Those of languages that no page is in, which no reader should have to download."""
    files = {path.stem: path for path in site.glob(f"{FOLDER}/*/words/*.js")}
    pages = (page.read_bytes() for page in site.rglob("*.html"))
    langs = {lang for page in pages for lang in re.findall(rb" lang=[\"']?([\w-]+)", page)}
    used = {best_fit(lang.decode(), files) for lang in langs} or {"en"}
    return [files[code].relative_to(site).as_posix() for code in files.keys() - used]
