"""Comparisons and rows that a publisher asks for, by command and from Python."""

import csv
import io
import json
import sys
from pathlib import Path

import pytest

from canfield import opening
from canfield.players import play_out
from canfield.solver import solve
from canfield_site.api import Studies
from support.commands import run


def rows(text):
    return list(csv.DictReader(io.StringIO(text)))


def wins(player, rules, deal):
    start = opening(rules, deal)
    return (
        solve(start).verdict == "winnable"
        if player == "solver"
        else play_out(player, start).position.won
    )


@pytest.mark.parametrize("player", ["baseline", "solver"])
def test_two_rule_sets_are_compared_deal_by_deal(cli, player):
    arguments = ("compare", player, "--rules", "draw-one", "--against", "research", "--jobs", 1)
    found = json.loads(cli(*arguments, "--deals", "1-40", "--json"))
    pairs = [[wins(player, rules, n) for rules in ("draw-one", "research")] for n in range(1, 41)]
    only = [pairs.count([True, False]), pairs.count([False, True])]
    assert found["only"] == only and only[0] > only[1]
    assert found["won"] == [sum(side) for side in zip(*pairs, strict=True)]
    assert found["wins"]["value"] == pytest.approx((only[0] - only[1]) / 40)
    again = found["result"]["command"].split()[1:]
    assert json.loads(cli(*again, "--jobs", 1, "--json")) == found


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("compare tips baseline --rules hard --rules=classic", "with --against"),
        ("simulate --deals 1 --deals 2", "--deals is given twice"),
        ("compare tips", "name two players"),
        ("compare tips baseline --against hard", "name two players"),
        ("simulate --deals 1 --file a.txt", "not both"),
        ("study aces --nodes 5", "no use for --nodes"),
        ("study winnability --nodes 0", "nodes is a count"),
    ],
)
def test_what_would_be_ignored_is_refused(cli, arguments, cause):
    assert cause in cli(*arguments.split(), status=2)


def test_a_files_deals_are_played_and_solved_under_their_own_rules(cli):
    listed = [("86", "classic"), ("pysol:7", "draw-one"), ("3", "classic")]
    Path("deals.csv").write_text("deal,rules\n" + "".join(f"{d},{r}\n" for d, r in listed))
    played = rows(cli("simulate", "--file", "deals.csv", "--csv", "--jobs", 1))
    solved = rows(cli("solve", "--file", "deals.csv", "--csv", "--jobs", 1))
    for (deal, rules), game, answer in zip(listed, played, solved, strict=True):
        end = play_out("baseline", opening(rules, deal)).position
        assert (game["deal"], game["rules"]) == (answer["deal"], answer["rules"]) == (deal, rules)
        assert int(game["stock_left"]) == len(end.stock + end.waste)
        assert int(game["foundations_completed"]) == end.foundations.count(13)
        assert answer["verdict"] == solve(opening(rules, deal)).verdict
    summed = cli("simulate", "--file", "deals.csv", "--json", "--jobs", 1).splitlines()
    assert [json.loads(line)["deals"] for line in summed] == [2, 1]


def test_a_list_can_start_with_one_of_pysolfcs_games(cli):
    Path("deals.txt").write_text("pysol:5\n86\nPySol:12345678901234567890  # long\n")
    played = rows(cli("simulate", "--file", "deals.txt", "--csv", "--jobs", 1))
    assert [row["deal"] for row in played] == ["pysol:5", "86", "pysol:12345678901234567890"]


def test_a_node_limit_leaves_deals_undecided_in_a_result_of_its_own(tmp_path):
    studies = Studies(jobs=1, cache_dir=tmp_path)
    few, usual = (studies.winnability("classic", 10, **limit) for limit in ({"nodes": 1}, {}))
    assert few.winnable.undecided > usual.winnable.undecided
    assert few.result.name != usual.result.name and few.result.command.endswith("--nodes 1")
    verdicts = [row["verdict"] for row in studies.verdicts("classic", 10)]
    assert verdicts.count("winnable") == usual.winnable.hits
    assert usual.result.figure_rows()[0]["sample"] == 10


def test_a_plain_script_runs_a_study_on_several_cores_once(tmp_path):
    (tmp_path / "ask.py").write_text(
        "from canfield_site.api import Studies\nprint('start')\n"
        "studies = Studies(jobs=2, cache_dir='cache')\n"
        "games = studies.games('draw-one', deals=50)\n"
        "print(studies.simulate('draw-one', deals=50).won.hits == sum(g['won'] for g in games) > 0)"
    )
    assert run("ask.py", program=sys.executable, cwd=tmp_path).stdout == "start\nTrue\n"
