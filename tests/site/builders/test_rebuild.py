"""A rebuild reuses what has not changed, and gives the site that a build from nothing would."""

import shutil
from pathlib import Path

import pytest

from canfield_site.files import files_in, write_file
from support.commands import write_guide

HOME = '# Home\n\n{{ stat(simulate("hard").won) }} {% include "_part.md" %} [To](other.md#end)\n'
OTHER = """# Other

{{ game() }}

{{ bar_chart("Won", {"Hard": simulate("hard").won}, "Wins") }}

## End
"""
FILES = {
    "docs/_part.md": "A part.\n",
    "docs/other.md": OTHER,
    "docs/data.md": "# Data\n\n{% for it in results() %}\n{{ study_entry(it) }}\n{% endfor %}\n",
}
SETTINGS = {"self_contained": True, "measured_only": True}
CONFIG = {"exclude_docs": "_*.md", "validation": {"anchors": "warn"}}
WORDS = 'msgid ""\nmsgstr "Language: en\\n"\n\nmsgid "guide.entry.data.json"\nmsgstr "Figures"\n'


def write(files):
    for name, text in files.items():
        write_file(Path(name), text)


def site():
    return {name: path.read_bytes() for name, path in files_in(Path("site")).items()}


@pytest.fixture
def built(cli, tmp_path, monkeypatch):
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "0")  # The theme prints the time.
    write_guide(tmp_path, HOME, SETTINGS, **CONFIG)
    write(FILES)
    cli("build")


def test_an_edit_to_prose_simulates_nothing_and_stores_nothing(built, cli, caplog):
    stored = set(files_in(Path(".canfield")))
    write({"docs/other.md": OTHER + "\nOne more sentence.\n"})
    cli("build")
    assert set(files_in(Path(".canfield"))) == stored
    assert {name.partition("/")[0] for name in stored} == {"charts", "chunks"}
    assert b"One more sentence" in site()["other/index.html"]
    assert "Simulated nothing. Reused" in caplog.messages[-1]


@pytest.mark.parametrize(
    ("files", "settings"),
    [
        ({"docs/_part.md": "Another part.\n"}, {}),
        ({"docs/play.md": "# Play\n"}, {}),
        ({"docs/index.md": "# Home\n"}, {}),
        ({"docs/index.md": '# Home\n\n{{ stat(simulate("hard", deals=7).won) }}\n'}, {}),
        ({}, {"samples": {"smoke": {"baseline": 9}}}),
        ({"en.po": WORDS}, {"catalogues": {"en": "en.po"}}),
    ],
    ids=["partial", "new page", "study dropped", "study changed", "setting", "catalogue"],
)
def test_a_rebuild_is_never_stale(built, cli, tmp_path, files, settings):
    before = site()
    write_guide(tmp_path, HOME, SETTINGS | settings, **CONFIG)
    write(files)
    cli("build")
    rebuilt = site()
    shutil.rmtree(".canfield")
    cli("build")
    assert before != rebuilt == site()


def test_deleted_chunks_are_simulated_again(built, cli, caplog):
    shutil.rmtree(".canfield/chunks")
    cli("build")
    assert caplog.messages[-1].endswith("Reused nothing.")


def test_a_publishers_study_follows_its_code(cli, tmp_path):
    page = '# Home\n\n{{ stat(measure("mine", deals=5).mean("n")) }}\n'
    write_guide(tmp_path, page, {"studies": {"mine": "mine.py:row"}})
    for number in (417, 682):
        write({"mine.py": f"def row(deal, rules):\n    return {{'n': {number}}}\n"})
        cli("build")
        assert str(number).encode() in site()["index.html"]


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"docs/other.md": "# Other\n"}, "does not contain an anchor '#end'"),
        ({"docs/new.md": "[Gone](gone.md)\n"}, "gone.md"),
        ({"docs/new.md": "![](https://example.org/a.svg)\n"}, "would load"),
        ({"docs/_part.md": "You win 12% of games.\n"}, "typed percentage"),
    ],
)
def test_a_fault_fails_every_rebuild(built, cli, files, cause):
    write(files)
    for _ in range(2):
        assert cause in cli("build", status=2)


def test_a_page_with_a_snippet_follows_the_snippet(cli, tmp_path):
    write_guide(tmp_path, '# Home\n\n--8<-- "a.txt"\n', markdown_extensions=["pymdownx.snippets"])
    for text in ("Plain words", "Other words", "{{ number(4321) }}"):
        write({"a.txt": text})
        cli("build")
        assert text.replace("{{ number(4321) }}", "4,321").encode() in site()["index.html"]
