"""The API as someone types it at a prompt."""

import re

import pytest

from canfield import (
    PRESETS,
    CanfieldError,
    Game,
    card_label,
    legal_moves,
    numbered_deal,
    opening,
    parse_deal,
    parse_line,
    play,
    replay,
    status_of,
    view_of,
)
from canfield.players import PLAYERS, play_out
from canfield.solver import solve


def test_text_numbers_and_games_stand_for_their_objects():
    game, spelt = Game("classic", 86), Game(PRESETS["classic"], numbered_deal(86), parse_line("D"))
    game.play("D")
    start = opening("classic", "86")
    assert game.position == spelt.position == play(start, "D") == replay(start, ["d"])
    assert Game("classic", parse_deal(86), "D").position == game.position
    assert (view_of(game), status_of(game)) == (spelt.view, spelt.status)
    assert legal_moves(game) == spelt.view.moves
    assert replay(game, solve(game).line).won
    assert play_out(PLAYERS["baseline"](), game) == play_out(PLAYERS["baseline"](), game.position)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: Game(86, "classic"), "'86' is not a rule set"),
        (lambda: Game("classic", 8.6), "'8.6' is not a deal"),
        (lambda: Game("classic", None), "'None' is not a deal"),
        (lambda: Game("classic", 86, 5), "'5' is not a move"),
        (lambda: Game("classic", 86).play(3), "'3' is not a move"),
        (lambda: Game("classic", 86).play("D D"), "'D D' is not a move"),
        (lambda: numbered_deal("x"), "there is no deal 'x'"),
        (lambda: Game.load(None), "JSON"),
        (lambda: solve(86), "not a position or a game"),
        (lambda: solve(Game("classic", 86).view), "View.* not a position or a game"),
    ],
)
def test_anything_else_is_a_canfield_error(call, cause):
    with pytest.raises(CanfieldError, match=cause):
        call()


@pytest.mark.parametrize("rules", PRESETS)
def test_a_position_prints_every_card_and_a_view_or_a_board_only_those_in_sight(rules):
    game = Game(rules, 86, "D")
    view, position = game.view, game.position
    unseen = len(position.stock + position.waste + position.reserve) - len(view.fan + view.reserve)
    cards = re.compile(r"\b[A2-9TJQK][CDHS]\b")
    assert repr(view).count("??") == unseen
    assert len(cards.findall(repr(position))) == len(cards.findall(repr(view))) + unseen
    assert repr(game).startswith("Deal 86 after 1 move") and repr(view) in repr(game)
    board = game._repr_html_()
    assert board == view._repr_html_() == position._repr_html_()
    assert all(f">{card_label(card)}<" in board for card in sum(view.columns, view.fan))
    assert not any(f">{card_label(card)}<" in board for card in position.stock)
