"""Reads deals from files, by the rules in commands.md. What could mean two things is refused."""

import json
import re
from collections.abc import Iterator
from functools import cache
from itertools import chain, islice, pairwise
from pathlib import Path

from canfield import CanfieldError, Deal, NotationError, Rules, parse_deal
from canfield.errors import quoted
from canfield.text.card_notation import count_cards, is_suit_first, is_title, without_comments
from canfield.text.deal_notation import MAX_DEAL_TEXT, PYSOL, parse_deal_number
from canfield.text.named_piles import PILE_NAME
from canfield_site.cli.solvitaire import deal_from_solvitaire
from canfield_site.cli.typed_files import (
    AS_A_COMMENT,
    MAX_TITLES,
    RULES_NAME,
    Record,
    Row,
    TypedFile,
    open_typed,
)
from canfield_site.project import local_rules

MAX_DEALS = 100_000

_DEAL_NAME = re.compile(r"(deal|game|seed)s?[\W_]*(number|num|no|nr|id)?\W*")
_HEADER = re.compile(rf"{_DEAL_NAME.pattern}|cards|deck|(c|card)[ _]?1|stock|{RULES_NAME.pattern}")
_ONE_NUMBER = re.compile(r'"[^"]*"|#[\d,.]+|\d{1,3}(\.\d{3}){2,}|\d+\.00?0?|[^,.;| \t]+')
_NOT_PLAIN = (
    "is not plainly one deal: write one to a line, in digits alone; "
    f'or head its column "deal"; or {AS_A_COMMENT}'
)

Entry = tuple[int, str, str]
"""A line's number, a deal's text, and its rules if it has any."""


def read_deals(path: Path, rules: Rules | None = None) -> list[tuple[Rules, Deal | int]]:
    """Each deal with its rules, which are `classic` unless given here or in the file.

    A number stays a number, since shuffling is most of the cost of reading.
    """
    file, usual, named = open_typed(path), rules or Rules(), cache(local_rules)
    if re.match(r"(?:\s++|(?:#|//).*+)*+(\{|\[\s*[{\]])", file.text):
        return [(usual, deal) for deal in _json_deals(file, usual)]
    sheet = file.spreadsheet(_HEADER)
    entries = list(islice(_in_columns(file, *sheet) if sheet else _listed(file), MAX_DEALS + 1))
    if not entries:
        raise NotationError(f"{path} has no deal in it: put a number or 52 cards on each line")
    if len(entries) > MAX_DEALS:
        raise file.fault(entries[-1][0], f"too many deals: the limit is {MAX_DEALS:,}")
    deals = []
    for line, text, written in entries:
        try:
            own = named(written) if written else usual
            if rules and own != rules:
                raise NotationError(f"its rules are {quoted(written)}: leave out --rules")
            deals.append((own, _deal(text.strip("\"' "), own)))
        except CanfieldError as error:
            raise file.fault(line, error) from None
    return deals


def _deal(text: str, rules: Rules) -> Deal | int:
    if len(text) > 40 or PYSOL.match(text) or count_cards(text):
        return parse_deal(text, rules)
    # A spreadsheet's comma, too, may stand before decimals.
    return parse_deal_number(re.sub(r"[.,]00?$", "", text), decimal_marks=".,")


def _in_columns(file: TypedFile, names: list[str], records: Iterator[Record]) -> Iterator[Entry]:
    """The cards, if the first row has a deal's; or else the column that is named for deals."""
    if not (top := list(islice(records, 2))):
        return
    counts = list(map(count_cards, top[0][1]))
    columns = [at for at, count in enumerate(counts) if count > 40]
    if not columns and sum(counts) > 40:
        columns = [at for at, count in enumerate(counts) if count]
    elif len(columns := columns or _named_columns(names, top)) != 1:
        among = " or ".join(quoted(names[at]) for at in columns or range(min(len(names), 9)))
        cause = f'which column holds the deals, {among}? Head it "deal", and no other'
        raise file.fault(top[0][0], cause)
    labels = {at: f"{names[at]}: " if PILE_NAME.fullmatch(names[at]) else "" for at in columns}
    of_rules = [at for at, name in enumerate(names) if RULES_NAME.fullmatch(name)]
    for line, cells in chain(top, records):
        deal = " ".join(labels[at] + cells[at] for at in columns)
        yield line, deal, " ".join(cells[at] for at in of_rules).strip()


