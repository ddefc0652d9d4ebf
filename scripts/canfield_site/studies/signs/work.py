"""What can be seen early in a game."""

from typing import NamedTuple

from canfield import (
    DRAW,
    Card,
    Move,
    Position,
    View,
    is_red,
    opening,
    parse_rules,
    rank_of,
    status_of,
)
from canfield.players import Player, play_out
from canfield_site.lab.roster import PlayerSpec, player_factory

PASSES = 3
"""Times through the stock."""


class Signs(NamedTuple):
    """The five cards that show at the deal, and how far a player gets in `PASSES`."""

    base_cards: int
    one_colour: bool
    released_at_once: int
    """Cards out of the reserve before the first draw."""
    released: int
    home: int
    goes_on: bool
    """Whether the game had not ended by then."""


def showing(position: Position) -> list[Card]:
    """The cards that are free to move at the deal."""
    return [*position.reserve[-1:], *(column[0] for column in position.columns)]


def base_cards(cards: list[Card] | tuple[Card, ...], position: Position) -> int:
    """How many of these are of the base rank."""
    return sum(rank_of(card) == position.base for card in cards)


class _FewPasses:
    """A player that stops after `PASSES`, and notes the reserve at its first draw."""

    def __init__(self, player: Player) -> None:
        self._player = player
        self._passes = 0
        self.reserve_at_first_draw: int | None = None

    @property
    def was_stopped(self) -> bool:
        """Whether it would have played on."""
        return self._passes == PASSES

    def __call__(self, view: View) -> Move | None:
        move = self._player(view)
        if move == DRAW and self.reserve_at_first_draw is None:
            self.reserve_at_first_draw = view.reserve_count
        self._passes += move == DRAW and not view.stock_count
        return None if self._passes == PASSES else move


def read_signs(deals: range, rules: str, player: PlayerSpec) -> list[Signs]:
    """Play the beginning of each deal."""
    rule_set, new_player, signs = parse_rules(rules), player_factory(player), []
    for number in deals:
        start, watched = opening(rule_set, number), _FewPasses(new_player())
        end, shown = play_out(watched, start).position, showing(start)
        left = watched.reserve_at_first_draw
        at_once = len(start.reserve) - (len(end.reserve) if left is None else left)
        one_colour = len(set(map(is_red, shown))) == 1
        released = len(start.reserve) - len(end.reserve)
        goes_on = watched.was_stopped and status_of(end) == "playing"
        at_deal = base_cards(shown, start), one_colour
        signs.append(Signs(*at_deal, at_once, released, end.home, goes_on))
    return signs
