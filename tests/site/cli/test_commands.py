import json
import re

import pytest

from support.commands import run, run_json
from support.known_games import CLASSIC_WIN


def test_deal(cli):
    assert json.loads(cli("deal", "12,345", "--json"))["cards"].startswith("6H 9H 6S 9S AS TC")
    assert "Base rank 3" in cli("deal", 12345)


def test_replay(cli, tmp_path):
    rules, deal, line = CLASSIC_WIN
    won = json.loads(cli("replay", deal, "--rules", rules, "--moves", line, "--json"))
    assert (won["won"], won["home"]) == (True, 52)
    (tmp_path / "line.txt").write_text("# My game\r\nd, 3c-4\r\nq♦-f\r\n", encoding="utf-16")
    assert "After 3 moves: playing" in cli("replay", deal, "--moves-file", "line.txt")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["deal", "0"], "there is no deal 0"),
        (["deal"], "Missing argument"),
        (["deal", "1", "--rules", "[b]spider"], "'[b]spider' is not a rule set"),
        (["replay", "86", "--moves", "D AS-F"], "move 2 (AS-F)"),
        (["simulate", "--deals", "9-3"], "runs backwards"),
        (["simulate", "--jobs", "0"], "--jobs"),
        (["simulate", "--player", "oracle"], "'oracle' is not a player: use baseline"),
        (["simulate", "--player", "tips,without=luck"], "'luck' is not a tip"),
        (["build"], "there is no mkdocs.yml"),
        (["build", "--profile", "fast"], "--profile"),
        (["shuffle"], "No such command"),
    ],
)
def test_bad_input_exits_2_with_its_cause(cli, arguments, cause):
    assert cause in cli(*arguments, status=2)


def test_an_error_is_one_line():
    assert len(run("deal", "a\nb", status=2).stderr.splitlines()) == 1


def test_the_baseline_on_hard_agrees_with_an_independent_simulation(tmp_path):
    """That one saw, in 6,000 deals: no win, 5.9 home, 2.8 reserve cards spent, 93.3% stuck."""
    command = ("simulate", "--rules", "hard", "--player", "baseline", "--deals", "1-3000")
    played = run_json(*command, "--jobs", 1, cwd=tmp_path, CANFIELD_CACHE=tmp_path)
    assert (played["deals"], played["won"], sum(played["endings"].values())) == (3000, 0, 3000)
    assert played["endings"]["repeated"] == played["endings"]["step_cap"] == 0
    assert played["endings"]["stuck"] / 3000 == pytest.approx(0.933, abs=0.011)
    assert played["mean_home"] == pytest.approx(5.9, abs=0.16)
    figures = played["result"]["figures"]
    assert figures["reserve_spent"]["value"] == pytest.approx(2.8, abs=0.14)
    assert figures["first_move"]["value"] == pytest.approx(0.67, abs=0.026)


def test_a_study_prints_positions_that_have_several_answers(cli):
    output = cli("study", "ladder-lessons", "--deals", "1-3", "--jobs", 1)
    assert re.search(r"^starter \w+: deal \d after '.*': play \w\w-\w", output, re.MULTILINE)


@pytest.mark.parametrize("name", ["aces", "early-signs"])
def test_a_game_with_no_reserve_can_be_studied(cli, name):
    arguments = "--rules", "classic,reserve=0", "--deals", "1-40", "--jobs", 1, "--json"
    assert json.loads(cli("study", name, *arguments))["figures"]
