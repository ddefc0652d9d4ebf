"""Positions made to order, and games played at random."""

import random
from contextlib import suppress
from dataclasses import replace
from itertools import product

from canfield import (
    PRESETS,
    Position,
    Rules,
    RulesError,
    legal_moves,
    numbered_deal,
    opening,
    parse_card,
)
from canfield.model.deals import SplitMix64
from canfield.model.position import after
from canfield.model.rules import CHOICES, FIRST_OPTIONS


def cards(text):
    return tuple(map(parse_card, text.split()))


def laid_out(
    rules="classic", base=0, reserve="", columns=(), home=(0, 0, 0, 0), stock="", waste=""
):
    """A position with only the cards that a test cares about."""
    rules = rules if isinstance(rules, Rules) else PRESETS[rules]
    piles = tuple(map(cards, [*columns, "", "", "", ""][: rules.columns]))
    return Position(
        rules, base, cards(reserve), piles, home, cards(stock), cards(waste), rules.redeals
    )


def random_game(rules, number, length):
    """The positions of a seeded game of random legal moves, each with the move made from it."""
    chance, position = SplitMix64(number), opening(rules, numbered_deal(number))
    for _ in range(length):
        if not (moves := legal_moves(position)):
            return
        move = moves[chance.below(len(moves))]
        yield position, move
        position = after(position, move)


def every_rule_set():
    """Each valid combination of the first options, alone and with seeded values of the others."""
    choices = {**CHOICES, "redeals": (None, 0, 2), "reserve": (0, 1, 12, 13, 13, 26)}
    dice, found = random.Random(0), []
    for values in product(("dealt", "ace"), *(choices[option] for option in FIRST_OPTIONS[1:])):
        with suppress(RulesError):
            found.append(Rules(*values))
            others = [option for option in choices if option not in FIRST_OPTIONS[1:]]
            found.append(replace(found[-1], **{key: dice.choice(choices[key]) for key in others}))
    return list(dict.fromkeys(found))
