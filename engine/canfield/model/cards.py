"""Cards, and how they are written and shown."""

Card = int
"""0 to 51: 13 times the suit (clubs, diamonds, hearts, spades) plus the rank (0 is the Ace)."""

Pile = tuple[Card, ...]

ACE, KING = 0, 12
DECK: Pile = tuple(range(52))

RANK_LETTERS = "A23456789TJQK"
RANK_LABELS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUIT_LETTERS = "CDHS"
SUIT_SYMBOLS = "♣♦♥♠"


def rank_of(card: Card) -> int:
    """0 for an Ace, up to 12 for a King."""
    return card % 13


def suit_of(card: Card) -> int:
    """0 to 3: clubs, diamonds, hearts, spades."""
    return card // 13


def is_red(card: Card) -> bool:
    """Whether the card is a diamond or a heart."""
    return 13 <= card < 39


def card_text(card: Card) -> str:
    """The card as files and links hold it: `TH`."""
    return RANK_LETTERS[card % 13] + SUIT_LETTERS[card // 13]


def card_label(card: Card) -> str:
    """The card as people see it: `10♥`."""
    return RANK_LABELS[card % 13] + SUIT_SYMBOLS[card // 13]
