"""`canfield game` and `canfield export`, in a folder where the user has files too."""

import json
import os
from pathlib import Path

import pytest

from canfield_site.builders import shared_folder
from canfield_site.builders.shared_folder import update_folder
from canfield_site.errors import BuildError
from canfield_site.files import files_in, write_file
from canfield_site.record import mark, read_record
from support.commands import write_guide

RECORD = ".canfield-game"
FIRST = {"entry.js": b"1", "app-1/a.js": b"a", "index.html": b"page"}
SECOND = {"entry.js": b"2", "app-2/a.js": b"a", "index.html": b"new page"}


def contents(folder):
    return {name: path.read_bytes() for name, path in files_in(folder).items() if name != RECORD}


def stamps(folder):
    return {path: path.stat().st_mtime_ns for path in [folder, *folder.rglob("*")]}


def update(folder, files):
    update_folder(folder, RECORD, files, to_edit=["index.html"])
    return contents(folder)


@pytest.fixture
def folder(tmp_path):
    update(tmp_path / "game", FIRST)
    return tmp_path / "game"


def test_only_our_files_are_replaced_and_removed(folder, caplog):
    write_file(folder / "notes/mine.txt", "mine")
    assert update(folder, SECOND) == {**SECOND, "notes/mine.txt": b"mine"}
    assert not (folder / "app-1").exists() and not caplog.text


def test_an_edit_stays_until_ours_changes_and_is_then_kept_aside(folder, caplog):
    edits = dict.fromkeys(FIRST, b"edited")
    for name in edits:
        write_file(folder / name, b"edited")
    assert update(folder, FIRST) == edits
    assert "entry.js: kept, as you have edited it" in caplog.text
    assert update(folder, SECOND) == {
        **SECOND,
        "index.html": b"edited",
        "app-1/a.js": b"edited",
        ".canfield-kept-1/entry.js": b"edited",
    }
    assert str(folder / ".canfield-kept-1" / "entry.js") in caplog.text
    assert "app-1/a.js: no longer needed, but kept" in caplog.text
    write_file(folder / "entry.js", b"again")
    now = update(folder, FIRST)
    assert [now[f".canfield-kept-{n}/entry.js"] for n in (1, 2)] == [b"edited", b"again"]


@pytest.mark.parametrize("theirs", ["app-2", "app-2/a.js", "app-2/a.js/inside"])
def test_a_file_of_theirs_in_our_way_is_kept_aside(folder, theirs):
    write_file(folder / theirs, "mine")
    assert update(folder, SECOND) == {**SECOND, f".canfield-kept-1/{theirs}": b"mine"}


def test_a_folder_with_an_empty_mark_updates_and_loses_nothing(folder, caplog):
    (folder / RECORD).write_bytes(b"")
    kept = {".canfield-kept-1/entry.js": b"1", "index.html": b"page", "app-1/a.js": b"a"}
    assert update(folder, SECOND) == {**SECOND, **kept}
    assert "nothing is removed" in caplog.text


@pytest.mark.parametrize("writes", range(3))
def test_an_interrupted_run_is_finished_by_the_next(folder, monkeypatch, writes):
    left = iter(range(writes))

    def write_or_stop(path, content):
        if next(left, None) is None:
            raise KeyboardInterrupt
        write_file(path, content)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(shared_folder, "write_file", write_or_stop)
        update(folder, SECOND)
    assert (folder / "app-1/a.js").exists()
    assert update(folder, SECOND) == SECOND


def test_no_name_in_the_record_and_no_link_leads_outside(folder, tmp_path):
    write_file(outside := tmp_path / "outside" / "a.js", b"a")
    for name in ("link", "app-2"):
        (folder / name).symlink_to(outside.parent)
    (folder / "entry.js").unlink()
    (folder / "entry.js").symlink_to(outside)
    names = ["../outside/a.js", str(outside), "link/a.js", "entry.js"]
    record = {"version": 1, "files": dict.fromkeys(names, mark(b"a"))}
    (folder / RECORD).write_text(json.dumps(record))
    now = update(folder, {**SECOND, "app-2/a.js": b"b"})
    assert contents(outside.parent) == {"a.js": b"a"}
    assert (now["entry.js"], now["app-2/a.js"]) == (b"2", b"b")
    assert (folder / ".canfield-kept-1" / "app-2").is_symlink()


@pytest.mark.parametrize("record", ["<<<<<<<", "[]", '{"version": 2, "files": {}}'])
def test_a_record_that_cannot_be_read_changes_nothing(folder, record):
    (folder / RECORD).write_text(record)
    with pytest.raises(BuildError, match="canfield-game cannot be read"):
        update(folder, SECOND)
    assert contents(folder) == FIRST


def test_a_record_of_version_1_opens(folder):
    stored = Path(__file__).parents[2] / "fixtures" / "written-1.json"
    assert read_record(stored) == {name: mark(content) for name, content in FIRST.items()}
    (folder / RECORD).write_bytes(stored.read_bytes())
    assert update(folder, SECOND) == SECOND


@pytest.mark.parametrize("command", ["game", "export"])
def test_a_second_run_touches_nothing(cli, tmp_path, command):
    write_guide(tmp_path, "# Hello")
    cli(command, "out")
    write_file(tmp_path / "out" / "docs" / "mine.md", "Mine")
    for path in stamps(tmp_path / "out"):
        os.utime(path, ns=(0, 0))
    cli(command, "out")
    assert set(stamps(tmp_path / "out").values()) == {0}
    assert Path("out/docs/mine.md").read_text() == "Mine"


def test_an_export_follows_the_pages_and_a_failed_one_changes_nothing(cli, tmp_path):
    write_guide(tmp_path, "{{ number(1000) }}")
    write_file(Path("docs/old.md"), "Old")
    cli("export", "out")
    before, config = stamps(Path("out")), Path("out/mkdocs.yml")
    write_guide(tmp_path, "{{ number(nothing) }}")
    cli("export", "out", status=2)
    assert stamps(Path("out")) == before
    write_guide(tmp_path, "{{ number(2000) }}")
    Path("docs/old.md").unlink()
    cli("export", "out")
    assert "2,000" in Path("out/docs/index.md").read_text() and not Path("out/docs/old.md").exists()
    assert config.stat().st_mtime_ns == before[config]
