"""Stacks the deck, for rules under which few shuffles can be won."""

from canfield.model.cards import DECK, Card, Pile
from canfield.model.deals import Deal, SplitMix64
from canfield.model.position import Position, after, opening
from canfield.model.rules import Rules
from canfield.model.talon import due_cards
from canfield.players import baseline
from canfield.playing.view import view_of
from canfield.work import Work

_MOST_MOVES = 300


def stacked_deal(rules: Rules, random: SplitMix64, percent: int) -> Work[Deal]:
    """A shuffle made kinder, though not sure to be winnable.

    The baseline player plays it. This share of the cards that turn up change places, at that
    moment, with an unseen card that has somewhere to go.
    """
    cards = random.shuffled(DECK)
    position = opening(rules, Deal(cards))
    unseen = sorted(position.stock + position.reserve[:-1])
    for made in range(_MOST_MOVES):
        if not unseen or (move := baseline(view_of(position))) is None:
            break
        position = after(position, move)
        for pile in (position.reserve, position.waste, *position.columns):
            if not pile or (card := pile[-1]) not in unseen:
                continue
            playable = _playable(position, unseen)
            if playable and random.below(100) < percent:
                swap = {card: (other := playable[random.below(len(playable))]), other: card}
                cards, position, card = _swapped(cards, swap), _relabelled(position, swap), other
            unseen.remove(card)
        if made % 25 == 0:
            yield
    return Deal(cards)


def _playable(position: Position, cards: list[Card]) -> list[Card]:
    rules, base = position.rules, position.base
    wanted = due_cards(position).union(*[rules.guests(c[-1], base) for c in position.columns if c])
    return [card for card in cards if card in wanted]


def _swapped(pile: Pile, swap: dict[Card, Card]) -> Pile:
    return tuple([swap.get(card, card) for card in pile])


def _relabelled(position: Position, swap: dict[Card, Card]) -> Position:
    return position._replace(
        reserve=_swapped(position.reserve, swap),
        columns=tuple(_swapped(column, swap) for column in position.columns),
        stock=_swapped(position.stock, swap),
        waste=_swapped(position.waste, swap),
    )
