"""What an exercise says of a play is checked here from the cards alone, without the tips' code."""

import pytest

from canfield import DRAW, HOME, card_label, legal_moves, parse_line, parse_move, play, replay
from canfield.model.talon import coming_up, drawn_for, waste_moves
from canfield.players import TIPS
from canfield.players.remarks import against_the_win, first_plays
from canfield.playing.ideas import idea_of, lasts
from canfield.solver import Verdict, solve
from canfield.words import from_data
from canfield_site.studies.exceptions.work import find_exceptions
from canfield_site.studies.tip_exercises.work import find_exercises
from support.board import game_of
from support.remarks import QUESTIONS, is_true_of_the_win


@pytest.fixture(scope="module")
def found():
    chunks = [find_exercises(range(start, start + 10), "classic") for start in (18, 28, 58)]
    return [(slug, example) for chunk in chunks for slug, example in chunk.items()]


def position_of(example):
    return game_of(example.rules, example.deal, example.line).position


def end_of(position, move):
    return replay(position, drawn_for(position, move))


def lying(position, move):
    return (position.waste + position.stock).index(move.card)


def leaves_base_clear(position, move, _):
    return move.to == HOME or all(c % 13 != position.base for c in position.columns[move.to][-1:])


def keeps_stock_alive(position, move, _):
    then = end_of(position, move)
    return bool(waste_moves(then, coming_up(then)))


def is_level_from_a_column(position, move, _):
    rivals = position.foundations[::3] if move.card // 13 in (1, 2) else position.foundations[1:3]
    in_column = any(move.card in column for column in position.columns)
    return in_column and move.to == HOME and position.foundations[move.card // 13] < min(rivals) + 2


WORDS = {
    "keep-base-cards-clear": leaves_base_clear,
    "reserve-first": lambda at, move, _: len(end_of(at, move).reserve) < len(at.reserve),
    "keep-foundations-level": is_level_from_a_column,
    "keep-the-stock-alive": keeps_stock_alive,
    "home-from-the-back": lambda at, move, plays: (
        move == max((m for m in plays if m.to == HOME), key=lambda m: lying(at, m))
    ),
    "build-from-the-front": lambda at, move, plays: (
        lying(at, move) == min(lying(at, m) for m in plays)
    ),
}


def test_the_right_plays_are_all_those_that_the_tips_words_name(found):
    assert {slug for slug, _ in found} == {tip.slug for tip in TIPS}
    for slug, example in found:
        position = position_of(example)
        judged = set(map(parse_move, [*example.right, *example.wrong]))
        plays = [m for m in first_plays(position) if lasts(position, m) and m in judged]
        if slug in WORDS:
            named = {move for move in plays if WORDS[slug](position, move, plays)}
            assert named == set(map(parse_move, example.right)) & set(plays), slug


def test_each_right_play_keeps_the_win_and_has_a_reason_of_its_own(found):
    for slug, example in found:
        position = position_of(example)
        assert replay(position, parse_line(example.win)).won
        assert example.aim in example.right and example.instead not in example.right
        for text, reason in example.right.items():
            assert solve(end_of(position, parse_move(text))).verdict is Verdict.WINNABLE
            assert not reason["id"].endswith(".rule"), slug


def test_counting_brings_up_a_card_that_was_buried(found):
    examples = [example for slug, example in found if slug == "count-to-your-card"]
    for example in examples:
        position, reason = position_of(example), from_data(example.reason)
        then = end_of(position, parse_move(example.aim))
        brought_up = set(coming_up(then)) - set(coming_up(position))
        assert reason.arguments["coming"] in map(card_label, brought_up)
    assert examples


def test_the_move_that_wins_means_that_all_others_lose():
    alone = [e for e in find_exceptions(range(1, 9), "hard").values() if e.is_only]
    for example in alone:
        start, answer = position_of(example), parse_move(example.aim)
        for move in set(legal_moves(start)) - {answer}:
            is_same = DRAW not in (move, answer) and idea_of(start, move) == idea_of(start, answer)
            assert is_same or solve(play(start, move)).verdict is Verdict.UNWINNABLE
    assert alone


def test_each_position_poses_its_tips_question(found):
    for slug, example in found:
        right = list(map(parse_move, example.right))
        assert slug not in QUESTIONS or QUESTIONS[slug](position_of(example), right), slug


@pytest.mark.parametrize("rules", ["classic", "hard"])
def test_a_counter_example_says_what_the_advice_costs(rules):
    examples = find_exceptions(range(1, 26), rules).values()
    assert examples
    for example in examples:
        position, advised = position_of(example), parse_move(example.instead)
        said = against_the_win(position, advised, win := parse_line(example.win))
        assert is_true_of_the_win(said, position, advised, win), said
