import json
import os
import signal
import subprocess
import time
from concurrent.futures import Future
from types import SimpleNamespace

import pytest

from canfield.players.registry import ENTRIES
from canfield_site.lab import executors
from canfield_site.lab.runner import Runner
from canfield_site.lab.tasks import Task
from canfield_site.settings import Settings
from canfield_site.studies.simulation.work import play_deals
from support.commands import CANFIELD, run, run_json

BASELINE = {"factory": ENTRIES["baseline"].factory}
TASK = Task("games", play_deals, {"rules": "hard", "player": BASELINE}, 10)
SIMULATE = ("simulate", "--rules", "hard", "--deals", "1-12000")


def results(folder, task=TASK, deals=range(1, 46), jobs=1):
    with Runner(Settings(jobs=jobs), folder) as runner:
        return [row for chunk in runner.run(task, deals) for row in chunk]


def chunks(folder):
    return {
        path: path.stat().st_mtime_ns
        for path in folder.rglob("[0-9]*-[0-9]*")
        if ".writing" not in str(path) and path.is_file()
    }


def test_results_are_the_same_for_any_number_of_jobs_and_size_of_chunk(tmp_path):
    alone = results(tmp_path / "one")
    assert len(alone) == 45
    assert results(tmp_path / "three", TASK._replace(chunk=7), jobs=3) == alone


def test_a_chunk_is_stored_by_the_time_that_it_is_read(tmp_path, monkeypatch):
    monkeypatch.setattr(Future, "add_done_callback", lambda *_: None)  # It may come at any time.
    results(tmp_path, deals=range(1, 21))
    assert len(chunks(tmp_path)) == 2


def test_a_larger_sample_reuses_chunks_and_other_parameters_do_not(tmp_path):
    results(tmp_path, deals=range(1, 21))
    first = chunks(tmp_path)
    results(tmp_path, deals=range(1, 41))
    assert first.items() < chunks(tmp_path).items() and len(chunks(tmp_path)) == 4
    results(
        tmp_path, TASK._replace(parameters={**TASK.parameters, "rules": "casino"}), range(1, 21)
    )
    assert len(chunks(tmp_path)) == 6


@pytest.mark.parametrize(
    "damage", [lambda old: old[:-9], lambda old: old.replace(b"1", b"2"), lambda _: b""]
)
def test_a_corrupt_chunk_is_computed_again(tmp_path, damage):
    good = results(tmp_path)
    for path in chunks(tmp_path):
        path.write_bytes(damage(path.read_bytes()))
    assert results(tmp_path) == good


@pytest.fixture(scope="module")
def undisturbed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("undisturbed")
    return run_json(*SIMULATE, "--jobs", 1, cwd=folder, CANFIELD_CACHE=folder)


def started(folder, *options):
    """The simulation, once it has stored a chunk."""
    process = subprocess.Popen(
        [CANFIELD, *SIMULATE, "--json", *options],
        cwd=folder,
        env={**os.environ, "CANFIELD_CACHE": str(folder)},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    )
    while not chunks(folder):
        assert process.poll() is None, process.stderr.read()
        time.sleep(0.01)
    return process


@pytest.mark.parametrize("stop", ["ctrl-c", "kill"])
def test_a_stopped_run_leaves_no_worker_behind_and_resumes(tmp_path, undisturbed, stop):
    process = started(tmp_path, "--jobs", "2")
    os.killpg(process.pid, signal.SIGINT) if stop == "ctrl-c" else process.kill()
    _, errors = process.communicate(timeout=60)  # The pipes stay open while any worker lives.
    assert process.returncode == (130 if stop == "ctrl-c" else -signal.SIGKILL)
    assert "Traceback" not in errors
    done = chunks(tmp_path)
    assert 0 < len(done) < 12
    assert run_json(*SIMULATE, cwd=tmp_path, CANFIELD_CACHE=tmp_path) == undisturbed
    assert done.items() < chunks(tmp_path).items()


def test_a_cluster_gives_the_same_results_with_a_worker_killed_midway(tmp_path, undisturbed):
    from distributed import Client, LocalCluster

    options = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}
    with LocalCluster(n_workers=2, **options) as cluster, Client(cluster) as client:
        victim = min(client.run(os.getpid).values())
        process = started(tmp_path, "--scheduler", cluster.scheduler_address)
        os.kill(victim, signal.SIGKILL)
        assert len(chunks(tmp_path)) < 12
        output, errors = process.communicate(timeout=300)
    assert process.returncode == 0, errors
    assert json.loads(output) == undisturbed


def test_a_bad_scheduler_address_is_named(tmp_path):
    ran = run(
        *SIMULATE,
        "--scheduler",
        "nonsense://127.0.0.1",
        cwd=tmp_path,
        status=2,
        CANFIELD_CACHE=tmp_path,
    )
    assert "no Dask scheduler answers at nonsense://127.0.0.1" in ran.stderr


def test_windows_is_never_asked_for_more_processes_than_it_can_wait_on(monkeypatch):
    monkeypatch.setattr(executors, "sys", SimpleNamespace(platform="win32"))
    with executors._processes(64) as (_, jobs):
        assert jobs == 61
