"""What the opening and the first passes through the stock say of the tips player's chances."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from canfield.players.playout import STEP_CAP
from canfield.words import Message
from canfield_site.figures.results import Result
from canfield_site.figures.stats import Difference, Rate, slope
from canfield_site.lab.lab import Lab
from canfield_site.lab.method import Deals, Run
from canfield_site.lab.registry import study
from canfield_site.studies.signs.work import PASSES, Signs, read_signs
from canfield_site.studies.simulation import games_task
from canfield_site.studies.simulation.work import Outcome

Games = Counter[tuple[Signs, bool]]
"""How many games began with these signs, and were won or not."""


@dataclass(frozen=True)
class EarlySigns:
    """Win rates by what was seen, and how much one more card after `passes` adds to the chance."""

    passes: int
    base_cards: dict[str, Rate]
    colours: dict[str, Rate]
    released_at_once: dict[str, Rate]
    released: dict[str, Rate]
    """Among the games that had not ended by then, as are the three differences."""
    reserve_emptied: Rate
    """Wins among the games in which the reserve was emptied at last."""
    per_reserve_card: Difference
    per_home_card: Difference
    reserve_over_home: Difference
    result: Result


def _bands(games: Games, sign: Callable[[Signs], int], starts: list[int]) -> dict[str, Rate]:
    """The win rate in each band of a sign, under the keys that guides use: `1–2`, `3 or more`."""
    rates = {}
    for start, stop in zip(starts, [*starts[1:], None], strict=True):
        if stop is None:
            name = f"{start} or more"
        else:
            name = f"{start}–{stop - 1}" if stop > start + 1 else str(start)
        won = Counter[bool]()
        for (signs, did_win), count in games.items():
            if start <= sign(signs) and (stop is None or sign(signs) < stop):
                won[did_win] += count
        rates[name] = Rate(won[True], won.total())
    return rates


def _rise(games: Games, more: Callable[[Signs], int], level: Callable[[Signs], int]) -> Difference:
    cells: Counter[tuple[int, int, int]] = Counter()
    for (signs, won), count in games.items():
        cells[more(signs), level(signs), won] += count
    return slope(cells, comparisons=3)


@study(Message("study.early-signs.method"))
def early_signs(lab: Lab, rules: str, deals: Deals = None) -> EarlySigns:
    run, endings = Run(lab, "early-signs", rules, deals, "tips"), games_task(lab, rules, "tips")
    beginnings = run.task(read_signs, 500, player=endings.parameters["player"])
    reserve = lab.rules(rules).layout.reserve
    games: Games = Counter()
    emptied = Counter[bool]()
    for row, seen in run.side_by_side(endings, beginnings):
        outcome = Outcome._make(row)
        games[Signs._make(seen), outcome.ending == "won"] += 1
        emptied[outcome.ending == "won"] += outcome.reserve_spent == reserve
    going = Counter({game: count for game, count in games.items() if game[0].goes_on})
    colours = _bands(games, lambda signs: signs.one_colour, [0, 1]).values()
    groups = {
        "base_cards": _bands(games, lambda signs: signs.base_cards, [0, 1]),
        "colours": dict(zip(["mixed", "all one"], colours, strict=True)),
        "released_at_once": _bands(games, lambda signs: signs.released_at_once, [0, 1, 2, 3, 5]),
        "released": _bands(going, lambda signs: signs.released, [0, 3, 5, 7, 10]),
    }
    rises = {
        "per_reserve_card": _rise(going, lambda s: s.released, lambda s: s.home),
        "per_home_card": _rise(going, lambda s: s.home, lambda s: s.released),
        # With the sum level, one more card out of the reserve is one fewer at home.
        "reserve_over_home": _rise(going, lambda s: s.released, lambda s: s.released + s.home),
    }
    rates = {f"{group} {band}": groups[group][band] for group in groups for band in groups[group]}
    rates["reserve_emptied"] = Rate(emptied[True], emptied.total())
    counts = {name: {"games": rate.total, "won": rate.hits} for name, rate in rates.items()}
    result = run.record(counts, {**rates, **rises}, "tips", steps=STEP_CAP, passes=PASSES)
    parts: dict[str, Any] = {**groups, **rises, "reserve_emptied": rates["reserve_emptied"]}
    return EarlySigns(passes=PASSES, result=result, **parts)
