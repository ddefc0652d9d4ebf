import json
import sys

import pytest

from canfield_site.errors import BuildError
from canfield_site.lab import apart
from canfield_site.lab.runner import Runner
from canfield_site.settings import Settings
from canfield_site.studies.simulation import games_task
from support.commands import run, write_guide
from support.guides import small_lab

PLAY = ("simulate", "--player", "mine.py:choose", "--deals", "1-5", "--jobs", 1)
LAYOUTS = {
    "beside": ("aid.py", {"mine.py": "from aid import choose"}),
    "late": ("aid.py", {"mine.py": "def choose(view):\n import aid\n return aid.choose(view)"}),
    "package": (
        "kit/deep.py",
        {"mine.py": "from kit import choose", "kit/__init__.py": "from .deep import choose"},
    ),
    "folder": ("bare/aid.py", {"mine.py": "import bare.aid\nchoose = bare.aid.choose"}),
    "path": (
        "lib/far.py",
        {"mine.py": "import sys\nsys.path.append('lib')\nfrom far import choose"},
    ),
}


def write(folder, layout, choice):
    helper, files = LAYOUTS[layout]
    for name, text in {**files, helper: f"def choose(view):\n    return {choice}"}.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_editing_a_helper_replaces_the_results_and_their_chunks(cli, tmp_path, monkeypatch, layout):
    monkeypatch.setattr(sys, "path", [*sys.path])
    write_guide(tmp_path, settings={"cache_dir": "cache"})
    homes = []
    for choice in ("None", "view.moves[0]", "None"):
        write(tmp_path, layout, choice)
        homes.append(json.loads(cli(*PLAY, "--json"))["mean_home"])
        assert len(list((tmp_path / "cache").rglob("1-5"))) == 1
    assert homes[0] == homes[2] == 1 < homes[1]


@pytest.mark.parametrize(("choice", "cause"), [("1 / 0", "ZeroDivisionError"), ("(", "Syntax")])
def test_a_fault_in_a_helper_names_it(cli, tmp_path, choice, cause):
    write(tmp_path, "beside", choice)
    assert f"aid.py, line 2: {cause}" in cli(*PLAY, status=2)


def test_a_worker_needs_no_copy_of_the_files(tmp_path):
    write(tmp_path, "package", "None")
    with small_lab(tmp_path) as lab:
        task = games_task(lab, "classic", "mine.py:choose")
    for file in tmp_path.rglob("*.py"):
        file.unlink()
    with Runner(Settings(jobs=2), tmp_path) as runner:
        [games] = runner.run(task, range(1, 3))
    assert [game[0] for game in games] == ["declined"] * 2


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("import sys\ndef choose(view):\n sys.exit()", "mine.py, line 3: sys.exit()"),
        ("import os\nos._exit(0)", "a worker process died while running mine.py:choose"),
        ("def choose(view):\n while True: pass", "mine.py, line 2: still running after 1 s"),
    ],
)
def test_own_code_cannot_fool_the_build(cli, tmp_path, text, cause):
    (tmp_path / "mine.py").write_text(text)
    page = '{{ stat(simulate("hard", "mine.py:choose", 3).won) }}'
    write_guide(tmp_path, page, {"time_limit": 1 if "while" in text else 60})
    error = cli("build", status=2)
    assert "docs/index.md, line 1" in error and cause in error
    assert not (tmp_path / "site").exists()


def test_a_cluster_keeps_the_time_limit_and_its_worker(tmp_path):
    from distributed import LocalCluster

    (tmp_path / "mine.py").write_text("def hang(view):\n while True: pass\ndef stop(view): pass")
    with small_lab(tmp_path) as lab:
        hang, stop = (games_task(lab, "classic", f"mine.py:{name}") for name in ("hang", "stop"))
    options = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}
    with (
        LocalCluster(n_workers=1, processes=False, protocol="tcp", **options) as cluster,
        Runner(Settings(scheduler=cluster.scheduler_address, time_limit=1), tmp_path) as runner,
    ):
        with pytest.raises(BuildError, match=r"mine.py, line 2: still running after 1 s"):
            list(runner.run(hang, range(1, 3)))
        [games] = runner.run(stop, range(1, 3))
    assert [game[0] for game in games] == ["declined"] * 2
    assert not apart._processes


def test_printing_leaves_json_whole_and_an_unwritable_cache_gets_one_line(tmp_path):
    (tmp_path / "mine.py").write_text("import os\nprint('a')\ndef choose(_): os.write(1, b'b')")
    write_guide(tmp_path, settings={"cache_dir": "mine.py/cache"})
    ran = run("simulate", "--player", "mine.py:choose", "--deals", "1-300", "--json", cwd=tmp_path)
    assert json.loads(ran.stdout)["mean_home"] == 1
    assert ran.stderr.count("cannot be written") == 1 and "Traceback" not in ran.stderr
