"""The family's studies, and the page that shows them."""

import re

import pytest

from canfield import PRESETS, numbered_deal, opening
from canfield.model.rules import FAMILY
from canfield.players import baseline, play_out
from canfield.solver import solve
from canfield_site.errors import BuildError
from canfield_site.figures.stats import Rate
from canfield_site.guide.macros import Context
from canfield_site.guide.macros.grouped_chart import grouped_chart
from canfield_site.studies.family import family_habits, family_wins, taking_back
from support.guides import render, small_lab


def start(rules, number):
    return opening(PRESETS[rules], numbered_deal(number))


def test_players_take_the_same_deals_and_the_planner_the_first_of_them(tmp_path):
    deals = range(5, 15)
    with small_lab(tmp_path, samples={"smoke": {"family-planner": 1}}) as lab:
        won = family_wins(lab, "storehouse", deals).won
        assert lab.results["simulate-storehouse-planner"].deals == range(5, 6)
    endings = [play_out(baseline, start("storehouse", number)).ending for number in deals]
    assert won["baseline"].hits == endings.count("won") > 0
    assert won["solver"].hits >= won["baseline"].hits
    assert [rate.total for rate in won.values()] == [10, 1, 10]


def test_a_search_cut_short_is_undecided_and_not_lost(tmp_path):
    with small_lab(tmp_path) as lab:
        found = family_wins(lab, "chameleon", 4)
    solutions = [solve(start("chameleon", n), nodes=found.nodes) for n in range(1, 5)]
    verdicts = [solution.verdict.value for solution in solutions]
    assert found.won["solver"].undecided == verdicts.count("unknown") > 0
    assert found.won["solver"].misses == verdicts.count("unwinnable")


def test_being_choosy_is_tried_only_where_the_stock_comes_round_for_ever(tmp_path):
    with small_lab(tmp_path) as lab:
        endless = family_habits(lab, "pysol", 1).gains
        limited = family_habits(lab, "storehouse", 60).gains
    assert endless.keys() - limited.keys() == {"be-choosy"}
    assert limited["take-what-fits"].home.effect == "helps"


def test_a_rescued_deal_is_won_only_by_taking_a_card_back(tmp_path):
    with small_lab(tmp_path) as lab:
        found = taking_back(lab, "aisleriot", range(24, 28))
    assert found.rescued == [26]
    assert found.after.hits == found.before.hits + 1 and found.change.value == 1 / 4
    assert solve(start("aisleriot", 26)).line


def test_a_table_of_a_few_topics_keeps_every_other_difference(tmp_path):
    page = '{{ rules_table(names=["classic", "hard"] + family|list, topics=["build"]) }}'
    text = render(tmp_path, {"index.md": page}).pages["index.md"]
    rows = dict(re.findall(r"^\| (\w+) \|(.*)", text, re.MULTILINE))
    assert len({rows[name] for name in rows.keys() - {"Game"}}) == 2 + len(FAMILY)
    assert "reserve of 12, three columns" in rows["Chameleon"] and "—" in rows["Classic"]
    assert "Deal onto the columns" in rows["Hard"]
    with pytest.raises(BuildError, match="'suits' is not a topic"):
        render(tmp_path, {"index.md": '{{ rules_table(topics=["suits"]) }}'})


def test_the_chart_counts_a_small_sample_and_marks_undecided_deals(tmp_path):
    page = '{{ grouped_chart({"<Kin>": family_wins("chameleon", 4).won}, "") }}'
    text = render(tmp_path, {"index.md": page}).pages["index.md"]
    assert "&lt;Kin&gt;" in text and "0 of 4" in text and "no deals" in text
    assert "<rect width=" not in text
    with small_lab(tmp_path) as lab:
        context = Context(lab, "index.md", lab.language("en"), {}, lambda _: None)
        text = grouped_chart(context, {"A": {"B": Rate(4, 40, 10)}}, "")
    assert ">unknown<" in text and "10 deals undecided" in text
    assert 'width="25.0%"><line class="is-open"' in text
