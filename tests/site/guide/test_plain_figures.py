"""A figure stands plain, with its range a tap away and a link to its own entry."""

import json
import re
from textwrap import dedent

import pytest
import yaml

from canfield_site.errors import BuildError
from support.guides import render

METHODS = (
    '{% for each in results() %}\n{{ study_entry(each, {"baseline": "Simple"}) }}\n{% endfor %}'
)


def pages(folder, text, **settings):
    files = {"index.md": text, "methods.md": METHODS}
    return render(folder, files, methods_page="methods.md", **settings).pages


def in_sight(text):
    return " ".join(re.sub("<small popover.*?</small>|<[^>]*>", "", text).split())


def test_a_figure_links_to_the_entry_of_its_own_study(tmp_path):
    text = """
    {% set one, other = simulate("hard", deals=40), simulate("casino", deals=40) %}
    {% set again = simulate("hard", "baseline", 40) %}
    {{ stat(one.won) }} {{ stat(other.won) }} {{ stat(again.home.at_least(3)) }}
    {{ stat(takings(other.home, 50, 5).ahead) }} {{ stat(aces("hard", 40).exact.showing) }}
    """
    built = pages(tmp_path, dedent(text))
    entries = re.findall('href="methods/#(.*?)"', built["index.md"])
    assert entries == ["simulate-hard-baseline", "simulate-casino-baseline"] * 2 + ["aces-hard"]
    assert all(f'id="{entry}"' in built["methods.md"] for entry in entries)
    notes = re.findall('popover id="(.*?)"', built["index.md"])
    assert len(set(notes)) == 5 and notes == re.findall('target="(.*?)"', built["index.md"])
    assert re.fullmatch(r"([\d.]+% ){4}34.12%", in_sight(built["index.md"]))
    assert "Likely range: 0–8.8%, from 40 deals." in built["index.md"]
    assert "Games of Hard, played by “Simple”" in built["methods.md"]
    assert "Deals 1 to 40, with at most 2,000 moves a game." in built["methods.md"]


def test_a_sample_too_small_says_so_without_a_tap(tmp_path):
    text = '{% set few = simulate("hard", deals=5) %}{{ stat(few.won) }} {{ stat(few.home) }}'
    assert in_sight(pages(tmp_path, text)["index.md"]).count("only 5 deals, too few to tell") == 2


def test_an_answer_for_search_engines_has_the_plain_figure(tmp_path):
    front = "---\ntitle: A\ndescription: B\nschema: FAQPage\n---\n"
    body = '## How often?\n\nIn {{ stat(simulate("hard", deals=40).won) }} of games.\n'
    meta = yaml.safe_load(pages(tmp_path, front + body)["index.md"].split("---\n")[1])
    (question,) = json.loads(meta["structured_data"])["mainEntity"]
    assert question["acceptedAnswer"]["text"] == "In 0% of games."


def test_a_claim_may_be_quoted_and_credits_nobody(tmp_path):
    text = pages(tmp_path, '{{ claim("81%") }}', measured_only=True)["index.md"]
    assert in_sight(text) == "81%" and "<q" in text and "<cite" not in text


def test_a_missing_methods_page_is_named(tmp_path):
    text = '{{ stat(simulate("hard", deals=5).won) }}'
    with pytest.raises(BuildError, match=r"methods_page: there is no page how\.md"):
        render(tmp_path, {"index.md": text}, methods_page="how.md")
