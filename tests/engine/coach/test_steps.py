from collections import Counter

import pytest

from canfield import DRAW, PRESETS, Game, numbered_deal, opening, parse_line, replay, view_of
from canfield.coach import finish
from canfield.coach.steps import explaining, helping
from canfield.players import PLAYERS, Memory, baseline, play_out, two_lines
from support.positions import laid_out

CLASSIC = PRESETS["classic"]
LESSONS = ["starter", "tips", "two-lines", "lookahead"]


def played(player, number, rules=CLASSIC):
    deal = numbered_deal(number)
    return Game(rules, deal, play_out(player, opening(rules, deal)).line)


def lesson_at(game, made, step):
    views = list(map(view_of, game.positions[: made + 1]))
    return explaining(views, Memory(views), step)


@pytest.mark.parametrize("name", LESSONS)
def test_a_lessons_own_moves_are_put_down_to_it_or_to_a_simpler_one(name):
    named = Counter()
    for number in (1, 2, 3):
        game = played(PLAYERS[name](), number)
        made = 0
        while made < min(120, len(game.line)):
            step = game.line[made : made + 1]
            if name == "two-lines":  # It chooses before it draws, and is asked then.
                step = two_lines.choose(Memory(map(view_of, game.positions[: made + 1])))
            if step != (DRAW,):
                named[lesson_at(game, made, step).name] += 1
            made += len(step)
    assert named[name]
    assert set(named) <= set(LESSONS[: LESSONS.index(name) + 1])


def test_a_step_is_not_the_starters_if_it_would_play_something_on_the_way():
    def lesson(column):
        start = laid_out(columns=[column, "9D", "5S", "5D"], stock="KC KS AH", reserve="7D")
        views = list(map(view_of, [start, replay(start, (DRAW,)), start]))
        return explaining(views, Memory(views), parse_line("D AH-F"))

    assert lesson("QC")[:2] == ("starter", "home-but-level")
    found = lesson("8C")  # Now the reserve's card fits, and the starter plays that first.
    assert not found or found.name != "starter"


def test_no_lesson_is_named_in_a_game_without_a_waste():
    game = played(baseline, 1, PRESETS["hard"])
    assert lesson_at(game, 0, game.line[:1]) is None
    assert finish(helping(game.positions)) is None


def test_what_a_review_says_of_a_lesson_is_true():
    named = []
    for number in range(1, 10):
        winners = (name for name in LESSONS if played(PLAYERS[name](), number).position.won)
        named.append(finish(helping(played(baseline, number).positions)).name)
        assert named[-1] == next(winners, None)
    assert None in named and any(named)
