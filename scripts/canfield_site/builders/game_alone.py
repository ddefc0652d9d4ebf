"""Writes the game with no guide around it."""

from pathlib import Path

from canfield_site.builders.additions import site_game
from canfield_site.builders.shared_folder import update_folder
from canfield_site.lab.lab import open_lab
from canfield_site.paths import PACKAGE
from canfield_site.settings import Settings

_RECORD = ".canfield-game"


def write_game_alone(target: Path, settings: Settings, folder: Path) -> None:
    """The game's folder, with a page that plays it. `folder` is where the settings' paths start."""
    page = (PACKAGE / "builders" / "game_alone.html").read_bytes()
    with open_lab(settings, folder) as lab:
        files = {**site_game(lab), "index.html": page}
    update_folder(target, _RECORD, files, to_edit=["index.html"])
