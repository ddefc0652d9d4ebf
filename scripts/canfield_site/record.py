"""The record of the files that we wrote into someone's folder, by which theirs are told apart."""

import json
import os
from collections.abc import Mapping
from pathlib import Path

from canfield_site.errors import BuildError
from canfield_site.files import digest, write_file

_VERSION = 1


def mark(content: bytes) -> str:
    """The same whatever line endings git has given the file."""
    return digest([content.replace(b"\r\n", b"\n")])


def own_content(folder: Path, name: str) -> bytes | None:
    """What a plain file inside the folder holds. One that is reached by a link or `..` is not."""
    folder = folder.resolve()
    path = folder / name
    is_inside = path.is_relative_to(folder) and path.is_file() and path.resolve() == path
    return path.read_bytes() if is_inside else None


def is_ours(folder: Path, name: str, marks: Mapping[str, str]) -> bool:
    """Whether the file is there, and still as we wrote it."""
    return (content := own_content(folder, name)) is not None and mark(content) == marks.get(name)


def in_the_way(folder: Path, name: str) -> Path | None:
    """What is there under this name, or the link or file that stands where a folder is needed."""
    for part in reversed(Path(name).parents[:-1]):
        if (folder / part).is_symlink() or (folder / part).is_file():
            return folder / part
    return folder / name if os.path.lexists(folder / name) else None


def read_record(file: Path) -> dict[str, str]:
    """Each file's mark. An empty record has none."""
    try:
        record = json.loads(file.read_bytes() or '{"version": 1, "files": {}}')
        if record["version"] > _VERSION:
            raise ValueError("it comes from a newer canfield")
        return dict(record["files"].items())
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise BuildError(f"{file} cannot be read: {error}. Restore it, or empty it") from None


def write_record(file: Path, marks: Mapping[str, str]) -> None:
    """Note what has been written."""
    text = json.dumps({"version": _VERSION, "files": marks}, indent=1, sort_keys=True) + "\n"
    if own_content(file.parent, file.name) != text.encode():
        write_file(file, text)
