import json
import random
import sys
from types import SimpleNamespace

import pytest

from canfield import PRESETS, CanfieldError, card_text, move_text
from canfield.bridge import Server
from canfield.text.card_names import card_name
from support.board import game_of
from support.bridge import in_words
from support.known_games import CLASSIC_WIN, LONG_COLUMN, STUCK, stacked


class Page:
    def __init__(self, rules="classic", deal="1", moves=""):
        self.server = Server()
        self.view = self.send("open", rules=rules, deal=deal, moves=moves)

    def reply(self, command, **details):
        text = self.server.handle(json.dumps({"id": 1, "felt": 1, "command": command, **details}))
        return text and in_words(text)

    def send(self, command, **details):
        return self.reply(command, **details)["result"]


def test_a_tap_goes_home_then_onto_a_card_then_into_a_space():
    deal = stacked("2C", "AH", "AS KH QS 5D")
    page = Page("classic,empty_column=king", deal, "AS-F")
    assert page.send("tap", card="KH")["played"] == ["KH-1"]
    page = Page("classic,empty_column=king", stacked("KS", "5H", "5C AD 9C 9S"), "5C-F")
    assert page.send("tap", card="KS")["played"] == ["KS-2"]


@pytest.mark.parametrize(
    ("card", "reason"),
    [("6S", "A black 6 needs a red 7"), ("2H", "A card that is home stays home")],
)
def test_a_tap_with_no_move_says_why(card, reason):
    view = Page("classic", stacked("6S", "2H", "9S TH TD 4C")).send("tap", card=card)
    assert (view["event"], view["say"], view["line"]) == ("refused", reason, "")


def test_only_a_rough_drop_takes_another_part_of_the_column():
    page = Page(*LONG_COLUMN)
    assert page.send("move", card="KS", to="column-2")["event"] == "refused"
    assert page.send("move", card="KS", to="column-2", rough=True)["played"] == ["7S-2"]


@pytest.mark.parametrize("rules", PRESETS)
def test_views_hold_the_legal_moves_and_no_hidden_card(rules):
    page, game, dice = Page(rules, "51"), game_of(rules, 51), random.Random(1)
    while game.view.moves and len(game.line) < 80:
        move = dice.choice(game.view.moves)
        game.play(move)
        view = page.send("play", move=move_text(move))
        offered = {
            f"{card}-{'F' if pile.startswith('foundation') else pile[-1]}"
            for card, piles in view["targets"].items()
            for pile in piles
        }
        assert offered | ({"D"} if view["canDraw"] else set()) == set(
            map(move_text, game.view.moves)
        )
        assert sum(len(pile["cards"]) + pile["hidden"] for pile in view["piles"].values()) == 52
        shown = json.dumps([view["piles"], view["names"], view["say"], page.send("describe")])
        for card in game.position.stock + game.position.reserve[: -len(game.view.reserve)]:
            assert f'"{card_text(card)}"' not in shown
            assert card_name(card) not in shown.lower()


def test_a_save_reopens_with_its_undone_moves():
    page = Page(*CLASSIC_WIN)
    saved = page.send("seek", moves=2)
    assert page.send("open", save=saved["save"])["piles"] == saved["piles"]
    assert page.send("redo")["say"].startswith("Queen of diamonds home.")
    assert page.send("undo")["say"].startswith("Undid queen of diamonds home.")


def test_the_end_of_a_game_is_announced():
    assert "You are stuck" in Page(*STUCK).view["say"]


def test_a_game_that_cannot_be_opened_leaves_the_last_one():
    page = Page()
    assert page.reply("open", rules="classic", deal="0")["error"].startswith("There is no deal 0")
    assert page.send("draw")["deal"] == "1"


def test_a_bug_is_a_fault_and_still_gets_a_reply():
    assert "not a command" in Page().reply("shuffle")["fault"]


@pytest.fixture
def ended(monkeypatch):
    """Adds the job `slow.count`, and collects an entry each time that one ends."""
    endings = []

    def count(_, request):
        try:
            yield None
            yield from range(request["to"])
            if request["to"] == 0:
                raise CanfieldError("nothing to count")
            return "done"
        finally:
            endings.append(request["id"])

    monkeypatch.setitem(
        sys.modules, "canfield.bridge.slow", SimpleNamespace(COMMANDS={"count": count})
    )
    return endings


def work(server):
    replies = []
    while server.busy:
        replies += filter(None, [server.work()])
    return list(map(in_words, replies))


def test_jobs_take_turns_and_let_moves_through(ended):
    page = Page()
    assert page.reply("slow.count", id=7, to=2) is None
    assert page.reply("slow.count", id=8, to=0) is None
    assert page.send("draw")["line"] == "D"
    assert work(page.server) == [
        {"id": 7, "progress": 0},
        {"id": 8, "error": "Nothing to count."},
        {"id": 7, "progress": 1},
        {"id": 7, "result": "done"},
    ]
    assert ended == [8, 7]


def test_a_cancelled_job_is_closed_and_says_no_more(ended):
    page = Page()
    page.reply("slow.count", id=7, to=99)
    page.server.work()
    page.server.cancel(7)
    assert (ended, work(page.server)) == ([7], [])
