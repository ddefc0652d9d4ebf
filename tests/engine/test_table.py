"""Positions as people type them, and tables with unseen cards."""

import random

import pytest

from canfield import (
    PRESETS,
    CanfieldError,
    Game,
    IllegalMoveError,
    card_text,
    parse_position,
    parse_table,
)
from canfield.coach import Consultant, finish
from canfield.solver import solve

TEXT = f"""Base: J
Home: Q♦
Reserve: {"?? " * 11}AC
Column 1: JH
Column 2: 8C
Column 3: KH
Column 4: 4D 3C
Waste: 10S AH
Stock: 2C 7S 2H{" ??" * 28}
"""


@pytest.mark.parametrize("rules", PRESETS)
def test_whatever_play_reaches_prints_and_reads_back(rules):
    chooser = random.Random(rules)
    for deal in range(1, 5):
        game = Game(rules, deal)
        while len(game.line) < 50 and game.view.moves:
            assert parse_position(repr(game.position)) == game.position
            table = parse_table(repr(game))
            assert repr(table) == repr(game.view)
            game.play(chooser.choice(game.view.moves))


@pytest.mark.parametrize(
    "typed",
    [
        TEXT.lower(),
        "\ufeff" + TEXT.replace("\n", "\r\n"),
        "\n".join(reversed(TEXT.splitlines())),
        "A home game on Friday, with the reserve running low\n\n" + TEXT,
        "# mine\n" + TEXT.replace("JH", "J♥️ // stuck"),
        "A long one\nGame: 3 of 5\n" + TEXT,
        TEXT.replace(" ", "\u00a0"),
        TEXT.replace(": ", "\uff1a").replace("?", "\uff1f"),
        TEXT.replace("Base: J", "Base: J # a Jack").replace("\n", "\r"),
        TEXT.replace(":", ""),
        TEXT.replace(": ", "\t").replace("Column ", "Col"),
        TEXT.replace(": ", ",").replace("??", "?"),
        TEXT.replace("2H ", "2H\n  "),
        TEXT.replace("Base: J", "Base card = J♦").replace("Home: Q♦", "Foundations: JD QD"),
        TEXT.replace("Base: J", "base: jack") + "Redeals: unlimited",
        "```\n" + "".join(f"- {line}\n" for line in TEXT.splitlines()) + "```",
        "Rules:classic;" + TEXT.replace(" ", "").replace("\n", ";").replace("??", "XX"),
    ],
)
def test_a_table_is_read_as_people_type_it(typed):
    table = parse_table(typed)
    assert table == parse_table(TEXT)
    assert (table.foundations, len(table.unseen)) == ((0, 2, 0, 0), 39)


