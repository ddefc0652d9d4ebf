"""The kernel in CPython, through ctypes. Its calls release the interpreter lock."""

import contextlib
import ctypes
import mmap
import sys
from functools import cache, partial
from pathlib import Path
from typing import Any

from canfield.errors import CanfieldError
from canfield.words import Message

BUILT = Path(__file__).parent / "built"
LIBRARY = BUILT / {"win32": "kernel.dll", "darwin": "kernel.dylib"}.get(sys.platform, "kernel.so")

_SEARCH = (ctypes.c_uint, ctypes.c_uint, ctypes.c_double, ctypes.c_double)
_SIGNATURES: dict[str, tuple[Any, ...]] = {
    "start": (ctypes.c_int, *_SEARCH),
    "estimate": (ctypes.c_int, *_SEARCH),
    "run": (ctypes.c_int, ctypes.c_double),
    "shorten": (None,),
    "nodes": (ctypes.c_double,),
    "line": (ctypes.c_int,),
}


@cache
def _exports(path: Path) -> dict[str, Any]:
    if not path.exists():
        raise CanfieldError(Message("solver.not-built", path=str(path)))
    library = ctypes.CDLL(str(path))
    exports = {name: getattr(library, f"canfield_{name}") for name in _SIGNATURES}
    for name, (result, *arguments) in _SIGNATURES.items():
        exports[name].restype = result
        exports[name].argtypes = [ctypes.c_void_p, *arguments]
    return exports


def _map_memory(size: int) -> mmap.mmap:
    """Address space that costs nothing until touched, and that a forked process does not share."""
    if sys.platform == "win32":
        return mmap.mmap(-1, size)
    memory = mmap.mmap(-1, size, flags=mmap.MAP_PRIVATE | mmap.MAP_ANONYMOUS)
    if sys.platform == "linux":
        with contextlib.suppress(OSError):  # Huge pages make long searches faster, where allowed.
            memory.madvise(mmap.MADV_HUGEPAGE)
    return memory


class NativeBlock:
    """A mapping of the whole memory cap, unmapped when the block is dropped."""

    def __init__(self, size: int) -> None:
        self.size = size
        try:
            self._memory = _map_memory(size)
        except (OSError, OverflowError):
            raise CanfieldError(Message("solver.no-memory", megabytes=size >> 20)) from None
        address = ctypes.addressof(ctypes.c_char.from_buffer(self._memory))
        call = {name: partial(export, address) for name, export in _exports(LIBRARY).items()}
        self.start, self.estimate, self.run = call["start"], call["estimate"], call["run"]
        self.shorten, self.nodes, self.line = call["shorten"], call["nodes"], call["line"]

    def write(self, data: bytes) -> None:
        """Fill the start of the buffer."""
        self._memory[: len(data)] = data

    def read(self, length: int) -> bytes:
        """The start of the buffer."""
        return self._memory[:length]
