"""Calling a publisher's function on each deal, and checking what it gives."""

import math
from collections.abc import Mapping
from numbers import Integral, Real

from canfield import numbered_deal, parse_rules
from canfield.errors import quoted
from canfield_site.errors import BuildError
from canfield_site.lab.own_code import Code, guarded, load

Value = bool | int | float | str | None
Row = dict[str, Value]

_LONGEST_TEXT = 200
_LARGEST = 1e100
"""Its square must still be a float."""


def own_rows(deals: range, rules: str, code: Code) -> list[Row]:
    """What `row(deal, rules)` gives for each deal."""
    rule_set, row, rows = parse_rules(rules), guarded(code, load(code)), []
    for number in deals:
        try:
            rows.append(_checked(row(numbered_deal(number), rule_set), number, code))
        except BuildError as error:
            raise BuildError(f"{error} (deal {number})") from None
    return rows


def _checked(row: object, number: int, code: Code) -> Row:
    gave = f"{code['file']}:{code['function']} gave"
    if not isinstance(row, Mapping) or not row or not all(isinstance(key, str) for key in row):
        raise BuildError(f'{gave} {quoted(row)}, not a mapping such as {{"won": True}}')
    if row.get("deal", number) != number:
        raise BuildError(f"{gave} a value called deal, which is the column of deal numbers")
    return {key: _plain(row[key], f"{gave}, for {quoted(key)},") for key in row}


def _plain(value: object, gave: str) -> Value:
    if getattr(value, "shape", None) == () and hasattr(value, "item"):  # One of NumPy's.
        value = value.item()
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, Real) and math.isfinite(value) and abs(float(value)) < _LARGEST:
        return int(value) if isinstance(value, Integral) else float(value)
    if isinstance(value, str) and len(value) <= _LONGEST_TEXT:
        return value
    raise BuildError(f"{gave} {quoted(value)}: give a finite number, a boolean or short text")
