"""Each player's wins, cards home and CPU time a game, on one core.

    python scripts/benchmarks/players.py [PLAYER ...] [--rules classic] [--deals 1-2000]

The targets are for `classic`, and the players were tuned on deals above 1,000,000. With one pass
through the stock, the planner should beat the baseline's cards home. All six take half an hour.
"""

import argparse
import time
from collections import Counter
from statistics import fmean
from unittest.mock import patch

from canfield import PRESETS, Position, numbered_deal, opening
from canfield.players import PLAYERS, lookahead, play_out, two_lines
from canfield_site.cli.options import parse_deals
from canfield_site.figures.stats import Rate, paired
from canfield_site.figures.text import figure_text
from devtools.measure import verdict

LEAST_PERCENT = {"starter": 12, "tips": 23, "two-lines": 30, "lookahead": 33, "planner": 79}
DEALS = {"two-lines": 5_000, "lookahead": 1_000, "planner": 2_000}


def ends(name: str, rules: str, deals: range) -> list[Position]:
    """Where each of a player's games ends."""
    starts = (opening(PRESETS[rules], numbered_deal(deal)) for deal in deals)
    return [play_out(PLAYERS[name](), start).position for start in starts]


def measure(name: str, rules: str, deals: range) -> None:
    """Play the deals, and print the figures beside any targets."""
    scored, started = [], time.process_time()
    decisions, decide = list[two_lines.Decision](), two_lines.decide

    def counted(position: Position, depth: int, width: int) -> lookahead.lines.Thoughts:
        scored.append((found := lookahead.search(position, depth, width)).positions)
        return found

    def decided(position: Position) -> two_lines.Decision:
        decisions.append(found := decide(position))
        return found

    with (
        patch.object(lookahead.lines, "search", counted),
        patch.object(two_lines, "decide", decided),
    ):
        games = ends(name, rules, deals)
    milliseconds = 1000 * (time.process_time() - started) / len(deals)
    won = Rate(sum(end.won for end in games), len(deals))
    print(f"{name} in {rules}, deals {deals[0]}-{deals[-1]}: won {figure_text(won)}")
    print(f"  {fmean(end.home for end in games):.2f} cards home, {milliseconds:,.1f} ms a game")
    if rules == "classic" and name in LEAST_PERCENT:
        verdict("  % won", 100 * won.value, at_least=LEAST_PERCENT[name])
    if scored:
        verdict("  Positions a decision", fmean(scored), at_most=100)
    if decisions:
        sizes = [len(starts) + len(lines) for starts, lines in decisions]
        met = [len(starts) + sum(len(t.plays) - 1 for t in lines) for starts, lines in decisions]
        print(f"  A decision scores {fmean(sizes):.1f} positions, and imagines {fmean(met):.1f}")
        verdict("  Most lines followed", max(len(each.lines) for each in decisions), at_most=2)
        verdict("  Most positions imagined", max(met), at_most=15)
    if name == "planner":
        verdict("  CPU ms a game", milliseconds, at_most=1000)
        pairs = zip(games, ends("baseline", rules, deals), strict=True)
        gain = paired(Counter(ours.home - plain.home for ours, plain in pairs), "count")
        print(f"  {gain.value:+.2f} cards on the baseline ({gain.low:+.2f} to {gain.high:+.2f})")
        verdict("  Least gain in cards home", gain.low, at_least=0)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("players", nargs="*", default=list(PLAYERS))
    parser.add_argument("--rules", choices=list(PRESETS), default="classic")
    parser.add_argument("--deals", type=parse_deals)
    options = parser.parse_args()
    if unknown := set(options.players) - PLAYERS.keys():
        parser.error(f"no such player: {', '.join(sorted(unknown))}")
    for name in options.players:
        measure(name, options.rules, options.deals or range(1, DEALS.get(name, 10_000) + 1))
