"""Replaces a folder of ours only when its successor is whole."""

import logging
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from canfield_site.errors import BuildError
from canfield_site.files import digest

log = logging.getLogger(__name__)

SITE_MARK = ".canfield-site"
"""A file by which a later build knows that the folder may be replaced."""


def check_replaceable(folder: Path, *marks: str) -> None:
    """Refuse a folder that has files in it, unless one is a mark. Hidden files are always kept."""
    if folder.exists() and not folder.is_dir():
        raise BuildError(f"{folder} is a file: name a folder")
    names = [path.name for path in folder.glob("*")]
    if any(not name.startswith(".") for name in names) and not set(marks) & set(names):
        raise BuildError(
            f"{folder} holds files that canfield did not put there: "
            "name a new folder, or empty this one yourself"
        )


@contextmanager
def replacing(folder: Path) -> Iterator[Path]:
    """An empty draft that takes the folder's place if the block ends well. Others wait for it."""
    folder = folder.resolve()
    with turn_at(folder):
        check_replaceable(folder, SITE_MARK)
        workplace = folder.with_name(f".{folder.name}-building")
        draft, previous = workplace / "draft", workplace / "previous"
        if previous.exists() and not folder.exists():  # Killed between the two renames.
            previous.rename(folder)
        shutil.rmtree(workplace, ignore_errors=True)
        draft.mkdir(parents=True)
        try:
            yield draft
            (draft / SITE_MARK).touch()
            _swap(draft, folder, previous)
        finally:
            if folder.exists() or not previous.exists():
                shutil.rmtree(workplace, ignore_errors=True)


def _swap(draft: Path, folder: Path, previous: Path) -> None:
    if os.path.ismount(folder) or folder == Path.cwd():  # It has to stay where it is.
        for old in folder.glob("[!.]*"):
            shutil.move(old, previous.with_name(f"previous-{old.name}"))
        shutil.copytree(draft, folder, dirs_exist_ok=True)
        return
    for hidden in folder.glob(".*"):
        if hidden.is_dir():
            shutil.copytree(hidden, draft / hidden.name, symlinks=True, dirs_exist_ok=True)
        elif not (draft / hidden.name).exists():
            shutil.copy2(hidden, draft)
    if folder.exists():
        folder.rename(previous)
    draft.rename(folder)


@contextmanager
def turn_at(folder: Path) -> Iterator[None]:
    """Wait until no other command is writing the folder."""
    lock = FileLock(Path(tempfile.gettempdir(), f"canfield-{digest([str(folder)])}.lock"))
    try:
        held = lock.acquire(timeout=0)
    except Timeout:
        log.info("Waiting for another build of %s", folder)
        held = lock.acquire()
    with held:
        yield
