import pytest

from canfield_site.errors import BuildError
from canfield_site.game.own_tips import tip_sources
from canfield_site.lab.own_code import gather


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("open('weights.csv')", "FileNotFoundError.*weights.csv"),
        ("import numpy", "it imports numpy"),
        ("import sqlite3", "it imports sqlite3"),
        ("__import__('numpy')", "No module named 'numpy'"),
    ],
)
def test_a_tip_that_a_page_cannot_run_fails_the_build(tmp_path, monkeypatch, body, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "weights.csv").touch()
    (tmp_path / "mine.py").write_text(f"def tip(view):\n    {body}\n")
    with pytest.raises(BuildError, match=f"the tip mine cannot run in the page.*{cause}"):
        tip_sources({"mine": gather(tmp_path, "mine.py", "tip")})
