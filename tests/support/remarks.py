"""What each remark and each question claims, checked by drawing and playing, with no tip's code."""

from itertools import accumulate

from canfield import DRAW, HOME, legal_moves, play, replay
from canfield.model.cards import is_red
from canfield.model.talon import drawn_for, rotation
from support.claims import CARDS


def end_of(position, move):
    return replay(position, drawn_for(position, move))


def tops(position):
    return {card for turned in rotation(position) for card in turned.waste[-1:]}


def plays(position):
    return {move for turned in rotation(position) for move in legal_moves(turned)} - {DRAW}


def taken(position, is_home):
    """The waste cards that can go home, or to a column, in the order that they lie."""
    cards = {move.card for move in plays(position) if (move.to == HOME) == is_home}
    return [card for card in position.waste + position.stock if card in cards]


def lead(position, move):
    rivals = [
        n for suit, n in enumerate(position.foundations) if is_red(13 * suit) != is_red(move.card)
    ]
    return position.foundations[move.card // 13] + 1 - min(rivals)


def leaving(position):
    """The cards that could leave the reserve, or clear a column."""
    waiting = {*position.reserve[-1:], *(column[0] for column in position.columns if column)}
    moves = set(legal_moves(position)) - {DRAW}
    return {card for card, to in moves if card in waiting and (to == HOME or position.columns[to])}


def frees(position, move):
    """The cards in view that could leave only after this play."""
    hidden = set(position.reserve[:-1])
    return leaving(end_of(position, move)) - leaving(position) - hidden - {move.card}


def is_a_host_or_next(position, move):
    """Whether a waiting card can follow this one, onto it or home."""
    then = end_of(position, move)
    return any(m.card in frees(position, move) and m.to == move.to for m in legal_moves(then))


def waste_plays(position):
    return [move for move in plays(position) if move.card in position.waste + position.stock]


def level_waste_plays(position):
    return [m for m in waste_plays(position) if m.to == HOME and lead(position, m) <= 2]


def brings_up_a_buried_card(position, move):
    then = end_of(position, move)
    return any(other.card not in tops(position) for other in waste_plays(then))


def brings_nothing(position, move, _):
    then = end_of(position, move)
    then = then._replace(reserve=tuple(c for c in then.reserve if c in position.reserve[-1:]))
    hidden = set(position.reserve[:-1])
    if hidden & set(sum(then.columns, ())):
        return True  # A card has turned up that the remark could not know.
    return not any(is_a_host_or_next(then, other) for other in waste_plays(then))


def can_go_back(position, move, _):
    then = play(position, move)
    return any(
        play(then, other).columns == position.columns
        for other in legal_moves(then)
        if other != DRAW
    )


def builds_no_bridge(position, move, _):
    if move.to == HOME:
        return True  # A bridge home is a matter of definition, which test_tips.py holds.
    waiting = {
        *position.reserve[-1:],
        *(c[0] for n, c in enumerate(position.columns) if c and n != move.to),
    }
    talon, cards = set(position.waste + position.stock), {move.card}
    for _ in range(3):
        cards = {guest for card in cards for guest in position.rules.guests(card, position.base)}
        if cards & waiting:
            return False
        cards &= talon
    return True


REMARKS = {
    "slide": can_go_back,
    "idle": lambda at, move, _: move.to != HOME and not at.reserve,
    "ahead": lambda at, move, said: move.to == HOME and lead(at, move) == said["lead"] > 2,
    "no-purpose": lambda at, move, _: (
        move in waste_plays(at) and not (at.reserve and frees(at, move))
    ),
    "covers-base": lambda at, move, said: (
        at.columns[move.to][-1] == CARDS[said["base"]] and CARDS[said["base"]] % 13 == at.base
    ),
    "dead": lambda at, move, _: not waste_plays(end_of(at, move)) or move.card in leaving(at),
    "frees-nothing": lambda at, move, _: not frees(at, move),
    "brings-less": brings_nothing,
    "brings-nothing": lambda at, move, said: (
        brings_nothing(at, move, said) and not level_waste_plays(end_of(at, move))
    ),
    "no-bridge": builds_no_bridge,
    "not-last": lambda at, move, _: move.card in taken(at, True)[:-1],
    "not-first": lambda at, move, _: move.card in taken(at, False)[1:],
}
"""By the end of a message's id, whether it is true of a position, a move and its arguments."""

QUESTIONS = {
    "keep-foundations-level": lambda at, right: (
        {move for move in plays(at) if move.to == HOME and lead(at, move) > 2}
        and all(lead(at, move) <= 2 for move in right)
    ),
    "count-to-your-card": lambda at, right: all(brings_up_a_buried_card(at, m) for m in right),
    "home-from-the-back": lambda at, right: [right[0].card] == taken(at, True)[1:][-1:],
    "build-from-the-front": lambda at, right: [right[0].card] == taken(at, False)[:-1][:1],
    "play-with-a-purpose": lambda at, right: len({move.card for move in plays(at)}) > 1,
    "level": lambda at, right: any(
        move.to == HOME and lead(at, move) > 2 for move in set(legal_moves(at)) - set(right)
    ),
    "clear": lambda at, right: all(m.card in leaving(at) - set(at.reserve) for m in right),
    "fan": lambda at, right: all(move.card == at.waste[-1] for move in right),
    "reason": lambda at, right: (
        at.waste[-1] in {move.card for move in legal_moves(at)} - {move.card for move in right}
    ),
    "two": lambda at, right: len({move.card for move in plays(at)}) >= 2,
    "behind": lambda at, right: len({move.card for move in plays(at)}) >= 2,
    "shown": lambda at, right: len({move.card for move in plays(at)}) >= 2,
    "many": lambda at, right: len(plays(at)) > 3,
}
"""By tip or kind of exercise, whether a position with these right plays poses its question."""


def is_true_of_the_win(said, position, move, win):
    cards = {name: CARDS.get(value) for name, value in said.arguments.items()}
    steps = [
        (at, m)
        for at, m in zip(accumulate(win, play, initial=position), win, strict=False)
        if m != DRAW
    ]
    built = [(m.card, at.columns[m.to][-1:]) for at, m in steps if m.to != HOME]
    match said.id.removeprefix("remark.win."):
        case "host":
            return move.to == HOME and (cards["guest"], (move.card,)) in built
        case "space":
            return not position.columns[move.to] and (cards["guest"], ()) in built
        case "covers":
            uses = {CARDS[label] for label in said.arguments["play"].arguments.values()}
            return position.columns[move.to][-1] == cards["host"] and cards["host"] in uses
    return (cards["host"], cards["card"]) in [
        column[-2:] for column in play(position, move).columns
    ]
