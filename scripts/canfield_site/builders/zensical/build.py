"""Has Zensical convert the plain guide to HTML, which is then finished as MkDocs' is."""

import logging
import re
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from mkdocs.livereload import LiveReloadServer

from canfield import CanfieldError
from canfield_site.builders.additions import app_files
from canfield_site.builders.following import follow
from canfield_site.builders.plain import PlainGuide, plain_guide
from canfield_site.builders.staging import replacing
from canfield_site.errors import BuildError
from canfield_site.files import write_file
from canfield_site.finish.page import Source, finished_page
from canfield_site.finish.site import finish_site
from canfield_site.guide.indents import with_blocks_unwrapped
from canfield_site.guide.pages import front_matter
from canfield_site.guide.structured import FRONT_MATTER
from canfield_site.project import read_config, settings_in
from canfield_site.settings import Settings

log = logging.getLogger(__name__)

_SKIP_TARGET = re.compile(r'(<article[^>]*>)\s*(<a id="__skip"[^>]*></a>)')
"""It is moved out of the article, whose first element decides the page's layout."""


def build_site(config_file: Path, site_dir: Path | None = None, **overrides: Any) -> Path:
    """Build the guide strictly, and say where it is. `overrides` replace the plugin's settings."""
    config, settings = read_config(config_file), settings_in(config_file, **overrides)
    site = site_dir or config_file.parent / str(config.get("site_dir", "site"))
    with replacing(site) as draft:
        _build(config_file.resolve().parent, config, settings, draft, "--strict")
    return site


def serve_site(config_file: Path, address: str) -> None:
    """Preview the guide until Ctrl-C, building it again as its files change."""
    config, folder = read_config(config_file), config_file.resolve().parent
    host, _, port = address.rpartition(":")
    if not port.isdecimal() or int(port) > 65_535:
        raise BuildError(f"{address} is not an address: write it like 127.0.0.1:8000")

    def build() -> None:
        began, now = time.time(), read_config(config_file) | {"site_url": server.url}
        with replacing(root) as draft:
            plain = _build(folder, now, settings_in(config_file).for_a_preview(), draft)
        follow(server, plain.lab, began)

    def rebuild() -> None:
        try:
            build()
        except CanfieldError as error:
            log.error("%s", error)

    logging.getLogger("mkdocs").setLevel(logging.INFO)
    with tempfile.TemporaryDirectory() as scratch:
        root, mount = Path(scratch, "site"), urlsplit(config.get("site_url") or "/").path
        server = LiveReloadServer(rebuild, host.strip("[]"), int(port), str(root), mount)
        build()
        theme = config["theme"] if isinstance(config.get("theme"), dict) else {}
        named = [config_file.name, config.get("docs_dir", "docs"), theme.get("custom_dir")]
        for name in filter(None, [*named, *config.get("watch", [])]):
            server.watch(str(folder / name))
        with suppress(KeyboardInterrupt):
            server.serve()
        server.shutdown()


def _build(
    folder: Path, config: dict[str, Any], settings: Settings, site: Path, *flags: str
) -> PlainGuide:
    if not find_spec("zensical"):
        raise BuildError("builder: zensical needs Zensical: install this package with [zensical]")
    plain = plain_guide(folder, config, settings)
    if isinstance(theme := plain.config.get("theme"), dict):
        theme.setdefault("variant", "classic")  # Material's look, which a guide's styles expect.
    added = app_files(settings, plain.site.docs, plain.site.locate, config)
    with tempfile.TemporaryDirectory() as scratch:
        files = {f"docs/{name}": content for name, content in added.items()} | plain.all_files()
        for name, content in files.items():
            write_file(Path(scratch, name), content)
        command = [sys.executable, "-m", "zensical", "build", "-f", f"{scratch}/mkdocs.yml", *flags]
        ran = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")
        said = re.sub(r"\x1b\[[\d;]*m|Build (started|finished).*", "", ran.stdout + ran.stderr)
        if ran.returncode or "Warning" in said:
            log.warning("%s", said.strip())
        if ran.returncode:
            raise BuildError("Zensical could not build the guide, for the reason above")
        shutil.copytree(Path(scratch, "site"), site, dirs_exist_ok=True)
    _finish_pages(plain, settings, site)
    finish_site(site, settings, config.get("site_url"))
    if summary := plain.lab.runner.meter.summary():
        log.info("%s", summary)
    return plain


def _finish_pages(plain: PlainGuide, settings: Settings, site: Path) -> None:
    for name in (name.removeprefix("docs/") for name in plain.files if name.endswith(".md")):
        address = plain.site.locate(name)
        file = address and site / re.sub(r"(^|/)$", r"\1index.html", address.url)
        if address and file and file.is_file():
            text = plain.files[f"docs/{name}"].decode("utf-8-sig")
            body, is_english = FRONT_MATTER.sub("", text), name in plain.guide.english
            page = Source(address, front_matter(text), body, is_english)
            html = with_blocks_unwrapped(file.read_text(encoding="utf-8"))
            html = _SKIP_TARGET.sub(r"\2\1", html)
            html = finished_page(html, page, plain.site, settings, plain.assets, plain.config)
            file.write_text(html, encoding="utf-8")
