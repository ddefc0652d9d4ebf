"""Reads a position from a file as people type and save it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from canfield import CanfieldError, Position, Table, parse_table
from canfield_site.cli.typed_files import open_typed
from canfield_site.project import local_rules


def read_table(path: Path, rules: str | None) -> Table:
    """The file's table, under the rules given or else its own."""
    text, played = open_typed(path).text, None if rules is None else local_rules(rules)
    with _naming(path):
        return parse_table(text, played)


def read_position(path: Path, rules: str | None) -> Position:
    """The file's table, in which every card's place must be known."""
    table = read_table(path, rules)
    with _naming(path, ": `canfield hint --position` gives the chances without them"):
        return table.position


@contextmanager
def _naming(path: Path, remedy: str = "") -> Iterator[None]:
    try:
        yield
    except CanfieldError as error:
        raise type(error)(f"{path}: {error}{remedy}") from None
