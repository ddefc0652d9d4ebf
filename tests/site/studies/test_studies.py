import json
import shlex
from collections import Counter

import pytest

from canfield import (
    DRAW,
    PRESETS,
    CanfieldError,
    numbered_deal,
    opening,
    parse_deal,
    parse_line,
    parse_move,
    play,
    replay,
    status_of,
    view_of,
)
from canfield.players import TIPS, TipsPlayer, baseline, play_out
from canfield_site.errors import BuildError
from canfield_site.figures import stats
from canfield_site.figures.stats import Mean
from canfield_site.lab.registry import built_in
from canfield_site.studies import aces, winnability
from canfield_site.studies.advice import advice
from canfield_site.studies.advice.work import habits_for
from canfield_site.studies.casino import takings
from canfield_site.studies.comparison import compare
from canfield_site.studies.exceptions import exceptions
from canfield_site.studies.exceptions.work import absolutes_for
from canfield_site.studies.exercises import checked_win
from canfield_site.studies.signs import early_signs
from canfield_site.studies.simulation import simulate
from canfield_site.studies.slips import slips
from canfield_site.studies.tip_worth import tip_worth
from canfield_site.studies.wins import winning_line
from canfield_site.studies.wins import work as wins
from support.board import game_of
from support.guides import small_lab
from support.reference import reference_most_home

COMMANDS = {name for name, study in built_in().items() if study.command}


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    own = {"gentle": {"from": "casino", "redeals": 2}}
    with small_lab(tmp_path_factory.mktemp("lab"), rule_sets=own) as opened:
        yield opened


def ending(player, rules, number):
    return play_out(player, opening(PRESETS[rules], numbered_deal(number))).position


def assert_repeats(cli, result):
    """Its command gives it again. Only a build adds the deals to a second sample's name."""
    repeated = json.loads(cli(*shlex.split(result.command)[1:], "--json", "--jobs", 1))
    name = result.name.removesuffix(f"-{result.deals[0]}-{result.deals[-1]}")
    assert repeated == {**json.loads(result.as_json()), "name": name}


def test_a_comparison_pairs_each_deal_with_itself(lab):
    pairs = [
        (ending(TipsPlayer(), "classic", n), ending(baseline, "classic", n)) for n in range(1, 41)
    ]
    found = compare(lab, "tips", "baseline", "classic", 40)
    assert found.only_first == sum(ours.won and not theirs.won for ours, theirs in pairs) > 0
    assert found.second.hits == sum(theirs.won for _, theirs in pairs)
    assert found.home.value == sum(ours.home - theirs.home for ours, theirs in pairs) / 40
    same = compare(lab, "baseline", "baseline", "classic", 40)
    assert (same.wins.value, same.wins.effect) == (0, "unclear")


def test_a_tips_worth_is_its_comparison_with_a_wider_interval(lab):
    trial = tip_worth(lab, "classic", 12)
    assert trial.gains.keys() == {tip.slug for tip in TIPS}
    wins = [gain.wins.value for gain in trial.gains.values()]
    assert wins == sorted(wins, reverse=True)
    best = next(iter(trial.gains.values()))
    alone = compare(lab, "tips", f"tips,without={best.slug}", "classic", 12).home
    assert best.home.value == alone.value != 0
    assert best.home.low < alone.low


@pytest.mark.parametrize("rules", ["classic", "hard"])
def test_each_habit_changes_some_games_and_never_goes_in_circles(rules):
    starts = [opening(PRESETS[rules], numbered_deal(number)) for number in range(1, 31)]
    for name, habit in habits_for(PRESETS[rules]).items():
        following, ignoring = ([play_out(player(), start) for start in starts] for player in habit)
        assert following != ignoring, name
        assert {game.ending for game in following + ignoring} <= {"won", "stuck", "declined"}, name


def test_verdicts_go_both_ways(lab):
    gains = advice(lab, "hard", 300).gains
    assert gains["always-home"].home.effect == "helps"
    assert gains["save-the-reserve"].home.effect == "hurts"
    assert gains["always-home"].wins.effect == "unclear"
    costs = slips(lab, "hard", 200).costs
    assert costs["ace"].low > costs["shift"].high and costs["home"].total < 200


def test_a_search_cut_short_is_undecided_and_never_lost(lab):
    whole = winnability.winnability(lab, "classic", 40).winnable
    rate = winnability.winnability(lab, "classic", 40, nodes=20).winnable
    assert rate.undecided > 10 and rate.misses <= whole.misses
    assert rate.low <= whole.low and whole.high <= rate.high


def test_undecided_deals_widen_a_rules_worth_both_ways():
    sure = Counter({("winnable", "unwinnable"): 20, ("winnable", "winnable"): 80})
    assert winnability.change_in_wins(sure, 1).effect == "hurts"
    unsure = Counter({("winnable", "unknown"): 20, ("winnable", "winnable"): 80})
    change = winnability.change_in_wins(unsure, 1)
    assert change.effect == "unclear" and change.low < -0.2


def test_the_aces_are_counted_exactly_and_a_wrong_count_fails(lab, monkeypatch):
    exact = aces.aces(lab, "hard", 2000).exact
    assert [round(exact[place].value, 4) for place in ("showing", "laid_out")] == [0.3412, 0.8066]
    assert aces.aces(lab, "classic", 2000).exact["showing"].value < exact["showing"].value
    monkeypatch.setattr(aces, "chance_of_any", lambda *_: 0.45)
    with pytest.raises(BuildError, match="disagree with the exact chance"):
        aces.aces(lab, "hard", 2001)


