import json

from canfield import PRESETS, card_text, line_text, numbered_deal
from canfield.model.deals import deal_text
from support.known_games import CLASSIC_WIN
from support.planted import planted_games


def test_the_losing_move_is_given_as_json_and_in_words(cli):
    game, planted = next(planted_games(PRESETS["hard"], range(30)))
    arguments = ("review", deal_text(game.deal), "--rules", "hard", "--moves", line_text(game.line))
    found = json.loads(cli(*arguments, "--json"))
    assert found["losing_move"] == planted
    output = cli(*arguments)
    row = next(row for row in output.splitlines() if "the losing move" in row)
    assert row.split()[0] == str(planted)
    assert found["text"] in " ".join(output.split())


def test_a_won_game_has_no_losing_move(cli):
    _, deal, line = CLASSIC_WIN
    found = json.loads(cli("review", deal, "--moves", line, "--json"))
    assert (found["losing_move"], found["finding"]) == (None, "won")


def test_a_limit_is_undecided(cli):
    found = json.loads(cli("review", 12345, "--nodes", 1, "--json"))
    assert (found["losing_move"], found["finding"]) == (None, "undecided")


def test_an_illegal_move_is_named(cli):
    assert "move 2 (KS-F)" in cli("review", 86, "--moves", "D KS-F", status=2)


def test_named_piles_must_fit_the_rules_as_in_other_commands(cli):
    cards = list(map(card_text, numbered_deal(1).cards))
    piles = {"Reserve": cards[:13], "Columns": cards[13:17], "Stock": cards[17:]}
    of_hard = " ".join(f"{name}: {' '.join(pile)}" for name, pile in piles.items())
    assert cli("review", of_hard, status=2) == cli("replay", of_hard, status=2)
    assert cli("review", of_hard, "--rules", "hard", "--json")
