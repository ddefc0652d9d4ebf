"""The kernel's pruning rules, and the rules of play that each is sound for.

The reasons stand beside the code in kernel/. A value that a rule does not list here turns that rule
off, as does an unlisted option away from its default. So a new one is slower, and never wrong.
"""

from collections.abc import Container
from dataclasses import fields
from typing import NamedTuple

from canfield.model.rules import MAX_REDEALS, MAX_RESERVE, Rules


class PruningRule(NamedTuple):
    """Its bit in kernel/game.h, and for every option the values that its reason covers."""

    bit: int
    sound_for: dict[str, Container[object]]


_ALL: dict[str, Container[object]] = {
    "base": ("dealt", "ace", "aces-home", "twos-home"),
    "draw": (0, 1, 2, 3),
    "redeals": (None, *range(MAX_REDEALS + 1)),
    "group": ("tail", "top", "whole", "one-or-all"),
    "empty_column": ("waste", "anything", "king"),
    "build_on_base": (True, False),
    "build": ("alternate", "suit", "any"),
    "refill": (True, False),
    "take_back": (False, True),
    "open_reserve": (False, True),
    "reserve": range(MAX_RESERVE + 1),
    "columns": (2, 3, 4),
}
_WITH_A_WASTE = {**_ALL, "draw": (1, 2, 3)}
_ALTERNATING = {**_WITH_A_WASTE, "build": ("alternate",)}

PRUNING_RULES = {
    "safe": PruningRule(1, _ALL),
    "cursor": PruningRule(2, _WITH_A_WASTE),
    "twins": PruningRule(4, {**_ALTERNATING, "group": ("tail",)}),
    "relaxed": PruningRule(
        8, {**_ALTERNATING, "empty_column": ("waste", "anything"), "refill": (True,)}
    ),
    "deadlock": PruningRule(
        16, {**_ALTERNATING, "empty_column": ("waste",), "take_back": (False,)}
    ),
    "burial": PruningRule(32, {**_ALL, "take_back": (False,)}),
    "deadline": PruningRule(64, {**_WITH_A_WASTE, "take_back": (False,)}),
    "ranks": PruningRule(128, {**_WITH_A_WASTE, "build": ("any",), "take_back": (False,)}),
}
ALL_PRUNING = sum(rule.bit for rule in PRUNING_RULES.values())


def sound_pruning(rules: Rules) -> int:
    """The bits of the pruning rules that list every one of these options' values."""
    options, usual = rules.options.items(), {each.name: [each.default] for each in fields(rules)}
    return sum(
        bit
        for bit, sound_for in PRUNING_RULES.values()
        if all(value in sound_for.get(option, usual[option]) for option, value in options)
    )
