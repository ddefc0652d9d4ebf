"""Upgrading a copied guide."""

import re
import tarfile
from pathlib import Path

import pytest

from canfield_site.errors import BuildError
from canfield_site.files import files_in, write_file
from canfield_site.originals import RECORD, refuse_conflicts, remember
from canfield_site.record import mark, write_record
from canfield_site.starter.new import starter_files
from canfield_site.starter.upgrade import upgrade_guide

COMPAT = Path(__file__).parents[2] / "compat"
PAGE = "# Title\n\nThe first sentence is here.\n\nA second one follows it.\n\nThe end.\n"
GERMAN = "# Titel\n\nHier steht der erste Satz.\n\nEin zweiter folgt ihm.\n\nDas Ende.\n"
NEWER = PAGE.replace("The end", "That is all")


def contents(folder=Path()):
    return {name: path.read_bytes() for name, path in files_in(folder).items()}


@pytest.fixture(params=["released", "released-52eed9e"])
def old_guide(cli, request):
    with tarfile.open(COMPAT / request.param / "guide.tar.gz") as archive:
        archive.extractall(filter="data")


def test_a_released_guide_becomes_todays_whatever_its_line_endings(cli, old_guide):
    page = Path("docs/tips.md")
    page.write_bytes(page.read_bytes().replace(b"\n", b"\r\n"))
    before = contents()
    assert "would be updated" in cli("upgrade", "--dry-run") and contents() == before
    assert "merged" not in cli("upgrade")
    now, ours = contents(), starter_files()
    assert {name: mark(now[name]) for name in ours} == {name: mark(ours[name]) for name in ours}
    assert [name for name in now if name.startswith("docs/") and name not in ours] == []
    assert b"\n" not in now["docs/tips.md"].replace(b"\r\n", b"")
    assert cli("upgrade") == "The guide is up to date.\n" and contents() == now


def test_an_edited_guide_gets_all_of_ours_and_keeps_all_of_theirs(cli, old_guide):
    edited = ["docs/index.md", "docs/tips.md", "mkdocs.yml"]
    for name in edited[:2]:
        Path(name).write_text(Path(name).read_text() + "\nWe meet on Tuesdays.\n")
    config = Path("mkdocs.yml")
    config.write_text(config.read_text().replace("site_name: Canfield", "site_name: Tuesdays"))
    cli("upgrade")
    for name, ours in starter_files().items():
        text = Path(name).read_text()
        missing = set(ours.decode().splitlines()) - set(text.splitlines())
        assert missing <= {"site_name: Canfield"} and ("Tuesdays" in text) == (name in edited)
        write_file(Path(name), re.sub(r"(?m)^(<{7}|={7}|>{7}).*\n", "", text))
    assert cli("upgrade") == "The guide is up to date.\n"


def test_a_new_guide_is_up_to_date_and_another_site_is_refused(cli):
    cli("new", "guide")
    Path("guide/docs/faq.md").write_text("Mine")
    assert cli("upgrade", "guide") == "The guide is up to date.\n"
    write_file(Path("mkdocs.yml"), "site_name: Other")
    assert "is not a guide" in cli("upgrade", status=2)


def upgraded(folder, first, edits, second):
    def encoded(texts):
        return {name: text.encode() for name, text in texts.items()}

    remember(folder, encoded(first))
    for name, text in (first | edits).items():
        if text is not None:
            write_file(folder / name, text)
    return {change.name: change.outcome for change in upgrade_guide(folder, encoded(second))}


def test_edits_to_different_lines_merge(tmp_path):
    mine = PAGE.replace("Title", "Mine")
    plan = upgraded(tmp_path, {"docs/a.md": PAGE}, {"docs/a.md": mine}, {"docs/a.md": NEWER})
    assert plan == {"docs/a.md": "merged"}
    assert (tmp_path / "docs/a.md").read_text() == NEWER.replace("Title", "Mine")


@pytest.mark.parametrize("name", ["docs/index.md", "mkdocs.yml", "docs/assets/theme.css"])
def test_a_conflict_stops_the_build_until_it_is_resolved_and_is_then_done_with(cli, name):
    write_file(Path("mkdocs.yml"), "site_name: A\nplugins: [canfield]")
    write_file(Path("docs/index.md"), "# A")
    plan = upgraded(Path(), {name: PAGE}, {name: PAGE.replace("end", "close")}, {name: NEWER})
    assert plan == {name: "conflict"}
    assert "<<<<<<< yours\nThe close.\n=======\nThat is all.\n>>>>>>> " in Path(name).read_text()
    for command in ("build", "upgrade"):
        assert f"conflict in {name}, line 7" in cli(command, status=2)
    Path(name).write_text(PAGE.replace("end", "close"))
    refuse_conflicts(Path())
    assert upgrade_guide(Path(), {name: NEWER.encode()}) == []


