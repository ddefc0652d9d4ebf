"""Every reason that the coach gives is true of its position. `TEST_DEALS=200` looks further."""

from functools import cache
from random import Random

import pytest

from canfield import DRAW, PRESETS, Game, card_label, numbered_deal, parse_line, parse_move, view_of
from canfield.coach.hints import explained
from canfield.model.talon import drawn_for
from canfield.players import TIPS, Memory, TipsPlayer, starter
from canfield.players.tips import kept_by, look_from, reason_for
from canfield.words import Message
from canfield.words.language import english
from support.claims import CLAIMS, DEALS, Case, holds, step_in
from support.positions import laid_out

MOVES = 160


def careless(random):
    """Plays at random, and so reaches tables that good play never leaves."""
    return lambda view: (
        DRAW if DRAW in view.moves and random.random() < 0.6 else random.choice(view.moves)
    )


def moments(rules, number):
    """Some positions of a game, by the tips player or a careless one, with what has been seen."""
    random, game = Random(number), Game(rules, numbered_deal(number))
    player, memory = TipsPlayer() if number % 2 else careless(random), Memory([game.view])
    while len(game.line) < MOVES and game.view.moves and (move := player(game.view)):
        if random.random() < (0.01 if move == DRAW else 0.08):
            yield game, memory
        game.play(move)
        memory.see(game.view)


def reasons_at(game, memory):
    """What each tip says of each move that it keeps, and what a hint would say of each move."""
    look = look_from(memory)
    steps = {
        move: (DRAW,) if move == DRAW else drawn_for(game.position, move) for move in look.moves
    }
    for tip in TIPS:
        for move in kept_by(tip, look):
            if (reason := reason_for(tip, look, move)) != tip.rule:
                yield reason, steps[move]
    # A plan never draws past a card that has not been seen.
    plans = [step for step in steps.values() if len(step) == 1 or None not in memory.talon]
    for step in plans[-3:]:
        hint = explained(memory, step)
        assert step_in(hint.text) == step
        yield hint.reason, step
    is_idle = starter.is_idle(game.view, starter.passes_begun([*map(view_of, game.positions)]))
    rule, moves = starter.allowed(game.view, is_idle)
    if rule and game.rules.alternates and game.rules.has_waste:
        yield starter.reason(game.view, moves[0], rule), (moves[0],)


@cache
def verdicts(preset):
    """Each reason given in the preset's games: its id, whether it held, and where it was given."""
    rules, found = PRESETS[preset], []

    def judge(reason, game, step):
        is_true = holds(reason, Case(game.positions, step))
        found.append((reason.id, is_true, (game.deal.number, len(game.line), step, str(reason))))

    for number in range(1, DEALS + 1):
        for game, memory in moments(rules, number):
            for reason, step in reasons_at(game, memory):
                judge(reason, game, step)
    return found


@pytest.mark.parametrize("preset", PRESETS)
def test_every_reason_is_true(preset):
    assert len(verdicts(preset)) > 50
    assert [where for _, is_true, where in verdicts(preset) if not is_true] == []


def test_every_reason_in_the_catalogue_has_a_predicate():
    ids = [id for id in english().texts if id.startswith(("tip.", "hint.", "starter."))]
    assert {id for id in ids if not id.endswith((".name", ".rule"))} == set(CLAIMS)


@pytest.mark.parametrize(
    ("layout", "move", "reason", "cards"),
    [
        ({"columns": ["AS", "5D"]}, "AS-F", "keep-base-cards-clear.why", {"covered": "A♠"}),
        ({"columns": ["9S"], "reserve": "8H"}, "8H-1", "reserve-first.next", {}),
        ({"columns": ["9S", "8H"], "reserve": "2C"}, "8H-1", "reserve-first.space", {}),
        (
            {"columns": ["9S", "8D", "KS", "KC"], "waste": "8H", "reserve": "7C"},
            "8H-1",
            "play-with-a-purpose.reserve",
            {"freed": "7♣"},
        ),
    ],
)
def test_the_predicates_catch_false_sentences(layout, move, reason, cards):
    step = (parse_move(move),)
    message = Message(f"tip.{reason}", card=card_label(step[0].card), **cards)
    assert not holds(message, Case([laid_out(**layout)], step))


def test_a_base_card_that_goes_home_is_not_said_to_stay_uncovered():
    game = Game(PRESETS["classic"], numbered_deal(18), parse_line("D " * 12))
    memory, move = Memory(map(view_of, game.positions)), parse_move("8S-F")
    said = "The 8♠ starts its foundation, and its whole suit was waiting for it."
    assert reason_for(TIPS[0], look_from(memory), move) == said
    assert "uncovered" not in explained(memory, (move,)).reason
