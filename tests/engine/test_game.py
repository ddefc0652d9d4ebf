import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from canfield import (
    DRAW,
    PRESETS,
    Game,
    IllegalMoveError,
    SaveError,
    line_text,
    numbered_deal,
    parse_line,
    parse_move,
)
from canfield.model.moves import MAX_LINE

SAVE_1 = (Path(__file__).parents[1] / "fixtures" / "save-1.json").read_text()


def new_game(line=""):
    return Game(PRESETS["classic"], numbered_deal(86), parse_line(line))


def test_a_new_move_forgets_the_undone_ones():
    game = new_game("D 3C-4")
    game.undo()
    game.play(DRAW)
    assert (line_text(game.line), game.can_redo) == ("D D", False)


def test_a_refused_move_loses_nothing():
    game = new_game("D D")
    game.undo()
    before = game.save()
    with pytest.raises(IllegalMoveError):
        game.play(parse_move("AS-F"))
    assert game.save() == before


def test_restart_can_be_redone():
    game = new_game("D D")
    game.restart()
    assert game.position == new_game().position
    assert game.redo()


def test_a_version_1_save_opens_whole_and_its_automatic_move_is_part_of_a_step():
    game = Game.load(SAVE_1)
    assert (game.rules.redeals, game.deal.number, line_text(game.line)) == (3, 86, "D 3C-4 QD-F")
    assert game.undo() and line_text(game.line) == "D"
    assert game.redo() and game.redo() and line_text(game.line) == "D 3C-4 QD-F D"


def test_a_game_stops_at_the_longest_line_that_can_be_loaded():
    game = new_game("D " * MAX_LINE)
    with pytest.raises(IllegalMoveError, match="at most"):
        game.play(DRAW)
    assert len(Game.load(game.save()).line) == MAX_LINE


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": 2}, "version '2'"),
        ({"moves": "AS-F"}, r"move 1 \(AS-F\)"),
        ({"cursor": 99}, "no move 99"),
        ({"cursor": True}, "cursor"),
        ({"automatic": [-1]}, "no move"),
        ({"rules": {"draw": [3]}}, "draw cannot be"),
    ],
)
def test_a_bad_save_names_its_fault(change, cause):
    with pytest.raises(SaveError, match=cause):
        Game.load(json.dumps(json.loads(SAVE_1) | change))


@pytest.mark.parametrize("text", ["", "[]", "[" * 100_000, " " * 600_000, SAVE_1[:-9]], ids=len)
def test_what_is_no_save_is_refused(text):
    with pytest.raises(SaveError):
        Game.load(text)


values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(["draw", "base", "x"]), inner),
    max_leaves=4,
)


@settings(max_examples=200)
@given(st.sampled_from(sorted(json.loads(SAVE_1))), values)
def test_a_save_with_any_value_in_it_opens_or_is_refused(field, value):
    try:
        game = Game.load(json.dumps(json.loads(SAVE_1) | {field: value}))
    except SaveError as error:
        assert "cannot be read" in str(error)
    else:
        assert Game.load(game.save()).position == game.position
