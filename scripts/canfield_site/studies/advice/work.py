"""Common advice as habits that the baseline player can take up or break."""

from collections.abc import Callable

from canfield import DRAW, HOME, Card, Move, Rules, View, parse_rules, rank_of, suit_of
from canfield.model.cards import KING
from canfield.model.position import column_of, height
from canfield.players import Player, PlayerFactory, baseline
from canfield_site.studies.habits import Habit, Tallies, plain, play_both_ways, putting_off

Moves = list[Move]

_NEARLY_HOME = 2
"""A card serves a foundation if no more than this many must go home before it."""
_LAST_RANKS = 10
"""From this height on, a card starts a column with room for a long run."""


def _steps_from_home(view: View, card: Card) -> int:
    return height(card, view.base) - view.foundations[suit_of(card)]


def _tops(view: View) -> list[Card]:
    return [column[-1] for column in view.columns if column]


def _fits(view: View, card: Card, hosts: list[Card]) -> bool:
    """Whether the card could go home, or onto one of these."""
    buildable = any(card in view.rules.guests(host, view.base) for host in hosts)
    return buildable or _steps_from_home(view, card) == 0


def _preferring(wanted: Callable[[View], Moves]) -> PlayerFactory:
    """The baseline, choosing among the wanted moves whenever there are any."""
    return lambda: lambda view: _baseline_among(view, wanted(view)) or baseline(view)


def _baseline_among(view: View, moves: Moves) -> Move | None:
    return baseline(view._replace(moves=tuple(moves))) if moves else None


def reserve_moves(view: View) -> Moves:
    """The moves of the reserve's top card."""
    return [move for move in view.moves if move.card == view.reserve_top]


def _reserve_last(view: View) -> Moves:
    choice = _baseline_among(view, [m for m in view.moves if m.card != view.reserve_top])
    return [] if choice is None or choice == DRAW else [choice]


def _clearing_moves(view: View) -> Moves:
    bottoms = [column[0] for column in view.columns if column]
    return [m for m in view.moves if m.card in bottoms and (m.to == HOME or view.columns[m.to])]


def _reserve_before_clearing(view: View) -> Moves:
    clearing = _clearing_moves(view)
    return clearing and (reserve_moves(view) or clearing)


def _loses_a_host(view: View, move: Move) -> bool:
    if move.to != HOME or move.card not in _tops(view):
        return False
    waiting = {view.reserve_top, *view.fan, *(column[0] for column in view.columns if column)}
    return not waiting.isdisjoint(view.rules.guests(move.card, view.base))


def _wastes_a_space(view: View, move: Move) -> bool:
    if move.card not in view.fan or move.to == HOME or view.columns[move.to]:
        return False
    bottoms = {column[0] for column in view.columns if column}
    takes_a_column = not bottoms.isdisjoint(view.rules.guests(move.card, view.base))
    frees_a_card = len(view.fan) > 1 and _fits(view, view.fan[-2], [*_tops(view), move.card])
    return not (takes_a_column or frees_a_card or height(move.card, view.base) >= _LAST_RANKS)


def base_cards_home(view: View) -> Moves:
    """The moves that start a foundation."""
    return [move for move in view.moves if move.to == HOME and rank_of(move.card) == view.base]


def _column_base_card_goes_home(view: View, move: Move) -> bool:
    return move in base_cards_home(view) and move.card in _tops(view)


def _could_still_host(view: View, move: Move) -> bool:
    if move.to != HOME or move.card not in _tops(view):
        return False
    return any(_steps_from_home(view, card) > 0 for card in view.rules.guests(move.card, view.base))


def is_aimless_shift(view: View, move: Move) -> bool:
    """Whether a move between columns neither places a King nor frees a card that can then move.

    Emptying a column counts as making a place for a King.
    """
    source = column_of(view.columns, move.card)
    if source < 0 or move.to == HOME or rank_of(move.card) == KING:
        return False
    at = view.columns[source].index(move.card)
    if at == 0:
        return False
    freed = view.columns[source][at - 1]
    others = [c[-1] for n, c in enumerate(view.columns) if c and n not in (source, move.to)]
    is_king_with_a_place = rank_of(freed) == KING and not all(view.columns)
    return not (is_king_with_a_place or _fits(view, freed, [*others, move.card]))


def is_early_reserve_move(view: View, move: Move) -> bool:
    """Whether the reserve's card goes to a column while it is still far from going home."""
    return move.card == view.reserve_top and _steps_from_home(view, move.card) > _NEARLY_HOME


def _goes_to_a_column(_: View, move: Move) -> bool:
    return move != DRAW and move.to != HOME


def _draws_without_looking() -> Player:
    """The baseline, except that it draws again straight after playing from the waste."""
    played_from_waste = False

    def choose(view: View) -> Move | None:
        nonlocal played_from_waste
        move = baseline(view)
        if move and move.card in view.fan and played_from_waste and DRAW in view.moves:
            move = DRAW
        if move:
            played_from_waste = move != DRAW and (played_from_waste or move.card in view.fan)
        return move

    return choose


_WITH_A_WASTE = {
    "reserve-first": Habit(_preferring(reserve_moves), _preferring(_reserve_last)),
    "mind-the-refill": Habit(_preferring(_reserve_before_clearing), _preferring(_clearing_moves)),
    "keep-hosts": Habit(putting_off(_loses_a_host), plain),
    "look-again": Habit(plain, _draws_without_looking),
    "choose-for-a-space": Habit(putting_off(_wastes_a_space), plain),
    "base-cards-home": Habit(plain, putting_off(_column_base_card_goes_home)),
}
_WITHOUT_A_WASTE = {
    "always-home": Habit(plain, putting_off(_could_still_host)),
    "shift-only-to-free": Habit(putting_off(is_aimless_shift), plain),
    "save-the-reserve": Habit(putting_off(is_early_reserve_move), plain),
    "deal-last": Habit(plain, putting_off(_goes_to_a_column)),
}


def habits_for(rules: Rules) -> dict[str, Habit]:
    """The advice that is given for games of this kind."""
    return _WITH_A_WASTE if rules.has_waste else _WITHOUT_A_WASTE


def try_habits(deals: range, rules: str, slugs: list[str]) -> Tallies:
    """Following each of these pieces of common advice, against doing the opposite."""
    habits = habits_for(parse_rules(rules))
    return play_both_ways(deals, rules, {slug: habits[slug] for slug in slugs})
