"""The planner's plans are legal, its chances mean what they say, and following it ends."""

import pytest

from canfield import (
    DRAW,
    PRESETS,
    Game,
    numbered_deal,
    opening,
    parse_line,
    parse_rules,
    replay,
    view_of,
)
from canfield.model.position import after
from canfield.players import Memory, TipsPlayer, baseline, play_out
from canfield.players.planner import Planner, chance_of, finish, weigh
from canfield.players.planner.plays import plays, shows, steps
from canfield.players.planner.rollout import greedy_home
from canfield.players.planner.sampler import Sampler
from canfield.playing.status import status_of
from canfield.solver import Verdict, most_home, solve
from support.positions import every_rule_set, laid_out, random_game

CLASSIC = PRESETS["classic"]
QUICK = 0.03


def after_one_pass(number):
    game = Game(CLASSIC, numbered_deal(number), [DRAW] * 13)
    return Memory(map(view_of, game.positions)), game.position


def follow_afresh(positions, most=900):
    """Where asking at every move leads, with nothing kept but the views so far."""
    memory, position, draws = Memory(map(view_of, positions)), positions[-1], 0
    for _ in range(most):
        if not (plans := finish(weigh(memory, QUICK))):
            return position
        move = plans[0].line[0]
        draws = draws + 1 if move == DRAW else 0
        assert draws <= 3 * (35 // (position.rules.packet or 4) + 2)
        position = replay(position, [move])
        memory.see(view_of(position))
    raise AssertionError("the advice did not end")


def test_it_beats_the_tips_on_the_same_deals():
    deals = [opening(CLASSIC, numbered_deal(number)) for number in range(1, 15)]
    planner = sum(play_out(Planner(0.2), deal).ending == "won" for deal in deals)
    tips = sum(play_out(TipsPlayer(), deal).ending == "won" for deal in deals)
    assert planner >= tips + 3


def test_it_ends_without_circling_under_any_rules():
    for number, rules in enumerate(every_rule_set()[::29], 1):
        ending = play_out(Planner(0.02), opening(rules, numbered_deal(number))).ending
        assert ending in ("won", "stuck", "declined"), (rules, number)


@pytest.mark.parametrize("rules", [*PRESETS, "classic,redeals=1", "hard,empty_column=anything"])
def test_asked_afresh_after_careless_play_it_ends_only_when_nothing_is_left(rules):
    positions = [position for position, _ in random_game(parse_rules(rules), 4, 60)]
    assert status_of(follow_afresh(positions)) != "playing"


def test_it_does_not_advise_another_turn_through_a_dead_stock():
    start = opening(CLASSIC, numbered_deal(1))
    ends = (play_out(TipsPlayer(), opening(CLASSIC, numbered_deal(n))) for n in range(1, 30))
    stuck = next(end.position for end in ends if end.ending == "stuck")
    views = [view_of(stuck)]
    while plans := finish(weigh(Memory(views), QUICK)):
        assert plans[0].move == DRAW and None in Memory(views).talon
        views.append(view_of(stuck := after(stuck, DRAW)))
    assert finish(weigh(Memory([view_of(start)]), QUICK))[0].line == (DRAW,)


def test_plans_are_legal_whatever_the_unseen_cards_and_come_in_slices():
    memory, position = after_one_pass(2)
    assert sum(1 for _ in weigh(memory)) > 10
    plans = finish(weigh(memory))
    assert plans == finish(weigh(memory)) and len(plans) > 1
    for plan in plans:
        for sample in (position, *memory.samples(3)):
            assert replay(sample, plan.line) != sample
        assert plan.line[: plan.draws + 1] == (*[DRAW] * plan.draws, plan.move)
        assert 0 <= plan.chance <= 1 and plan.samples <= plans[0].samples


def test_with_every_card_seen_the_chance_is_the_solvers_verdict():
    verdicts = set()
    for number in range(1, 25):
        start = opening(CLASSIC, numbered_deal(number))
        memory, position = Memory([view_of(start)]), start
        for move in play_out(TipsPlayer(), start).line:
            memory.see(view_of(position := after(position, move)))
            if len(memory.unseen) < 2 and move != DRAW and (plans := finish(weigh(memory))):
                winnable = solve(position, shorten=False).verdict is Verdict.WINNABLE
                assert plans[0].chance == finish(chance_of(memory)).value == winnable
                verdicts.add(winnable)
    assert verdicts == {True, False}


def test_the_chance_after_a_move_is_judged_on_what_was_seen_before_it():
    memory, _ = after_one_pass(2)
    line = finish(weigh(memory, QUICK))[0].line
    ends = [replay(sample, line) for sample in memory.samples(7)]
    winnable = [solve(end, nodes=50_000).verdict is not Verdict.UNWINNABLE for end in ends]
    assert 0 < finish(chance_of(memory, line, QUICK)).value <= sum(winnable) / len(ends)


def test_a_play_includes_the_shift_that_frees_its_card():
    position = laid_out(columns=["3S 2H", "3C", "9D", "9H"], home=(1, 1, 0, 2))
    assert [play.line for play in plays(position, set())] == [parse_line("2H-2 3S-F")]


def test_plays_come_in_the_same_order_however_far_the_stock_is_turned():
    memory, position = after_one_pass(2)
    orders = set()
    for _ in range(13):
        orders.add(tuple(play.line[-1] for play in plays(position, set(memory.unseen))))
        position = after(position, DRAW)
    assert len(orders) == 1 and len(orders.pop()) > 1


def test_a_line_too_long_to_list_is_found():
    memory, _ = after_one_pass(1_000_001)
    plan = finish(weigh(memory, 0.3))[0]
    sampler = Sampler(memory, 0)
    assert shows(replay(sampler.start, plan.line), sampler.hidden)
    assert sum(move != DRAW for move in plan.line) > 2


@pytest.mark.parametrize("rules", ["casino", "rainbow", "storehouse", "classic,redeals=0"])
def test_greedy_play_is_about_the_baseline_and_within_what_is_possible(rules):
    starts = [opening(parse_rules(rules), numbered_deal(number)) for number in range(1, 41)]
    homes = list(map(greedy_home, starts))
    plain = [play_out(baseline, start).position.home for start in starts]
    assert abs(sum(homes) - sum(plain)) < 0.15 * sum(plain)
    for start, home in zip(starts[:10], homes, strict=False):
        best = most_home(start, nodes=20_000, shorten=False)
        assert best.verdict is Verdict.UNKNOWN or home <= best.home


def test_with_one_pass_and_no_win_it_plays_for_the_most_cards():
    checked = 0
    for number in range(1, 16):
        start = opening(PRESETS["casino"], numbered_deal(number))
        position, memory = start, Memory.of_real_table(start, set())
        best = most_home(start, nodes=20_000, shorten=False)
        if (
            best.verdict is Verdict.UNWINNABLE
            and best.home > play_out(baseline, start).position.home
        ):
            while plans := finish(weigh(memory)):
                for move in plans[0].line:
                    memory.see(view_of(position := after(position, move)))
            assert position.home == best.home
            if (checked := checked + 1) == 2:
                return
    raise AssertionError("too few deals were checked")


def test_a_join_that_single_cards_can_undo_is_no_step():
    position = laid_out(columns=["9H 8S", "TC", "", ""], home=(1, 1, 1, 1))
    position = position._replace(
        rules=PRESETS["pysol"], stock=position.stock + position.reserve, reserve=()
    )
    join = parse_line("9H-2")
    assert join in [play.line for play in plays(position, set())]
    assert join not in [play.line for play in steps(position, set())]
