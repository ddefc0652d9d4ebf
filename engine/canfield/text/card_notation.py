"""Reads cards as people type them."""

import re

from canfield.errors import NotationError, quoted
from canfield.model.cards import DECK, SUIT_LETTERS, SUIT_SYMBOLS, Card, Pile, card_text
from canfield.words import Message

_SEPARATORS = re.compile(r"""[\s,;|"']+""")
# Outline suits, and the invisible selectors that phone keyboards put after a suit.
_PLAIN_SUITS = str.maketrans(SUIT_SYMBOLS + "♧♢♡♤", SUIT_LETTERS * 2, "\ufe0e\ufe0f")
_RUN_OF_CARDS = re.compile(r"\b(?:[A2-9TJQK][CDHS])+\b")
_TITLE = re.compile(
    r"(?i)(?![\W_]*(rules?|reserve|demon|homes?|base|foundations?|col(umn)?s?|tableau|stock|talon"
    r"|waste|discards?|redeals?|[A2-9TJQK][CDHS]|xx)(?![a-z]))"
    r"[^\w#?]*(?:[^\W\d_]{2}|\w[ '’.]+[^\W\d_]{2})"
)
CARDS = {card_text(card): card for card in DECK}


def plain_spelling(text: str) -> str:
    """Text about cards in the one spelling that is written: capitals, suit letters and `T`."""
    return (text if text.isascii() else text.translate(_PLAIN_SUITS)).upper().replace("10", "T")


def parse_card(text: str) -> Card:
    """Read a card, however it is spelled.

    >>> {card_text(parse_card(text)) for text in ("TH", "10H", "th", "10♥")}
    {'TH'}
    """
    try:
        return CARDS[plain_spelling(text.strip())]
    except KeyError:
        cause = Message("notation.not-a-card", text=quoted(text))
    if is_suit_first(text.strip()):
        card = plain_spelling(text.strip())[::-1].replace("T", "10")
        cause = Message("notation.suit-first", text=quoted(text), card=card)
    raise NotationError(cause)


def split_cards(text: str) -> list[str]:
    """The words of a text, with cards that were run together (as in a link) taken apart."""
    words = []
    for word in _SEPARATORS.split(text.replace("\ufeff", "")):
        plain = plain_spelling(word)
        if re.fullmatch("([A2-9TJQK][CDHS]){2,}", plain):
            words += [plain[at : at + 2] for at in range(0, len(plain), 2)]
        elif word:
            words.append(word)
    return words


def without_comments(text: str) -> str:
    """The text less comments: from `//`, or a `#` that is not part of `#86`, to the line's end."""
    return re.sub(r"(//|#(?![0-9])).*", "", text.replace("\ufeff", ""))


def parse_cards(text: str) -> Pile:
    """Read any number of cards."""
    return tuple(map(parse_card, split_cards(text)))


def is_card(word: str) -> bool:
    """Whether `parse_card` would read it."""
    return plain_spelling(word) in CARDS


def is_suit_first(word: str) -> bool:
    """Whether it is a card written backwards, such as `H7`."""
    return plain_spelling(word)[::-1] in CARDS


def count_cards(text: str) -> int:
    """How many cards stand in the text, alone or run together."""
    return len("".join(_RUN_OF_CARDS.findall(plain_spelling(text)))) // 2


def is_title(line: str) -> bool:
    """Whether a line starts with a word that names no pile or rules, and has at most one card.

    >>> [is_title(line) for line in ("Deals as of May", "Stock:", "J♥ to foundation", "86 is good")]
    [True, False, False, False]
    """
    return bool(_TITLE.match(line)) and count_cards(line) <= 1
