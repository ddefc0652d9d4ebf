"""A position as a board in a notebook."""

from canfield.model.cards import RANK_LABELS, Card, card_label, is_red
from canfield.text.printing import Cards, Piles, home_cards

_CARD = (
    "width:2.8em;height:3.9em;box-sizing:border-box;padding:.15em .25em;border-radius:.3em;"
    "border:1px solid #0006;text-align:left;font:600 1em/1.1 sans-serif;"
)
_FELT = "display:inline-block;background:#17603f;color:#fff;padding:.5em;border-radius:.6em"


def board_html(at: Piles, reserve: Cards, waste: Cards, stock: Cards) -> str:
    """The board, with its styles inline. Of the reserve and the waste, only face-up cards show."""
    top = [
        _pile(f"Stock {len(stock)}", stock[:1]),
        _pile(f"Waste {len(waste)}", [card for card in waste if card is not None]),
        *(_pile("Home", [card]) for card in home_cards(at)),
    ]
    columns = (_pile(str(number), cards) for number, cards in enumerate(at.columns, 1))
    face_up = [card for card in reserve if card is not None]
    bottom = [_pile(f"Reserve {len(reserve)}", face_up), *columns]
    rows = "".join(f'<div style="display:flex">{"".join(piles)}</div>' for piles in (top, bottom))
    return f'<div style="{_FELT}">Base {RANK_LABELS[at.base]}{rows}</div>'


def _pile(name: str, cards: Cards) -> str:
    faces = [_face(card, "margin-top:-2.5em" if at else "") for at, card in enumerate(cards)]
    drawn = "".join(faces) or f'<div style="{_CARD}"></div>'
    return f'<div style="width:4.6em;padding:.2em"><small>{name}</small>{drawn}</div>'


def _face(card: Card | None, overlap: str) -> str:
    if card is None:
        return f'<div style="{_CARD}background:#1f3f7a"></div>'
    paper = f"background:#fffdf7;color:{'#c4162a' if is_red(card) else '#1b1d26'};"
    return f'<div style="{_CARD}{paper}{overlap}">{card_label(card)}</div>'
