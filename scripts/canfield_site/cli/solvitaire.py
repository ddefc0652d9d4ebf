"""Deals in the JSON of Solvitaire, Blake and Gent's solver. Every pile is listed bottom first."""

from collections.abc import Iterator
from typing import Any

from canfield import Card, Deal, NotationError, Position, Rules, card_text, parse_card
from canfield.errors import quoted
from canfield.model.cards import RANK_LETTERS
from canfield.model.deals import deal_of
from canfield.model.position import foundation_cards


def solvitaire_deal(opening: Position) -> dict[str, Any]:
    """An opening position, as Solvitaire reads it."""

    def pile(cards: tuple[Card, ...]) -> list[str]:
        return [card_text(card).replace("T", "10") for card in cards]

    home = tuple(card for suit in range(4) for card in foundation_cards(opening, suit))
    return {
        "tableau piles": [pile(column) for column in opening.columns],
        "reserve": pile(opening.reserve),
        **({"foundations": pile(home)} if home else {}),
        "stock": pile(opening.stock[::-1]),
    }


def deal_from_solvitaire(piles: object, rules: Rules) -> Deal:
    """The deal in a file that Solvitaire reads, or that its `--deal-only` prints."""
    if not isinstance(piles, dict) or "tableau piles" not in piles:
        raise NotationError(
            'a deal in JSON is an object with "tableau piles", as Solvitaire writes'
        )
    sizes = {
        "reserve": rules.layout.reserve,
        "foundations": rules.layout.dealt_home,
        "tableau piles": rules.layout.columns,
        "waste": 0,
    }
    cards: list[Card] = []
    for name, size in sizes.items():
        pile = list(_cards(piles.get(name)))
        if len(pile) != size:
            raise NotationError(f'"{name}" has {len(pile)} cards, and these rules deal it {size}')
        cards += pile
    return deal_of([*cards, *reversed(list(_cards(piles.get("stock"))))])


def _cards(pile: object, depth: int = 0) -> Iterator[Card]:
    if isinstance(pile, list) and depth < 2:
        for item in pile:
            yield from _cards(item, depth + 1)
    elif isinstance(pile, str) and pile:
        # Solvitaire also writes ranks as 1 to 13.
        numbered = {str(number): letter for number, letter in enumerate(RANK_LETTERS, 1)}
        yield parse_card(numbered.get(pile[:-1], pile[:-1]) + pile[-1])
    elif pile not in ("", None):
        raise NotationError(f"{quoted(pile)} is not a card or a pile")
