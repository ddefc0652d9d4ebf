import pytest

from canfield_site.errors import BuildError
from support.guides import render

STUDY = "def row(deal, rules): return {'n': deal.number}"
GAMES = 'simulate("hard", deals=5)'


@pytest.mark.parametrize(
    "change",
    [
        f"{GAMES}.home.counts.clear()",
        f"{GAMES}.endings.pop('won')",
        f"{GAMES}.result.counts.endings.update(won=5)",
        f"[{GAMES}, results()][1][0].figures.clear()",
        "aces('classic', 50).result.counts.buried.clear()",
        "measure('mine', deals=2).mean('n').counts.clear()",
        "measure('mine', deals=2).by('n')[1].rows[0].clear()",
        "winnable_deals('classic', 1, 'easy').reverse()",
    ],
)
def test_a_page_cannot_change_a_result(tmp_path, change):
    (tmp_path / "mine.py").write_text(STUDY)
    with pytest.raises(BuildError, match="results cannot be changed"):
        render(tmp_path, {"index.md": f"{{{{ {change} }}}}"}, studies={"mine": "mine.py:row"})


def test_a_page_may_change_a_copy(tmp_path):
    page = f"{{% set mine = {GAMES}.home.counts.copy() %}}{{% set _ = mine.clear() %}}"
    page += f"{{{{ mine | length }}}} of {{{{ {GAMES}.home.total }}}}"
    assert "0 of 5" in render(tmp_path, {"index.md": page}).pages["index.md"]
