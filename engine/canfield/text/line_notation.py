"""Reads moves and lines as people type them."""

import re

from canfield.errors import NotationError, quoted
from canfield.model.moves import DRAW, MAX_LINE, PLACE_LETTERS, Line, Move
from canfield.text.card_notation import parse_card, without_comments
from canfield.words import Message


def parse_move(text: str) -> Move:
    """Read one move. Whether it is legal is another question.

    >>> parse_move("10♥-f")
    <Move TH-F>
    """
    if text.strip() in ("D", "d"):
        return DRAW
    match = re.fullmatch(r"(.{2,4})[-–—‑−]([1-4Ff])", text.strip())
    if not match:
        raise NotationError(Message("notation.not-a-move", text=quoted(text)))
    return Move(parse_card(match[1]), PLACE_LETTERS.index(match[2].upper()))


def parse_line(text: str) -> Line:
    """Read moves joined by spaces, commas or semicolons.

    >>> parse_line("D, 7h-2")
    (<Move D>, <Move 7H-2>)
    """
    words = re.findall(r"[^\s,;]+", without_comments(text[: 20 * MAX_LINE]))
    if len(text) > 20 * MAX_LINE or len(words) > MAX_LINE:
        raise NotationError(Message("notation.line-too-long", most=MAX_LINE))
    line = []
    for number, word in enumerate(words, 1):
        try:
            line.append(parse_move(word))
        except NotationError as error:
            cause = Message("notation.at-move", number=number, cause=error.message)
            raise NotationError(cause) from None
    return tuple(line)
