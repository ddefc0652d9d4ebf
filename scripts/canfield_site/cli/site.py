"""The commands that make sites. They import MkDocs late, so that the others start quickly."""

import os
import sys
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Annotated

import typer

from canfield_site.cli.options import ConfigOption, JobsOption, SchedulerOption
from canfield_site.project import CONFIG, local_settings, settings_in
from canfield_site.settings import Profile

ProfileOption = Annotated[Profile | None, typer.Option(help="Sample sizes. quick by default.")]
Folder = Annotated[Path, typer.Argument(metavar="DIR")]


def build(
    profile: ProfileOption = None,
    site_dir: Annotated[Path | None, typer.Option(help="Where to put it. site by default.")] = None,
    jobs: JobsOption = None,
    scheduler: SchedulerOption = None,
    config_file: ConfigOption = CONFIG,
) -> None:
    """Simulate, write the statistics into the guide, and build the site."""
    overrides = {"profile": profile, "jobs": jobs, "scheduler": scheduler}
    site = _builder(config_file).build_site(config_file, site_dir, **overrides)
    print(f"The site is in {site}", file=sys.stderr)


def serve(
    address: Annotated[str, typer.Option(help="Where to listen.")] = "127.0.0.1:8000",
    profile: ProfileOption = None,
    jobs: JobsOption = None,
    config_file: ConfigOption = CONFIG,
) -> None:
    """Preview the site, and rebuild it as the pages change."""
    # Each rebuild reads the settings afresh, and these outrank the file.
    given = {"CANFIELD_PROFILE": profile, "CANFIELD_JOBS": jobs}
    os.environ.update({name: str(value) for name, value in given.items() if value})
    _builder(config_file).serve_site(config_file, address)


def _builder(config_file: Path) -> ModuleType:
    return import_module(f"canfield_site.builders.{settings_in(config_file).builder}.build")


def new(folder: Folder) -> None:
    """Start a guide of your own."""
    from canfield_site.starter.new import new_guide

    new_guide(folder)
    print(f"Your guide is in {folder}. Go there and run: canfield build", file=sys.stderr)


def upgrade(
    folder: Annotated[Path, typer.Argument(metavar="[DIR]", help="The guide.")] = Path(),
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only report.")] = False,
) -> None:
    """Merge this release's pages, theme and configuration into your guide."""
    from canfield_site.starter.new import requirement, starter_files
    from canfield_site.starter.upgrade import TO_TRANSLATE, upgrade_guide

    changes, done = upgrade_guide(folder, starter_files(), dry_run), "would be " * dry_run
    words = {
        "merged": f"{done}merged with your edits",
        "conflict": f"{done}merged, with a CONFLICT for you to resolve at each <<<<<<<",
        "deleted": f"{done}deleted, as nothing uses it now",
        "absent": "left out, as you have removed it",
        "repointed": f"{done}given a copy of an earlier partial, as it uses what ours has lost",
        "link": "left alone, as it is a link or a folder",
        "English": f"your translation is kept. The English has changed: see {TO_TRANSLATE}",
    }
    lines = [f"{name}: {words.get(outcome, done + outcome)}" for name, outcome, _ in changes]
    print("\n".join(lines) or "The guide is up to date.")
    pins = folder / "requirements.txt"
    if lines and pins.exists() and requirement().strip().encode() not in pins.read_bytes():
        print(
            f"The new pages need this canfield. In requirements.txt, put: {requirement().strip()}"
        )


def game(
    folder: Folder,
    config_file: Annotated[
        Path | None, typer.Option("--config-file", "-f", help="A guide whose settings to use.")
    ] = None,
) -> None:
    """Write the game alone, for any site."""
    from canfield_site.builders.game_alone import write_game_alone

    settings = settings_in(config_file) if config_file else local_settings()
    write_game_alone(folder, settings, (config_file or CONFIG).resolve().parent)
    print(f"The game is in {folder}. Its index.html shows how to embed it.", file=sys.stderr)


def export(
    folder: Folder,
    profile: ProfileOption = None,
    jobs: JobsOption = None,
    scheduler: SchedulerOption = None,
    config_file: ConfigOption = CONFIG,
) -> None:
    """Write the guide as plain Markdown, assets and a configuration."""
    from canfield_site.builders.export import export_guide

    export_guide(config_file, folder, profile=profile, jobs=jobs, scheduler=scheduler)
    print(f"The export is in {folder}", file=sys.stderr)


def changes(before: Path, after: Path) -> None:
    """Summarise the figures that moved between two sites' data/results.json."""
    from canfield_site.figures.changes import read_figures, summary

    print(summary(read_figures(before), read_figures(after)), end="")
