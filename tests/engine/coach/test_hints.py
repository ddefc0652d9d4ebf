import importlib
import re

import pytest

from canfield import (
    DRAW,
    PRESETS,
    Deal,
    Game,
    card_label,
    numbered_deal,
    opening,
    parse_line,
    view_of,
)
from canfield.bridge import coach as bridge
from canfield.coach import Adviser, finish
from canfield.model.deals import SplitMix64
from canfield.players import TIPS, Memory, TipsPlayer, play_out
from canfield.text.directions import directions
from support.board import game_of
from support.known_games import CIRCLING, CLASSIC_WIN, STUCK, but_last
from support.positions import laid_out


def hint_for(game, adviser=None):
    return finish((adviser or Adviser()).hint(map(view_of, game.positions)))


def pages_hint(game):
    importlib.reload(bridge)  # So that no plan is left from another game.
    return (job := bridge.COMMANDS["hint"](game, {})) and finish(job)


def tips_game(rules, number, moves):
    deal = numbered_deal(number)
    return Game(rules, deal, play_out(TipsPlayer(), opening(rules, deal)).line[:moves])


def with_unseen_cards_shuffled(game, seed):
    unseen = Memory(map(view_of, game.positions)).unseen
    swap = dict(zip(unseen, SplitMix64(seed).shuffled(unseen), strict=True))
    return Game(game.rules, Deal(tuple(swap.get(c, c) for c in game.deal.cards)), game.line)


@pytest.mark.parametrize("rules", PRESETS)
@pytest.mark.parametrize("moves", [0, 6, 30])
def test_the_pages_hint_does_not_depend_on_unseen_cards(rules, moves):
    """The page's coach is handed the whole game, and here is where it could look."""
    game = tips_game(PRESETS[rules], 12, moves)
    other = with_unseen_cards_shuffled(game, seed=moves)
    assert other.position != game.position or game.rules.shows_reserve
    assert pages_hint(other) == pages_hint(game)


@pytest.mark.parametrize(
    ("rules", "number"),
    [("classic", 4), ("classic", 6), ("hard", 4), ("casino", 4), ("whole-pile", 4)],
)
def test_following_hints_ends_and_never_turns_a_dead_stock(rules, number):
    game, adviser = Game(PRESETS[rules], numbered_deal(number)), Adviser()
    met, heading_for = set(), None
    while hint := hint_for(game, adviser):
        state = game.position, Memory(map(view_of, game.positions)).unseen
        assert state not in met
        met.add(state)
        assert heading_for in (None, hint.line[-1])
        assert hint.tip is None or hint.tip in TIPS
        assert re.fullmatch(r"[A-Z].*\.", hint.reason)
        heading_for = hint.line[-1] if len(hint.line) > 1 else None
        if hint.line[-1] == DRAW:
            assert None in Memory(map(view_of, game.positions)).talon
        else:
            assert card_label(hint.line[-1].card) in hint.text
        game.play(hint.line[0])
    assert game.status != "playing"


@pytest.mark.parametrize("ending", [STUCK, CIRCLING])
def test_once_a_dead_stock_has_been_seen_there_is_no_hint(ending):
    rules, deal, line = ending
    assert hint_for(game_of(rules, deal, line + " D" * 12)) is None


def test_a_plan_is_dropped_when_the_player_leaves_it():
    game, adviser = game_of(*but_last(CLASSIC_WIN, 20)[0]), Adviser()
    hinted = hint_for(game, adviser).line[0]
    game.play(next(move for move in game.view.moves if move != hinted))
    assert hint_for(game, adviser) == hint_for(game)


@pytest.mark.parametrize(
    ("position", "line", "words"),
    [
        (laid_out(stock="2C 3C 4C"), "D", "Draw from the stock."),
        (laid_out(waste="2C"), "D", "Turn the waste over."),
        (laid_out("hard", stock="2C"), "D", "Deal from the stock."),
        (laid_out(columns=["AC"]), "AC-F D", "Send the A♣ home."),
        (
            laid_out(stock="2C 3C TH"),
            "D TH-2",
            "Draw once to reach the 10♥, then move it to column 2.",
        ),
        (
            laid_out(waste="2C 3C AH 5S"),
            "D D AH-F",
            "Turn the waste over and draw once to reach the A♥, then send it home.",
        ),
        (
            laid_out("hard", reserve="9S", stock="TH"),
            "D 9S-1",
            "Deal once, then move the 9♠ to column 1.",
        ),
    ],
)
def test_directions(position, line, words):
    assert directions(position, parse_line(line)) == words
