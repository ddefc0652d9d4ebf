"""A remark agrees with its step's player, and is true of the move that it is about."""

from collections import Counter
from itertools import accumulate

import pytest

from canfield import DRAW, PRESETS, card_label, numbered_deal, opening, play, view_of
from canfield.model.talon import rotation
from canfield.players import PLAYERS, Memory, play_out
from canfield.players.remarks import against_the_win, first_plays, remarks
from canfield.playing.ideas import lasts
from canfield.solver import solve
from support.remarks import REMARKS, is_true_of_the_win


def decisions(step, deals):
    """After each lasting play, once the stock is known: the game, and the next move."""
    for number in deals:
        start = opening(PRESETS["classic"], numbered_deal(number))
        line = play_out(PLAYERS[step](), start).line
        positions = list(accumulate(line, play, initial=start))
        for made, move in enumerate(line, 1):
            so_far = positions[: made + 1]
            following = next((move for move in line[made:] if move != DRAW), None)
            is_choice = following and move != DRAW and lasts(so_far[-2], move)
            if is_choice and (step == "starter" or None not in Memory(map(view_of, so_far)).talon):
                yield so_far, following


@pytest.mark.parametrize("step", ["starter", "tips", "two-lines"])
def test_every_play_gets_a_remark_and_the_players_own_is_right(step):
    agreed = 0
    for positions, following in decisions(step, range(1, 9)):
        said = remarks(step, positions)
        assert set(first_plays(positions[-1])) <= said.keys()
        # The starter may wait a whole pass, and a remark looks no further than one.
        if step != "starter" or any(each.is_right for each in said.values()):
            assert said[following].is_right
            agreed += 1
    assert agreed > 50


def test_what_is_said_of_a_wrong_move_is_about_its_card_and_true():
    met = Counter()
    deals = range(1, 21)
    starts = [opening(PRESETS["classic"], numbered_deal(number)) for number in range(1, 61)]
    for step in "starter", "tips":
        games = [positions for positions, _ in decisions(step, deals)]
        for positions in games + [[*rotation(start), start] for start in starts]:
            for move, (is_right, text, _) in remarks(step, positions).items():
                if not is_right and move != DRAW:
                    kind = text.id.removeprefix("remark.")
                    met[kind] += 1
                    assert text.arguments["card"] == card_label(move.card)
                    holds = REMARKS.get(kind)
                    assert not holds or holds(positions[-1], move, text.arguments), (
                        text,
                        positions[-1],
                    )
    assert met.keys() == {*REMARKS, "waits", "passed"}


def test_a_line_is_answered_with_its_score_part_by_part_beside_the_best():
    met = Counter()
    for positions, _ in decisions("two-lines", range(1, 6)):
        for remark in remarks("two-lines", positions).values():
            said, *tie = remark.text.arguments.get("parts", [remark.text])
            met[said.id] += 1
            if "score" in said.arguments:
                ours, theirs = (dict(said.arguments[n].arguments) for n in ("score", "other"))
                lead = ours["points"] - theirs["points"]
                assert ours.pop("points") == sum(ours.values())
                assert bool(tie) == (lead == 0) and (lead >= 0 if remark.is_right else lead <= 0)
    assert all(met[f"remark.{kind}"] for kind in ("best", "worse", "dropped", "unlisted"))


def test_what_a_move_is_said_to_cost_the_win_is_in_the_win():
    met = set()
    for number in range(1, 5):
        start = opening(PRESETS["classic"], numbered_deal(number))
        line = solve(start, nodes=30_000).line
        for made, position in enumerate(accumulate(line[:-1], play, initial=start)):
            for move in first_plays(position):
                if said := against_the_win(position, move, line[made:]):
                    met.add(said.id)
                    assert is_true_of_the_win(said, position, move, line[made:])
    assert met == {"remark.win.host", "remark.win.covers", "remark.win.space"}
