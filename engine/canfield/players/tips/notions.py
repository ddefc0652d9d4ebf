"""How a card player reads the table: the notions that the tips are made of."""

from collections.abc import Collection

from canfield.model.cards import DECK, Card, Pile, is_red, rank_of, suit_of
from canfield.model.moves import DRAW, HOME, Move
from canfield.model.position import Position, column_of, height
from canfield.model.talon import column_starters, coming_up, due_cards
from canfield.players.baseline import is_useful_shift
from canfield.players.memory import UNSEEN
from canfield.players.tips.remembered_view import Look
from canfield.playing.ideas import lasts
from canfield.playing.view import View

_LEAD = 2
"""How many ranks a foundation may be above both of the other colour, and still be level."""


def useful_moves(look: Look) -> list[Move]:
    """The moves in the running that get somewhere: not the draw, nor a shift that frees nothing."""
    notes, useful = look.notes, []
    if (on_table := notes.get("on the table")) is None:
        on_table = notes["on the table"] = frozenset(sum(look.columns, ()))
    for move in look.moves:
        card, to = move
        if to != HOME and card in on_table:
            if move not in notes:
                notes[move] = _frees(look, move)
            if notes[move]:
                useful.append(move)
        elif card >= 0:  # The draw has no card.
            useful.append(move)
    return useful


def _frees(look: Look, shift: Move) -> bool:
    """Whether a move between columns clears one, or frees a card without covering one as good."""
    column = look.columns[column_of(look.columns, shift.card)]
    at = column.index(shift.card)
    covers_due = not due_cards(look.table).isdisjoint(look.columns[shift.to][-1:])
    if not at:
        undoable = not lasts(look.table, shift)
        return is_useful_shift(look, shift) and not (undoable and covers_due)
    if lasts(look.table, shift):
        return True
    return column[at - 1] in due_cards(look.table) and not covers_due


def homeward(look: Look, move: Move) -> Card | None:
    """The card that a play sends home, or uncovers so that it can go."""
    if move.to == HOME:
        return move.card
    for column in look.columns:
        if move.card in column[1:]:
            under = column[column.index(move.card) - 1]
            return under if under in due_cards(look.table) else None
    return None


def lead_of(position: Position | View, card: Card) -> int:
    """How far the card would put its foundation ahead of the lower one of the other colour."""
    clubs, diamonds, hearts, spades = position.foundations
    lower = min(clubs, spades) if is_red(card) else min(diamonds, hearts)
    return height(card, position.base) + 1 - lower


def is_level(position: Position | View, card: Card) -> bool:
    """Whether the card would leave its foundation level with those of the other colour."""
    return lead_of(position, card) <= _LEAD


def next_in_suit(card: Card) -> Card:
    """The card that follows this one home."""
    return 13 * suit_of(card) + (rank_of(card) + 1) % 13


def _waiting_for_a_host(position: Position, cards: Collection[Card], but: int = -1) -> Card | None:
    """Of these cards, the reserve's, or the bottom of a column (`but` one) that may move whole."""
    for card in position.reserve:
        if card in cards:
            return card
    for index, column in enumerate(position.columns):
        is_wanted = column and column[0] in cards and index != but
        if is_wanted and column[:1] == position.rules.movable(column, position.base)[:1]:
            return column[0]
    return None


def released_by(position: Position, move: Move) -> Card | None:
    """The reserve's card, or a column's bottom card, that could move once this card is played."""
    if move.to == HOME:
        card = next_in_suit(move.card)
        return card if (card,) == position.reserve or (card,) in position.columns else None
    return built_towards(position, move, links=0)


def built_towards(position: Position, move: Move, links: int) -> Card | None:
    """A card waiting for a host, which this one reaches with at most `links` from the stock."""
    cards: Collection[Card] = position.rules.guests(move.card, position.base)
    while (waiting := _waiting_for_a_host(position, cards, move.to)) is None and links:
        between = [card for card in cards if card in position.stock or card in position.waste]
        cards = {guest for card in between for guest in position.rules.guests(card, position.base)}
        links -= 1
    return waiting


def base_card_under(look: Look, move: Move) -> Card | None:
    """The card of the base rank that a move would cover."""
    column = () if move == DRAW or move.to == HOME else look.columns[move.to]
    return column[-1] if column and rank_of(column[-1]) == look.base else None


def released(look: Look, move: Move) -> Card | None:
    """As `released_by`, counting a card that a play uncovers as gone home."""
    card = homeward(look, move)
    return released_by(look.table, move if card is None else Move(card, HOME))


def goal_of(look: Look, move: Move) -> Card | None:
    """The card that a play is a step towards moving."""
    card = homeward(look, move)
    if card is None:
        return built_towards(look.table, move, links=2)
    following = next_in_suit(card)
    if any(column[-1:] == (following,) for column in look.columns):
        return following
    near = look.reserve_top in (following, next_in_suit(following))
    return look.reserve_top if near and height(card, look.base) < 11 else None


def knows_the_stock(look: Look) -> bool:
    """Whether every card of the stock has been seen, and will come round as often as wanted."""
    return look.redeals_left is None and UNSEEN not in look.talon


def playable_soon(position: Position) -> Card | None:
    """The first card that drawing brings up and that has somewhere to go."""
    wanted = due_cards(position).union(_fitting(position))
    return next(filter(wanted.__contains__, coming_up(position)), None)


def _fitting(position: Position) -> Pile:
    """The cards that could go from the waste to a column, or to a space that takes any card."""
    guests, base = position.rules.guests, position.base
    cards: Pile = ()
    for column in position.columns:
        if column:
            cards += guests(column[-1], base)
        elif len(column_starters(position.rules)) == len(DECK):
            return tuple(DECK)
    return cards


def key_card(position: Position) -> Card | None:
    """The first card to come up that lets the reserve's card move or a column be cleared."""
    due, fitting = due_cards(position), _fitting(position)
    guests, base = position.rules.guests, position.base
    for card in filter({*due, *fitting}.__contains__, coming_up(position)):
        if card in due and released_by(position, Move(card, HOME)) is not None:
            return card
        if card in fitting and _waiting_for_a_host(position, guests(card, base)) is not None:
            return card
    return None


def level_card(position: Position) -> Card | None:
    """The first card to come up that can go home and keep the foundations level."""
    for card in filter(due_cards(position).__contains__, coming_up(position)):
        if is_level(position, card):
            return card
    return None
