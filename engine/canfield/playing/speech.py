"""The board and its moves in words, for screen readers and for the end of a game."""

from canfield.model.cards import DECK, Pile
from canfield.model.moves import DRAW, HOME, Line, Move
from canfield.model.position import Position, after, column_of, comes_back
from canfield.playing.status import Status
from canfield.playing.view import View
from canfield.text.card_names import RANK_WORDS, SUIT_NAMES, card_name
from canfield.words.message import Message, sentences

_MOST_NAMED = 4
"""More cards than this going home by themselves are counted instead of named."""


def _names(cards: Pile) -> list[Message]:
    return [card_name(card) for card in cards]


def _label(pile: str, count: int, **more: int) -> Message:
    return Message(f"pile.{pile}{'' if count else '.empty'}", count=count, **more)


def _holding(pile: str, cards: Pile, **more: int) -> Message:
    return Message(f"speech.{pile}{'' if cards else '.empty'}", cards=_names(cards), **more)


def reserve(view: View) -> Message:
    """The reserve's label."""
    return _label("reserve", view.reserve_count)


def _stock(view: View) -> Message:
    label, left = _label("stock", view.stock_count), view.redeals_left
    if left is None or not view.rules.has_waste:
        return label
    return Message(f"pile.stock.{'redeals' if left else 'no-redeals'}", stock=label, count=left)


def stock(view: View) -> Message:
    """The stock's label, with what tapping it does."""
    if DRAW not in view.moves:
        return _stock(view)
    action = "turn" if not view.stock_count else "draw" if view.rules.has_waste else "deal"
    return Message(f"pile.stock.{action}", stock=_stock(view))


def waste(view: View) -> Message:
    """The waste's label."""
    return _label("waste", view.waste_count)


def column(view: View, index: int) -> Message:
    """A column's label."""
    return _label("column", len(view.columns[index]), column=index + 1)


def foundation(view: View, suit: int) -> Message:
    """A foundation's label, with the rank that it needs."""
    home = view.foundations[suit]
    state, wanted = {0: ".empty", 13: ".complete"}.get(home, ""), (view.base + home) % 13
    return Message(
        f"pile.foundation{state}", suit=SUIT_NAMES[suit], count=home, rank=RANK_WORDS[wanted]
    )


def _showing(view: View) -> list[Message]:
    """The top cards of the reserve and the waste."""
    tops = {"reserve": () if view.reserve_top is None else (view.reserve_top,), "waste": view.fan}
    return [_holding(pile, cards[-1:]) for pile, cards in tops.items() if cards]


def board(view: View) -> Message:
    """Everything that a sighted player can see."""
    parts = [Message("speech.base", rank=RANK_WORDS[view.base])]
    if (top := view.reserve_top) is None:
        parts.append(Message("speech.pile", pile=reserve(view)))
    elif len(view.reserve) > 1:
        cards = _names(view.reserve[::-1])
        parts.append(Message("speech.pile.fan", pile=reserve(view), cards=cards))
    else:
        parts.append(Message("speech.pile.top", pile=reserve(view), card=card_name(top)))
    parts += [_holding("column", cards, column=n) for n, cards in enumerate(view.columns, 1)]
    parts.append(Message("speech.pile", pile=_stock(view)))
    if view.fan:
        parts.append(Message("speech.pile.fan", pile=waste(view), cards=_names(view.fan[::-1])))
    parts += [Message("speech.pile", pile=foundation(view, suit)) for suit in range(4)]
    return sentences(*parts, *_score(view))


def _score(view: View) -> list[Message]:
    score = view.rules.score(sum(view.foundations))
    if score is None:
        return []
    return [Message(f"speech.score{'.minus' if score < 0 else ''}", count=abs(score))]


def step(before: Position, played: Line, now: View) -> Message:
    """A move, what it uncovered, and the moves that followed by themselves."""
    first, *automatic = played
    position = after(before, first)
    parts = _draw(before, position) if first == DRAW else _move(before, first, position)
    if automatic:
        cards = tuple(move.card for move in automatic)
        many = ".many" if len(cards) > _MOST_NAMED else ""
        parts.append(Message(f"speech.automatic{many}", cards=_names(cards), count=len(cards)))
        parts += _showing(now)
        parts += [
            _top_of(now.columns, index)
            for index, cards in enumerate(position.columns)
            if cards != now.columns[index] and sum(now.foundations) < len(DECK)
        ]
    return sentences(*parts)


def _draw(before: Position, position: Position) -> list[Message]:
    count = len(position.stock)
    if not before.stock:
        return [Message("speech.turned", count=count)]
    drawn = _names(before.stock[: len(before.stock) - count])
    left = Message("speech.left" if count else "speech.left.none", count=count)
    if not before.rules.has_waste:
        return [Message("speech.dealt", cards=drawn), left]
    top, *under = reversed(drawn)
    return [Message("speech.drew.over" if under else "speech.drew", card=top, cards=under), left]


def _move(before: Position, move: Move, position: Position) -> list[Message]:
    parts = [_named("took-back" if comes_back(before, move) else "played", move)]
    if (source := column_of(before.columns, move.card)) >= 0:
        parts.append(_top_of(position.columns, source))
    if before.reserve != position.reserve:
        parts.append(_holding("reserve", position.reserve[-1:]))
    if before.waste != position.waste:
        parts.append(_holding("waste", position.waste[-1:]))
    return parts


def _named(verb: str, move: Move) -> Message:
    if move == DRAW:
        return Message(f"speech.{verb}.draw")
    place = "home" if move.to == HOME else "column"
    return Message(f"speech.{verb}.{place}", card=card_name(move.card), column=move.to + 1)


def _top_of(columns: tuple[Pile, ...], index: int) -> Message:
    return _holding("column", columns[index][-1:], column=index + 1)


def undone(now: View, move: Move) -> Message:
    """That a step was taken back."""
    return sentences(_named("undid", move), *_showing(now))


def sought(now: View, moves: int) -> Message:
    """That the game has jumped to another of its positions."""
    where = Message("speech.sought" if moves else "speech.sought.start", number=moves)
    return sentences(where, board(now))


def outcome(view: View, status: Status) -> dict[str, Message] | None:
    """A headline and an explanation, unless the game goes on."""
    if status == "playing":
        return None
    spent = ".spent" if status == "stuck" and DRAW not in view.moves else ""
    text = Message(f"ending.{status}{spent}")
    if (home := sum(view.foundations)) < len(DECK):
        text = sentences(text, Message("ending.home" if home else "ending.home.none", count=home))
    return {"title": Message(f"ending.{status}.title"), "text": sentences(text, *_score(view))}
