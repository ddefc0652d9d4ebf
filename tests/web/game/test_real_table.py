"""Help at a real table. A `Game` in this process stands for the player's cards."""

import json
from pathlib import Path
from urllib.parse import quote, urlsplit

import pytest
from playwright.sync_api import expect

from canfield import PRESETS, Game, card_text, parse_table, rules_text
from canfield.solver import solve

SAVED = (Path(__file__).parent / "stored" / "table-1.json").read_text()


def enter(board):
    board.menu("Your own deal").get_by_role("button", name="Help at a real table").click()
    board.find(".cf-real-picture > *").first.wait_for()


def pick(board, *cards):
    """Taps without Playwright's checks, which cost more than the game does."""
    for card in cards:
        text = card if isinstance(card, str) else card_text(card)
        board.find(f'[data-pick="{text}"]').dispatch_event("click")


def key(board, name):
    return board.find(f'[data-key="{name}"]')


def undo(board):
    return board.find("dialog").get_by_role("button", name="Undo")


def stored(board):
    return json.loads(board.page.evaluate("localStorage['canfield.table']"))["steps"][-1]


def follow(board, text):
    board.mount(f"?table={quote(text)}", address="")


def restore(board, text=SAVED):
    board.page.evaluate("text => localStorage['canfield.table'] = text", text)
    board.mount("?table", address="")


def test_each_shape_of_table_is_laid_out_advised_and_asked_for_its_cards(board):
    board.page.set_viewport_size({"width": 390, "height": 720})
    enter(board.link("classic", "1"))
    for name in ("classic", "hard", "superior", "chameleon", "storehouse"):
        game = Game(rules := PRESETS[name], 3)
        board.button("New table").click()
        key(board, "rules").select_option(rules_text(rules))
        board.page.wait_for_function(
            "rules => JSON.parse(localStorage['canfield.table']).steps.at(-1).rules === rules",
            arg=rules_text(rules),
        )
        if rules.fixed_base is None:
            pick(board, game.deal.cards[rules.reserve])
        key(board, "reserve").dispatch_event("click")
        pick(board, *reversed(game.view.reserve))
        for number, column in enumerate(game.view.columns, 1):
            key(board, f"column-{number}").dispatch_event("click")
            pick(board, *column)
        board.button("Get a hint").click()
        expect(board.find(".cf-real-words")).to_contain_text("Chance of a win")
        key(board, "stock").click()
        expect(board.find(".cf-asked")).to_be_visible()
        game.play("D")
        pick(board, *(game.view.fan or [column[-1] for column in game.view.columns]))
        for pile, cards in parse_table(repr(game.view)).piles.items():
            wanted = [None if card is None else card_text(card) for card in cards]
            assert stored(board)["piles"][pile] == wanted, (name, pile)


def test_an_impossible_table_is_refused_and_can_be_mended(board):
    restore(board)
    board.button("Edit").click()
    key(board, "column-4").click()
    pick(board, "8C")
    expect(board.find("dialog .cf-status")).to_have_text("The 8♣ is already in column 2.")
    pick(board, "2D")
    pick(board, "9H")
    board.button("Get a hint").click()
    expect(board.find("dialog .cf-status")).to_contain_text("column 4, the 9♥ cannot lie on the 2♦")
    pick(board, "9H")
    board.button("Get a hint").click()
    expect(board.button("I did that")).to_be_visible()


def test_a_tall_phone_has_keys_for_a_thumb_and_room_for_the_table(board):
    board.page.set_viewport_size({"width": 390, "height": 780})
    restore(board)
    board.button("Edit").click()
    first, last = (board.find(f'[data-pick="{card}"]') for card in ("AC", "AS"))
    expect(last).to_be_in_viewport(ratio=1)
    box = last.bounding_box()
    assert box["width"] >= 44 and box["height"] >= 32 and box["x"] == first.bounding_box()["x"]
    for shown in (key(board, "column-1"), board.button("Get a hint")):
        expect(shown).to_be_in_viewport(ratio=1)


def test_a_move_of_ones_own_is_asked_about_kept_and_undone(board):
    restore(board)
    key(board, "KH").click()
    expect(board.find("dialog .cf-status")).to_contain_text("needs a black Ace")
    key(board, "JH").click()
    board.link()  # As a reload does, it leaves and comes back.
    enter(board)
    expect(board.find(".cf-real-words")).to_have_text("Which card is now on top of the reserve?")
    pick(board, "5S")
    assert stored(board)["piles"]["reserve"][-2:] == [None, "5S"]
    for _ in range(2):
        undo(board).click()
    expect(undo(board)).to_be_disabled()
    assert stored(board) == json.loads(SAVED)["steps"][0]


@pytest.mark.parametrize("verdict", ["winnable", "unwinnable"])
def test_with_every_card_known_the_verdict_is_exact(board, verdict):
    game = next(g for deal in range(1, 30) if solve(g := Game("classic", deal)).verdict == verdict)
    follow(board, repr(game.position))
    expect(board.find("dialog [data-verdict]")).to_have_attribute("data-verdict", verdict)


def test_the_last_hints_win(board):
    game = next(g for deal in range(1, 30) if solve(g := Game("classic", deal)).line)
    follow(board, repr(Game("classic", game.deal, solve(game).line[:-2]).position))
    for _ in range(2):
        board.button("I did that").click()
        expect(board.find(".cf-real-words")).not_to_contain_text("in 2 moves")
    expect(board.find(".cf-real-words")).to_have_text("The game is won.")


def test_a_link_opens_the_same_table_on_top_of_ones_own(board):
    restore(board)
    board.button("Copy link").click()
    expect(board.find("dialog .cf-status")).to_contain_text("copied")
    link, shared = board.page.evaluate("navigator.clipboard.readText()"), stored(board)
    board.button("New table").click()
    pick(board, "7H")
    board.mount(f"?{urlsplit(link).query}", address="")
    expect(board.button("I did that")).to_be_visible()
    assert stored(board) == shared and "table" not in board.page.url
    undo(board).click()
    expect(board.button("Get a hint")).to_be_visible()
    assert stored(board)["base"] == "7"
    follow(board, "Base: J; Home: JD; Stock: <b>")
    expect(board.element).to_contain_text("could not be opened. In the stock, '<b>' is not a card")


def test_a_backup_carries_the_table(board):
    restore(board)
    board.page.evaluate(
        """async () => {
            const { backupText, readBackup, restoreBackup } = await gameModule("store/backup.js");
            const text = backupText();
            localStorage.clear();
            restoreBackup(readBackup(text));
        }"""
    )
    assert stored(board) == json.loads(SAVED)["steps"][0]


@pytest.mark.parametrize(("old", "new"), [('"AC"', '"<b>"'), ("classic", "poker")])
def test_a_damaged_table_is_set_aside(board, old, new):
    restore(board, SAVED.replace(old, new))
    expect(board.find(".cf-real-words")).to_contain_text("started the foundations")
    assert SAVED.replace(old, new) in board.page.evaluate("Object.values(localStorage)")
