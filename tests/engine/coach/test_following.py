"""Hints make sense in a row, through whole games. `TEST_DEALS=200` follows ten of each preset."""

from functools import cache

import pytest

from canfield import DRAW, HOME, PRESETS, Game, legal_moves, replay
from canfield.coach import Adviser, Evaluator, finish
from canfield.players import Memory
from support.claims import CARDS, DEALS, Case, holds, needs_the_move, step_in, turns_of

every_preset = pytest.mark.parametrize("preset", PRESETS)


@cache
def followed(preset):
    """Each hint of games that follow them, with its case."""
    found = []
    for deal in range(12, 12 + DEALS // 20):
        game, adviser, hints = Game(preset, deal), Adviser(Evaluator(effort=0.01)), []
        memory = Memory([game.view])
        while game.status == "playing" and (hint := finish(adviser.hint_from(memory))):
            hints.append((hint, game.positions))
            for move in hint.line:
                game.play(move)
                memory.see(game.view)
        steps = tuple(hint.line for hint, _ in hints)
        found += [(h, Case(at, h.line, steps[n:])) for n, (h, at) in enumerate(hints, 1)]
    assert found
    return found


def faults(preset, is_right):
    return [
        (len(case.positions) - 1, hint.text, hint.reason)
        for hint, case in followed(preset)
        if not is_right(hint, case)
    ]


@every_preset
def test_each_reason_is_true(preset):
    assert faults(preset, lambda hint, case: holds(hint.reason, case)) == []


@every_preset
def test_a_card_that_a_reason_names_is_played_next_and_thanks_to_its_move(preset):
    def is_kept(hint, case):
        values = hint.reason.arguments
        named = [CARDS[values[name]] for name in ("under", "coming", "freed") if name in values]
        if [step[-1].card for step in case.following[: len(named)]] != named:
            return False
        is_new = "coming" not in values or not turns_of(case.before, named[0])
        return not named or (is_new and needs_the_move(case, 1))

    assert faults(preset, is_kept) == []


@every_preset
def test_no_card_stops_on_its_way_to_where_it_could_have_gone(preset):
    def is_direct(_, case):
        again = case.following[0] if case.following else (DRAW,)
        if DRAW in (case.move, again[-1]) or again[-1].card != case.move.card:
            return True
        if again[-1] not in legal_moves(case.before) or case.move.to == HOME:
            return True
        return replay(case.before, (again[-1], *again[:-1])) != replay(case.then, again)

    assert faults(preset, is_direct) == []


@every_preset
def test_directions_count_as_a_player_with_real_cards_does(preset):
    def is_said(hint, case):
        position = case.now
        for part in hint.text.arguments.get("parts", [hint.text]):
            turns = part.id.split(".")[1] in ("turn", "redeal")
            goes_by = part.id.startswith("directions.pass") and case.move.card in position.stock
            if part.id.endswith("pass_by") != goes_by:
                return False
            for at, move in enumerate(step_in(part)):
                if (move == DRAW and not position.stock) != (turns and not at):
                    return False
                position = replay(position, (move,))
        return step_in(hint.text) == hint.line

    assert faults(preset, is_said) == []
