import re
from itertools import permutations

import pytest

from canfield import DRAW, PRESETS, Game, legal_moves, numbered_deal, parse_line, play, replay
from canfield.model.talon import rotation
from canfield.players import TIPS
from canfield.playing.ideas import idea_of
from canfield.playing.strip import places
from canfield.solver import Verdict, solve
from canfield_site.studies.puzzles import _share_out, _with_plainest, puzzles
from canfield_site.studies.puzzles.published import published, with_published
from canfield_site.studies.puzzles.work import mine_puzzles
from support.guides import small_lab
from support.reference import reference_most_home
from support.remarks import QUESTIONS


@pytest.fixture(scope="module")
def mined():
    found = mine_puzzles(range(1, 121), "classic")
    assert len(found) >= 8
    return found


def position_of(puzzle):
    deal = numbered_deal(puzzle["deal"])
    return Game(PRESETS["classic"], deal, parse_line(puzzle["line"])).position


def rivals(puzzle, position):
    """Where each other card leads that leaves the waste or the reserve, or goes home."""
    *draws, move = parse_line(puzzle["answer"])
    answer = idea_of(replay(position, draws), move)
    for turned in rotation(position):
        for other in set(legal_moves(turned)) - {DRAW}:
            end = play(turned, other)
            is_shift = (end.waste, end.reserve, end.home) == (
                turned.waste,
                turned.reserve,
                turned.home,
            )
            if not is_shift and idea_of(turned, other) != answer:
                yield end


def test_only_the_answer_wins_in_every_order_of_the_face_down_cards(mined):
    others = []
    for puzzle in mined:
        real = position_of(puzzle)
        assert replay(real, parse_line(f"{puzzle['answer']} {puzzle['win']}")).won
        for order in permutations(real.reserve[:-1]):
            position = real._replace(reserve=(*order, *real.reserve[-1:]))
            assert solve(replay(position, parse_line(puzzle["answer"]))).verdict is Verdict.WINNABLE
            others += [solve(end).verdict for end in rivals(puzzle, position)]
    assert set(others) == {Verdict.UNWINNABLE}


def test_the_search_that_prunes_nothing_agrees(mined):
    ends = [end for puzzle in mined for end in set(rivals(puzzle, position_of(puzzle)))]
    decided = [most for end in ends[:40] if (most := reference_most_home(end, 3_000)) is not None]
    assert len(decided) >= 10
    assert max(decided) < 52


def test_mining_does_not_depend_on_the_chunks(mined):
    assert mine_puzzles(range(31, 61), "classic") == [p for p in mined if 31 <= p["deal"] <= 60]


def test_each_puzzle_goes_to_one_tip_that_points_to_it(mined):
    shares = _share_out(list(mined))
    assert set(shares) == {tip.slug for tip in TIPS}
    assert all(slug in puzzle["reasons"] for slug, share in shares.items() for puzzle in share)
    deals = [puzzle["deal"] for share in shares.values() for puzzle in share]
    assert len(deals) == len(set(deals)) > 0


def test_warm_ups_add_to_the_puzzles_that_readers_may_have_solved(mined):
    shares = _share_out(list(mined[:4]))
    more = _with_plainest(shares, mined)
    assert all(puzzle in more[slug] for slug, share in shares.items() for puzzle in share)
    assert sum(map(len, more.values())) > sum(map(len, shares.values()))
    for share in more.values():
        assert share == sorted(share, key=lambda puzzle: puzzle["clutter"])


@pytest.mark.parametrize(("deals", "count"), [(60, 6), (1_500, 38), (10_000, 45)])
def test_the_released_puzzles_stay_whatever_is_mined(mined, deals, count):
    earlier = published("classic", range(1, deals + 1))
    shares = with_published(_share_out(mined[1::2]), "classic", earlier)
    shown = [puzzle for share in shares.values() for puzzle in share]
    assert len(earlier) == count
    assert {position_of(each._asdict()) for each in earlier} <= set(map(position_of, shown))
    assert len({puzzle["deal"] for puzzle in shown}) == len(shown)
    for slug in shares.keys() & QUESTIONS.keys():
        for puzzle in (puzzle for puzzle in shares[slug] if puzzle["about"]):
            assert QUESTIONS[slug](position_of(puzzle), parse_line(puzzle["answer"])[-1:]), slug
    assert all(slug in puzzle["reasons"] for slug, share in shares.items() for puzzle in share)


def test_a_released_puzzle_that_poses_no_tips_question_stands_under_no_tip(tmp_path):
    with small_lab(tmp_path) as lab:
        found = puzzles(lab, "classic", 60)
    filed = [(slug, puzzle) for slug, group in found.after_warm_up.items() for puzzle in group]
    assert len(filed) + len(found.warm_up) == found.count > len(filed) > 0
    for slug, puzzle in filed:
        position = position_of({"deal": int(puzzle.deal), "line": puzzle.line})
        assert slug not in QUESTIONS or QUESTIONS[slug](position, parse_line(puzzle.answer)[-1:])


def test_a_puzzles_line_has_shown_the_whole_stock(mined):
    for puzzle in mined:
        game = Game(PRESETS["classic"], numbered_deal(puzzle["deal"]), parse_line(puzzle["line"]))
        assert None not in [place.card for place in places(game.positions)]


def test_the_page_has_a_diagram_and_an_answer_for_each_and_no_live_board(site):
    page = (site / "puzzles" / "index.html").read_text()
    count = int(re.search(r"these (\d+) positions", page)[1])
    assert count > 0
    for part in ("data-puzzle=", 'class="canfield-diagram"', "<summary>The answer"):
        assert page.count(part) == count
    assert "<canfield-game" not in page
