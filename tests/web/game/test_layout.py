import itertools
from itertools import combinations

import pytest

from canfield import card_text, numbered_deal
from support.known_games import LONG_COLUMN

STAGES = [(348, 261), (894, 670), (320, 533), (568, 320), (688, 516), (1920, 1080)]
MEASURE = """(game) => {
    const box = (element) => element.getBoundingClientRect().toJSON();
    const boxes = (selector) => [...game.querySelectorAll(selector)].map(box);
    const column = [...game.querySelectorAll("[data-pile=column-1] [data-card]")];
    const hit = (card) => {
        const { x, y, width, height } = box(card);
        return document.elementFromPoint(x + width / 2, y + height / 2) === card;
    };
    return {
        game: box(game),
        board: box(game.querySelector(".cf-board")),
        cards: boxes(".cf-face, .cf-slot"),
        chrome: boxes(".cf-tool, .cf-tool span, .cf-figure, .cf-deal"),
        piles: boxes("[data-pile]"),
        column: column.map((card) => [box(card), box(card.querySelector(".cf-index")), hit(card)]),
        scrolls: document.documentElement.scrollWidth > innerWidth,
    };
}"""


def within(inner, outer):
    starts = all(inner[side] >= outer[side] - 1 for side in ("left", "top"))
    return starts and all(inner[side] <= outer[side] + 1 for side in ("right", "bottom"))


def overlap(a, b):
    across = min(a["right"], b["right"]) - max(a["left"], b["left"])
    return across > 0 and min(a["bottom"], b["bottom"]) > max(a["top"], b["top"])


@pytest.mark.parametrize(
    ("width", "height", "left_handed"),
    [(*stage, False) for stage in STAGES] + [(*stage, True) for stage in STAGES[:4]],
)
def test_twenty_cards_fit_and_stay_readable_and_playable(board, width, height, left_handed):
    board.page.set_viewport_size({"width": width, "height": height})
    board.set(leftHanded=left_handed)
    seen = board.link(*LONG_COLUMN).element.evaluate(MEASURE)
    assert not seen["scrolls"]
    assert all(within(card, seen["board"]) for card in seen["cards"])
    assert all(within(part, seen["game"]) for part in seen["chrome"])
    assert not any(overlap(a, b) for a, b in itertools.combinations(seen["piles"], 2))
    assert len(seen["column"]) == 20
    for strip, index, is_hit in seen["column"]:
        assert is_hit
        assert within(index, strip)
        assert strip["height"] >= 10
        assert index["height"] >= 6.5
    assert (board.centre("stock")[0] < board.centre("column-1")[0]) == left_handed
    assert board.touch("7S")["played"] == ["7S-2"]


def test_a_finger_that_just_misses_in_a_crowded_column_moves_the_card_that_fits(board):
    board.page.set_viewport_size({"width": 348, "height": 261})
    board.link(*LONG_COLUMN)
    assert board.click("6H")["event"] == "refused"
    board.touched = board.centre("6H")  # Or the touch would be the second of a double tap.
    assert board.touch("6H")["played"] == ["7S-2"]


def test_large_cards_have_pips_and_small_ones_a_big_index(board):
    pips = board.link("classic", "1").card("7H").locator(".cf-body > .cf-pip")
    assert pips.count() == 7
    board.page.set_viewport_size({"width": 348, "height": 261})
    board.card("7H").locator(".cf-big").wait_for()
    assert pips.count() == 1


def test_full_screen_fills_the_screen(board):
    board.link("classic", "1").menu("Full screen")
    board.page.locator("canfield-game:fullscreen").wait_for()
    assert board.click("stock")["line"] == "D"
    board.page.evaluate("document.exitFullscreen()")


DRAW_LAYOUT = """async (game, changes) => {
    const { ruleSets } = await gameModule("canfield-game.js");
    const { openingScene } = await gameModule("mount.js");
    const saves = await gameModule("mount.js");
    const { classic } = ruleSets;
    ruleSets.other = { ...classic, text: "other", layout: { ...classic.layout, ...changes } };
    const scene = openingScene("other", "86");
    delete ruleSets.other;
    const saved = saves.newSavedGame({ places: [], save: "", kind: "chosen", scene });
    saves.writeGame(saved, { played: true });
    (await game.whenReady()).felt.draw(saves.readGame(saved.id).scene);
    return [...game.querySelectorAll("[data-pile]")].map((pile) => ({
        ...pile.dataset, ...pile.getBoundingClientRect().toJSON(),
    }));
}"""


