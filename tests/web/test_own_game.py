"""The game alone, with a publisher's titles, menu, languages and tip."""

import pytest

from devtools.hosting import hosted
from support.board import Board
from support.commands import run, write_guide

TIP = '''
from collections import Counter
from statistics import mean
from aid import is_draw

def look_first(view):
    """Draw {first}, play later."""
    return [move for move in view.moves if is_draw(move) and mean([1]) and common()]

def common():
    return Counter("aab").most_common(2)  # This imports heapq, only now.
'''
SETTINGS = {
    "rule_sets": {"club": {"draw": 2}},
    "titles": {"club": {"en": "Aces <b>& {eights}", "pt-BR": "Clube"}},
    "menu": ["club", "classic"],
    "tips": {"look-first": "mine.py:look_first"},
    "catalogues": {"pt-BR": "pt.po", "zh-Hans": "zh.po"},
}


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    folder = tmp_path_factory.mktemp("own")
    write_guide(folder, settings=SETTINGS)
    (folder / "mine.py").write_text(TIP)
    (folder / "aid.py").write_text("from canfield import DRAW\nis_draw = lambda move: move == DRAW")
    for name, undo in {"pt.po": "Desfazer", "zh.po": "悔牌"}.items():
        (folder / name).write_text(f'msgid "action.undo"\nmsgstr "{undo}"\n', encoding="utf-8")
    run("game", "game", cwd=folder)
    page = (folder / "game" / "index.html").read_text()
    for lang in ("pt_BR", "zh-CN", "zh-TW"):
        (folder / "game" / f"{lang}.html").write_text(page.replace('"en"', f'"{lang}"'))
    with hosted(folder / "game") as host:
        yield host.url


def test_a_title_stays_and_a_hint_cites_the_publishers_tip(page, url):
    board = Board(page).open(f"{url}?rules=club&deal=86&moves=D")
    board.tool("Hint")
    page.get_by_text("first}, play later.").first.wait_for()
    assert "Aces <b>& {eights}" in board.element.inner_text().replace("\u2060", "")


@pytest.mark.parametrize(
    ("lang", "catalogue", "words"),
    [("pt_BR", "pt-br", "Desfazer"), ("zh-CN", "zh-hans", "悔牌"), ("zh-TW", "en", "Undo")],
)
def test_a_page_downloads_only_its_own_catalogue(page, url, lang, catalogue, words):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(f"{url}{lang}.html?rules=club")
    page.get_by_role("button", name=words).wait_for()
    assert [each.rpartition("/")[2] for each in asked if "/words/" in each] == [f"{catalogue}.js"]
    if lang == "pt_BR":
        page.get_by_text("Clube").wait_for()
        page.get_by_role("button", name="Redo").wait_for()
