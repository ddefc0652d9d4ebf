"""Cards, ranks and suits by name."""

from functools import cache

from canfield.model.cards import Card, rank_of, suit_of
from canfield.words.message import Message

SUIT_NAMES = tuple(Message(f"suit.{suit}") for suit in range(4))
RANK_NAMES = tuple(Message(f"rank.name.{rank}") for rank in range(13))
"""As written: `8`, `Queen`."""
RANK_WORDS = tuple(Message(f"rank.word.{rank}") for rank in range(13))
"""As spoken: `eight`, `queen`."""


@cache
def card_name(card: Card) -> Message:
    """The card as people hear it: `ten of hearts`."""
    return Message("card.name", rank=RANK_WORDS[rank_of(card)], suit=SUIT_NAMES[suit_of(card)])


def a_rank(rank: int) -> Message:
    """Any one card of a rank: `an 8`, `a Queen`."""
    return Message(f"rank.any.{rank}")
