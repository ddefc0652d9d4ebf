"""Four rules that take five minutes to learn, for a player who remembers no cards.

Each rule is asked about one legal move, and is given the view alone. All that the player carries
from move to move is whether a whole pass through the stock has brought nothing.
"""

from collections.abc import Callable, Sequence
from itertools import takewhile
from typing import NamedTuple

from canfield.model.cards import Card, card_label
from canfield.model.moves import DRAW, HOME, Line, Move
from canfield.model.position import Position, after, height
from canfield.model.talon import due_cards
from canfield.players.baseline import is_useful_shift
from canfield.players.registry import Entry, Sample
from canfield.players.tips.notions import is_level
from canfield.playing.ideas import lasts
from canfield.playing.view import View, view_of
from canfield.words import Message

ENTRY = Entry(f"{__name__}:Starter", chunk=250, sample=Sample(100, 5_000, 20_000))

REACH = 3
"""How many ranks above a waiting card it is worth building."""


def goes_home_level(view: View, move: Move) -> bool:
    """Rule 2: a card goes home, and its foundation stays level with those of the other colour."""
    return move.to == HOME and is_level(view, move.card)


def digs_the_reserve(view: View, move: Move) -> bool:
    """Rule 1: the reserve's card moves, or while there is one, a column is cleared."""
    if move.card == view.reserve_top:
        return True
    if not view.reserve_count or all(column[:1] != (move.card,) for column in view.columns):
        return False
    if move.to == HOME or not (host := view.columns[move.to]):
        return move.to == HOME
    # Where any card may fill a space, this could undo the shift that uncovered the host.
    position = _position(view)
    return lasts(position, move) or host[-1] not in due_cards(position)


def has_a_reason(view: View, move: Move) -> bool:
    """Rule 3: a waste card leads to a play by rule 1 or 2, or is built towards one."""
    if move.card not in view.fan:
        return False
    return built_towards(view, move) is not None or opened_by(view, move) is not None


def fits(view: View, move: Move) -> bool:
    """Rule 4, once a whole pass has brought nothing: any play, or a shift that frees a card."""
    if move.to == HOME or move.card in view.fan or is_useful_shift(view, move):
        return True
    return _card_under(view, move.card) in due_cards(_position(view))


def _card_under(view: View, card: Card) -> Card | None:
    return next((pile[pile.index(card) - 1] for pile in view.columns if card in pile[1:]), None)


def opened_by(view: View, move: Move) -> Move | None:
    """Another card's play by rule 1 or 2 that this one makes possible, as far as is in view."""
    ready = {move.card, *(play.card for play in _good_plays(view))}
    then = view_of(after(_position(view), move))
    return next((play for play in _good_plays(then) if play.card not in ready), None)


def _good_plays(view: View) -> list[Move]:
    plays = [move for move in view.moves if move != DRAW]
    return [move for move in plays if goes_home_level(view, move) or digs_the_reserve(view, move)]


def built_towards(view: View, move: Move) -> Card | None:
    """The reserve's card, or another column's bottom card, that could follow within `REACH`."""
    if move.to == HOME or not view.columns[move.to]:
        return None
    others = [column for to, column in enumerate(view.columns) if column and to != move.to]
    bottoms = [pile[0] for pile in others if pile[0] in view.rules.movable(pile, view.base)]
    cards = {move.card}
    for _ in range(REACH):
        cards = {guest for card in cards for guest in view.rules.guests(card, view.base)}
        for card in view.reserve_top, *bottoms:
            if card in cards:
                return card
        cards = {card for card in cards if height(card, view.base) >= view.foundations[card // 13]}
    return None


def _position(view: View) -> Position:
    """The cards in view, as a position with no others."""
    reserve = () if view.reserve_top is None else (view.reserve_top,)
    return Position(view.rules, view.base, reserve, view.columns, view.foundations, (), view.fan, 0)


class Rule(NamedTuple):
    """One of the four."""

    slug: str
    allows: Callable[[View, Move], bool]


RULES = (
    Rule("dig-the-reserve", digs_the_reserve),
    Rule("home-but-level", goes_home_level),
    Rule("have-a-reason", has_a_reason),
    Rule("break-the-deadlock", fits),
)
"""In order. The last applies only once the player `is_idle`."""


def allowed(view: View, idle: bool) -> tuple[Rule | None, list[Move]]:
    """The first rule that allows a card to move, and the moves that it allows."""
    if moves := [move for move in view.moves if move != DRAW]:
        for rule in RULES if idle else RULES[:-1]:
            if kept := [move for move in moves if rule.allows(view, move)]:
                return rule, kept
    return None, []


def reason(view: View, move: Move, rule: Rule) -> Message:
    """Why the rule allows the move. For the last rule, the player must be idle."""
    kind, cards = _grounds(view, move, rule)
    labels = {name: card_label(card) for name, card in {"card": move.card, **cards}.items()}
    links = {"count": (move.card - cards["goal"]) % 13 - 1} if "goal" in cards else {}
    return Message(f"starter.{rule.slug}.{kind}", **labels, **links)


def _grounds(view: View, move: Move, rule: Rule) -> tuple[str, dict[str, Card]]:
    if rule.allows is goes_home_level:
        return "why" if height(move.card, view.base) else "base", {}
    if rule.allows is digs_the_reserve:
        if move.card == view.reserve_top:
            return "reserve", {}
        if view.reserve_top is None or not view.rules.refills:
            return "space", {}
        return "refill", {"filler": view.reserve_top}
    if rule.allows is has_a_reason:
        if opened := opened_by(view, move):
            return "home" if opened.to == HOME else "move", {"freed": opened.card}
        if (goal := built_towards(view, move)) is not None:
            is_next = goal in view.rules.guests(move.card, view.base)
            return ("move", {"freed": goal}) if is_next else ("towards", {"goal": goal})
    if is_idle(view, 0):
        return "now", {}
    under = None if move.to == HOME else _card_under(view, move.card)
    return ("why", {}) if under is None else ("shift", {"freed": under})


def is_idle(view: View, starts: int) -> bool:
    """Whether a whole pass has brought nothing, if so many have begun since a card was played.

    Where the stock does not come round for ever, a play that is passed over may be lost for good,
    so the player is never choosy.
    """
    return starts > 1 or view.redeals_left is not None or DRAW not in view.moves


def passes_begun(views: Sequence[View]) -> int:
    """How often the waste has been empty since a card was last played."""
    table = views[-1].columns, views[-1].foundations
    since = takewhile(lambda view: (view.columns, view.foundations) == table, reversed(views))
    return sum(not view.waste_count for view in since)


def _next_move(view: View, starts: int) -> Move | None:
    _, moves = allowed(view, is_idle(view, starts))
    if moves:  # The reserve's card before a column's, and the table's before the waste's.
        return min(moves, key=lambda move: (move.card != view.reserve_top, move.card in view.fan))
    is_over = starts > 2 and view.redeals_left is None
    return DRAW if DRAW in view.moves and not is_over else None


def choose(views: Sequence[View]) -> Line:
    """The starter's next move after these views of anyone's game, or nothing to stop."""
    move = _next_move(views[-1], passes_begun(views))
    return () if move is None else (move,)


class Starter:
    """Plays one game by the four rules."""

    patience = 1
    """Rule 4 takes a card on the pass after one that brought nothing."""

    def __init__(self) -> None:
        self._starts = 0

    def __call__(self, view: View) -> Move | None:
        self._starts += not view.waste_count
        move = _next_move(view, self._starts)
        if move != DRAW:
            self._starts = 0
        return move