def test_their_file_with_the_name_of_a_new_one_of_ours_is_a_conflict(tmp_path):
    assert upgraded(tmp_path, {}, {"a.md": "Mine\n"}, {"a.md": PAGE}) == {"a.md": "conflict"}
    assert "Mine" in (tmp_path / "a.md").read_text()


def test_what_they_removed_stays_out_and_what_we_dropped_goes_if_unused(tmp_path):
    first = {f"docs/{name}.md": PAGE for name in ("a", "_idle", "_edited", "_inner")}
    first["docs/_used.md"] = '{% include "_inner.md" %}'
    edits = {
        "docs/a.md": None,
        "docs/_edited.md": "Mine",
        "docs/own.md": '{% include "_used.md" %}',
    }
    plan = upgraded(tmp_path, first, edits, {"docs/a.md": NEWER})
    assert plan == {"docs/a.md": "absent", "docs/_idle.md": "deleted"}
    assert list(files_in(tmp_path / "docs")) == ["_edited.md", "_inner.md", "_used.md", "own.md"]


@pytest.mark.parametrize("page", ["docs/a.md", "docs/a.de.md", "docs/pt-BR/a.md"])
def test_a_translator_is_shown_what_changed_in_the_english(tmp_path, page):
    edits = {page: GERMAN, "mkdocs.yml": "theme:\n  language: de\n"}
    plan = upgraded(tmp_path, {"docs/a.md": PAGE}, edits, {"docs/a.md": NEWER})
    assert plan == {"docs/a.md": "updated", page: "English"}
    assert (tmp_path / page).read_text() == GERMAN
    assert "-The end.\n+That is all.\n" in (tmp_path / "to-translate.diff").read_text()


@pytest.mark.parametrize(
    "page", ['{% import "_a.md" as a %}{{ a.gone() }}', '{% from "_a.md" import gone %}{{gone()}}']
)
def test_their_page_keeps_what_our_partials_have_lost(cli, page):
    first = {
        "docs/_a.md": '{% import "_b.md" as b %}\n{% macro gone() %}{{ b.say(1) }}{% endmacro %}',
        "docs/_b.md": "{% macro say(a) %}Said before{% endmacro %}\n{% set same = 'Old' %}",
    }
    second = {
        "docs/_a.md": "{% macro other() %}{% endmacro %}",
        "docs/_b.md": "{% macro say() %}Said now{% endmacro %}\n{% set same = 'New' %}",
    }
    theirs = {
        "docs/index.md": page,
        "docs/b.md": '{% import "_b.md" as b %}{{ b.same }}est',
        "mkdocs.yml": "site_name: A\nexclude_docs: _*.md\nplugins: [canfield]",
    }
    plan = upgraded(Path(), first, theirs, second)
    assert plan["docs/index.md"] == "repointed" and "docs/b.md" not in plan
    cli("build")
    assert "Said before" in Path("site/index.html").read_text()
    assert "Newest" in Path("site/b/index.html").read_text()
    Path("docs/b.md").write_text('{% import "_a.md" as a %}{{ a.gone() }}')
    assert "there is no 'gone' here: use other" in cli("build", status=2)


def test_without_git_nothing_is_changed(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")
    first, second = ({"a.md": text, "b.md": text} for text in (PAGE, NEWER))
    with pytest.raises(BuildError, match="needs git"):
        upgraded(tmp_path, first, {"b.md": "Mine"}, second)
    assert (tmp_path / "a.md").read_text() == PAGE


def test_a_link_is_neither_replaced_nor_written_through(tmp_path):
    guide, outside = tmp_path / "guide", tmp_path / "outside"
    write_file(outside / "a.md", "old")
    write_record(guide / RECORD, dict.fromkeys(["a.md", "docs/a.md"], mark(b"old")))
    (guide / "a.md").symlink_to(outside / "a.md")
    (guide / "docs").symlink_to(outside)
    plan = upgrade_guide(guide, dict.fromkeys(["a.md", "docs/a.md", "docs/b.md"], b"new"))
    assert [change.outcome for change in plan] == ["link"] * 3 and (guide / "a.md").is_symlink()
    assert contents(outside) == {"a.md": b"old"}
