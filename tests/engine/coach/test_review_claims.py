"""Every sentence of a review is true of its game, by the solver and the referee."""

import pytest

from canfield import DRAW, PRESETS, Game, numbered_deal, opening, replay
from canfield.coach import Evaluator, finish, winnable_deal
from canfield.coach.reviewing.timeline import chances_through
from canfield.players import baseline, play_out
from canfield.solver import Verdict, most_home, solve
from canfield.text.directions import move_label
from support.claims import DEALS, Case, step_in
from support.coach import loss_of

NODES = 20_000


def is_not(verdict, position):
    """A search of our own may run out where the review's did not, but may never contradict it."""
    return solve(position, nodes=5 * NODES).verdict is not verdict


def check(sentence, game, found):
    positions, values, kind = (
        game.positions,
        sentence.arguments,
        sentence.id.removeprefix("review."),
    )
    if kind == "sentences":
        for part in values["parts"]:
            check(part, game, found)
    elif kind.startswith("losing."):
        before, then = positions[found.losing_move - 1 : found.losing_move + 1]
        move = game.line[found.losing_move - 1]
        assert is_not(Verdict.UNWINNABLE, before) and is_not(Verdict.WINNABLE, then)
        by_stock = "turn" if not before.stock else "draw" if before.rules.draw else "deal"
        assert kind == f"losing.{by_stock if move == DRAW else 'move'}"
        assert values.get("label", move_label(before, move)) == move_label(before, move)
    elif kind in ("to_win", "to_keep_the_win"):
        assert step_in(values["directions"]) == found.better
        assert is_not(Verdict.UNWINNABLE, replay(positions[found.last_winnable], found.better))
    elif kind == "why.all_seen":
        assert len(Case(positions[: found.losing_move], ()).unseen) < 2
    elif kind.startswith("why."):
        assert len(Case(positions[: found.losing_move], ()).unseen) >= 2
        assert values.get("best", 0) != values.get("played", 1)
    elif kind == "text.undecided":
        assert found.losing_move is None and "undecided" in map(
            found.verdict_at, range(len(positions))
        )
    elif kind.startswith("most_home"):
        best, home = most_home(positions[0], shorten=False).home, game.position.home
        assert values == ({"count": best, "home": home} if home < best else {})
    elif kind == "text.won":
        assert game.position.won
    else:
        made, verdict = {
            "text.never_winnable": (0, Verdict.WINNABLE),
            "text.winnable": (-1, Verdict.UNWINNABLE),
            "winnable_at_start": (0, Verdict.UNWINNABLE),
            "winnable_after": (values.get("move"), Verdict.UNWINNABLE),
            "lost_by": (values.get("move"), Verdict.WINNABLE),
        }[kind]
        assert is_not(verdict, positions[made])


@pytest.mark.parametrize("preset", PRESETS)
def test_every_sentence_of_a_review_is_true(preset):
    rules = PRESETS[preset]
    for number in range(1, 1 + DEALS // 10):
        # With one pass through the stock, hardly any numbered deal has a move that loses it.
        is_made = rules.redeals == 0 and number % 2 == 0
        deal = finish(winnable_deal(rules, number)).deal if is_made else numbered_deal(number)
        game = Game(rules, deal, play_out(baseline, opening(rules, deal)).line)
        found = loss_of(game, nodes=NODES, evaluator=Evaluator(effort=0.01))
        check(found.text, game, found)


def test_a_winnable_position_is_never_given_no_chance():
    rules = PRESETS["hard"]
    deal, _, line = finish(winnable_deal(rules, 1))
    positions = Game(rules, deal, line[:12]).positions
    said = [each[1].words.id for each in chances_through(positions, Evaluator(0.05)) if each]
    assert said and "chance.none" not in said
