"""Listing, hashing and safely replacing files."""

import hashlib
import os
import tempfile
from collections.abc import Iterable
from pathlib import Path


def files_in(folder: Path, *, follow_links: bool = False) -> dict[str, Path]:
    """Every file under a folder, by its relative name, in a fixed order."""
    found: dict[str, Path] = {}
    for parent, _, names in os.walk(folder, followlinks=follow_links):
        within = Path(parent).relative_to(folder).as_posix()
        found |= {f"{within}/{name}".removeprefix("./"): Path(parent, name) for name in names}
    return {name: found[name] for name in sorted(found) if found[name].is_file()}


def digest(parts: Iterable[bytes | str]) -> str:
    """A short hash of the parts."""
    whole = hashlib.sha256()
    for part in parts:
        whole.update(hashlib.sha256(part.encode() if isinstance(part, str) else part).digest())
    return whole.hexdigest()[:20]


def write_file(path: Path, content: bytes | str) -> None:
    """Write a file so that other processes see all of it or none."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".writing-") as scratch:
        draft = Path(scratch) / path.name
        draft.write_bytes(content.encode() if isinstance(content, str) else content)
        draft.replace(path)


def not_utf8(name: str, error: UnicodeError) -> str:
    """The line that blames a text file's encoding."""
    before = error.object[: error.start] if isinstance(error, UnicodeDecodeError) else b""
    line = before.count(b"\n") + 1
    return f"{name}, line {line}, is not UTF-8: save it as plain text with the encoding UTF-8"