def _named_columns(names: list[str], top: list[Record]) -> list[int]:
    """A column of games may only count them, so it will not do if it starts 1, 2."""
    named = [at for at, name in enumerate(names) if _DEAL_NAME.fullmatch(name)]
    return [at for at in named if not names[at].startswith("game")] or [
        at for at in named if [cells[at] for _, cells in top] not in (["0", "1"], ["1", "2"])
    ]


def _under_titles(file: TypedFile) -> Iterator[Row]:
    """Above a bare number, a title with a digit may be a deal itself, as `Seed 86` is."""
    rows, titles = file.rows(), list[Row]()
    for line, row in rows:
        is_header = _HEADER.fullmatch(row.strip('"').lower()) and not PILE_NAME.match(row)
        if not (is_header or PYSOL.match(row)) and is_title(row) and len(titles) < MAX_TITLES:
            titles.append((line, row))
            continue
        for title in titles:
            if re.search(r"\d", title[1]) and not (is_header or _is_of_cards(row)):
                raise file.fault(title[0], f"{quoted(title[1])} {_NOT_PLAIN}")
            file.skip(*title)
        return rows if is_header else chain([(line, row)], rows)
    return rows


def _is_of_cards(row: str) -> bool:
    return bool(count_cards(row) or PILE_NAME.match(row))


def _listed(file: TypedFile) -> Iterator[Entry]:
    """A number to a line, or cards on as many lines as it takes to reach 52."""
    start, pending, held = 0, "", 0
    for (line, row), (_, following) in pairwise(chain(_under_titles(file), [(0, "")])):
        if not pending and PYSOL.match(row):
            yield line, row, ""
        elif (
            not pending
            and is_title(row)
            and _is_of_cards(following)
            and count_cards(following) < 40
        ):
            file.skip(line, row)
        elif (cards := count_cards(row)) or PILE_NAME.match(row):
            if pending and (held + cards > 52 or len(pending) > MAX_DEAL_TEXT):
                break
            start, pending, held = start if pending else line, f"{pending}{row}\n", held + cards
        elif pending:
            break
        elif _ONE_NUMBER.fullmatch(row) or is_suit_first(row[:2]):
            yield line, row, ""
        else:
            raise file.fault(line, f"{quoted(row)} {_NOT_PLAIN}")
        if held >= 52:
            yield start, pending, ""
            pending, held = "", 0
    if pending:  # It is short of cards, and reading it will say which.
        yield start, pending, ""


def _json_deals(file: TypedFile, rules: Rules) -> list[Deal]:
    """One object, a list of them, or one after another."""
    if file.text.count("{") > MAX_DEALS or file.text.count("[") > 20 * MAX_DEALS:
        raise NotationError(f"{file.path} has too many deals: the limit is {MAX_DEALS:,}")
    text, decoder = without_comments(file.text), json.JSONDecoder()
    deals: list[Deal] = []
    at = 0
    while found := re.compile(r"\S").search(text, at):
        try:
            value, at = decoder.raw_decode(text, found.start())
            items = value if isinstance(value, list) and value else [value]
            deals += [deal_from_solvitaire(piles, rules) for piles in items]
        except CanfieldError as error:
            raise file.fault(text.count("\n", 0, found.start()) + 1, error) from None
        except (ValueError, RecursionError) as error:
            where, cause = getattr(error, "lineno", 1), getattr(error, "msg", "it is too big")
            raise file.fault(where, f"this is not JSON: {cause}") from None
    return deals
