"""Where every card lies, which moves are legal there, and what each does."""

from typing import NamedTuple

from canfield.model.cards import DECK, Card, Pile, rank_of
from canfield.model.deals import Deal
from canfield.model.moves import DRAW, HOME, MOVES, Move
from canfield.model.pysol import laid_out
from canfield.model.rules import Rules


class Position(NamedTuple):
    """Every card's place, hidden ones too. Piles run from the bottom; the stock runs as drawn."""

    rules: Rules
    base: int
    """The rank that starts each foundation."""
    reserve: Pile
    columns: tuple[Pile, ...]
    foundations: tuple[int, ...]
    """How many cards of each suit are home."""
    stock: Pile
    waste: Pile
    redeals_left: int | None

    @property
    def home(self) -> int:
        """How many cards are home."""
        return sum(self.foundations)

    @property
    def won(self) -> bool:
        """Whether all 52 are."""
        return sum(self.foundations) == len(DECK)


def opening(rules: Rules, deal: Deal) -> Position:
    """The position before the first move."""
    layout, base, cards = rules.layout, rules.fixed_base, laid_out(deal, rules).cards
    foundations: tuple[int, ...] = (0, 0, 0, 0)
    if layout.dealt_home == len(foundations):
        foundations, cards = (1, 1, 1, 1), tuple([card for card in cards if rank_of(card) != base])
    reserve, rest = cards[: layout.reserve], cards[layout.reserve :]
    if base is None:
        base, foundations, rest = rank_of(rest[0]), _counted_home(foundations, rest[0], 1), rest[1:]
    columns = tuple((card,) for card in rest[: layout.columns])
    stock = rest[layout.columns :]
    return Position(rules, base, reserve, columns, foundations, stock, (), layout.redeals)


def height(card: Card, base: int) -> int:
    """How many cards lie under this one on its foundation: 0 for the base rank, 12 for the last."""
    return (card - base) % 13


def foundation_cards(position: Position, suit: int) -> Pile:
    """One suit's foundation, from the bottom."""
    return tuple(13 * suit + (position.base + n) % 13 for n in range(position.foundations[suit]))


def returning_cards(rules: Rules, base: int, foundations: tuple[int, ...]) -> Pile:
    """The foundations' cards that may come back to a column. None does once the game is won."""
    if not rules.takes_back or sum(foundations) == len(DECK):
        return ()
    return tuple([13 * suit + (base + n - 1) % 13 for suit, n in enumerate(foundations) if n > 1])


def is_home(position: Position, card: Card) -> bool:
    """Whether the card is on its foundation."""
    return (card - position.base) % 13 < position.foundations[card // 13]


def comes_back(position: Position, move: Move) -> bool:
    """Whether a legal move takes its card back from a foundation."""
    return move != DRAW and is_home(position, move.card)


def can_draw(position: Position) -> bool:
    """Whether the stock has cards, or the waste may be turned over."""
    return bool(position.stock or (position.waste and position.redeals_left != 0))


def legal_moves(position: Position) -> tuple[Move, ...]:
    """Every legal move: those home, then those to each column from the left, then the draw."""
    rules, base, reserve, columns, foundations, _, waste, _ = position
    loose = reserve[-1:] + waste[-1:]
    tops = loose + tuple([column[-1] for column in columns if column])
    moves = [MOVES[card][HOME] for card in tops if (card - base) % 13 == foundations[card // 13]]
    free = loose + returning_cards(rules, base, foundations) if rules.takes_back else loose
    for column in columns:
        free += rules.movable(column, base)
    for to, column in enumerate(columns):
        if column:
            for card in rules.guests(column[-1], base):
                if card in free and card not in column:
                    moves.append(MOVES[card][to])
        else:
            starts = rules.may_start_column
            moves += [MOVES[card][to] for card in free if starts(card, from_waste=card in waste)]
    if can_draw(position):
        moves.append(DRAW)
    return tuple(moves)


def after(position: Position, move: Move) -> Position:
    """The position after a move that is known to be legal. `referee.play` checks first."""
    card, to = move
    if card < 0:
        return _after_draw(position)
    rules, base, reserve, old_columns, foundations, stock, waste, redeals_left = position
    columns = list(old_columns)
    lifted: Pile = (card,)
    if waste and waste[-1] == card:
        waste = waste[:-1]
    elif reserve and reserve[-1] == card:
        reserve = reserve[:-1]
    elif (source := column_of(old_columns, card)) < 0:
        foundations = _counted_home(foundations, card, -1)
    else:
        at = columns[source].index(card)
        columns[source], lifted = columns[source][:at], columns[source][at:]
        if at == 0 and rules.refills:
            reserve, columns[source] = reserve[:-1], reserve[-1:]
    if to == HOME:
        foundations = _counted_home(foundations, card, 1)
    else:
        columns[to] += lifted
    return Position(rules, base, reserve, tuple(columns), foundations, stock, waste, redeals_left)


def column_of(columns: tuple[Pile, ...], card: Card) -> int:
    """The column that holds the card, or -1."""
    for index, column in enumerate(columns):
        if card in column:
            return index
    return -1


def _counted_home(foundations: tuple[int, ...], card: Card, change: int) -> tuple[int, ...]:
    counts = list(foundations)
    counts[card // 13] += change
    return tuple(counts)


def _after_draw(position: Position) -> Position:
    rules, base, reserve, columns, foundations, stock, waste, redeals_left = position
    if not stock:
        stock, waste = waste, ()
        redeals_left = None if redeals_left is None else redeals_left - 1
    elif rules.has_waste:
        stock, waste = stock[rules.packet :], waste + stock[: rules.packet]
    else:
        columns = tuple([column + stock[n : n + 1] for n, column in enumerate(columns)])
        stock = stock[len(columns) :]
    return Position(rules, base, reserve, columns, foundations, stock, waste, redeals_left)
