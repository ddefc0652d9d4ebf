"""PySolFC's game numbers: its two shuffles, and the order in which it lays the cards out."""

from _random import Random  # `random` would cost every page its bytes.

from canfield.errors import NotationError
from canfield.model.cards import DECK, Card, Pile, rank_of, suit_of
from canfield.model.deals import Deal
from canfield.model.rules import FAMILY, Rules
from canfield.words import Message

PREFIX = "pysol:"
_FIRST_TWISTED = 32_000
"""Lower numbers are Microsoft FreeCell's. From here, the Mersenne Twister shuffles."""
_LAYOUTS = {rules.layout[:3] for rules in FAMILY.values()}


def pysol_deal(number: int, rules: Rules) -> Deal:
    """PySolFC's game of this number, in our order of dealing for these rules.

    >>> from canfield.model.deals import cards_text
    >>> cards_text(pysol_deal(1, FAMILY["pysol"]).cards[12:19])
    'QC JD KS 2S 3H KH 9D'
    """
    layout, cards = rules.layout, _as_dealt(number)
    if layout[:3] not in _LAYOUTS:
        raise NotationError(Message("deal.pysol-layout"))
    is_base_dealt = rules.fixed_base is None
    home = cards[:1] if is_base_dealt else tuple(c for c in cards if rank_of(c) == rules.fixed_base)
    rest = tuple(card for card in cards if card not in home)
    reserve, rest = rest[: layout.reserve], rest[layout.reserve :]
    columns, stock = rest[: layout.columns][::-1], rest[layout.columns :]
    return Deal(reserve + home + columns + stock, f"{PREFIX}{number}")


def laid_out(deal: Deal, rules: Rules) -> Deal:
    """The deal for these rules. Only PySolFC's games depend on them."""
    is_pysol = isinstance(deal.number, str)
    return pysol_deal(int(str(deal.number).removeprefix(PREFIX)), rules) if is_pysol else deal


def _as_dealt(number: int) -> Pile:
    is_twisted, state, twister = number >= _FIRST_TWISTED, number, Random(number)
    cards = sorted(DECK, key=_by_suit if is_twisted else rank_of)
    for i in range(len(cards) - 1, 0, -1):
        state = (state * 214_013 + 2_531_011) % 2**31
        j = int(twister.random() * (i + 1)) if is_twisted else (state >> 16) % (i + 1)
        cards[i], cards[j] = cards[j], cards[i]
    return tuple(reversed(cards))


def _by_suit(card: Card) -> int:
    return "CSHD".index("CDHS"[suit_of(card)])
