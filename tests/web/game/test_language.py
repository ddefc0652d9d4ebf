"""The game in a pseudo-language. To cover more of it, add a function to `TOURS`."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from canfield.words import english
from canfield_site.paths import PROJECT
from support.known_games import CIRCLING, CLASSIC_WIN, STUCK, but_last
from support.pseudo_language import act, disguised, escaped, heard, pseudo_page

PANELS = {
    module.stem
    for module in (PROJECT / "game_web" / "panels").glob("*.js")
    if "function open(" in module.read_text()
}
DATE = r"\d+ [A-Z][a-z]+ \d{4}"
"""`Intl` writes it, in the catalogue's language."""


@pytest.fixture(scope="module")
def foreign(browser, plain_url, stage_of):
    with pseudo_page(browser, locale="en-GB", permissions=["clipboard-write"]) as page:
        yield stage_of(page).open(plain_url)


def the_board(board):
    board.link("hard", "1").click("stock")
    board.link("classic", "86").set(oneTap=False)
    board.click("JH")
    board.set(oneTap=True)
    for name in ("stock", "QD"):
        board.click(name)
    for action in ("undo", "redo", "restart", "read-table", "sound", "sound", "new-game", "undo"):
        act(board, action)
    return "table.help", "session.back", "action.sound.off", "deal.random.note"


def refusals(board):
    board.link("classic", "86")
    assert board.click("KH")["event"] == board.drag("8C", "column-1")["event"] == "refused"
    board.page.evaluate("localStorage.setItem('canfield.statistics', '{')")
    board.link("classic", "2").click("stock")
    board.link(moves="D")
    board.link("classic", "86", "KH-F")
    return "store.unreadable.statistics", "session.no-deal"


def panels(board):
    for deal in ("7", "8"):
        board.link("classic", deal).click("stock")
    for name in sorted(PANELS):
        act(board, name)
        panel = board.find("dialog").last
        expect(panel).to_be_visible()
        if name == "choose":
            panel.locator("summary").last.click()
            expect(panel.locator("select").first).to_be_visible()
            panel.locator("form input").fill("0")
            panel.locator("form input").press("Enter")
            expect(panel.locator(".cf-status")).to_contain_text("0")
        elif name == "share":
            panel.locator(".cf-button").last.click()
            expect(panel.get_by_role("status")).not_to_be_empty()
        elif name == "statistics":
            file = {"name": "α", "mimeType": "application/json", "buffer": b"[]"}
            panel.locator("input").set_input_files(file)
            expect(panel.get_by_role("status")).to_contain_text("α")
            panel.locator(".cf-buttons button").last.click()
            for _ in range(2):  # Confirm the reset, and take it back.
                panel.get_by_role("status").get_by_role("button").first.click()
        board.page.keyboard.press("Escape")
    return "games.help", "keys.help", "setting.felt.wine", "statistics.restored"


def endings(board):
    for game in (STUCK, CIRCLING):
        expect(board.link(*game).find(".cf-outcome")).to_be_visible()
    start, rest = but_last(CLASSIC_WIN, 1)
    board.link(*start).play(rest)
    expect(board.find("[data-outcome=won]")).to_be_visible()
    return "outcome.stuck", "outcome.circling", "outcome.won"


TOURS = [the_board, refusals, panels, endings]


@pytest.mark.parametrize("tour", TOURS)
def test_no_word_escapes_the_catalogue(foreign, tour):
    """A tour returns the ids of some messages that it must have met."""
    landmarks = tour(foreign)
    texts = heard(foreign.page)
    assert escaped(texts, DATE) == set()
    everything = " ".join(texts)
    assert [key for key in landmarks if disguised(english().texts[key]) not in everything] == []


def test_english_is_noticed_even_if_it_goes_at_once(foreign):
    foreign.element.evaluate(
        """(game) => {
            const stray = Object.assign(document.createElement("input"), { placeholder: "One" });
            stray.append("Two");
            game.append(stray);
            stray.remove();
            game.querySelector(".cf-tool").title = "Three";
        }"""
    )
    assert escaped(heard(foreign.page), DATE) == {"One", "Two", "Three"}


@pytest.mark.parametrize(
    ("note", "shown"),
    [
        ("Winnable, easy", "Deal #86 · Winnable, easy"),
        ({"id": "deal.random.note"}, "Deal #86 · Random"),
        ({"id": "since.dropped"}, "Deal #86"),
    ],
    ids=["older words", "message", "unknown message"],
)
def test_a_saved_games_note_is_shown(board, note, shown):
    stored = json.loads((Path(__file__).parent / "stored" / "version-1.json").read_text())
    name = next(name for name in stored if name.startswith("canfield.game."))
    item = [name, json.dumps({**stored[name], "note": note})]
    board.page.evaluate("(item) => localStorage.setItem(...item)", item)
    expect(board.link().find(".cf-deal")).to_have_text(shown)
