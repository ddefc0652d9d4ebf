"""A folder of results that were costly to make. Several processes may share it."""

import logging
import os
import shutil
import time
from contextlib import suppress
from pathlib import Path

from canfield_site.files import digest, write_file

log = logging.getLogger(__name__)

_UNUSED_SECONDS = 90 * 24 * 3600
_FIRST_ERRORS: dict[Path, OSError] = {}


class Cache:
    """Bytes by key. Each entry carries its checksum, so a damaged one reads as missing."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def read(self, key: str) -> bytes | None:
        """What was written under the key, if it is all still there."""
        try:
            checksum, _, content = (self.folder / key).read_bytes().partition(b"\n")
        except OSError:
            return None
        return content if checksum == digest([key, content]).encode() else None

    def write(self, key: str, content: bytes) -> None:
        """Store an entry whole, or not at all. Work goes on without a cache that cannot keep it."""
        try:
            write_file(self.folder / key, digest([key, content]).encode() + b"\n" + content)
        except OSError as error:
            if _FIRST_ERRORS.setdefault(self.folder.parent, error) is error:  # Said once.
                text = "The cache %s cannot be written (%s), so results are not kept"
                log.warning(text, self.folder.parent, error.strerror)

    def keys(self, prefix: str) -> set[str]:
        """The keys of the entries under `prefix/`, whole or not."""
        with suppress(OSError):
            return {f"{prefix}/{path.name}" for path in (self.folder / prefix).glob("[!.]*")}
        return set()

    def drop(self, key: str) -> None:
        """Remove an entry, if there is one."""
        with suppress(OSError):
            (self.folder / key).unlink()

    def keep_only(self, subject: str, version: str) -> None:
        """Of the entries under `subject/`, drop other versions', and mark the rest as in use."""
        with suppress(OSError):
            os.utime(self.folder / subject)
            for folder in (self.folder / subject).iterdir():
                if folder.name != version:
                    shutil.rmtree(folder)

    def prune(self) -> None:
        """Drop the subjects that have long gone unused."""
        for folder in self.folder.glob("*"):
            with suppress(OSError):  # Another process may be doing the same.
                if time.time() - folder.stat().st_mtime > _UNUSED_SECONDS:
                    shutil.rmtree(folder)
