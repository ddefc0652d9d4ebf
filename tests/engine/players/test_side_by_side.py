import pytest

from canfield import PRESETS, numbered_deal, opening, parse_rules
from canfield.players import TIPS, TipsPlayer, play_out, without
from canfield.players.tips import side_by_side

SLUGS = [tip.slug for tip in TIPS]


def one_by_one(start, **limit):
    lists = [TIPS, *map(without, SLUGS)]
    return [play_out(TipsPlayer(tips), start, **limit).position.home for tips in lists]


@pytest.mark.parametrize("rules", [*PRESETS, "classic,redeals=2", "classic,draw=2,group=top"])
def test_shared_games_end_as_they_do_when_played_one_by_one(rules):
    """Only a deal on which the games part can tell them apart, so it plays until enough have."""
    parted = 0
    for number in range(1, 61):
        start = opening(parse_rules(rules), numbered_deal(number))
        homes = side_by_side.homes_without(start, SLUGS)
        assert homes == one_by_one(start), number
        parted += len(set(homes)) > 1
        if start.rules.build == "suit" and number == 4:  # There the tips hardly ever matter.
            return
        if parted == (6 if rules == "classic" else 1):
            return
    pytest.fail("leaving a tip out changed too few games")


def test_a_game_that_reaches_the_step_cap_ends_there(monkeypatch):
    start = opening(PRESETS["classic"], numbered_deal(1))
    uncapped = side_by_side.homes_without(start, SLUGS)
    monkeypatch.setattr(side_by_side, "STEP_CAP", 40)
    assert side_by_side.homes_without(start, SLUGS) == one_by_one(start, step_cap=40) != uncapped
