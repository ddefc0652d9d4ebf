import pytest

from canfield import (
    PRESETS,
    legal_moves,
    line_text,
    numbered_deal,
    opening,
    parse_move,
    parse_rules,
    play,
)
from canfield.playing.automatic import finishing_line, is_safe, safe_line
from canfield.solver import estimate, most_home, solve
from support.late_positions import late_position
from support.positions import every_rule_set, laid_out


@pytest.mark.parametrize(
    ("line", "layout"),
    [
        ("", dict(columns=["AS"])),  # In classic, it is the only host for a King.
        ("AS-F 2S-F", dict(rules="research", columns=["AS", "2S", "3S"])),
        ("", dict(columns=["3S"], home=(0, 2, 1, 2))),
        ("3S-F", dict(columns=["3S"], home=(0, 2, 2, 2))),
        ("", dict(waste="3S", home=(0, 2, 2, 2))),
        ("3S-F", dict(rules="draw-one", waste="3S", home=(0, 2, 2, 2))),
    ],
)
def test_safe_moves_home(line, layout):
    assert line_text(safe_line(laid_out(**layout))) == line


def test_the_finish_plays_only_when_every_card_is_in_view_and_it_wins():
    home = (13, 13, 12, 11)
    assert line_text(finishing_line(laid_out(columns=["KH QS", "KS"], home=home))).startswith(
        "QS-F"
    )
    assert not finishing_line(laid_out(columns=["KH QS"], stock="KS", home=home))
    assert not finishing_line(laid_out(columns=["KH"], waste="QS KS", home=home))


@pytest.mark.parametrize("name", ["classic", "research", "whole-pile", "draw-one"])
def test_a_safe_move_never_loses_a_winnable_game(name):
    checked = 0
    for number in range(1, 40):
        position = opening(PRESETS[name], numbered_deal(number))
        for move in solve(position, nodes=20_000).line:
            for safe in (other for other in legal_moves(position) if is_safe(position, other)):
                assert estimate([play(position, safe)], nodes=20_000) != ["unwinnable"]
                checked += 1
            position = play(position, move)
    assert checked > 20


def safe_moves_keep_the_best_result(position):
    """How many safe moves there are, none of which may bring fewer cards home."""
    safe = [move for move in legal_moves(position) if is_safe(position, move)]
    best = safe and most_home(position, shorten=False).home
    for move in safe:
        assert most_home(play(position, move), shorten=False).home == best, (position, move)
    return len(safe)


def test_no_card_is_safe_while_a_deal_can_bury_the_refill():
    position = late_position(parse_rules("hard,empty_column=anything"), 2856, fewest=8, most=20)
    assert most_home(play(position, parse_move("5S-F"))).home < most_home(position).home == 52
    assert not safe_line(position)


@pytest.mark.parametrize("draw", [0, 1, 2, 3])
def test_a_safe_move_costs_no_card_under_any_rules(draw):
    checked = sum(
        safe_moves_keep_the_best_result(late_position(rules, seed, fewest=8, most=20))
        for rules in every_rule_set()
        if rules.draw == draw
        for seed in range(4 if draw else 110)
    )
    assert checked > 200
