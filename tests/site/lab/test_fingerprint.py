"""What an edit recomputes, tried on a copy of the real packages."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from canfield_site.paths import ENGINE, PACKAGE

FINGERPRINTS = """
import json, pathlib
from canfield_site.lab.lab import local_lab
from canfield_site.studies.simulation import games_task
from canfield_site.studies.winnability import verdicts_task

with local_lab() as lab:
    players = "baseline tips planner plain.py:choose coached.py:choose any.py:choose".split()
    tasks = {name.partition(".")[0]: games_task(lab, "classic", name) for name in players}
    tasks["without"] = games_task(lab, "classic", "tips,without=reserve-first")
    tasks["solver"] = verdicts_task(lab.rules("classic"))
print(json.dumps({name: task.fingerprint for name, task in tasks.items()}))
"""
CHOOSE = "\ndef choose(view):\n    return None\n"
OWN = {
    "plain.py": "from canfield import DRAW\nimport helper" + CHOOSE,
    "helper.py": "def late():\n    from canfield.players import baseline",
    "coached.py": "from canfield.coach import Adviser" + CHOOSE,
    "any.py": "from canfield.players import PLAYERS" + CHOOSE,
}
TIPSTERS = {"tips", "without", "any"}
PLAYERS = {*TIPSTERS, "baseline", "plain", "coached", "planner"}

NEW_STUDY = """
from canfield.players.registry import Sample
from canfield_site.figures.stats import Mean
from canfield_site.lab.method import Run
from canfield_site.lab.registry import study
from types import SimpleNamespace

def count(deals, rules):
    return {"number": dict.fromkeys(deals, 1)}

@study("We average the deal numbers.", Sample(3, 9, 27))
def deal_numbers(lab, rules, deals=None):
    run = Run(lab, "deal-numbers", rules, deals, title="Deal numbers")
    counts = run.tallies(run.task(count, 2))
    return SimpleNamespace(result=run.record(counts, {"mean": Mean(counts["number"])}))
"""


def python(folder, program, *arguments):
    environment = {**os.environ, "CANFIELD_CACHE": str(folder), "CANFIELD_PROFILE": "quick"}
    command = [sys.executable, "-c", program, *arguments]
    return json.loads(subprocess.check_output(command, cwd=folder, env=environment))


@pytest.fixture(scope="module")
def copy(tmp_path_factory):
    folder = tmp_path_factory.mktemp("copy")
    for package in (ENGINE, PACKAGE):
        shutil.copytree(package, folder / package.name)
    for name, text in OWN.items():
        (folder / name).write_text(text)
    return folder


@pytest.fixture(scope="module")
def before(copy):
    return python(copy, FINGERPRINTS)


IDLE = [
    ("canfield/words/en/teaching.po", "Keep base cards clear", "Leave base cards bare"),
    ("canfield/words/en/rules.po", 'msgstr "', 'msgstr " '),
    ("canfield/words/en/guide.po", "Games of", "Hands of"),
    ("canfield/bridge/commands.py", "\ndef ", "\nassert True\ndef "),
    ("canfield/model/position.py", "Whether all 52 are.", "Whether every card is."),
    ("canfield/model/position.py", "\ndef after(", "\n# A note.\nUNUSED = 1\ndef after("),
    ("canfield_site/studies/simulation/__init__.py", "at_least(1)", "at_least(2)"),
]


@pytest.mark.parametrize(
    ("edits", "rerun"),
    [
        (IDLE, set()),
        ([("canfield/coach/hints.py", "class Adviser:", "class Adviser(object):")], {"coached"}),
        ([("canfield/players/tips/sieve.py", "later[0]", "later[-1]")], TIPSTERS),
        ([("canfield/players/baseline.py", "column[-2]", "column[0]")], PLAYERS - {"planner"}),
        ([("canfield/model/position.py", "redeals_left - 1", "0")], {*PLAYERS, "solver"}),
        (
            [("canfield/solver/kernel/safe.h", "\n", "\n\n")],
            {"solver", "planner", "coached", "any"},
        ),
        ([("helper.py", "late", "later")], {"plain"}),
    ],
    ids=["words", "coach", "tips", "baseline", "rules", "kernel", "helper"],
)
def test_an_edit_reruns_exactly_the_work_that_it_could_change(copy, before, edits, rerun):
    originals = {copy / name: (copy / name).read_bytes() for name, *_ in edits}
    try:
        for name, old, new in edits:
            text = (copy / name).read_text()
            assert old in text, name
            (copy / name).write_text(text.replace(old, new))
        after = python(copy, FINGERPRINTS)
    finally:
        for file, content in originals.items():
            file.write_bytes(content)
    assert {name for name in before if before[name] != after[name]} == rerun


def test_a_new_study_needs_only_its_folder(copy):
    (folder := copy / "canfield_site" / "studies" / "deal_numbers").mkdir()
    (folder / "__init__.py").write_text(NEW_STUDY)
    main = "from canfield_site.cli import main; main()"
    result = python(copy, main, "study", "deal-numbers", "--jobs", "1", "--json")
    assert result["figures"]["mean"]["value"] == 5
    assert result["command"] == "canfield study deal-numbers --rules classic --deals 1-9"
