"""Nothing that a publisher's code reads leaves a stale figure."""

import shutil
import sqlite3
import textwrap
from contextlib import closing
from pathlib import Path

import pytest

from canfield_site.studies.measure import measure
from support.guides import small_lab


def write(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text)


def build(deals=2, folder=".", **settings):
    """The study's figure, and whether any of it was computed afresh."""
    with small_lab(Path(folder), studies={"mine": "mine.py:row"}, **settings) as lab:
        value = measure(lab, "mine", deals=deals).mean("n").value
        assert lab.roster.read
        return value, any(job.simulated for job in lab.runner.meter.jobs.values())


def study(program):
    body = textwrap.indent(program, "    ")
    write("mine.py", f"import os, pathlib\ndef row(deal, rules):\n{body}\n    return {{'n': n}}")


@pytest.fixture(autouse=True)
def guide(tmp_path, monkeypatch):
    write(tmp_path / "guide/weights.csv", "1")
    write(tmp_path / "guide/data/a", "")
    write(tmp_path / "site-packages/library.py", "N = 1")
    monkeypatch.chdir(tmp_path / "guide")
    monkeypatch.syspath_prepend(tmp_path / "site-packages")
    monkeypatch.setenv("WEIGHT", "1")


WEIGHTS = ("weights.csv", "2")
WATCHED = {
    "file": ("n = int(pathlib.Path(__file__).with_name('weights.csv').read_text())", WEIGHTS),
    "numpy": ("import numpy\nn = float(numpy.loadtxt('weights.csv'))", WEIGHTS),
    "listing": ("n = len(list(pathlib.Path('data').glob('*')))", ("data/b", "")),
    "missing": ("n = 1 + pathlib.Path('../extra').exists()", ("../extra", "")),
    "library": ("from library import N as n", ("../site-packages/library.py", "N = 2")),
    "uninstalled": (
        "try:\n from absent import n\nexcept ImportError:\n n = 1",
        ("../site-packages/absent/__init__.py", "n = 2"),
    ),
    "variable": (
        "import canfield, canfield.solver\n"
        "canfield.solver.solve(canfield.opening(rules, deal), nodes=10)\n"
        "n = int(os.getenv('WEIGHT'))",
        ("unread", ""),
    ),
}


@pytest.mark.parametrize("kind", WATCHED)
def test_a_figure_is_reused_until_what_it_read_changes(kind, monkeypatch):
    program, change = WATCHED[kind]
    study(program)
    assert build() == (1, True)
    write("notes.txt", "Nobody reads this.")
    monkeypatch.setenv("UNREAD", "1")
    assert build() == (1, False)
    write(*change)
    monkeypatch.setenv("WEIGHT", "2")
    assert build() == (2, True)
    assert len(list(Path(".canfield").rglob("read/*"))) == 1


@pytest.mark.parametrize(
    "program",
    [
        "import sqlite3\n[n] = sqlite3.connect('db').execute('pragma user_version').fetchone()",
        "import subprocess\nn = int(subprocess.check_output(['cat', 'weights.csv']))",
        "import ctypes\nn = os.read(ctypes.CDLL(None).open(b'weights.csv', 0), 1)[0] - 48",
        "import kiwisolver\nn = int(open('weights.csv').read())",
    ],
    ids=["sqlite", "subprocess", "ctypes", "compiled"],
)
def test_what_cannot_be_watched_is_computed_in_every_build(program):
    study(program)
    for n in (1, 1, 2):
        write("weights.csv", str(n))
        with closing(sqlite3.connect("db")) as database:
            database.execute(f"pragma user_version = {n}")
        assert build() == (n, True)


READ_ONCE = "N = int(open('weights.csv').read())\ndef row(deal, rules): return {'n': N}"


def test_later_chunks_rest_on_what_was_read_at_import():
    write("mine.py", READ_ONCE)
    assert build(150) == (1, True)
    write(*WEIGHTS)
    assert build(range(101, 151)) == (2, True)


def test_a_copied_guide_reads_its_own_files(tmp_path, monkeypatch):
    write("mine.py", READ_ONCE)
    build()
    monkeypatch.chdir(shutil.copytree(".", tmp_path / "copy"))
    write(*WEIGHTS)
    assert build() == (2, True)


def test_a_guide_built_from_elsewhere_finds_the_files_beside_its_code():
    study(WATCHED["file"][0])
    assert build() == (1, True)
    shutil.copytree(".", "../copy")
    write("../copy/weights.csv", "2")
    assert build(folder="../copy") == (2, True)


def test_a_cluster_that_outlives_a_build_remembers_nothing():
    from distributed import LocalCluster

    write("mine.py", READ_ONCE)
    options = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}
    with LocalCluster(n_workers=1, **options) as cluster:
        address = cluster.scheduler_address
        assert [build(scheduler=address) for _ in range(2)] == [(1, True), (1, False)]
        write(*WEIGHTS)
        assert build(scheduler=address) == (2, True)
