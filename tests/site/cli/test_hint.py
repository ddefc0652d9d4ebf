import json

from canfield import PRESETS, Game, numbered_deal, parse_line
from canfield.coach import Chance, Consultation
from canfield.model.deals import Deal, deal_text
from canfield_site.cli import hint
from support.coach import baseline_game
from support.known_games import CLASSIC_WIN

LOOKED = "D " * 12


def test_the_hint_can_be_played_and_is_the_same_in_words(cli):
    found = json.loads(cli("hint", 8, "--moves", LOOKED, "--json"))
    game = Game(PRESETS["classic"], numbered_deal(8), parse_line(LOOKED + found["line"]))
    assert len(game.line) > 12 and 0 < found["chance"] < 1
    assert sum(found["orders"].values()) > 50
    output = cli("hint", 8, "--moves", LOOKED)
    assert f"{found['text']} {found['reason']}" in output
    assert f"{5 * round(20 * found['chance'])}%" in output


def test_it_says_the_same_however_the_unseen_cards_lie(cli):
    cards = numbered_deal(3).cards
    other = deal_text(Deal((*cards[11::-1], *cards[12:18], *cards[:17:-1])))
    assert cli("hint", other, "--json") == cli("hint", 3, "--json")


def test_a_finished_game_has_no_move(cli):
    _, deal, line = CLASSIC_WIN
    won = json.loads(cli("hint", deal, "--moves", line, "--json"))
    assert (won["line"], won["text"], won["chance"]) == ("", "The game is won.", 1)
    _, deal, line = baseline_game(4)
    lost = json.loads(cli("hint", deal, "--moves", line, "--json"))
    assert (lost["line"], lost["chance"]) == ("", 0)


def test_a_chance_that_is_unknown_in_words_is_no_number(cli, monkeypatch):
    unknown = Chance(0.2, 0.0, 1.0, won=1, lost=1, unknown=70)
    monkeypatch.setattr(hint, "_of_game", lambda _: Consultation(None, unknown, None))
    found = json.loads(cli("hint", 1, "--json"))
    assert (unknown.words, found["chance"], found["orders"]["unknown"]) == ("unknown", None, 70)
