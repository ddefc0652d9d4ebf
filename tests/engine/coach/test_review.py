from itertools import combinations, islice

import pytest

from canfield import PRESETS, line_text, play, replay, view_of
from canfield.coach import Evaluator, finish
from canfield.coach.reviewing.timeline import chances_through
from canfield.coach.reviewing.turning import find_turning
from canfield.players import Memory
from canfield.solver import Verdict, most_home, solve
from support.board import game_of
from support.coach import baseline_game, loss_of
from support.known_games import CLASSIC_WIN, HARD_WIN, but_last
from support.planted import planted_games


@pytest.mark.parametrize("rules", PRESETS)
def test_a_planted_losing_move_is_found(rules):
    grade = "hard" if PRESETS[rules].redeals is None else "easy"  # Whichever is quick to find.
    games = list(islice(planted_games(PRESETS[rules], range(30), grade), 2))
    assert len(games) == 2
    for game, planted in games:
        found = loss_of(game, evaluator=Evaluator(0.05))
        assert (found.losing_move, found.last_winnable) == (planted, planted - 1)
        assert found.finding in ("mistake", "unsure", "bad_luck")
        assert found.better[0] != game.line[planted - 1]
        kept = replay(game.positions[planted - 1], found.better)
        assert replay(kept, solve(kept).line).won


def test_a_move_that_loses_whichever_way_the_cards_lie_is_a_mistake():
    game = game_of(*baseline_game(6))
    found = loss_of(game)
    memory = Memory(map(view_of, game.positions[: found.losing_move]))
    after_it = [play(sample, game.line[found.losing_move - 1]) for sample in memory.samples(20)]
    assert {solve(position).verdict for position in after_it} == {Verdict.UNWINNABLE}
    assert found.finding == "mistake"


def test_a_move_that_wins_most_ways_the_cards_could_lie_is_bad_luck():
    game = game_of(*baseline_game(7))
    found = loss_of(game)
    memory = Memory(map(view_of, game.positions[: found.losing_move]))
    after_it = [play(sample, game.line[found.losing_move - 1]) for sample in memory.samples(20)]
    assert sum(solve(each, nodes=50_000).verdict is Verdict.WINNABLE for each in after_it) > 10
    assert found.finding == "bad_luck"


def test_dealing_over_an_ace_is_a_mistake_though_hardly_any_shuffle_could_be_won():
    rules, deal, _ = HARD_WIN
    found = loss_of(game_of(rules, deal, "D D D"))
    assert found.finding == "mistake"
    assert "cards home" in found.text


@pytest.mark.parametrize(
    ("game", "finding", "last_winnable", "first_lost"),
    [
        (game_of(*HARD_WIN), "won", len(HARD_WIN[2].split()), None),
        (game_of(*but_last(CLASSIC_WIN, 9)[0]), "winnable", len(CLASSIC_WIN[2].split()) - 9, None),
        (game_of(*CLASSIC_WIN[:2]), "winnable", 0, None),
        (game_of(*baseline_game(4)), "never_winnable", None, 0),
    ],
)
def test_games_without_a_losing_move(game, finding, last_winnable, first_lost):
    assert loss_of(game)[:4] == (finding, None, last_winnable, first_lost)


def test_a_never_winnable_deal_offers_no_position_but_says_how_many_cards_could_come_home():
    start = game_of("hard", "1", "")
    best = most_home(start.position)
    found = loss_of(start)
    assert (found.finding, found.last_winnable, found.better) == ("never_winnable", None, ())
    assert found.text.endswith(f"brings {best.home} cards home, and this game has 0.")
    assert "No line brings more" in loss_of(game_of("hard", "1", line_text(best.line))).text


def test_a_limit_leaves_the_stretch_undecided():
    found = loss_of(game_of(*baseline_game(6)), nodes=5)
    assert (found.finding, found.losing_move, found.last_winnable) == ("undecided", None, None)
    assert "limit" in found.text


class Scripted:
    """An oracle for a game lost at a known move, which cannot decide some positions."""

    def __init__(self, positions, lost_at, undecided):
        self.positions, self.lost_at, self.undecided = positions, lost_at, undecided

    def decide(self, position, _):
        yield
        made = self.positions.index(position)
        if made in self.undecided:
            return Verdict.UNKNOWN
        return Verdict.WINNABLE if made < self.lost_at else Verdict.UNWINNABLE


def test_bisection_claims_only_what_is_proved_and_all_of_that_around_one_doubt():
    positions = game_of(*HARD_WIN).positions[:8]
    for lost_at in range(9):
        for undecided in (c for size in range(4) for c in combinations(range(8), size)):
            oracle = Scripted(positions, lost_at, undecided)
            turning = finish(find_turning(positions, oracle))
            won, lost = turning
            assert won is None or (won < lost_at and won not in undecided)
            assert lost is None or (lost >= lost_at and lost not in undecided)
            assert turning.losing_move in (None, lost_at)
            if 0 < lost_at < 8 and len(undecided) < 2 and not {lost_at - 1, lost_at} & {*undecided}:
                assert turning.losing_move == lost_at


def test_chances_cover_the_game_and_end_with_its_result():
    won = dict(filter(None, chances_through(game_of(*CLASSIC_WIN).positions[40:], Evaluator(0.1))))
    assert min(won) == 0
    assert won[len(CLASSIC_WIN[2].split()) - 40].value == 1
    lost = game_of(*baseline_game(4)).positions
    assert dict(filter(None, chances_through(lost, Evaluator(0.1))))[len(lost) - 1].won == 0
