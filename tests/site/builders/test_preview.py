"""A preview shows an edit to prose sooner, and always shows what a fresh one would."""

from pathlib import Path
from unittest.mock import Mock

import pytest
from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.exceptions import Abort
from mkdocs.structure.pages import Page

from canfield_site.files import files_in, write_file
from support.commands import write_guide

HOME = '# Home\n\n{{ stat(simulate("hard").won) }} {% include "_part.md" %} [To](other.md#end)\n'
OTHER = '# Other\n\n{{ stat(simulate("hard", deals=3).won) }}\n\n## End\n'
WORDS = 'msgid ""\nmsgstr "Language: en\\n"\n\nmsgid "guide.entry.data.json"\nmsgstr "Figures"\n'
FILES = {
    "docs/_part.md": "A part.\n",
    "docs/other.md": OTHER,
    "docs/data.md": "# Data\n\n{% for it in results() %}\n{{ study_entry(it) }}\n{% endfor %}\n",
    "en.po": WORDS,
}
PROSE = {"docs/other.md": OTHER + "\nOne more sentence.\n"}


class Preview:
    def __init__(self):
        self.plugins = load_config().plugins
        self.plugins["canfield"]._last = self.plugins["canfield"]._server = None
        self.plugins.on_startup(command="serve", dirty=False)

    def after(self, files):
        for name, text in files.items():
            write_file(Path(name), text)
        build(load_config())
        return {name: path.read_bytes() for name, path in files_in(Path("site")).items()}


@pytest.fixture
def preview(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "0")  # The theme prints the time.
    settings = {"catalogues": {"en": "en.po"}}
    write_guide(tmp_path, HOME, settings, exclude_docs="_*.md", validation={"anchors": "warn"})
    return Preview()


def test_an_edit_to_prose_converts_one_page(preview, monkeypatch):
    preview.after(FILES)
    converted, render = [], Page.render
    monkeypatch.setattr(Page, "render", lambda *a: converted.append(a[0].file.name) or render(*a))
    assert b"One more sentence" in preview.after(PROSE)["other/index.html"]
    assert converted == ["other"]


@pytest.mark.parametrize(
    ("first", "then"),
    [
        ({}, PROSE),
        ({}, {"docs/other.md": OTHER.replace("Other", "A new title")}),
        ({}, {"docs/other.md": OTHER.replace("deals=3", "deals=4")}),
        ({}, {"docs/other.md": f"```\n{OTHER}```\n\n## End"}),
        ({}, {"docs/other.md": OTHER.replace("{{", "{## {{").replace("}}", "}} ##}")}),
        ({}, {"docs/_part.md": "Another part.\n"}),
        ({}, {"en.po": WORDS.replace("Figures", "Numbers"), **PROSE}),
        ({"docs/index.md": '{% include "other.md" %}'}, PROSE),
        (
            {
                "docs/index.md": '{{ stat(simulate("hard", "own.py:play").home) }}',
                "own.py": "def play(view): return None",
            },
            {"own.py": "def play(view): return view.moves[0]", **PROSE},
        ),
    ],
    ids=[
        "prose",
        "title",
        "study",
        "fenced",
        "comment",
        "partial",
        "catalogue",
        "included",
        "own code",
    ],
)
def test_a_preview_is_never_stale(preview, first, then):
    before = preview.after(FILES | first)
    assert before != preview.after(then) == Preview().after({})


def test_a_link_into_the_edited_page_is_still_checked(preview, caplog):
    preview.after(FILES)
    preview.after({"docs/other.md": OTHER.replace("End", "Finish")})
    assert "does not contain an anchor '#end'" in caplog.text


def test_a_mistake_that_is_mended_leaves_no_trace(preview):
    preview.after(FILES)
    with pytest.raises(Abort):
        preview.after({"docs/other.md": OTHER + "{{ stat("})
    assert preview.after(PROSE) == Preview().after({})


def test_a_preview_follows_what_a_publishers_code_reads(preview):
    code = "import helper\ndef play(view):\n    open('weights.csv').close()\n"
    page = '{{ stat(simulate("hard", "own.py:play", deals=2).home) }}'
    server, files = Mock(), {"own.py": code, "helper.py": "", "weights.csv": "1"}
    preview.after(FILES)
    preview.plugins.on_serve(server, config=load_config(), builder=None)
    for edits in (files | {"docs/index.md": page}, {}):  # Simulated, and then reused.
        server.reset_mock()
        preview.after(edits)
        assert {Path(call.args[0]).name for call in server.watch.mock_calls} == {*files, "en.po"}
