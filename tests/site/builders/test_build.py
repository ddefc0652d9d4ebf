"""Whole builds of small guides."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

from canfield_site.files import files_in
from support.commands import CANFIELD, run, write_guide

PAGE = '# Home\n\n{{ stat(simulate("hard").won) }}\n'


def contents(folder):
    return {name: path.read_bytes() for name, path in files_in(Path(folder)).items()}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{{ stat(simulate("hard").wonn) }}', "wonn"),
        ("{{ stats(1) }}", "'stats' is undefined"),
        ('{{ simulate("hard").won }}', "stat()"),
        ('{{ simulate("harder") }}', "not a rule set"),
        ('{{ board("classic", 86, "D AS-F") }}', "move 2 (AS-F)"),
        ('{{ game("classic", 86, "AS-F") }}', "move 1 (AS-F)"),
        ('{{ require(simulate("hard").won.hits, "some are won") }}', "some are won"),
        ("{% if %}", "Expected an expression"),
    ],
)
def test_a_fault_in_a_page_fails_the_build_naming_page_and_line(cli, tmp_path, text, cause):
    write_guide(tmp_path, f"# Home {{{{ profile }}}}\n\n{text}\n")
    error = cli("build", status=2)
    assert "docs/index.md, line 3" in error and cause in error
    assert sorted(path.name for path in tmp_path.glob("*site*")) == []


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("{{ number(nothing) }}", "nothing"),
        ("[gone](gone.md)", "gone.md"),
        ("![](https://example.org/a.svg)", "index.html would load https://example.org/a.svg"),
    ],
)
def test_a_failed_build_leaves_the_previous_site_whole(cli, tmp_path, text, cause):
    write_guide(tmp_path, settings={"self_contained": True})
    cli("build")
    before = contents("site")
    write_guide(tmp_path, text, {"self_contained": True})
    assert cause in cli("build", status=2)
    assert contents("site") == before


def test_plain_mkdocs_builds_it_and_fails_before_emptying_the_site(tmp_path):
    mkdocs = CANFIELD.with_name("mkdocs")
    write_guide(tmp_path, PAGE)
    run("build", "--strict", program=mkdocs, cwd=tmp_path)
    before = contents(tmp_path / "site")
    assert b"canfield-stat" in before["index.html"]
    write_guide(tmp_path, "{{ number(nothing) }}")
    assert "index.md, line 1" in run("build", program=mkdocs, cwd=tmp_path, status=1).stderr
    assert contents(tmp_path / "site") == before


@pytest.mark.parametrize("folder", ["letters", ".", "docs", "letters/dear.txt"])
def test_a_folder_that_is_not_a_site_of_ours_is_never_emptied(cli, tmp_path, folder):
    write_guide(tmp_path)
    (tmp_path / "letters").mkdir()
    (tmp_path / "letters" / "dear.txt").write_text("Dear")
    before = contents(tmp_path)
    assert "name a" in cli("build", "--site-dir", folder, status=2)
    assert "name a" in cli("new", folder, status=2)
    assert "canfield: " in cli("export", folder, status=2)
    assert contents(tmp_path) == before


def test_a_rebuild_drops_old_pages_keeps_hidden_files_and_recovers_from_a_kill(cli, tmp_path):
    write_guide(tmp_path)
    cli("build")
    Path("site/old.html").touch()
    Path("site/.git").mkdir()
    Path("site/.git/HEAD").write_text("pages")
    Path(".site-building/draft").mkdir(parents=True)
    Path("site").rename(".site-building/previous")
    cli("build")
    assert not Path("site/old.html").exists() and not Path(".site-building").exists()
    assert Path("site/.git/HEAD").read_text() == "pages"


def test_builds_at_once_and_in_another_place_give_the_same_bytes(tmp_path):
    here, there = tmp_path / "here", tmp_path / "there"
    options = {"self_contained": True, "offline": True, "version": "v7 <beta>"}
    write_guide(here, PAGE, options, theme={"name": "material", "font": False})
    shutil.copytree(here, there)
    builds = [subprocess.Popen([CANFIELD, "build"], cwd=folder) for folder in (here, here, there)]
    assert [build.wait() for build in builds] == [0, 0, 0]
    assert contents(here / "site") == contents(there / "site")
    assert "Built from v7 &lt;beta&gt;" in (here / "site" / "index.html").read_text()


def test_the_summary_lists_the_figures_that_moved(cli, tmp_path):
    before = Path(__file__).parents[2] / "fixtures" / "results-1.json"
    assert cli("changes", before, before).startswith("0 of 3 figures moved")
    results = json.loads(before.read_text())
    figures = results["results"][0]["figures"]
    figures["home"] = {"value": 7, "low": 6.9, "high": 7.1, "sample": 3000}
    figures["<new>"] = figures.pop("stuck")
    Path("after.json").write_text(json.dumps(results))
    rows = cli("changes", before, "after.json").splitlines()
    assert rows[0] == "3 of 4 figures moved."
    assert "home" in rows[4] and "beyond" in rows[4] and "&lt;new&gt;" in rows[5]
    Path("after.json").write_text("<html>")
    assert "after.json is not" in cli("changes", before, "after.json", status=2)
