"""Positions as text at a prompt, a pile to a line."""

from collections.abc import Sequence
from typing import Protocol

from canfield.model.cards import RANK_LABELS, Card, card_text
from canfield.model.rules import Rules, rules_text

Cards = Sequence[Card | None]
"""None is a card that cannot be seen."""


class Piles(Protocol):
    """A position, or what is known of one."""

    @property
    def rules(self) -> Rules: ...
    @property
    def base(self) -> int: ...
    @property
    def columns(self) -> Sequence[Cards]: ...
    @property
    def foundations(self) -> Sequence[int]: ...
    @property
    def redeals_left(self) -> int | None: ...


def home_cards(at: Piles) -> list[Card]:
    """The top card of each foundation that has one."""
    return [13 * suit + (at.base + n - 1) % 13 for suit, n in enumerate(at.foundations) if n]


def piles_text(at: Piles, reserve: Cards, waste: Cards, stock: Cards) -> str:
    """Piles run from the bottom, and the stock as drawn. `??` is a card that cannot be seen."""
    columns = {f"Column {number}": cards for number, cards in enumerate(at.columns, 1)}
    piles: dict[str, Cards] = {
        "Home": home_cards(at),
        "Reserve": reserve,
        **columns,
        "Waste": waste,
        "Stock": stock,
    }
    lines = [f"Rules: {rules_text(at.rules)}", f"Base: {RANK_LABELS[at.base]}"]
    for name, cards in piles.items():
        lines.append(" ".join([f"{name}:", *("??" if c is None else card_text(c) for c in cards)]))
    if at.redeals_left is not None:
        lines.append(f"Redeals: {at.redeals_left}")
    return "\n".join(lines)
