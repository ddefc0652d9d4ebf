"""Reads a line of moves from a file. It has no title, since any words may stand for a move."""

import re
from collections.abc import Iterator
from pathlib import Path

from canfield import CanfieldError, Move, NotationError, Rules, parse_line
from canfield.errors import quoted
from canfield.model.moves import MAX_LINE, Line
from canfield_site.cli.typed_files import AS_A_COMMENT, RULES_NAME, TypedFile, open_typed
from canfield_site.project import local_rules

_NAME = re.compile(r"moves?|line|played")


def read_line(path: Path, rules: Rules) -> Line:
    """Moves, on one line of the file or on many, or in a spreadsheet's column."""
    file = open_typed(path)
    moves: list[Move] = []
    for at, (number, row, written) in enumerate(_rows(file)):
        if not at and _NAME.fullmatch(row.strip('":').lower()):
            continue
        try:
            if written and local_rules(written) != rules:
                raise NotationError(f"its rules are {quoted(written)}: give them with --rules")
            moves += parse_line(row.replace('"', " "))
        except CanfieldError as error:
            raise file.fault(number, f"{error}; {AS_A_COMMENT}" if not moves else error) from None
        if len(moves) > MAX_LINE:
            raise file.fault(number, f"a line has at most {MAX_LINE:,} moves")
    if not moves:
        raise NotationError(f"{path} has no move in it")
    return tuple(moves)


def _rows(file: TypedFile) -> Iterator[tuple[int, str, str]]:
    """Each line's number, moves and rules."""
    if (sheet := file.spreadsheet(_NAME)) is None:
        yield from ((number, row, "") for number, row in file.rows())
        return
    deals: set[str] = set()
    for number, cells in sheet[1]:
        row = [(name, cell) for name, cell in zip(sheet[0], cells, strict=True) if cell]
        # A column called "move" may only count them.
        moves = [cell for name, cell in row if _NAME.fullmatch(name) and not cell.isdigit()]
        if len(moves) != 1 or moves[0].startswith(("#", "//")):
            cause = 'needs its move in one column, headed "move"'
            raise file.fault(number, f"{quoted(' '.join(cells).strip())} {cause}")
        deals |= {cell for name, cell in row if name in ("deal", "seed")}
        if len(deals) > 1:
            raise file.fault(number, "these are the moves of several deals: keep one")
        yield number, moves[0], " ".join(cell for name, cell in row if RULES_NAME.fullmatch(name))
