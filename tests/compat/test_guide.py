"""A guide that the first release's `canfield new` wrote keeps building, with all that it had."""

import csv
import html
import json
import re
from pathlib import Path

import pytest

from support.renamed import read_renamed

FOLDER = Path(__file__).parent / "released"
SITE = json.loads((FOLDER / "site.json").read_text())
RESULTS = read_renamed(FOLDER / "results.json")["results"]


def read(file):
    return file.read_text(encoding="utf-8")


def words_of(page):
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", read(page))).split())


@pytest.mark.parametrize("page", SITE["anchors"])
def test_pages_keep_their_anchors(old_site, page):
    assert set(SITE["anchors"][page]) <= set(re.findall(' id="([^"]*)"', read(old_site / page)))


def test_files_keep_their_addresses(old_site):
    assert [file for file in SITE["files"] if not (old_site / file).is_file()] == []


@pytest.mark.parametrize("was", RESULTS, ids=lambda was: was["name"])
def test_results_are_still_published(old_site, was, check_result):
    now = json.loads(read(old_site / "data" / f"{was['name']}.json"))
    check_result(now, was)
    assert now in json.loads(read(old_site / "data" / "results.json"))["results"]
    rows = csv.DictReader(read(old_site / "data" / f"{was['name']}.csv").splitlines())
    assert {"figure", "value", "low", "high", "sample"} <= set(rows.fieldnames)
    assert [row["figure"] for row in rows] == list(now["figures"])


def test_the_released_results_can_be_compared_with_todays(old_site, command):
    assert command(old_site, "changes", FOLDER / "results.json", "data/results.json")


@pytest.mark.parametrize(
    "words",
    [
        "Hello, reader.",
        "Profile: smoke. Confidence: 95%.",
        "club-edition-7",
        "Sample: 310.",
        "Range: 20.",
        "At least: true and false.",
        "Exceeds: True and False.",
        "Words: 3,000, 3,000 deals, 1 deal.",
        "Jan Wolter, 2013",
        "Our row",
        "Our bars.",
        "Our spread.",
        "Our diagram.",
        "Our other diagram.",
        "Our chapter",
        "Our last step.",
        "simulate-hard-baseline",
    ],
)
def test_macros_and_settings_take_effect(old_site, words):
    assert words in words_of(old_site / "everything" / "index.html")


def test_comments_and_plain_pages(old_site):
    assert "A comment" not in words_of(old_site / "everything" / "index.html")
    assert "{{ not_a_macro() }}" in words_of(old_site / "plain" / "index.html")
    assert "Content-Security-Policy" in read(old_site / "index.html")


def test_a_publishers_names_are_theirs(old_site):
    words = words_of(old_site / "everything" / "index.html")
    assert "Draws of stopper: 0.0." in words
    assert "Draws of lingerer: 2.0." in words
    assert "Draws of own.py:DrawTwice: 2.0." in words
    assert "Wins of stopper: 0." in words
    assert "Home with our tip: 1.0." in words
    assert "Home in our rules: 14.15 and 19.8." in words


def test_puzzles_keep_the_keys_that_progress_is_stored_under(old_site, puzzle_key):
    result = json.loads(read(old_site / "data" / "puzzles-classic.json"))
    puzzles = result["counts"]["positions"].values()
    keys = [puzzle_key(each["rules"], each["deal"], each["line"]) for each in puzzles]
    assert keys and [each["key"] for each in puzzles] == keys
    in_page = re.findall('data-puzzle="([^"]*)"', read(old_site / "puzzles" / "index.html"))
    assert set(in_page) == set(keys)
