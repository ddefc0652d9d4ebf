"""The same game in other cards."""

from canfield.model.cards import DECK, Pile, rank_of, suit_of
from canfield.model.rules import Rules
from canfield.model.talon import column_starters

_SUITS = (
    (1, 0, 3, 2),
    (3, 2, 1, 0),
    (2, 0, 3, 1),
    (0, 2, 1, 3),
    (1, 3, 0, 2),
    (3, 1, 2, 0),
    (2, 3, 0, 1),
)
"""Every way to exchange the suits that keeps two of one colour alike."""
_RANKS_ON = 5


def other_cards(rules: Rules, number: int) -> Pile:
    """For each card, the one that stands in for it. Number 0 changes nothing.

    Suits are exchanged. Ranks move on too, where the base is dealt and no rule names a rank.
    """
    if not number:
        return DECK
    is_free = rules.fixed_base is None and len(column_starters(rules)) == len(DECK)
    suits, on = _SUITS[(number - 1) % len(_SUITS)], _RANKS_ON * number * is_free
    return tuple(13 * suits[suit_of(card)] + (rank_of(card) + on) % 13 for card in DECK)
