"""What the planner plays for."""

from canfield.model.rules import Rules
from canfield.players.memory import Memory

_FEW_REDEALS = 2


def plays_for_cards(rules: Rules) -> bool:
    """Whether the aim is cards home. With one pass through the stock, a win is mostly luck."""
    return rules.layout.redeals == 0


def is_first_of_few_passes(memory: Memory) -> bool:
    """Whether single cards are being drawn blind, with few passes to come.

    A search that knows the stock's order then wins whatever is played, and cannot tell plays apart.
    The cards that greedy play brings home are the better guide to a win.
    """
    view = memory.view
    is_short = view.redeals_left is not None and view.redeals_left <= _FEW_REDEALS
    return is_short and view.rules.packet == 1 and None in memory.talon[view.waste_count :]
