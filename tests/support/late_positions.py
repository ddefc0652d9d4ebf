"""Seeded positions near the end of a game, small enough for a search with no pruning."""

import random

from canfield.model.position import Position, height


def late_position(rules, seed, fewest=6, most=15):
    """A position with this many cards away from home, dealt so that many are lost."""
    dice = random.Random(seed)
    base = dice.randrange(13) if rules.fixed_base is None else rules.fixed_base
    foundations = _foundations(dice, dice.randint(fewest, most))
    cards = [card for card in range(52) if height(card, base) >= foundations[card // 13]]
    dice.shuffle(cards)
    columns = tuple(_column(dice, cards, base, rules) for _ in range(rules.columns))
    reserve = cards[: min(13, dice.randint(0, len(cards)))]
    if rules.refills and not all(columns):
        reserve = []
    talon = tuple(cards[len(reserve) :])
    if dice.random() < 0.5:
        reserve.sort(key=lambda card: height(card, base) + dice.gauss(0, 2))
    drawn = dice.randint(0, len(talon)) if rules.draw else 0
    redeals = rules.redeals and dice.randint(0, rules.redeals)
    stock, waste = talon[drawn:], talon[:drawn]
    return Position(rules, base, tuple(reserve), columns, foundations, stock, waste, redeals)


def tight_position(rules, seed, fewest, most):
    """The same for rules that forgive more: every column is filled, and low cards lie deep."""
    dice = random.Random(seed)
    while not all((late := late_position(rules, dice.random(), fewest, most)).columns):
        pass
    cards = [*late.reserve, *late.waste, *late.stock]
    dice.shuffle(cards)
    cut, drawn = dice.randint(len(cards) // 2, len(cards)), dice.randint(0, 4)
    reserve, talon = (
        tuple(sorted(pile, key=lambda card: height(card, late.base) + dice.gauss(0, 1.5)))
        for pile in (cards[:cut], cards[cut:])
    )
    turned = max(0, len(talon) - drawn) if rules.draw else 0
    return late._replace(reserve=reserve, waste=talon[:turned], stock=talon[turned:])


def _foundations(dice, away):
    """Uneven ones as often as not, so that some positions have a base card still in play."""
    weights = [dice.random() ** dice.choice((0, 4)) for _ in range(4)]
    counts = [13] * 4
    for _ in range(away):
        started = [suit for suit in range(4) if counts[suit]]
        counts[dice.choices(started, [weights[suit] for suit in started])[0]] -= 1
    return tuple(counts)


def _column(dice, cards, base, rules):
    """Take a column's cards from the end of `cards`. With a waste, it is always a run."""
    column = [cards.pop()] if cards and dice.random() < 0.95 else []
    while column and dice.random() < 0.55:
        fitting = [card for card in rules.guests(column[-1], base) if card in cards]
        if not rules.draw and dice.random() < 0.7:
            fitting = cards[-1:]
        if not fitting:
            break
        column.append(dice.choice(fitting))
        cards.remove(column[-1])
    return tuple(column)
