"""A chance keeps unknowns apart, and a review quotes only what its timeline shows."""

import pytest

from canfield import DRAW, PRESETS, Game, numbered_deal, play, replay, view_of
from canfield.coach import Adviser, Chance, Evaluator, finish, review
from canfield.coach.reviewing.blame import judge
from canfield.coach.reviewing.timeline import chances_through
from canfield.players import Memory, play_out
from canfield.players.planner import Planner, sampler
from canfield.solver import Verdict
from support.board import game_of
from support.coach import baseline_game
from support.known_games import HARD_WIN
from support.positions import random_game


def memory_of(positions):
    return Memory(map(view_of, positions))


def judged(deal, number, evaluator):
    game = game_of(*baseline_game(deal))
    before, then = (memory_of(game.positions[:upto]) for upto in (number, number + 1))
    return finish(judge(before, game.line[number - 1], then, evaluator))


@pytest.mark.parametrize(
    ("chance", "words"),
    [
        (Chance(0.62, 0.5, 0.7, 45, 20, 7), "about 60%"),
        (Chance(0.001, 0.001, 0.02, 0, 72, 0), "under 5%"),
        (Chance(0.99, 0.95, 0.999, 72, 0, 0), "over 95%"),
        (Chance(0.0, 0.0, 0.0, 0, 6, 0), "0%"),
        (Chance(1.0, 1.0, 1.0, 1, 0, 0), "100%"),
        (Chance(0.4, 0.02, 0.95, 3, 2, 67), "unknown"),
    ],
)
def test_only_a_proof_reads_as_none_or_certain(chance, words):
    assert chance.words == words


def test_a_winnable_position_never_reads_as_no_chance():
    positions = game_of(*HARD_WIN).positions[::12]
    for position in positions:
        assert finish(Evaluator(0.1).chance(memory_of([position]))).words != "0%"


def test_searches_that_reach_their_limit_accuse_nobody(monkeypatch):
    number = finish(review(game_of(*baseline_game(6)), evaluator=Evaluator(0.05))).losing_move
    assert judged(6, number, Evaluator(0.1)).finding == "mistake"
    estimate = sampler.estimate

    def never_proves_a_loss(positions, nodes):
        found = estimate(positions, nodes=nodes)
        return [each if each is Verdict.WINNABLE else Verdict.UNKNOWN for each in found]

    monkeypatch.setattr(sampler, "estimate", never_proves_a_loss)
    assert judged(6, number, Evaluator(0.1)).finding != "mistake"


def test_the_move_once_blamed_for_timeouts_is_no_mistake():
    assert judged(11, 45, Evaluator()).finding != "mistake"


def test_the_text_quotes_the_timeline():
    quoted = 0
    for deal in (6, 10, 13, 14, 15, 16):
        game, evaluator = game_of(*baseline_game(deal)), Evaluator(0.05)
        found = finish(review(game, nodes=100_000, evaluator=evaluator))
        if "%" in found.text:
            quoted, number = quoted + 1, found.losing_move
            estimates = chances_through(game.positions[: number + 1], evaluator, number)
            shown = dict(filter(None, estimates))
            said = [*found.text.arguments["parts"][1].arguments.values()]
            assert (said[0], said[-1]) == (shown[number - 1].words, shown[number].words)
    assert quoted >= 2


def test_a_press_of_the_stock_is_not_called_a_deal():
    found = finish(review(game_of(*HARD_WIN[:2], "D D D"), evaluator=Evaluator(0.1)))
    assert found.text.startswith("Dealing from the stock here lost the game.")


def test_the_card_that_a_move_turns_up_does_not_count():
    game = Game(PRESETS["classic"], numbered_deal(12), [DRAW] * 12)
    memory, evaluator = memory_of(game.positions), Evaluator(0.05)
    line = finish(evaluator.plans(memory))[0].line
    assert finish(evaluator.chance(memory, line)) == finish(evaluator.chance(memory))
    assert len(memory.unseen) == 12


def test_its_plans_are_the_planners():
    start = Game(PRESETS["classic"], numbered_deal(5)).position
    position, memory, line = start, memory_of([start]), []
    while len(line) < 90:
        for move in finish(Evaluator(0.05).plans(memory))[0].line:
            memory.see(view_of(position := play(position, move)))
            line.append(move)
    assert play_out(Planner(0.05), start, len(line)).line == tuple(line)


@pytest.mark.parametrize("rules", PRESETS)
def test_one_view_or_a_half_known_table_is_enough(rules):
    position = [position for position, _ in random_game(PRESETS[rules], 5, 6)][-1]
    alone = memory_of([position])
    half = Memory.of_real_table(position, set(alone.unseen[::2]))
    for memory in (alone, half):
        evaluator = Evaluator(0.02)
        assert finish(Adviser(evaluator).hint_from(memory)).line
        for sample in (position, *memory.samples(2)):
            assert replay(sample, finish(evaluator.plans(memory))[0].line) != sample
        assert 0 < finish(evaluator.chance(memory)).value < 1
