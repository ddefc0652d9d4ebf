"""The built guide as a card player meets it."""

import json
import re
from html import unescape
from pathlib import Path

import pytest
import yaml
from playwright.sync_api import expect

from canfield_site.paths import PROJECT
from support.site import page_paths

RELEASED = Path(__file__).parents[1] / "compat" / "released" / "site.json"
PHONE = {"width": 390, "height": 844}


@pytest.fixture(scope="module")
def pages(site):
    """The markup of each page for readers, by its address."""
    paths = [p for p in page_paths(site) if not p.startswith(("manual/", "404"))]
    return {path: (site / path / "index.html").read_text(encoding="utf-8") for path in paths}


def test_every_released_address_and_anchor_is_kept(pages):
    for file, anchors in json.loads(RELEASED.read_text())["anchors"].items():
        if not file.startswith(("everything/", "plain/")):
            markup = pages[file.removesuffix("index.html")]
            assert set(anchors) <= set(re.findall(' id="([^"]*)"', markup)), file


def test_every_figure_links_to_an_entry_in_readers_words(pages):
    entries = set(re.findall('class="canfield-entry"[^>]* id="([^"]*)"', pages["methods/"]))
    links = re.findall(r'<small popover.*?<a href="[^"#]*#?([^"]*)"', "".join(pages.values()))
    assert len(links) > 50 and set(links) <= entries
    assert "a limit of" not in pages["methods/"]


def test_no_page_prints_a_line_of_moves_or_cites_what_it_cannot_link(pages):
    for path, markup in pages.items():
        assert not re.search(r"\b[\dAJQKT][CDHS]-[1-4F]\b", re.sub("<[^>]*>", " ", markup)), path
        assert not re.search("<cite>(?!<a href)", markup), path


def test_every_page_has_an_open_graph_title_and_description(pages):
    for path, markup in pages.items():
        source = (PROJECT / "docs" / f"{path.strip('/') or 'index'}.md").read_text(encoding="utf-8")
        meta = yaml.safe_load(source.split("---\n")[1])
        for name in ("title", "description"):
            (shown,) = re.findall(f'property="og:{name}" content="([^"]+)"', markup)
            assert unescape(shown) == meta[name], path


def test_the_manual_is_in_the_footer_and_neither_it_nor_answers_are_indexed(site, pages):
    menu, _, footer = pages["faq/"].partition("<footer")
    assert "manual/" not in menu and 'href="../manual/"' in footer
    index = json.loads((site / "search" / "search_index.json").read_text())["docs"]
    assert [each for each in index if each["location"].startswith("manual/")] == []
    for hidden in ("The answer</summary>", "the solver tried every way", "Likely range:"):
        assert hidden in "".join(pages.values())
    indexed = " ".join(each["text"] for each in index)
    assert not re.findall("That loses|the solver tried every way|Likely range:", indexed)


def test_search_puts_the_right_page_first(page, site_url):
    page.goto(f"{site_url}help/")
    box = page.get_by_role("textbox", name="Search")
    for words, path in {
        "rules": "how-to-play/",
        "odds": "chances/",
        "how to play": "how-to-play/",
        "strategy": "tips/",
        "tableau": "glossary/",
        "won't": "faq/",
        "demon": "glossary/",
        "cheat sheet": "sheet/",
    }.items():
        box.fill(words[:-1])
        box.press_sequentially(words[-1])
        first = page.locator(".md-search-result__link").first
        expect(first).to_have_attribute("href", re.compile(f"^{site_url}{path}"))


def test_on_a_phone_without_javascript_the_rules_come_first_and_a_figure_opens(browser, site_url):
    with browser.new_context(java_script_enabled=False, viewport=PHONE) as context:
        page = context.new_page()
        page.goto(f"{site_url}five-minutes/")
        rules = page.locator("#the-four-rules + ol").bounding_box()
        assert rules["y"] + rules["height"] < 2 * PHONE["height"]
        figure = page.locator(".canfield-stat").first
        note = figure.get_by_text("Likely range")
        expect(note).to_be_hidden()
        figure.get_by_role("button").click()
        expect(note).to_be_in_viewport(ratio=1)
        figure.get_by_role("link").click()
        entry = page.locator(":target")
        expect(entry).to_be_in_viewport()
        expect(entry).to_contain_text("Games of Classic, played by “Five minutes”")
