"""What holds in every game, under every combination of options."""

from hypothesis import given
from hypothesis import strategies as st

from canfield import DRAW, PRESETS, Game, Move, legal_moves, numbered_deal, parse_rules, rules_text
from canfield.model.cards import DECK
from canfield.model.deals import LAST_DEAL
from canfield.model.position import after, foundation_cards
from canfield.playing.referee import refusal
from canfield.playing.status import is_stuck
from canfield.text.rule_sets import rules_cells, rules_label, rules_sentences
from support.positions import every_rule_set, random_game

EVERY_MOVE = [DRAW, *(Move(card, to) for card in DECK for to in range(5))]
rule_sets = st.sampled_from(list(PRESETS.values())) | st.sampled_from(every_rule_set())
numbers = st.integers(1, LAST_DEAL)


def played(rules, number, length):
    return Game(
        rules, numbered_deal(number), [move for _, move in random_game(rules, number, length)]
    )


@given(rule_sets, numbers)
def test_there_are_always_52_cards(rules, number):
    for position, _ in random_game(rules, number, 200):
        homes = [foundation_cards(position, suit) for suit in range(4)]
        piles = [position.reserve, position.stock, position.waste, *position.columns, *homes]
        assert sorted(card for pile in piles for card in pile) == list(DECK)


@given(rule_sets, numbers)
def test_legal_moves_and_refusals_agree(rules, number):
    for position, _ in list(random_game(rules, number, 240))[::6]:
        allowed = [move for move in EVERY_MOVE if refusal(position, move) is None]
        assert sorted(allowed) == sorted(legal_moves(position))


@given(rule_sets, numbers)
def test_undo_and_redo_restore_exactly(rules, number):
    game = played(rules, number, 100)
    history = game.positions
    for position in reversed(history[:-1]):
        assert game.undo() and game.position == position
    assert not game.undo()
    for position in history[1:]:
        assert game.redo() and game.position == position
    assert not game.redo()


@given(rule_sets, numbers, st.integers(0, 60))
def test_a_save_round_trips(rules, number, undone):
    game = played(rules, number, 80)
    for _ in range(undone):
        game.undo()
    loaded = Game.load(game.save())
    assert (loaded.positions, loaded.deal, loaded.save()) == (
        game.positions,
        game.deal,
        game.save(),
    )


@given(rule_sets, numbers)
def test_stuck_means_that_drawing_for_ever_frees_no_card(rules, number):
    position = played(rules, number, 250).position
    turned, can_move = position, bool(position.stock) and not rules.draw
    for _ in range(80):
        moves = legal_moves(turned)
        can_move |= any(move != DRAW for move in moves)
        turned = after(turned, DRAW) if DRAW in moves else turned
    assert is_stuck(position) == (not can_move and not position.won)


def test_every_rule_set_has_its_own_text_and_wording():
    everything = every_rule_set()
    assert [parse_rules(rules_text(rules)) for rules in everything] == everything
    # Where only Kings fill a space, or there is no reserve, some options change nothing.
    distinct = [r for r in everything if r.reserve > 1 and (r.refill or r.empty_column != "king")]
    for wording in (rules_label, rules_sentences, rules_cells):
        assert len({str(wording(rules)) for rules in distinct}) == len(distinct)
