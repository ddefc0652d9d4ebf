"""The planner's stated chances against how often it then wins.

    python scripts/benchmarks/chances.py [--deals 1-2000] [--rules classic]
    python scripts/benchmarks/chances.py --fit --deals 1000001-1000200

`--fit` prints the curve for players/planner/calibration.py. Fit only on deals above 1,000,000.

A win or a loss says little about a chance, so with unlimited redeals the luck of the cards is also
taken out. Each card that shows moves the share of orders that a search wins, by nothing on average.
A result less those moves has the same mean, and a fraction of the noise.
"""

import argparse
from itertools import accumulate, product, repeat
from math import ceil
from statistics import fmean
from typing import NamedTuple

from canfield import Rules, numbered_deal, opening, parse_rules, play, view_of
from canfield.coach import Chance, Evaluator, finish
from canfield.players import Memory
from canfield.players.planner.calibration import Curve, guesses
from canfield.players.planner.chance import chance_of
from canfield_site.cli.options import parse_deals
from devtools.measure import verdict

STAGES = ("late", "middle", "early")
BANDS = 5
ENOUGH = 300


class Statement(NamedTuple):
    """A chance, and when it was stated."""

    stage: str
    guessed: int
    chance: Chance
    luck: float = 0
    """What the cards that showed afterwards added to the share of orders won."""

    @property
    def band(self) -> int:
        """Which fifth the chance is in, from 0."""
        return ceil(BANDS * self.chance.value) - 1


class Played(NamedTuple):
    """A game of the planner's."""

    won: bool
    statements: list[Statement]


def share_of(chance: Chance, unknown_worth: float = 0.5) -> float:
    """The share of orders won."""
    orders = chance.won + chance.lost + chance.unknown
    return (chance.won + unknown_worth * chance.unknown) / max(1, orders)


def played(rules: Rules, deal: int) -> Played:
    """Follow the evaluator's plans, which are the planner's, and ask the chance as cards show.

    A proved chance is left out, since it would flatter the rest.
    """
    position, evaluator = opening(rules, numbered_deal(deal)), Evaluator()
    memory = Memory([view_of(position)])
    stated: dict[object, Statement] = {}
    lucks, expected = list[float](), 0.0
    while True:
        if not (plans := finish(evaluator.plans(memory))):
            if rules.layout.redeals is None and stated:
                lucks.append(position.won - expected)
            luck = accumulate(reversed(lucks[1:])) if lucks else repeat(0.0)
            pairs = zip(reversed(stated.values()), luck, strict=False)
            every = [each._replace(luck=to_come) for each, to_come in pairs]
            unproved = [each for each in every if each.chance.value not in (0, 1)]
            return Played(position.won, unproved)
        in_reserve, guessed = memory.reserve.count(None), guesses(memory)
        moment = in_reserve, (guessed - in_reserve) // 6, None in memory.talon
        if moment not in stated:
            stage = STAGES[min(2, max(0, in_reserve - 1) // 4)]
            stated[moment] = Statement(stage, guessed, finish(evaluator.chance(memory)))
            if rules.layout.redeals is None:
                lucks.append(share_of(finish(chance_of(memory))) - expected)
                expected = share_of(stated[moment].chance)
        for move in plans[0].line:
            memory.see(view_of(position := play(position, move)))


def mean_by_game(values: list[list[float]]) -> tuple[float, float]:
    """A mean and its 95% margin. A game's positions share its result, so it counts games."""
    count = sum(map(len, values))
    mean = sum(map(sum, values)) / count
    return mean, 1.96 * sum((sum(each) - mean * len(each)) ** 2 for each in values) ** 0.5 / count


def print_bands(games: list[Played]) -> None:
    """Each gap is the observed less the stated, in points."""
    print("stage   band      positions  stated  observed  gap           without luck")
    gaps = []
    for stage, band in product(reversed(STAGES), range(BANDS)):
        cell = [
            (game.won, [s for s in game.statements if (s.stage, s.band) == (stage, band)])
            for game in games
        ]
        if not (values := [each.chance.value for _, found in cell for each in found]):
            continue
        gap, margin = mean_by_game([[won - s.chance.value for s in found] for won, found in cell])
        calm, calm_margin = mean_by_game(
            [[won - s.luck - s.chance.value for s in found] for won, found in cell]
        )
        gaps += [abs(gap)] * (len(values) >= ENOUGH)
        print(
            f"{stage:7} {band / BANDS:3.0%}-{(band + 1) / BANDS:<4.0%} {len(values):10,} "
            f"{fmean(values):7.1%} {fmean(values) + gap:9.1%}  "
            f"{100 * gap:+5.1f} ± {100 * margin:4.1f}  "
            f"{100 * calm:+5.1f} ± {100 * calm_margin:4.1f}"
        )
    if gaps:
        name = f"Widest gap of {len(gaps)} bands with {ENOUGH} positions, points"
        verdict(name, 100 * max(gaps), at_most=5)
    else:
        print(f"No band has {ENOUGH} positions: play more deals.")


def fitted(games: list[Played]) -> Curve:
    """The curve on a grid with the least squared error."""
    rows = [(s.guessed, s.chance, game.won - s.luck) for game in games for s in game.statements]

    def error(curve: Curve) -> float:
        return sum(
            (curve.chance(share_of(chance, curve.unknown_worth), guessed) - result) ** 2
            for guessed, chance, result in rows
        )

    worths = [0.2, 0.35, 0.5, 0.65, 0.8]
    bends = [0, 0.005, 0.01, 0.02, 0.03, 0.04, 0.06, 0.08, 0.12, 0.2]
    slips = [0, 0.001, 0.002, 0.004, 0.006, 0.01, 0.015, 0.02, 0.03, 0.05]
    return min(map(Curve._make, product(worths, bends, slips)), key=error)


def main() -> None:
    """Print each figure beside its target."""
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--deals", type=parse_deals, default="1-2000")
    parser.add_argument("--rules", type=parse_rules, nargs="+", default=[parse_rules("classic")])
    parser.add_argument("--fit", action="store_true", help="also fit a curve to these games")
    options = parser.parse_args()
    games = [played(rules, deal) for rules in options.rules for deal in options.deals]
    print_bands(games)
    if options.fit:
        print(fitted(games))


if __name__ == "__main__":
    main()
