"""The lines of a file that someone typed, or the cells of one that a spreadsheet saved."""

import csv
import json
import logging
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from canfield import CanfieldError, NotationError
from canfield.errors import quoted
from canfield.text.card_notation import count_cards, is_title, without_comments
from canfield_site.files import not_utf8

log = logging.getLogger(__name__)

MAX_BYTES = 20_000_000
MAX_LINES = 1_000_000
MAX_WIDTH = 200_000
MAX_TITLES = 50
RULES_NAME = re.compile(r"rules?([ _-]?sets?)?|variant|preset")
AS_A_COMMENT = 'put "# " before a title or a remark'

_SEPARATORS = ",;\t|"
_PADDING = f" \u00a0\n`{_SEPARATORS}"
_COMMENT = re.compile(r"\s*(//|#+( |$))")
_HASH_WORD = re.compile(r'"?(#[^\s#0-9,;|][^\s,;|"]*)(?=$|[,;\t|"])')
_TOTAL = re.compile(r"(?i)((grand |sub)?totals?|sum|mean|average):?")

Row = tuple[int, str]
"""A line's number, and its text."""

Record = tuple[int, list[str]]
"""A line's number, and a cell for each of the header's."""


@dataclass
class TypedFile:
    """A file's text. It is split a line at a time, so a limit is met before memory is spent."""

    path: Path
    text: str

    def fault(self, line: int, cause: CanfieldError | str) -> NotationError:
        """An error that names the file and the line."""
        return NotationError(f"{self.path}, line {line}: {cause}")

    def skip(self, line: int, text: str) -> None:
        """Say that a title was left out."""
        log.info("%s, line %d: skipped %s as a heading", self.path, line, quoted(text))

    def lines(self) -> Iterator[Row]:
        """Every line, with its ending."""
        for number, found in enumerate(re.finditer(r".+\n?|\n", self.text), 1):
            if number > MAX_LINES:
                raise self.fault(number, f"a file has at most {MAX_LINES:,} lines")
            if len(found[0]) > MAX_WIDTH:
                raise self.fault(number, f"a line has at most {MAX_WIDTH:,} characters")
            yield number, found[0]

    def rows(self) -> Iterator[Row]:
        """The lines that hold something, without comments and empty cells at their ends."""
        for number, line in self.lines():
            if not (line := line.strip(_PADDING)):
                continue
            if word := _HASH_WORD.match(line):
                cause = f"may be a spreadsheet's error: put the value there, or {AS_A_COMMENT}"
                raise self.fault(number, f"{quoted(word[1])} {cause}")
            if (row := without_comments(line).strip(_PADDING)).strip(f"\"'{_PADDING}"):
                yield number, row

    def spreadsheet(self, name: re.Pattern[str]) -> tuple[list[str], Iterator[Record]] | None:
        """The columns' names and the rows, if a line under the titles has such a name in a cell."""
        lines, titles = self.lines(), list[Row]()
        written = (row for row in lines if row[1].strip(_PADDING) and not _COMMENT.match(row[1]))
        for number, line in islice(written, MAX_TITLES):
            for separator in _SEPARATORS:
                cells = next(csv.reader([line[:10_000]], delimiter=separator))
                names = [cell.strip('#*" \u00a0').lower() for cell in cells]
                # pandas and R leave the column that counts the rows without a name.
                if any(names[1:]) and any(map(name.fullmatch, names)) and count_cards(line) < 2:
                    for title in titles:
                        self.skip(*title)
                    return names, self._records(lines, number, separator, len(names))
            if text := without_comments(line).strip(f'"{_PADDING}'):
                if not is_title(text):
                    break
                titles.append((number, text))
        return None

    def _records(
        self, lines: Iterator[Row], header: int, separator: str, width: int
    ) -> Iterator[Record]:
        texts = (line for _, line in lines)
        reader = csv.reader(texts, delimiter=separator, skipinitialspace=True, strict=True)
        number = header + 1
        try:
            for row in reader:
                cells = [cell.strip() for cell in row]
                is_blank = not any(cell.strip("-=:`") for cell in cells)
                if cause := _doubt(row, separator, width):
                    raise self.fault(number, cause)
                if not is_blank and not _COMMENT.match(cells[0]):
                    yield number, (cells + [""] * width)[:width]
                number = header + reader.line_num + 1
        except csv.Error as error:
            cause = f"this is not CSV ({error}): close or remove the quotation mark"
            raise self.fault(number, cause) from None


def _doubt(row: list[str], separator: str, width: int) -> str | None:
    """Why a spreadsheet's row may mean two things."""
    for cell in row:
        if "\n" in cell and (cell.count(separator) >= width - 1 or re.search(r"\n#?\d", cell)):
            return f"{quoted(cell)} may be one cell or several rows: remove its quotes or line ends"
    first, text = "".join(row[:1]).strip(), separator.join(row)
    if _COMMENT.match(first) and any(row[1:]):
        return f"{quoted(text)} may be a comment or a row: delete it, or its first mark"
    if _TOTAL.fullmatch(first):
        return f"{quoted(text)} may be a total or a row: delete it, or change its first cell"
    if any(map(str.strip, row[width:])):
        return f"{quoted(text)} has more cells than the header: quote a cell with a {separator!r}"
    return None


def open_typed(path: Path) -> TypedFile:
    """Read a file in UTF-8 or UTF-16, with any line endings."""
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
        if len(content) > MAX_BYTES:
            raise NotationError(f"{path} is too large: the limit is {MAX_BYTES:,} bytes")
        text = content.decode(json.detect_encoding(content))
    except OSError as error:
        raise NotationError(f"{path} cannot be read: {error.strerror}") from None
    except UnicodeError as error:
        raise NotationError(not_utf8(str(path), error)) from None
    return TypedFile(path, text.replace("\r\n", "\n").replace("\r", "\n"))