@pytest.mark.parametrize(
    ("old", "new", "rules", "cause"),
    [
        ("8C", "AC", None, "A♣ is in both the reserve and column 2"),
        ("7S", "2C", None, "2♣ is in the stock twice"),
        ("8C", "JD", None, "J♦ is in column 2, but it must be home"),
        ("3C", "3H", None, "column 4, the 3♥ cannot lie on the 4♦"),
        ("8C", "8X", None, "in column 2, '8X' is not a card"),
        ("8C", "??", None, "every card in column 2 is face up"),
        ("8C", "", None, "column 2 is empty"),
        ("AC", "??", None, "top card of the reserve"),
        ("AH", "??", None, "top card of the waste"),
        ("AC", "?? ?? AC", None, "reserve has 14 cards"),
        ("2H ??", "2H", None, "add up to 51.*30 in the stock"),
        ("2H", "2H ?? ??", None, "stock and the waste have 35"),
        ("2H", "2H …", None, "in the stock, dots"),
        ("Q♦", "Q♦ KD", None, "Q♦ and the K♦"),
        ("Q♦", "", None, "no card is home"),
        ("Base: J", "", None, "base rank is missing"),
        ("Base: J", "Base: 11", None, "'11', which is not a rank"),
        ("Column 3", "Column 2", None, "'Column 2' is named twice"),
        ("Column 3", "Column 5", None, "no column 5"),
        ("Column 3", "Column", None, "own line and number"),
        ("Base", "Redeals: 1\nBase", None, "not counted"),
        ("Base", "Redeals: 3\nBase", "rainfall", "allows only 2"),
        ("Base", "Rules: pysol\nBase", "classic", "rules are 'pysol', not classic"),
        ("Base", "Game: rainbow\nBase", None, "'Game: rainbow' seems to give the rules"),
        ("Base", "Superior Canfield\nBase", None, "seems to give the rules"),
        ("Base", "Friday's rainbow game\nBase", None, "seems to give the rules"),
        ("Base", "Draw: 1\nBase", None, "'Draw: 1' seems to give the rules"),
        ("10S AH\nStock:", "AH\nStock: ??", None, "waste cannot have 1: cards are drawn 3"),
        ("", "", "rainfall", "how many redeals"),
        ("", "", "superior", "every card in the reserve is face up"),
        ("", "", "chameleon", "no column 4"),
        ("", "", "hard", "start with an Ace"),
        (TEXT, "86", None, "each pile after its name"),
        (TEXT, "", None, "each pile after its name"),
    ],
)
def test_an_impossible_table_is_refused_by_its_card_or_pile(old, new, rules, cause):
    with pytest.raises(CanfieldError, match=cause):
        parse_table(TEXT.replace(old, new), rules)


def test_a_position_needs_every_card_but_the_last():
    position = Game("classic", 86).position
    text, last = repr(position), card_text(position.stock[-1])
    assert parse_position(text.replace(last, "??")) == position
    assert not parse_table(text.replace(last, "??")).play("D").unseen
    with pytest.raises(CanfieldError, match=r"39 are unseen, in the reserve, the stock"):
        parse_position(TEXT)
    with pytest.raises(CanfieldError, match="is missing"):
        parse_position(text.replace(last, ""))


def test_an_unseen_card_cannot_be_played_nor_a_seen_one_turn_up():
    table = parse_table(TEXT)
    with pytest.raises(IllegalMoveError, match="not in view"):
        table.play("JS-F")
    table = table.play("JH-F")
    assert table.turned_up == [("reserve", 10)]
    with pytest.raises(CanfieldError, match="must be named"):
        table.play("D")
    with pytest.raises(CanfieldError, match="8♣ is in both"):
        table.show("8C")
    for stranger in (52, -1, None):
        with pytest.raises(CanfieldError, match="not a card"):
            table.show(stranger)


def test_a_path_is_not_taken_for_a_position(tmp_path):
    with pytest.raises(CanfieldError, match="give its text"):
        parse_table(tmp_path)


@pytest.mark.parametrize("rules", PRESETS)
def test_a_table_keeps_step_with_the_real_cards(rules):
    game, consultant = Game(rules, 3), Consultant()
    table = parse_table(repr(game.view))
    for _ in range(4):
        for move in finish(consultant.consult(table)).hint.line:
            game.play(move)
            table, real = table.play(move), parse_table(repr(game.position)).piles
            for pile, at in table.turned_up:
                table = table.show(real[pile][at])
        for pile, cards in table.piles.items():
            assert all(ours in (None, its) for ours, its in zip(cards, real[pile], strict=True))


@pytest.mark.parametrize("deal", range(1, 7))
def test_with_every_card_known_the_verdict_is_exact_and_the_hints_win(deal):
    game, consultant = Game("classic", deal), Consultant()
    table = parse_table(repr(game.position))
    hint, chance, verdict = finish(consultant.consult(table))
    assert verdict == solve(game).verdict
    assert chance.value == (verdict == "winnable")
    while verdict == "winnable" and hint:
        for move in hint.line:
            table = table.play(move)
        hint = finish(consultant.consult(table)).hint
    assert table.position.won == (verdict == "winnable")