def test_every_band_of_early_signs_accounts_for_every_game(lab):
    signs, won = early_signs(lab, "classic", 40), simulate(lab, "classic", "tips", 40).won
    for bands in (signs.base_cards, signs.colours, signs.released_at_once):
        assert sum(rate.total for rate in bands.values()) == 40
        assert sum(rate.hits for rate in bands.values()) == won.hits == signs.reserve_emptied.hits


def test_games_won_from_there_leaves_out_those_that_had_ended(lab):
    going = []
    for number in range(1, 41):
        start = position = opening(PRESETS["classic"], numbered_deal(number))
        game, turnovers = play_out(TipsPlayer(), start), 0
        for move in game.line:
            turnovers += move == DRAW and not position.stock
            if turnovers == 3:
                going += [game.ending == "won"] if status_of(position) == "playing" else []
                break
            position = play(position, move)
    bands = early_signs(lab, "classic", 40).released.values()
    assert sum(rate.total for rate in bands) == len(going) < 40
    assert sum(rate.hits for rate in bands) == sum(going)


def test_a_rules_worth_is_the_difference_between_the_bases_that_it_states(lab):
    worth = winnability.rule_worth(lab, "casino", 20)
    for name, change in worth.changes.items():
        assert change.value == pytest.approx(worth.after[name].value - worth.before[name].value)
    assert any(change.value for change in worth.changes.values())


def test_deals_go_to_the_open_verdicts_and_the_command_repeats_it(lab, cli, monkeypatch):
    monkeypatch.setattr(stats, "_STAGES", ((4, 50, 0.2), (2, 50, 0.1)))
    early = advice(lab, "hard", 200, stop_early=True)
    fixed = advice(lab, "hard", 200)
    assert {gain.home.total for gain in fixed.gains.values()} == {200}
    monkeypatch.setitem(stats.NEGLIGIBLE, "points", 0.2)
    sooner = advice(lab, "hard", range(1, 201), stop_early=True)
    assert sooner.deals < 200 and all(
        gain.is_settled or gain.home.total == 200 for gain in sooner.gains.values()
    )
    for slug, gain in early.gains.items():
        assert gain.home.value == fixed.gains[slug].home.value
        assert gain.home.low < fixed.gains[slug].home.low
        assert gain.wins.value == gain.following.value - gain.ignoring.value
    assert_repeats(cli, sooner.result)
    assert "no use for --stop-early" in cli("study", "aces", "--stop-early", status=2)


def test_the_casino_pays_for_each_card():
    took = takings(Mean({4: 2, 10: 1, 52: 1}), price=50, reward=5)
    assert (took.profit.value, took.ahead.hits) == ((-30 - 30 + 0 + 210) / 4, 1)


def test_the_plain_search_confirms_each_exception_to_the_advice_for_hard(lab):
    found, absolutes = exceptions(lab, "hard", 50).found, absolutes_for(PRESETS["hard"])
    assert found.keys() == absolutes.keys()
    for slug, example in found.items():
        position = game_of("hard", example.deal, example.line).position
        allowed = absolutes[slug](view_of(position))
        assert parse_move(example.move) not in allowed
        assert replay(position, parse_line(example.win)).won
        for move in allowed:
            assert reference_most_home(play(position, move), 200_000) < 52, slug


@pytest.mark.parametrize("rules", [*PRESETS, "gentle"])
def test_every_rule_set_has_a_winning_line(lab, rules):
    win = winning_line(lab, rules)
    assert replay(opening(lab.rules(rules), parse_deal(win.deal)), parse_line(win.line)).won
    with pytest.raises(BuildError, match="should win"):
        checked_win(lab, rules, win.deal, win.line.rpartition(" ")[0])


def test_running_out_of_memory_does_not_pass_for_a_short_list(monkeypatch):
    def exhausted(*_):
        raise CanfieldError("out of memory")

    monkeypatch.setattr(wins, "winnable_deal", exhausted)
    with pytest.raises(CanfieldError, match="memory"):
        wins.graded_deals(range(1, 3), "hard", "easy")


@pytest.mark.parametrize("name", sorted(COMMANDS - {"puzzles"}))
def test_a_results_command_repeats_it(lab, cli, name):
    assert_repeats(cli, built_in()[name].run(lab, "casino", range(3, 6)).result)


def test_two_samples_of_one_study_are_published_apart(lab):
    names = {simulate(lab, "gentle", "baseline", deals).result.name for deals in (5, 6)}
    assert len(names) == 2 and names <= lab.results.keys()


@pytest.mark.parametrize("deals", [0, -4, "many", True, range(0, 5), range(1, 9, 2), 2**40])
def test_bad_deals_are_refused(lab, deals):
    with pytest.raises(BuildError, match="deals"):
        simulate(lab, "hard", "baseline", deals)


def test_compare_measures_a_player_of_ones_own(cli, tmp_path):
    (tmp_path / "mine.py").write_text("def resign(view):\n    return None\n")
    arguments = ("compare", "mine.py:resign", "baseline", "--rules", "hard", "--jobs", 1)
    found = json.loads(cli(*arguments, "--deals", "1-50", "--json"))
    assert (found["deals"], found["won"], found["home"]["effect"]) == (50, [0, 0], "hurts")
    assert "B is better" in cli(*arguments, "--deals", "1-50")
    assert "Too few deals" in cli(*arguments, "--deals", "1-5")
    assert "'nobody' is not a player" in cli("compare", "nobody", "tips", status=2)
    assert "not a study: use aces" in cli("study", "luck", status=2)
