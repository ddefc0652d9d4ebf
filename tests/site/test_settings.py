import json

import pytest

from canfield_site.errors import BuildError
from support.commands import write_guide
from support.guides import small_lab


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"ofline": True}, "ofline: no such setting: use offline"),
        ({"jobs": 0}, "jobs: input should be greater than or equal to 1"),
        ({"profile": "fast"}, "profile: input should be"),
        (
            {"samples": {"quick": {"basline": 5}}},
            "samples.quick.basline: no such sample: use baseline",
        ),
        ({"samples": {"quick": {"baseline": 0}}}, "samples.quick.baseline"),
        ({"rule_sets": {"Mine!": {}}}, "lower-case letters"),
        ({"rule_sets": {"hard": {}}}, "a preset has that name"),
        ({"rule_sets": {"mine": {"draw": 7}}}, "rule_sets.mine: draw cannot be '7'"),
        ({"rule_sets": {"mine": {"from": "spider"}}}, "'spider' is not a rule set"),
        ({"players": {"mine": "choose"}}, "as in mine.py:choose"),
        ({"players": {"tips": "a.py:b"}}, "a built-in player has that name"),
        ({"runtime": "nowhere.tgz"}, "nowhere.tgz does not exist"),
    ],
)
def test_a_bad_setting_is_named(cli, tmp_path, settings, cause):
    write_guide(tmp_path, settings=settings)
    assert cause in cli("build", status=2)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("site_name: [", "mkdocs.yml: "),
        ("- a", "mkdocs.yml"),
        ("site_name: A", "does not list canfield"),
    ],
)
def test_a_bad_configuration_is_named(cli, tmp_path, text, cause):
    write_guide(tmp_path).write_text(text)
    assert cause in cli("build", status=2)


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("def choose(view):\n    return 1 / 0", "mine.py, line 2: ZeroDivisionError"),
        ("\ndef choose(view:", "mine.py, line 2: SyntaxError"),
        ("def choose(view):\n    return 'D'", "chose 'D', which is not one of view.moves"),
        ("class choose:\n    def __init__(self, a): ...", "mine.py, line 1: TypeError"),
        ("", "mine.py has no function 'choose'"),
    ],
)
def test_a_publishers_faulty_player_is_named(cli, tmp_path, source, cause):
    write_guide(tmp_path, settings={"players": {"mine": "mine.py:choose"}})
    (tmp_path / "mine.py").write_text(source)
    assert cause in cli("simulate", "--player", "mine", "--deals", "1-2", status=2)


def test_editing_a_player_changes_its_results(cli, tmp_path):
    write_guide(tmp_path)
    homes = []
    for choice in ("None", "view.moves[0]"):
        (tmp_path / "mine.py").write_text(f"def choose(view):\n    return {choice}")
        played = cli("simulate", "--player", "mine.py:choose", "--deals", "1-5", "--json")
        homes.append(json.loads(played)["mean_home"])
    assert homes[0] == 1 < homes[1]


@pytest.mark.parametrize(
    ("setting", "name", "value"),
    [
        ("rule_sets", "pysol", {"draw": 2}),
        ("players", "starter", "mine.py:choose"),
        ("players", "two-lines", "mine.py:choose"),
        ("tips", "reserve-first", "mine.py:choose"),
    ],
)
def test_a_built_in_name_is_refused(tmp_path, setting, name, value):
    refusal = f"{setting}.{name}: .* has that name. Rename yours, say to my-{name}, here and"
    with pytest.raises(BuildError, match=refusal), small_lab(tmp_path, **{setting: {name: value}}):
        pass
