"""Looking through won games for positions where a piece of advice fails."""

from collections.abc import Callable, Iterator
from itertools import accumulate

from canfield import (
    DRAW,
    HOME,
    Deal,
    Move,
    Rules,
    View,
    numbered_deal,
    opening,
    parse_line,
    parse_rules,
    view_of,
)
from canfield.dealer.construct import can_construct, construct
from canfield.model.deals import SplitMix64
from canfield.model.moves import Line
from canfield.model.position import after
from canfield.players.remarks import against_the_win
from canfield.solver import Verdict, solve
from canfield_site.studies.advice.work import (
    base_cards_home,
    is_aimless_shift,
    is_early_reserve_move,
    reserve_moves,
)
from canfield_site.studies.exercises import (
    NODES,
    Exercise,
    clutter_of,
    exercise_at,
    verdict_after,
    wins_alone,
    with_stock_seen,
)
from canfield_site.studies.winnability.work import MEMORY


def _all_but(forbidden: Callable[[View, Move], bool]) -> Callable[[View], list[Move]]:
    return lambda view: [move for move in view.moves if not forbidden(view, move)]


_ABSOLUTES: dict[bool, dict[str, Callable[[View], list[Move]]]] = {
    True: {"base-cards-home": base_cards_home, "reserve-first": reserve_moves},
    False: {
        "always-home": lambda view: [move for move in view.moves if move.to == HOME],
        "shift-only-to-free": _all_but(is_aimless_shift),
        "save-the-reserve": _all_but(is_early_reserve_move),
        "deal-last": _all_but(lambda _, move: move == DRAW),
    },
}


def absolutes_for(rules: Rules) -> dict[str, Callable[[View], list[Move]]]:
    """Advice that says "always" or "only", with the moves that each allows. None: it is silent."""
    return _ABSOLUTES[rules.has_waste]


def _won_games(deals: range, rules: Rules) -> Iterator[tuple[Deal, Line]]:
    """Numbered deals, or constructed ones where a random deal can hardly ever be won."""
    for number in deals:
        made = can_construct(rules)
        deal = construct(rules, SplitMix64(number))[0] if made else numbered_deal(number)
        yield deal, solve(opening(rules, deal), nodes=NODES, memory=MEMORY, shorten=False).line


def find_exceptions(deals: range, rules: str) -> dict[str, Exercise]:
    """For each absolute, a position that every move it allows loses and another move wins.

    Best is one where it is plain what the advice costs. Then comes one where no other play wins,
    and then a late and uncluttered one.
    """
    rule_set = parse_rules(rules)
    best: dict[str, Exercise] = {}
    for deal, line in _won_games(deals, rule_set):
        positions = list(accumulate(line, after, initial=opening(rule_set, deal)))
        for at, move in reversed(list(enumerate(line))):
            if move == DRAW and rule_set.has_waste:
                continue
            position, view = positions[at], view_of(positions[at])
            for name, allows in absolutes_for(rule_set).items():
                allowed = allows(view)
                if not allowed or move in allowed:
                    continue
                is_deep = not against_the_win(position, allowed[0], line[at:])
                rank = [int(is_deep), 0, clutter_of(view) - 3 * position.home]
                if name in best and rank >= best[name].rank:
                    continue
                loses = all(verdict_after(position, m) is Verdict.UNWINNABLE for m in allowed)
                if not loses or verdict_after(position, move) is not Verdict.WINNABLE:
                    continue
                is_only = wins_alone(position, move)
                rank[1] = int(not is_only)
                if name not in best or rank < best[name].rank:
                    seen = with_stock_seen(rule_set, deal, line[:at])
                    found = exercise_at(deal, seen, position, (move,), allowed[0], rank)
                    rank[0] = int(not against_the_win(position, allowed[0], parse_line(found.win)))
                    if name not in best or rank < best[name].rank:
                        best[name] = found._replace(is_only=is_only, rank=rank)
    return best
