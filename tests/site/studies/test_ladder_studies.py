"""The ladder's studies, and what its lessons say of each position."""

import json
import re
from html import unescape

import pytest

from canfield import (
    DRAW,
    PRESETS,
    Game,
    card_label,
    numbered_deal,
    opening,
    parse_line,
    parse_move,
    view_of,
)
from canfield.model.talon import drawn_for
from canfield.players import PLAYERS, Memory, advise, lookahead, play_out, starter, two_lines
from canfield.words import Message
from canfield_site.errors import BuildError
from canfield_site.studies.step_exercises import ladder_lessons
from canfield_site.studies.steps import ladder, plays_ahead
from support.guides import render, small_lab
from support.remarks import QUESTIONS, plays

CLASSIC = PRESETS["classic"]


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    with small_lab(tmp_path_factory.mktemp("lab")) as opened:
        yield opened


@pytest.fixture(scope="module")
def found(lab):
    return ladder_lessons(lab, "classic")


def played(player, number):
    return play_out(player, opening(CLASSIC, numbered_deal(number)))


def views_of(deal, line):
    return list(map(view_of, Game(CLASSIC, numbered_deal(deal), parse_line(line)).positions))


def test_each_step_gains_on_the_one_before_it_on_the_same_deals(lab):
    steps = ladder(lab, "classic", 8).steps
    for name in "baseline", "starter", "tips":
        assert steps[name].won.hits == sum(
            played(PLAYERS[name](), number).ending == "won" for number in range(1, 9)
        )
    assert steps["baseline"].gain is None
    assert 8 * steps["lookahead"].gain.value == steps["lookahead"].won.hits - steps["tips"].won.hits
    ahead = plays_ahead(lab, "classic", 8)
    depths = ahead.steps
    assert 8 * ahead.overall.value == depths["4"].won.hits - depths["1"].won.hits != 0
    assert depths["4"].won == steps["lookahead"].won
    one_play = [played(lookahead.Lookahead(depth=1), number).ending for number in range(1, 9)]
    assert depths["1"].won.hits == one_play.count("won")


@pytest.mark.parametrize(
    ("step", "before"),
    [("starter", "baseline"), ("tips", "starter"), ("two-lines", "tips"), ("lookahead", "tips")],
)
def test_a_worked_game_is_the_steps_own_win_where_the_one_before_loses(found, step, before):
    game = found.games[step]
    line = parse_line(" ".join(moves for moves, _ in game.opening + game.rest))
    assert line == played(PLAYERS[step](), game.deal).line
    assert game.home_before == played(PLAYERS[before](), game.deal).position.home < 52
    for moves, caption in game.opening:
        for move in set(parse_line(moves)) - {DRAW}:
            assert card_label(move.card) in caption or step == "tips"


def test_the_first_worked_game_shows_all_four_rules(found):
    captions = " ".join(caption for _, caption in found.games["starter"].opening)
    assert all(Message(f"starter.{rule.slug}.name") in captions for rule in starter.RULES)


def test_the_last_worked_game_opens_with_decisions_that_are_no_ties(found):
    _, *captions = (caption for _, caption in found.games["two-lines"].opening)
    assert [caption.id for caption in captions[:2]] == ["remark.best"] * 2


def test_each_lesson_has_several_positions(found):
    assert {step: len(each) for step, each in found.exercises.items()} == {
        "starter": 4,
        "tips": 3,
        "two-lines": 4,
        "lookahead": 4,
    }


@pytest.mark.parametrize("step", ["starter", "tips", "two-lines"])
def test_each_position_poses_its_question_and_answers_every_play(found, step):
    for kind, exercise in found.exercises[step].items():
        position = Game(CLASSIC, numbered_deal(exercise.deal), parse_line(exercise.line)).position
        assert QUESTIONS[kind](position, list(map(parse_move, exercise.answer))), kind
        assert set(map(parse_move, exercise.answer | exercise.miss)) == plays(position)


@pytest.mark.parametrize("step", ["tips", "two-lines"])
def test_the_later_steps_give_the_answers_to_their_own_positions(found, step):
    for exercise in found.exercises[step].values():
        views = views_of(exercise.deal, exercise.line)
        move = advise(views).aim if step == "tips" else two_lines.choose(Memory(views))[-1]
        assert move in map(parse_move, exercise.answer)


def test_the_starter_gives_the_answers_to_its_own_positions(found):
    for exercise in found.exercises["starter"].values():
        line = exercise.line
        while (move := starter.choose(views_of(exercise.deal, line))[0]) == DRAW:
            line += " D"
        assert move in map(parse_move, exercise.answer)


def test_the_look_aheads_answers_have_the_best_line_of_all(found):
    def best(table, depth):
        following = lookahead.plays(table) if depth else []
        ends = [best(lookahead.played(table, play), depth - 1) for play in following]
        return max(ends, default=lookahead.score(table))

    for kind, exercise in found.exercises["lookahead"].items():
        memory, depth = (
            Memory(views_of(exercise.deal, exercise.line)),
            3 if kind == "shown" else int(kind),
        )
        table = memory.position()
        points = {p[0]: best(lookahead.played(table, p), depth - 1) for p in lookahead.plays(table)}
        [(text, why)] = exercise.answer.items()
        assert points.pop(move := parse_move(text)) == why.arguments["then"]
        assert max(points.values()) == why.arguments["second"] < why.arguments["then"]
        position = Game(CLASSIC, numbered_deal(exercise.deal), parse_line(exercise.line)).position
        assert lookahead.choose(memory) == drawn_for(position, move)


def test_only_a_guide_with_the_lessons_gives_its_game_the_ladder(tmp_path):
    pages = {"play.md": "{{ game() }}"}
    guide = render(tmp_path, pages)
    assert "ladder=" not in guide.pages["play.md"]
    assert not any(name.startswith("data/") for name in guide.extras)

    pages |= dict.fromkeys(("five-minutes.md", "count-the-stock.md", "think-ahead.md"), "")
    page = render(tmp_path, pages, samples={"smoke": {"lookahead": 2, "starter": 20}}).pages[
        "play.md"
    ]
    steps = json.loads(unescape(re.search(r'ladder="(.*?)"', page)[1]))["steps"]
    wins = sum(played(starter.Starter(), number).ending == "won" for number in range(1, 21))
    assert (steps[1]["url"], steps[1]["rate"]) == ("../five-minutes/", wins / 20)


def test_a_guide_says_which_third_step_it_teaches(tmp_path):
    pages = dict.fromkeys(("five-minutes.md", "count-the-stock.md", "think-ahead.md"), "")
    pages["play.md"] = (
        '{{ game(third="two-lines") }} {{ ladder_steps("two-lines")|list|join(" ") }}'
    )
    pages["old.md"] = "{{ ladder_steps().starter.rules|list|first }} {{ ladder_steps()|list|last }}"
    guide = render(tmp_path, pages, samples={"smoke": {"two-lines": 2, "starter": 2, "tips": 2}})
    assert "two lines" in guide.pages["play.md"] and "eight lines" not in guide.pages["play.md"]
    assert guide.pages["play.md"].endswith("starter tips two-lines")
    assert guide.pages["old.md"] == "home-but-level lookahead"
    with pytest.raises(BuildError, match="two-lines or lookahead, not"):
        render(tmp_path, {"index.md": '{{ ladder_steps("planner") }}'})
