"""How many listed mistakes stand at ten times the search, and how many have a concrete reason.

python scripts/benchmarks/mistakes.py [--count 100] [--planner GAMES] [--rules classic] [--first 1]
"""

import argparse
import time
from collections import Counter
from itertools import count
from statistics import median

from canfield import Game, opening, view_of
from canfield.coach import Evaluator, Mistake, finish
from canfield.coach.reviewing.blame import is_clear_mistake
from canfield.coach.reviewing.mistakes import find_mistakes
from canfield.players import Memory, play_out
from devtools.measure import verdict

PLAYERS = ("baseline", "starter", "tips")
"""They take turns at the deals."""


def listed(rules: str, deal: int, player: str) -> tuple[Game, list[Mistake], float]:
    """A player's game, its mistakes, and the CPU seconds that they took to find."""
    game = Game(rules, deal, play_out(player, opening(rules, deal)).line)
    started, views = time.process_time(), list(map(view_of, game.positions))
    found = finish(find_mistakes(views, game.line, Evaluator()))
    return game, found, time.process_time() - started


def main() -> None:
    """Print each mistake, and then the figures beside their targets."""
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--count", type=int, default=100, help="how many mistakes to check")
    parser.add_argument("--planner", type=int, default=50, help="how many of its games to review")
    parser.add_argument("--rules", default="classic")
    parser.add_argument("--first", type=int, default=1, help="the first deal")
    options = parser.parse_args()
    kinds, stood, seconds = Counter[str](), 0, []
    for deal in count(options.first):
        game, found, taken = listed(options.rules, deal, PLAYERS[deal % len(PLAYERS)])
        seconds.append(taken)
        for each in found:
            memory = Memory(map(view_of, game.positions[: each.move]))
            stands = finish(is_clear_mistake(memory, game.line[each.move - 1], Evaluator(10)))
            kinds[each.kind], stood = kinds[each.kind] + 1, stood + bool(stands)
            print(f"{deal}, move {each.move}: {'stands' if stands else 'FALLS'}. {each.text}")
        if kinds.total() >= options.count:
            break
    print(f"{len(seconds)} games, {median(seconds):.2f} s each at the median:", dict(kinds))
    verdict(f"Mistakes that stand, % of {kinds.total()}", 100 * stood / kinds.total(), at_least=95)
    verdict("With a concrete reason, %", 100 - 100 * kinds["deep"] / kinds.total(), at_least=80)
    deals = range(options.first, options.first + options.planner)
    own = sum(len(listed(options.rules, deal, "planner")[1]) for deal in deals)
    verdict("Mistakes in a game of the planner's", own / max(1, len(deals)), at_most=0.1)


if __name__ == "__main__":
    main()
