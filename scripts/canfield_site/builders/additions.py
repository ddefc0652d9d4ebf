"""Everything that this package adds to a docs folder, ready for any site generator."""

import html
import mimetypes
import subprocess
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from canfield import __version__
from canfield.words import Language, Message
from canfield_site.errors import BuildError
from canfield_site.files import digest, files_in
from canfield_site.finish.offline import MANIFEST, manifest, retiring_worker
from canfield_site.finish.page import NO_SVG_PREVIEW, is_svg
from canfield_site.game.files import FOLDER, Edition, app_folder, game_files
from canfield_site.guide.places import Locate, find_page
from canfield_site.lab.lab import Lab
from canfield_site.paths import PACKAGE
from canfield_site.settings import Settings

EXTENSIONS = ("attr_list", "md_in_html", "tables")
"""The Markdown extensions that the macros rely on."""


def site_game(lab: Lab) -> dict[str, bytes]:
    """The game's folder, with the guide's rule sets, titles, menu, languages and tips."""
    settings = lab.settings
    titles = {name: settings.title_id(name) for name in settings.titles}
    edition = Edition(lab.catalogues, titles, settings.menu, lab.roster.own_tips())
    return game_files(lab.rule_sets, settings.runtime and lab.folder / settings.runtime, edition)


def assets(lab: Lab) -> dict[str, bytes]:
    """The game and the styles. Ask for them before any study runs, as they fail soonest."""
    game = site_game(lab) | {
        name: path.read_bytes() for name, path in files_in(PACKAGE / "finish" / "static").items()
    }
    sheets = files_in(PACKAGE / "guide" / "styles").values()
    game["guide.css"] = b"\n".join(map(Path.read_bytes, sheets))
    return {f"{FOLDER}/{name}": game[name] for name in game}


def styles(files: Mapping[str, bytes]) -> list[str]:
    """The stylesheets that every page links, at addresses that change with their content."""
    own = f"{FOLDER}/guide.css"
    return [f"{app_folder(files)}/canfield.css", f"{own}?{digest([files[own]])[:10]}"]


def app_files(
    settings: Settings, docs: Path, locate: Locate, config: Mapping[str, Any]
) -> dict[str, bytes]:
    """The manifest of a site that can be installed; or else what frees an earlier one's readers."""
    file = picture(settings, "icon", docs)
    picture(settings, "preview", docs)
    if not settings.offline:
        return retiring_worker()
    play, icon = find_page(settings, locate, "play"), locate(settings.icon or "")
    own, start = (icon.url, file) if icon and file else None, play.url if play else ""
    name, description = config.get("site_name", ""), config.get("site_description")
    return {MANIFEST: manifest(name, description, start, settings.app, own)}


def picture(settings: Settings, setting: str, docs: Path) -> Path | None:
    """The file that `icon` or `preview` names, if it is set."""
    if (name := getattr(settings, setting)) is None:
        return None
    if not (docs / name).is_file() or not (docs / name).resolve().is_relative_to(docs.resolve()):
        raise BuildError(f"canfield setting {setting}: there is no {name} in {docs.name}/")
    if not (mimetypes.guess_type(name)[0] or "").startswith("image/") and name[-5:] != ".webp":
        raise BuildError(f"canfield setting {setting}: {name} is not an image")
    if setting == "preview" and is_svg(name):
        raise BuildError(f"canfield setting preview: {name} {NO_SVG_PREVIEW}")
    return docs / str(name)


def footer(notice: str | None, settings: Settings, folder: Path, language: Language) -> str:
    """The copyright notice, and the guide's version: the setting, or else its git tag or commit."""
    own = settings.version or _git(folder, "describe", "--tags", "--always", "--dirty")
    generator = f"canfield {__version__}"
    message_id = "guide.built.from" if own else "guide.built"
    built = language.say(Message(message_id, version=html.escape(own or ""), generator=generator))
    return f"{notice} · {built}" if notice else built


def commit_date(folder: Path) -> str | None:
    """The day of the guide's last commit, so that the day of a build changes nothing."""
    return _git(folder, "log", "-1", "--format=%cs")


def _git(folder: Path, *arguments: str) -> str | None:
    try:
        ran = subprocess.run(["git", *arguments], cwd=folder, capture_output=True, text=True)
    except OSError:
        return None
    return ran.stdout.strip() or None
