"""A publisher's own studies and tips."""

import csv
import json

import pytest

from canfield import PRESETS, is_red, numbered_deal, opening
from canfield_site.errors import BuildError
from canfield_site.figures.stats import Rate
from canfield_site.studies.comparison import compare
from canfield_site.studies.measure import measure
from canfield_site.studies.measure.work import _checked
from canfield_site.studies.tip_worth import tip_worth
from support.commands import write_guide
from support.guides import render, small_lab

MINE = '''
from canfield import is_red, opening

def row(deal, rules):
    """Looks at the reserve's top card."""
    print("noise")
    top = opening(rules, deal).reserve[-1]
    kind = "=red" if is_red(top) else "black"
    return {"red": is_red(top), "half": top / 2, "kind": kind, "open": deal.number % 2 or None}

def last(view):
    """Take the last move."""
    return view.moves[-1]
'''
STUDIES = {"studies": {"colour": "mine.py:row"}}
TOPS = [opening(PRESETS["hard"], numbered_deal(n)).reserve[-1] for n in range(1, 61)]
REDS = [top for top in TOPS if is_red(top)]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("own")
    (folder / "mine.py").write_text(MINE)
    return folder


def test_figures_agree_with_counting_by_hand(folder):
    with small_lab(folder, **STUDIES) as lab:
        found = measure(lab, "colour", "hard", deals=60)
    assert found.rate("red") == Rate(len(REDS), 60)
    assert found.rate("open") == Rate(30, 60, undecided=30)
    assert found.mean("half").value == pytest.approx(sum(TOPS) / 120)
    assert list(found.by("kind")) == ["=red", "black"]
    assert found.by("red")[True].mean("half").value == pytest.approx(sum(REDS) / len(REDS) / 2)
    for asked, key in [(found.rate, "half"), (found.mean, "kind"), (found.by, "colour")]:
        with pytest.raises(BuildError, match=key):
            asked(key)


def test_rows_and_figures_are_published_and_the_command_repeats_them(folder, cli, tmp_path):
    page = '{{ stat(measure("colour", "hard", deals=60).by("red")[true].mean("half")) }}'
    extras = render(folder, {"index.md": page}, **STUDIES).extras
    [result] = json.loads(extras["data/results.json"])["results"]
    rows = list(csv.DictReader(extras[f"data/{result['rows']}"].decode().splitlines()))
    assert [(row["deal"], row["half"]) for row in rows] == [
        (str(n), str(top / 2)) for n, top in enumerate(TOPS, 1)
    ]
    assert {row["kind"] for row in rows} == {"'=red", "black"}
    assert result["method"] == "Looks at the reserve's top card."
    assert result["figures"].pop("red=True: half")["sample"] == len(REDS)
    (tmp_path / "mine.py").write_text(MINE)
    write_guide(tmp_path, settings=STUDIES)
    assert json.loads(cli(*result["command"].split()[1:], "--json")) == result


@pytest.mark.parametrize(
    "row", [None, {}, [1], {1: 2}, {"a": float("nan")}, {"a": [1]}, {"a": "a" * 999}, {"deal": 0}]
)
def test_a_row_that_is_not_plain_values_is_refused(row):
    with pytest.raises(BuildError, match=r"^mine.py:row gave"):
        _checked(row, 1, {"file": "mine.py", "function": "row"})


def test_an_own_tip_is_measured_and_named(folder):
    tips = {"tips": {"go-last": "mine.py:last"}}
    with small_lab(folder, **tips) as lab:
        gains = tip_worth(lab, "classic", 4).gains
        alone = compare(lab, "tips,with=go-last", "tips", "classic", 4)
    assert len(gains) == 11 and gains["go-last"].home.value == alone.home.value != 0
    page = '{{ tips["go-last"].name }}: {{ tips["go-last"].rule }} '
    page += "{{ tips|length }} of {{ all_tips|length }}"
    assert render(folder, {"index.md": page}, **tips).pages["index.md"] == (
        "Go last: Take the last move. 10 of 11"
    )
