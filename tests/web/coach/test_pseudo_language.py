"""The coach and the guide's live parts, in a pseudo-language that has no Latin letters."""

import re

import pytest
from playwright.sync_api import expect

from canfield import numbered_deal
from canfield.model.deals import cards_text
from canfield.words import Language, Message, english
from canfield_site.files import write_file
from canfield_site.game.files import game_files
from canfield_site.guide import pages
from canfield_site.guide.macros.exercises import Exercise
from canfield_site.guide.macros.puzzles import Puzzle
from devtools.hosting import hosted
from support.board import Board
from support.coach import baseline_game, finds, says
from support.guides import render_guide, small_lab
from support.known_games import CLASSIC_WIN, STUCK
from support.pseudo_language import act, disguised, escaped, heard, pseudo_page

SLOW = {"timeout": 30_000}
RULES, DEAL, WIN = CLASSIC_WIN
HEAD = """<!doctype html><html lang="en"><meta charset="utf-8"><link rel="icon" href="data:,">
<link rel="stylesheet" href="game/canfield.css">
<script type="module" src="game/canfield-game.js"></script>
<script type="module" src="game/guide/index.js"></script>
"""
LESSONS = """{{ try_it(example) }} <canfield-puzzles></canfield-puzzles> {{ puzzle(set_puzzle) }}
{{ walkthrough("classic", 1, {"α": [("D", "β")]}) }}"""
# The lessons speak outside their games too.
LISTEN = """new MutationObserver(() => {
    for (const each of document.querySelectorAll("button, progress, summary b, [role=status]"))
        said.add(each.textContent).add(each.ariaLabel ?? "");
}).observe(document, { subtree: true, childList: true })"""


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pseudo")
    texts = {key: disguised(text) for key, text in english().texts.items()}
    reason, released = Message("tip.reserve-first.rule"), pages.page_globals
    own = {
        "example": Exercise(RULES, DEAL, "", "D", "3C-4", "", WIN, reason, []),
        "set_puzzle": Puzzle("0", 1, RULES, DEAL, "", "D 3C-4", "QD-F", 3, reason),
    }
    write_file(folder / "docs" / "index.md", LESSONS.encode())
    with pytest.MonkeyPatch.context() as patch, small_lab(folder) as lab:
        patch.setattr(pages, "page_globals", lambda context: released(context) | own)
        language = Language(texts, english().plural, str)
        lessons = render_guide(lab, folder / "docs", language=language).pages["index.md"]
    site = folder / "site"
    for path, content in game_files().items():
        write_file(site / "game" / path, content)
    write_file(site / "lessons.html", f"{HEAD}{lessons}".encode())
    write_file(
        site / "play.html", f'{HEAD}<canfield-game address tips="./"></canfield-game>'.encode()
    )
    with hosted(site) as host:
        yield host.url


@pytest.fixture
def page(browser):
    with pseudo_page(browser, permissions=["clipboard-write"]) as page:
        yield page


def press(within, name):
    within.get_by_role("button", name=disguised(name), exact=True).first.click()


def check(page, *expected):
    texts = heard(page)
    assert [each for each in expected if disguised(each) not in "".join(texts)] == []
    assert escaped(texts) == set()


def test_no_word_of_the_coach_escapes(page, url):
    rules, deal, line = baseline_game(6)
    board = Board(page).open(f"{url}play.html?rules={rules}&deal={deal}&moves={line}")
    board.set(outlook=True)
    act(board, "review-game")
    expect(finds(board, "mistake")).to_contain_text("%", **SLOW)
    board.find(".cf-review input").press("End")
    press(page, "Share")
    expect(board.find(".cf-notices")).to_contain_text(disguised("copied"))
    press(page, "Close the review")
    for entry, state in [
        ("Hint", r"stuck|circling"),
        ("Take me back", "winnable"),
        ("Hint", "hint"),
    ]:
        press(page, entry)
        says(board, re.compile(state))
    press(page, "Peek")
    says(board, "winnable")
    press(page, "Play it")
    says(board, "idle")

    act(board, "own-deal")
    press(page, "Solve it")
    expect(page.locator("dialog")).to_contain_text(disguised("Type or paste"))
    page.locator("textarea").fill("7H 7H")
    expect(page.locator("dialog")).to_contain_text(disguised("more than once"))
    page.locator("textarea").fill(cards_text(numbered_deal(int(STUCK[1])).cards))
    press(page, "Solve it")
    says(board, "unwinnable")
    act(board, "choose")
    press(page, "Winnable: easy")
    expect(board.find(".cf-deal")).to_contain_text(disguised("Winnable, easy"), **SLOW)
    check(page, "a win is confirmed", "Tip: ", "In this order", "Still winnable")


def test_no_word_of_an_exercise_a_puzzle_or_a_walkthrough_escapes(page, url):
    page.add_init_script(LISTEN)
    page.goto(f"{url}lessons.html")
    exercise = page.locator("canfield-try[data-state=ready]")
    exercise.locator("[data-action=start]").click()
    Board(page, "canfield-try canfield-game").ready().play("D 3C-4")
    exercise.locator("[data-action=win]").click()
    exercise.locator("[data-action=retry]").click()

    press(page.locator("canfield-puzzles"), "Start")
    Board(page, ".canfield-puzzle canfield-game").ready().play("D 3C-4")
    expect(page.locator("canfield-puzzles")).to_contain_text(disguised("Play again"), **SLOW)
    press(page, "Show the win")

    show = page.locator("canfield-walkthrough")
    press(show, "Play")
    expect(show).to_contain_text(disguised("Replay"), **SLOW)
    check(page, "one way to win", "can be won from here", "does not come up", "Pause")
