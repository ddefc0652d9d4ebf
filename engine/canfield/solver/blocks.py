"""Blocks of kernel memory. Each holds one search at a time, and is kept for the next."""

import sys
from typing import Protocol

MEGABYTE = 1 << 20
IN_BROWSER = sys.platform == "emscripten"

# A search longer than this has touched megabytes, which are better given back than kept.
_REUSE_NODES = 300_000
_MOST_SPARE = 4


class Block(Protocol):
    """The exports of kernel/kernel.c, bound to one block."""

    size: int

    def write(self, data: bytes) -> None: ...
    def read(self, length: int) -> bytes: ...
    def start(self, length: int, options: int, nodes: float, memory: float, /) -> int: ...
    def estimate(self, length: int, options: int, nodes: float, memory: float, /) -> int: ...
    def run(self, effort: float, /) -> int: ...
    def shorten(self) -> None: ...
    def nodes(self) -> float: ...
    def line(self) -> int: ...


_spare: list[Block] = []


def take_block(size: int) -> Block:
    """A block that can grow to `size` bytes. What it held before has no effect on a search."""
    try:
        while (block := _spare.pop()).size < size:
            pass
        return block
    except IndexError:
        return _new_block(size)


def _new_block(size: int) -> Block:
    if IN_BROWSER:
        from canfield.solver.browser import WasmBlock

        return WasmBlock(size)
    from canfield.solver.native import NativeBlock

    return NativeBlock(size)


def give_back(block: Block, nodes: int) -> None:
    """Finish with a block whose longest search had at most this many nodes."""
    if nodes <= _REUSE_NODES and len(_spare) < _MOST_SPARE:
        _spare.append(block)
