"""The start of a line, and how to say it."""

from functools import reduce

from canfield.model.cards import card_label
from canfield.model.moves import DRAW, HOME, Line, Move
from canfield.model.position import Position, after
from canfield.words.message import Message, sentences


def first_step(line: Line) -> Line:
    """The line as far as its first move of a card; all of it, if it only draws."""
    return next((line[:n] for n, move in enumerate(line, 1) if move != DRAW), line)


def directions(position: Position, line: Line) -> Message:
    """The first step of a line as an instruction, which names the card that its draws are for.

    >>> from canfield import PRESETS, numbered_deal, opening, parse_line
    >>> directions(opening(PRESETS["classic"], numbered_deal(1)), parse_line("D D TH-F"))
    'Draw twice to reach the 10♥, then send it home.'
    """
    *draws, move = first_step(line)
    if move == DRAW or not draws:
        return _about("directions", position, move)
    how, count = _kind(position, DRAW), len(draws)
    if how == "turn" and (count := count - 1):
        how = "redeal"
    if (left := _draws_to_the_end(position)) < len(draws) and position.rules.has_waste:
        return _round_again(position, line, left)
    aim = "reach" if move.card in position.stock + position.waste else "then"
    return _about(f"directions.{how}.{aim}", position, move, times=_times(count))


def _draws_to_the_end(position: Position) -> int:
    """Those that empty the stock, with the turn of the waste that they may start by."""
    packet = max(1, position.rules.packet)
    return -(-len(position.stock or position.waste) // packet) + (not position.stock)


def _round_again(position: Position, line: Line, left: int) -> Message:
    """With real cards, turning the waste over is no draw: so it is said apart."""
    count, card = left if position.stock else 1, first_step(line)[-1].card
    if not position.stock:
        first = Message("directions.turn")
    elif card in position.stock:
        first = Message("directions.pass_by", times=_times(left), card=card_label(card))
    else:
        first = Message("directions.pass", times=_times(left))
    return sentences(first, directions(reduce(after, line[:count], position), line[count:]))


def _times(count: int) -> Message:
    return Message("directions.twice") if count == 2 else Message("directions.times", count=count)


def move_label(position: Position, move: Move) -> Message:
    """A move in a word or three, such as `7♥ to column 2`."""
    return _about("move_label", position, move)


def _about(subject: str, position: Position, move: Move, **arguments: object) -> Message:
    """The subject's message for this kind of move."""
    if move != DRAW:
        arguments["card"] = card_label(move.card)
        if move.to != HOME:
            arguments["column"] = move.to + 1
    return Message(f"{subject}.{_kind(position, move)}", **arguments)


def _kind(position: Position, move: Move) -> str:
    if move != DRAW:
        return "home" if move.to == HOME else "column"
    if not position.stock:
        return "turn"
    return "draw" if position.rules.has_waste else "deal"
