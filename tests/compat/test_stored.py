"""What 52eed9e stored on disk opens whole."""

import json
import tarfile
from pathlib import Path

import pytest

from canfield import Game, parse_position, parse_rules

FOLDER = Path(__file__).parent / "released-52eed9e"


@pytest.mark.parametrize(
    "was", json.loads((FOLDER / "saves.json").read_text()), ids=lambda was: was["rules"]
)
def test_a_save_keeps_its_rules_its_place_and_its_undone_moves(was):
    game = Game.load(was["save"])
    assert game.rules == parse_rules(was["rules"])
    assert game.position == parse_position(was["position"])
    assert json.loads(was["save"]).items() <= json.loads(game.save()).items()
    game.go_to(was["moves"])
    assert game.position == parse_position(was["end"])


def test_every_figure_of_its_results_is_read(tmp_path, command):
    stored = FOLDER / "results.json"
    results = json.loads(stored.read_text())["results"]
    (tmp_path / "none.json").write_text('{"version": 1, "results": []}')
    rows = command(tmp_path, "changes", stored, "none.json").replace("\\", "").splitlines()
    figures = [(each["name"], figure) for each in results for figure in each["figures"].values()]
    assert f"{len(figures)} of {len(figures)} figures" in rows[0]
    for name, figure in figures:
        assert any(name in row and f"{figure['value']:.4g} (" in row for row in rows), name


def test_its_guide_upgrades_by_its_record_and_keeps_an_edit(tmp_path, command):
    old, new = tmp_path / "old", tmp_path / "new"
    with tarfile.open(FOLDER / "guide.tar.gz") as archive:
        archive.extractall(old, filter="data")
    (old / "README.md").write_text("Ours\n" + (old / "README.md").read_text())
    command(tmp_path, "upgrade", old)
    command(tmp_path, "new", new)
    assert (old / "README.md").read_text() == "Ours\n" + (new / "README.md").read_text()
    copied = json.loads((new / ".canfield-copied.json").read_text())["files"]
    differing = [name for name in copied if (old / name).read_bytes() != (new / name).read_bytes()]
    assert differing == ["README.md"]
