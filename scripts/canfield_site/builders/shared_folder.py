"""Updates our files in a folder where its owner may add and edit files too."""

import logging
import os
from collections.abc import Collection, Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path

from canfield_site.builders.staging import check_replaceable, turn_at
from canfield_site.files import write_file
from canfield_site.record import in_the_way, is_ours, mark, own_content, read_record, write_record

log = logging.getLogger(__name__)


def update_folder(
    folder: Path, record: str, files: Mapping[str, bytes], to_edit: Collection[str] = ()
) -> None:
    """Write what has changed, and remove what we wrote before and no longer need.

    Anything of theirs that has to give way is moved aside. Those `to_edit` never give way.
    """
    folder = folder.resolve()
    with turn_at(folder):
        check_replaceable(folder, record)
        was = read_record(folder / record) if (folder / record).exists() else {}
        marks = {name: mark(content) for name, content in files.items()}
        changed = [name for name in files if own_content(folder, name) != files[name]]
        for name in changed[:]:
            is_edited = (folder / name).is_file() and not is_ours(folder, name, was)
            if is_edited and (name in to_edit or was.get(name) == marks[name]):
                log.warning("%s: kept, as you have edited it. Delete it to get ours.", name)
                changed.remove(name)
        if not was and any(folder.glob("[!.]*")):
            log.warning("%s has no list of what canfield wrote, so nothing is removed", folder)
        write_record(folder / record, was)  # So that an interrupted first run can be repeated.
        places = (folder / f".canfield-kept-{number}" for number in count(1))
        aside = next(place for place in places if not os.path.lexists(place))
        # Deepest first: the files at the top name the others, and so switch a reader over last.
        for name in sorted(changed, key=lambda name: -name.count("/")):
            if (theirs := in_the_way(folder, name)) and not is_ours(folder, name, was):
                kept = aside / theirs.relative_to(folder)
                kept.parent.mkdir(parents=True, exist_ok=True)
                theirs.rename(kept)
                log.warning("%s: replaced. What was there is kept as %s", name, kept)
            write_file(folder / name, files[name])
        _remove(folder, {name: was[name] for name in was if name not in files}, files)
        write_record(folder / record, marks)


def _remove(folder: Path, old: Mapping[str, str], current: Collection[str]) -> None:
    # Where case does not count, a renamed file's old name is still its name.
    renamed = {name.lower(): folder / name for name in current}
    for name in old:
        if not is_ours(folder, name, old):
            if own_content(folder, name) is not None:
                log.warning("%s: no longer needed, but kept, as you have edited it", name)
        elif not (name.lower() in renamed and renamed[name.lower()].samefile(folder / name)):
            (folder / name).unlink()
            with suppress(OSError):  # It stops at the first folder that is not empty.
                os.removedirs((folder / name).parent)
