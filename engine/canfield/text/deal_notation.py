"""Reads deals as people type them."""

import re
from typing import cast

from canfield.errors import NotationError, quoted
from canfield.model.cards import DECK, Pile
from canfield.model.deals import LAST_DEAL, Deal, checked_number, deal_of, numbered_deal
from canfield.model.pysol import pysol_deal
from canfield.model.rules import Rules
from canfield.text.card_notation import (
    CARDS,
    count_cards,
    is_card,
    is_suit_first,
    is_title,
    parse_card,
    plain_spelling,
    split_cards,
    without_comments,
)
from canfield.text.named_piles import PILE_NAME, deal_from_piles
from canfield.words import Message

MAX_DEAL_TEXT = 2_000
_NUMBER = re.compile(r"#?\s*([0-9]+|[0-9]{1,3}([,.'’_ \u00a0\u2009\u202f])[0-9]{3}(?:\2[0-9]{3})*)")
PYSOL = re.compile(r"pysol(?:fc)?\s*[:：]\s*#?(.*)", re.IGNORECASE)
_WHOLE_DECK = frozenset(DECK)


def parse_deal_number(text: str, decimal_marks: str = ".") -> int:
    """Read a deal number as people type it. `86.000` may be 86 or 86000, and is refused.

    >>> {parse_deal_number(text) for text in ("12345", "#12,345", " 12 345 ")}
    {12345}
    """
    match = _NUMBER.fullmatch(text.strip()) if len(text) < 40 else None
    if not match:
        raise NotationError(
            Message("notation.not-a-deal-number", text=quoted(text), last=LAST_DEAL)
        )
    if match[2] and match[2] in decimal_marks and match[1].partition(match[2])[2] == "000":
        whole = match[1][:-4]
        raise NotationError(Message("notation.decimals", text=quoted(text), whole=whole))
    return checked_number(int(re.sub("[^0-9]", "", match[1])))


def parse_deal(text: str | int, rules: Rules | None = None) -> Deal:
    """Read a deal number, `pysol:` and one of PySolFC's, or 52 cards.

    Cards are in the order dealt, or each pile's after its name, and then must fit the `rules`.
    They may have comments, and a title line above.
    """
    if len(text := str(text)) > MAX_DEAL_TEXT:
        raise NotationError(Message("notation.deal-too-long", most=MAX_DEAL_TEXT))
    if game := PYSOL.fullmatch(text.strip()):
        return pysol_deal(_pysol_number(game[1]), rules or Rules())
    words = plain_spelling(text).replace(",", " ").split()
    if len(words) == len(DECK) and set(cards := tuple(map(CARDS.get, words))) == _WHOLE_DECK:
        return Deal(cast("Pile", cards))
    lines = without_comments("\n".join(text.splitlines())).strip().splitlines()
    # Above a number, a title with a digit may be a deal itself.
    if (
        lines[1:]
        and is_title(lines[0])
        and (count_cards(text) > 1 or not re.search(r"\d", lines[0]))
    ):
        del lines[0]
    body = "\n".join(lines) or text
    if PILE_NAME.search(body):
        return deal_from_piles(body, rules)
    words = split_cards(body)
    if any(is_card(word) or is_suit_first(word) for word in words):
        return deal_of(map(parse_card, words))
    return numbered_deal(parse_deal_number(body))


def _pysol_number(text: str) -> int:
    """PySolFC shows a long number in groups, with hyphens."""
    digits = re.sub(r"(?<=[0-9])[\s,-](?=[0-9]{3})", "", text)
    if not re.fullmatch("[0-9]{1,20}", digits) or not int(digits):
        raise NotationError(Message("notation.not-a-pysol-number", text=quoted(text)))
    return int(digits)
