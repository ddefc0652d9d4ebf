"""Reads a deal that is typed pile by pile, each after its name."""

import re

from canfield.errors import NotationError, quoted
from canfield.model.cards import Pile
from canfield.model.deals import Deal, deal_of
from canfield.model.position import opening
from canfield.model.rules import PRESETS, Rules
from canfield.text.card_notation import parse_cards
from canfield.words import Message

_NAMES = {
    "reserve": "reserve|demon",
    "home": "home|base(?: card)?|foundations?",
    "columns": "(?:columns?|tableau)(?: ?[1-9])?",
    "stock": "stock|talon",
}
"""In the order of a deal."""

PILE_NAME = re.compile(rf"\b({'|'.join(_NAMES.values())})\b", re.IGNORECASE)


def deal_from_piles(text: str, rules: Rules | None) -> Deal:
    """The deal with these piles, which must be of the sizes that the rules, or a preset, deal."""
    before, *named = PILE_NAME.split(text)
    parse_cards(before)
    piles: dict[str, list[tuple[str, Pile]]] = {pile: [] for pile in _NAMES}
    for name, cards in zip(named[::2], named[1::2], strict=True):
        pile = next(pile for pile in _NAMES if re.fullmatch(_NAMES[pile], name, re.IGNORECASE))
        number = name[-1] if name[-1].isdigit() else ""
        if number in dict(piles[pile]):
            raise NotationError(Message("notation.pile-twice", pile=quoted(name)))
        piles[pile].append((number, parse_cards(cards.lstrip(" \t:="))))
    reserve, home, columns, stock = (
        tuple(card for _, cards in sorted(piles[pile]) for card in cards) for pile in _NAMES
    )
    deal = deal_of(reserve + home + columns + stock)
    for each in [rules] if rules else PRESETS.values():
        dealt = opening(each, deal)
        if (dealt.reserve, sum(dealt.columns, ()), dealt.stock) == (reserve, columns, stock):
            return deal
    layout = (rules or Rules()).layout
    wanted = Message(
        "notation.piles", reserve=layout.reserve, home=layout.dealt_home, columns=layout.columns
    )
    found = Message("notation.piles", reserve=len(reserve), home=len(home), columns=len(columns))
    raise NotationError(Message("notation.pile-sizes", wanted=wanted, found=found))
