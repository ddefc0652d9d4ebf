"""The bytes and numbers that pass between Python and the kernel. They mirror kernel/."""

from dataclasses import fields
from functools import cache

from canfield.errors import CanfieldError
from canfield.model.position import Position
from canfield.model.rules import CHOICES, Rules, value_text
from canfield.solver.pruning import sound_pruning
from canfield.words import Message

BUFFER_BYTES = 1 << 15
POSITION_BYTES = sum(each.metadata["solver"] == "reads" for each in fields(Rules)) + 7 + 7 + 52
"""The longest position: the options, the rest of the header, 7 lengths and 52 cards."""

RUNNING, UNWINNABLE, WINNABLE, UNKNOWN, BAD_POSITION = range(5)

FOR_MOST_HOME = 256
RELAX_AT_ONCE = 512

# Where the kernel puts a card, if not on a given one. ONTO_COLUMN is followed by the other three.
ONTO_COLUMN, ONTO_EMPTY, ONTO_ANY_HOST, ONTO_HOME, ONTO_DEAL = 64, 68, 69, 70, 71

Placing = tuple[int, int]
"""A card and where it goes, leaving out the draws and crossings that it needs."""

_UNLIMITED = 255
_MOST_COLUMNS = 4


def not_a_position() -> CanfieldError:
    """The error for a position that no deal leads to."""
    return CanfieldError(Message("solver.not-a-position"))


@cache
def _encode_rules(rules: Rules) -> tuple[int, ...]:
    """An option that the kernel would ignore is refused: it would solve another game."""
    codes = []
    for option in fields(rules):
        value, solver = getattr(rules, option.name), option.metadata["solver"]
        if solver == "reads":  # A word is sent as its place among the values.
            codes.append(CHOICES[option.name].index(value) if isinstance(value, str) else value)
        elif solver == "refuses" and value != option.default:
            unknown = Message("solver.unknown-option", option=option.name, value=value_text(value))
            raise CanfieldError(unknown)
    return (*codes, sound_pruning(rules))


def encode(position: Position) -> bytes:
    """A position as kernel/position.h reads it."""
    rules, base, reserve, columns, foundations, stock, waste, redeals = position
    numbers = [*_encode_rules(rules), base, _UNLIMITED if redeals is None else redeals]
    numbers += foundations
    absent = [()] * (_MOST_COLUMNS - rules.columns)
    for pile in (reserve, *columns, *absent, waste, stock):
        numbers.append(len(pile))
        numbers += pile
    if len(numbers) + sum(foundations) != POSITION_BYTES or len(numbers) > POSITION_BYTES:
        raise not_a_position()
    try:
        return bytes(numbers)
    except ValueError:
        raise not_a_position() from None


def decode_line(data: bytes) -> list[Placing]:
    """The line that the kernel wrote, last placing first."""
    return list(zip(data[-2::-2], data[::-2], strict=True))
