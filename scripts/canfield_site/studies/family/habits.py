"""Habits for the games of the family, each of which the baseline player can keep or break."""

from canfield import HOME, Move, Rules, View, parse_rules
from canfield.players import starter
from canfield_site.studies.habits import Habit, Tallies, plain, play_both_ways, putting_off


def is_aimless_build(view: View, move: Move) -> bool:
    """Whether, while there is a reserve, a waste card is built with no waiting card in reach."""
    if move.card not in view.fan or move.to == HOME or not view.columns[move.to]:
        return False
    return view.reserve_count > 0 and starter.built_towards(view, move) is None


def unloads_the_reserve(view: View, move: Move) -> bool:
    """Whether the reserve's card goes to a column."""
    return move.card == view.reserve_top and move.to != HOME


def joins_columns(view: View, move: Move) -> bool:
    """Whether a whole column goes onto another."""
    return move.to != HOME and any(column[:1] == (move.card,) for column in view.columns)


_CHOOSY = putting_off(is_aimless_build)
_ANY_STOCK = {
    "unload-the-reserve": Habit(plain, putting_off(unloads_the_reserve)),
    "join-columns": Habit(plain, putting_off(joins_columns)),
}


def habits_for(rules: Rules) -> dict[str, Habit]:
    """The habits worth trying. To be choosy is advice only where the stock comes round for ever."""
    if rules.layout.redeals is None:
        return {"be-choosy": Habit(_CHOOSY, plain), **_ANY_STOCK}
    return {"take-what-fits": Habit(plain, _CHOOSY), **_ANY_STOCK}


def try_habits(deals: range, rules: str, slugs: list[str]) -> Tallies:
    """Keeping each of these habits, against breaking it."""
    habits = habits_for(parse_rules(rules))
    return play_both_ways(deals, rules, {slug: habits[slug] for slug in slugs})
