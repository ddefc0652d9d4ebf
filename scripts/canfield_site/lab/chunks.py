"""One task's chunks in the cache. Each of a publisher's names the record of what it read."""

import sys
from collections.abc import Callable
from typing import Any

from canfield_site.cache import Cache
from canfield_site.files import digest
from canfield_site.lab.tasks import Task, span, split


class Chunks:
    """Making one drops what other code made for the task, or what rests on a record now false."""

    def __init__(self, cache: Cache, task: Task[Any], holds: Callable[[bytes], bool]) -> None:
        # Python's own arithmetic changes too: 3.12 sums floats more exactly than 3.11.
        version = digest([task.fingerprint, str(sys.version_info[:2])])
        cache.keep_only(task.subject, version)
        self._cache, self._size, self._folder = cache, task.chunk, f"{task.subject}/{version}"
        self._sound = set[bytes]() if task.own else {b""}
        for key in cache.keys(f"{self._folder}/read"):
            if (record := cache.read(key)) and holds(record):
                self._sound.add(digest([record]).encode())
            else:
                cache.drop(key)
        for key in cache.keys(self._folder) if task.own else ():
            if self._read(key) is None:
                cache.drop(key)

    def missing(self, deals: range) -> int:
        """How many of the deals are not here."""
        stored = self._cache.keys(self._folder)
        return sum(len(part) for part in split(deals, self._size) if self._key(part) not in stored)

    def read(self, deals: range) -> bytes | None:
        """The chunk, if it is whole and still true."""
        return self._read(self._key(deals))

    def write(self, deals: range, chunk: bytes, record: bytes) -> None:
        """Keep a chunk. Our own work has an empty record."""
        name = digest([record]).encode() if record else b""
        if name not in self._sound:
            self._cache.write(f"{self._folder}/read/{name.decode()}", record)
            self._sound.add(name)
        self._cache.write(self._key(deals), name + b"\n" + chunk)

    def _read(self, key: str) -> bytes | None:
        name, _, chunk = (self._cache.read(key) or b"").partition(b"\n")
        return chunk if chunk and name in self._sound else None

    def _key(self, deals: range) -> str:
        return f"{self._folder}/{span(deals)}"
