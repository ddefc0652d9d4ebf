"""`canfield solve`."""

import json
import subprocess
import sys

import pytest

from canfield import PRESETS, numbered_deal, opening, parse_line, replay
from canfield.model.deals import cards_text
from canfield.solver import Verdict, estimate, most_home
from canfield_site.cli import main


@pytest.fixture
def solve(capsys):
    """Runs the command, and gives its exit code, output and errors."""

    def run(*arguments):
        with pytest.raises(SystemExit) as end:
            main(["solve", *map(str, arguments)])
        return end.value.code or 0, *capsys.readouterr()

    return run


@pytest.fixture
def answers(solve):
    def run(*arguments):
        code, output, _ = solve(*arguments, "--json")
        assert code == 0
        return [json.loads(line) for line in output.splitlines()]

    return run


def start(number, rules="classic"):
    return opening(PRESETS[rules], numbered_deal(number))


def test_a_winnable_deal_comes_with_a_line_that_wins(answers):
    [answer] = answers(12345)
    assert (answer["verdict"], answer["deal"], answer["home"]) == ("winnable", 12345, 52)
    assert replay(start(12345), parse_line(answer["line"])).won


def test_the_position_after_a_line(answers):
    moves = answers(12345)[0]["line"].split()
    [answer] = answers(12345, "--moves", " ".join(moves[:40]))
    assert replay(start(12345), parse_line(" ".join([*moves[:40], answer["line"]]))).won
    [answer] = answers(12345, "--moves", " ".join(moves))
    assert (answer["verdict"], answer["line"]) == ("winnable", "")


def test_answers_are_in_order_and_the_same_for_any_jobs_or_source(answers, tmp_path):
    limits = ("--rules", "research", "--nodes", 3000)
    alone = answers("--deals", "1-40", "--jobs", 1, *limits)
    assert [answer["deal"] for answer in alone] == list(range(1, 41))
    assert {answer["verdict"] for answer in alone} == set(Verdict)
    assert answers("--deals", "1-40", "--jobs", 2, *limits) == alone
    file = tmp_path / "deals.txt"
    file.write_text(f"7\n{cards_text(numbered_deal(3).cards)}\n")
    assert answers("--file", file, "--jobs", 1, *limits) == [alone[6], alone[2] | {"deal": None}]


@pytest.mark.parametrize("limit", [("--seconds", 1e-6), ("--nodes", 100), ("--memory", 1)])
def test_a_limit_gives_unknown(answers, limit):
    def is_laborious(number):
        return estimate([start(number, "whole-pile")], nodes=100_000) == [Verdict.UNKNOWN]

    [answer] = answers(next(filter(is_laborious, range(1, 999))), "--rules", "whole-pile", *limit)
    assert (answer["verdict"], answer["line"]) == ("unknown", "")
    assert answer["nodes"] < 100_000


def test_most_home_in_words(solve):
    _, output, _ = solve("--deals", "1-2", "--rules", "hard", "--most-home", "--jobs", 1)
    assert f"Deal 1: unwinnable, at most {most_home(start(1, 'hard')).home} home" in output
    assert output.endswith("2 deals: 0 winnable, 2 unwinnable, 0 unknown\n")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((), "exactly one of"),
        ((1, "--deals", "1-2"), "exactly one of"),
        ((0,), "there is no deal 0"),
        (("--deals", "9-1"), "backwards"),
        (("--file", "missing.txt"), "missing.txt"),
        ((1, "--rules", "klondike"), "not a rule set"),
        ((1, "--moves", "D KS-F"), "move 2"),
        (("--deals", "1-2", "--moves", "KS-F", "--jobs", 2), "deal 1: move 1"),
        ((1, "--seconds", 0), "--seconds"),
        ((1, "--seconds", "nan"), "--seconds"),
        ((1, "--memory", 0), "--memory"),
    ],
)
def test_bad_input_exits_2_with_one_line(solve, arguments, cause):
    code, output, errors = solve(*arguments)
    assert (code, output, errors.count("\n")) == (2, "", 1)
    assert cause in errors


def test_solving_a_preset_does_not_wait_for_the_sites_modules():
    program = (
        "import atexit, sys; atexit.register(lambda: print(*sys.modules));"
        "from canfield_site.cli import main; main()"
    )
    command = [sys.executable, "-c", program, "solve", "12345"]
    loaded = set(subprocess.check_output(command, text=True).split())
    assert "canfield_site.cli.solve" in loaded
    assert not loaded & {"mkdocs", "canfield_site.settings", "canfield_site.lab.lab"}
