"""Notes all that a publisher's code reads, so that its results are reused only while that holds.

Whatever cannot be watched is read as the build itself, which no later build can match.
"""

import hashlib
import importlib.util
import json
import locale
import os
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import wraps
from importlib.machinery import PathFinder
from pathlib import Path
from threading import local
from typing import Any

from canfield.solver.native import LIBRARY
from canfield_site.files import digest

_UNWATCHED_EVENTS = (
    *("subprocess.", "os.system", "os.exec", "os.fork", "os.posix_spawn", "os.spawn"),
    *("os.startfile", "_winapi.", "winreg.", "socket.", "sqlite3.connect"),
)
_UNWATCHED_MODULES = ("_dbm", "_gdbm", "_tkinter", "multiprocessing.popen_")
"""Parts of the standard library that open files or start programs, and raise no audit event."""
_WATCHED_EXTENSIONS = {"numpy", "pandas", "yaml", "markupsafe", *sys.stdlib_module_names}
"""Compiled libraries that leave it to Python to open files."""
_LOOKS_AT_A_PATH = {
    os: ("stat", "lstat", "access", "readlink"),
    os.path: ("exists", "lexists", "isfile", "isdir", "islink"),
}


def _file(name: str) -> object:
    path = Path(os.path.realpath(name))
    if not path.is_file():
        return str(path), path.exists()
    with path.open("rb") as file:
        return str(path), hashlib.file_digest(file, "sha256").hexdigest()


def _listing(name: str) -> object:
    paths = Path(name).iterdir()
    return sorted((path.name, path.stat().st_size if path.is_file() else -1) for path in paths)


def _module(name: str, *folders: str) -> object:
    spec = PathFinder.find_spec(name, folders)
    return spec and spec.origin


_READERS: dict[str, Callable[..., object]] = {
    "file": _file,
    "listing": _listing,
    "module": _module,
    "variable": os.environ.get,
    "variables": lambda: sorted(os.environ.items()),
}


def _stamp(kind: str, *names: str) -> str:
    """A hash of what is there now, so that no secret enters the cache."""
    try:
        return digest([ascii(_READERS[kind](*names))])
    except (OSError, ValueError) as error:
        return type(error).__name__


def _surroundings(folder: str) -> str:
    """A hash of what decides which file a name means, and how its text is read."""
    return digest([ascii([sys.version, sys.path, str(Path.cwd()), folder, locale.getencoding()])])


def still_hold(record: bytes, build: str, folder: str) -> bool:
    """Whether all that a `Watch` recorded would read the same on this machine now."""
    importlib.invalidate_caches()
    noted = json.loads(record)
    if noted["surroundings"] != _surroundings(folder) or noted["only_in"] not in (None, build):
        return False
    return all(_stamp(*reading) == stamp for reading, stamp in noted["stamps"])


def paths_in(record: bytes) -> set[Path]:
    """The files that were read, and the folders that were listed."""
    readings = [(kind, Path(*names)) for (kind, *names), _ in json.loads(record)["stamps"]]
    return {at for kind, at in readings if kind == "listing" or (kind == "file" and at.is_file())}


class Watch:
    """Watches this process from now until its end, since a module remembers what it has read."""

    def __init__(self, build: str, folder: str) -> None:
        self._build, self._surroundings, self._is_blind = build, _surroundings(folder), False
        self._stamps: dict[tuple[str, ...], str] = {}
        self._changed_at: dict[Path, int] = {}
        self._thread = local()
        for module in list(sys.modules.values()):
            if file := getattr(module, "__file__", None):
                self._note("file", file)
        for owner, names in _LOOKS_AT_A_PATH.items():
            for name in names:
                self._before(owner, name, lambda path=None, *_: self._note_path("file", path))
        variables = type(os.environ)
        self._before(variables, "__getitem__", lambda _, key: self._note("variable", _text(key)))
        self._before(variables, "__iter__", lambda _: self._note("variables"))
        sys.meta_path.insert(0, self)
        sys.addaudithook(self._heard)

    def record(self) -> bytes:
        """All that has been read so far, for `still_hold`."""
        only_in = self._build if self._is_blind else None
        stamps = sorted(self._stamps.items())
        noted = {"surroundings": self._surroundings, "only_in": only_in, "stamps": stamps}
        return json.dumps(noted).encode()

    def find_spec(self, name: str, path: Sequence[str] | None = None, target: Any = None) -> None:
        """Note where an import leads, or that it fails, and leave it to the other finders."""
        self._is_blind |= name.startswith(_UNWATCHED_MODULES)
        self._note("module", name.rpartition(".")[2], *map(os.path.abspath, path or sys.path))

    def _before(self, owner: object, name: str, note: Callable[..., None]) -> None:
        """Python raises no audit event for these functions."""
        function = getattr(owner, name)

        @wraps(function)
        def noting(*arguments: Any, **named: Any) -> Any:
            note(*arguments or list(named.values()))
            return function(*arguments, **named)

        setattr(owner, name, noting)

    def _heard(self, event: str, details: tuple[Any, ...]) -> None:
        if event == "open":
            if not details[2] & os.O_WRONLY and not isinstance(details[0], int):
                self._note_opened(os.fsdecode(details[0]))
        elif event in ("os.listdir", "os.scandir"):
            if "importlib._bootstrap" not in sys._getframe(1).f_code.co_filename:
                self._note_path("listing", details[0] or ".")
        elif event == "import" and details[1]:  # Only a compiled module comes with its file.
            self._is_blind |= details[0].partition(".")[0] not in _WATCHED_EXTENSIONS
            self._note_path("file", details[1])
        elif event == "ctypes.dlopen" and details[0]:
            self._is_blind |= str(details[0]) not in (str(LIBRARY), "kernel32")
            self._note_path("file", details[0])
        elif event == "ctypes.dlsym":
            self._is_blind |= not str(details[1]).startswith(("canfield_", "GetLastError"))
        elif event.startswith(_UNWATCHED_EVENTS):
            self._is_blind = True

    def _note_opened(self, path: str) -> None:
        if getattr(self._thread, "is_noting", False) or path == os.devnull:
            return
        with suppress(ValueError):
            path = importlib.util.source_from_cache(path) if path.endswith(".pyc") else path
        self._note_path("file", path)
        with suppress(OSError):  # It may be a pipe or a device, or have changed since it was noted.
            file = Path(path).absolute()
            changed_at = file.stat().st_ctime_ns
            is_same = self._changed_at.setdefault(file, changed_at) == changed_at
            self._is_blind |= not (is_same and file.is_file())

    def _note_path(self, kind: str, path: object) -> None:
        if isinstance(path, str | bytes | os.PathLike):
            self._note(kind, str(Path(os.fsdecode(path)).absolute()))

    def _note(self, *reading: str) -> None:
        if reading not in self._stamps and not getattr(self._thread, "is_noting", False):
            self._thread.is_noting = True
            try:
                self._stamps[reading] = _stamp(*reading)
            finally:
                self._thread.is_noting = False


def _text(key: object) -> str:
    return os.fsdecode(key) if isinstance(key, bytes) else str(key)
