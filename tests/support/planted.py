"""Games with a losing move planted in them, proved by the search that prunes nothing."""

from typing import NamedTuple

from canfield import Game, legal_moves, play
from canfield.coach import finish, winnable_deal
from canfield.players import baseline, play_out
from canfield.solver import Verdict, estimate
from support.reference import reference_most_home


class Planted(NamedTuple):
    game: Game
    losing_move: int


def planted_games(rules, seeds, grade="hard"):
    """Each follows a winning line, leaves it by the latest move that loses, and plays on."""
    for seed in seeds:
        deal, _, line = finish(winnable_deal(rules, seed, grade))
        won = Game(rules, deal, line)
        assert won.position.won
        if blunder := next(_blunders(won.positions), None):
            made, move, lost = blunder
            rest = play_out(baseline, lost, step_cap=40).line
            yield Planted(Game(rules, deal, (*line[:made], move, *rest)), made + 1)


def _blunders(positions):
    for made, position in reversed(list(enumerate(positions))):
        for move in legal_moves(position):
            lost = play(position, move)
            # The kernel only saves time here, by passing over the moves that still win.
            if estimate([lost]) != [Verdict.WINNABLE]:
                most = reference_most_home(lost, limit=3_000)
                if most is not None and most < 52:
                    yield made, move, lost
