import traceback

import jinja2
import pytest

from canfield_site.errors import BuildError
from canfield_site.guide.macros import boards, context
from support.guides import render

PLAYED = '{% set played = simulate("hard", deals=5) %}\n'


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ("bord()", "'bord' is undefined"),
        ("played.wins", "no 'wins' here: use deals"),
        ("number(nothing)", "'nothing' is undefined"),
        ('board("hard", 1, caption=nothing)', "'nothing' is undefined"),
        ('table(["a"], [[nothing]])', "'nothing' is undefined"),
        ('table(["a"], [1]|map(attribute="row"))', "no attribute 'row'"),
        ('board("hard")', "board(rules, deal, line, caption, mark, strip): missing a required"),
        ('board("hard", 1, title="a")', "unexpected keyword argument 'title'"),
        ("rules_table(1)", "too many positional arguments"),
        ("board(1, 1)", "board() cannot take '1' for rules"),
        ('board("hard", 1, mark=["AH"])', "for mark"),
        ('number("many")', "number() cannot take 'many' for count"),
        ('plural(none, "deal")', "for count"),
        ('table(["a"], [1, 2])', "table() cannot take '[1, 2]' for rows"),
        ('bar_chart("a", [played.won], "b")', "for rows"),
        ('bar_chart("a", [("b", played.won, 1)], "b")', "for rows"),
        ('walkthrough("hard", 1, [])', "for chapters"),
        ('walkthrough("hard", 1, {"a": [("D", 1)]})', "for chapters"),
        ('walkthrough("hard", 1, {"a": [("D",)]})', "needs moves and a caption"),
        ("simulate()", "missing a required argument: 'rules'"),
        ("simulate(3)", "simulate() cannot take '3' for rules"),
        ("at_least(0.3, played.won)", "at_least() cannot take '0.3' for figure"),
        ('played.home.quantile("half")', "quantile() cannot take 'half' for share"),
        ("played.won()", "not callable"),
        ("played|length", "has no len()"),
        ('[1, "a"]|sort|first', "not supported"),
        ("1 / 0", "division by zero"),
        ("1 +", "unexpected"),
    ],
)
def test_a_pages_mistake_gets_one_line(tmp_path, call, cause):
    with pytest.raises(BuildError, match=r"^docs/index.md, line 2: .*\Z") as raised:
        render(tmp_path, {"index.md": PLAYED + "{{ " + call + " }}"})
    assert cause in str(raised.value)


def test_a_mistake_in_a_partials_loop_names_the_partial(tmp_path):
    part = (
        "{% macro m() %}{% for n in [1] %}{% set a = n %}\n{{ label(a) }}{% endfor %}{% endmacro %}"
    )
    pages = {"index.md": '{% import "_part.md" as part %}{{ part.m() }}', "_part.md": part}
    with pytest.raises(BuildError, match=r"docs/_part.md, line 2: label\(\) cannot take '1'"):
        render(tmp_path, pages)


@pytest.mark.parametrize(("broken", "fault"), [(None, TypeError), ({}, KeyError), ((), IndexError)])
def test_our_own_fault_keeps_its_traceback(tmp_path, monkeypatch, broken, fault):
    monkeypatch.setattr(boards, "RANK_LABELS", broken)
    with pytest.raises(fault) as raised:
        render(tmp_path, {"index.md": '{{ board("classic", 1, caption="Right.") }}'})
    assert traceback.extract_tb(raised.tb)[-1].filename == boards.__file__


def test_a_name_missing_from_our_own_template_is_our_fault(tmp_path, monkeypatch):
    whole = context.markup
    monkeypatch.setattr(context, "markup", lambda name, caption, **rest: whole(name, **rest))
    with pytest.raises(jinja2.UndefinedError, match="caption"):
        render(tmp_path, {"index.md": '{{ board("classic", 1) }}'})