@pytest.mark.parametrize(
    ("reserve", "columns", "base"), [(12, 3, None), (13, 4, "2"), (0, 5, "A"), (30, 4, None)]
)
def test_the_board_follows_the_rules_layout(board, reserve, columns, base):
    deck = [card_text(card) for card in numbered_deal(86).cards]
    home = [card for card in deck if card[0] == base] or [deck[reserve]]
    rest = [card for card in deck if card not in home]
    changes = {"reserve": reserve, "columns": columns, "base": base, "dealt_home": len(home)}
    board.link("classic", "1")
    for width, height in [(360, 740), (740, 360), (1280, 800)]:
        board.page.set_viewport_size({"width": width, "height": height})
        board.next_frame()
        piles = board.element.evaluate(DRAW_LAYOUT, changes)
        assert all(pile["left"] >= 0 and pile["right"] <= width for pile in piles)
        for a, b in combinations(piles, 2):
            beside = a["right"] <= b["left"] or b["right"] <= a["left"]
            assert beside or a["bottom"] <= b["top"] or b["bottom"] <= a["top"]
    counts = {pile["pile"]: int(pile["count"]) for pile in piles}
    assert (counts["reserve"], sum(counts.values())) == (reserve, 52)
    assert board.piles == {
        "reserve": rest[:reserve][-1:],
        **{f"column-{i + 1}": [rest[reserve + i]] for i in range(columns)},
        **{f"foundation-{suit}": [card for card in home if card[1] == suit] for suit in "CDHS"},
        "stock": [],
        "waste": [],
    }


@pytest.mark.parametrize("rules", ["superior", "chameleon"])
def test_an_open_reserve_and_three_columns_fit_every_stage(board, rules):
    board.link(rules, "1")
    for width, height in [*STAGES, (390, 760)]:
        board.page.set_viewport_size({"width": width, "height": height})
        board.next_frame()
        seen = board.element.evaluate(MEASURE.replace("column-1", "reserve"))
        assert all(within(card, seen["board"]) for card in seen["cards"])
        assert not any(overlap(a, b) for a, b in combinations(seen["piles"], 2))
        assert len(seen["column"]) == (13 if rules == "superior" else 1)
        for strip, index, is_hit in seen["column"]:
            assert is_hit and within(index, strip) and index["height"] >= 6.5


def test_a_hint_leaves_the_piles_in_their_order(board):
    def order():
        return sorted(board.piles, key=lambda pile: board.pile(pile).bounding_box()["x"])

    board.link("classic", "86")
    before, height = order(), board.find(".cf-board").bounding_box()["height"]
    board.tool("Hint")
    board.button("Play it").wait_for()
    assert board.find(".cf-board").bounding_box()["height"] < height
    assert order() == before


@pytest.mark.parametrize("game", [("classic", "86"), LONG_COLUMN])
def test_the_smallest_stage_keeps_its_cards_readable_beside_the_strip(board, game):
    board.page.set_viewport_size({"width": 348, "height": 261})
    board.set(strip=True)
    board.link(*game).find(".cf-strip").wait_for()
    assert board.pile("stock").bounding_box()["width"] >= 26


def test_a_phones_welcome_gives_the_aim(board):
    board.page.set_viewport_size({"width": 320, "height": 533})
    assert "52 cards home" in board.link().find(".cf-welcome").inner_text()


@pytest.mark.parametrize("style", [{"transform": "scale(0.5)"}, {"zoom": "0.5"}])
def test_a_drag_follows_the_pointer_in_a_scaled_game(board, style):
    board.link("classic", "86", "D")
    board.element.evaluate("(game, style) => void Object.assign(game.style, style)", style)
    board.pile("stock").hover()  # Waits until the board has been laid out afresh.
    assert board.drag("3C", "column-4")["played"] == ["3C-4"]
