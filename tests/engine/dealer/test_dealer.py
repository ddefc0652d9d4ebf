import json
from pathlib import Path
from statistics import correlation, mean

import pytest

from canfield import (
    PRESETS,
    CanfieldError,
    Deal,
    legal_moves,
    numbered_deal,
    opening,
    parse_deal,
    parse_rules,
    play,
    replay,
)
from canfield.coach import GRADES, daily_deal, finish, winnable_deal
from canfield.dealer.construct import construct, looks_shuffled
from canfield.model.deals import SplitMix64, deal_text
from canfield.players import PLAYERS, play_out
from canfield.solver import Verdict, estimate

HARD = PRESETS["hard"]
DAILY = json.loads(Path(__file__).with_name("daily-deals.json").read_text())


def wins(player, position):
    return play_out(PLAYERS[player](), position).ending == "won"


@pytest.mark.parametrize("rules", PRESETS)
@pytest.mark.parametrize("grade", GRADES)
def test_a_winnable_deal_has_its_grade_and_survives_a_link(rules, grade):
    found = finish(winnable_deal(PRESETS[rules], 1, grade))
    start = opening(PRESETS[rules], parse_deal(deal_text(found.deal)))
    assert replay(start, found.line).won
    by_ladder = "easy" if wins("baseline", start) else "medium" if wins("tips", start) else "hard"
    assert found.grade == by_ladder
    assert found.grade == grade or (rules in ("storehouse", "acme") and found.grade == "easy")


@pytest.mark.parametrize("options", ["", ",base=dealt", ",group=tail", ",build_on_base=yes"])
def test_every_constructed_line_wins(options):
    rules = parse_rules(f"hard{options}")
    for seed in range(40):
        deal, line = construct(rules, SplitMix64(seed))
        assert sorted(deal.cards) == list(range(52))
        assert replay(opening(rules, deal), line).won


def test_constructed_deals_are_varied_and_look_shuffled():
    deals = [finish(winnable_deal(HARD, seed)).deal.cards for seed in range(40)]
    assert min(len({cards[place] for cards in deals}) for place in range(12, 52)) >= 10
    drifts = [correlation(range(39), [card % 13 for card in cards[13:]]) for cards in deals]
    assert abs(mean(drifts)) < 0.1
    assert sum(looks_shuffled(numbered_deal(n), HARD.layout) for n in range(1, 101)) > 60
    assert not looks_shuffled(Deal(tuple(range(52))), HARD.layout)


@pytest.mark.parametrize("grade", ["easy", "hard"])
def test_constructed_deals_need_decisions(grade):
    for seed in range(3):
        deal, _, line = finish(winnable_deal(HARD, seed, grade))
        position, decisions = opening(HARD, deal), 0
        for move in line:
            options = [play(position, other) for other in legal_moves(position)]
            decisions += Verdict.UNWINNABLE in estimate(options)
            position = play(position, move)
        assert decisions >= 5


@pytest.mark.parametrize("rules", PRESETS)
def test_the_deal_of_the_day_is_winnable_and_never_changes(rules):
    for day, text in DAILY[rules].items():
        deal, _, line = finish(daily_deal(PRESETS[rules], int(day)))
        assert deal_text(deal) == text
        assert replay(opening(PRESETS[rules], deal), line).won


def test_an_unknown_grade_is_named():
    with pytest.raises(CanfieldError, match="'fiendish' is not a grade"):
        finish(winnable_deal(HARD, 1, "fiendish"))
