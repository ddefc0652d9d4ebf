"""Work over many deals: what names it, and how it splits into chunks."""

import json
import re
from collections.abc import Callable, Iterator
from typing import Any, Generic, NamedTuple, TypeVar

from canfield_site.files import digest
from canfield_site.lab.fingerprint import code_fingerprint
from canfield_site.lab.own_code import code_in

T = TypeVar("T")


class Task(NamedTuple, Generic[T]):
    """`work(deals, **parameters)` is a module's function. It takes and gives JSON values."""

    title: str
    work: Callable[..., T]
    parameters: dict[str, Any]
    chunk: int
    """Deals in a chunk. A second or two of work is right."""

    @property
    def fingerprint(self) -> str:
        """Changes with the parameters, the work's code, and any `module:name` among them."""
        text = self._text()
        return digest([code_fingerprint(*re.findall(r'"(canfield[\w.]*:[\w*]+)"', text)), text])

    @property
    def subject(self) -> str:
        """The same through any edit of the code, so that new chunks can replace the old."""
        named = json.loads(self._text(), object_hook=lambda part: part | {"sources": 0, "uses": 0})
        return digest([repr(named)])

    @property
    def own(self) -> str:
        """The names of a publisher's functions that it calls. Empty if there are none."""
        return ", ".join(f"{c['file']}:{c['function']}" for c in code_in(self.parameters))

    def _text(self) -> str:
        work = f"{self.work.__module__}:{self.work.__name__}"
        return json.dumps([work, self.parameters], sort_keys=True)


def split(deals: range, size: int) -> Iterator[range]:
    """Chunks that start at 1, 1 + size and so on, so that a larger sample reuses a smaller one's.

    >>> list(split(range(3, 12), 5))
    [range(3, 6), range(6, 11), range(11, 12)]
    """
    for start in range(deals.start - (deals.start - 1) % size, deals.stop, size):
        yield range(max(start, deals.start), min(start + size, deals.stop))


def span(deals: range) -> str:
    """A chunk's name, such as `1-50`."""
    return f"{deals.start}-{deals.stop - 1}"
