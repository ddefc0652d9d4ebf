"""Mistakes are judged on the cards seen, and each reason is true of its mistake alone."""

from functools import cache
from random import Random

import pytest

from canfield import DRAW, HOME, Deal, Game, legal_moves, opening, play, replay, view_of
from canfield.coach import Evaluator, finish, review
from canfield.coach.reviewing.blame import is_about_as_good
from canfield.coach.reviewing.mistakes import find_mistakes
from canfield.model.cards import suit_of
from canfield.players import Memory, play_out
from canfield.words.language import english
from support.claims import CARDS, DEALS, Case, drawing, height, is_home, talon, turns_of

GAMES = [
    *(("classic", deal) for deal in (*range(1, DEALS), 26, 31, 36, 41)),
    *((rules, deal) for rules in ("pysol", "storehouse", "rainfall") for deal in (2, 5)),
]


def mistakes_of(game, **options):
    views = list(map(view_of, game.positions))
    return finish(find_mistakes(views, game.line, Evaluator(0.2), **options))


@cache
def played(rules, deal):
    player = ("baseline", "starter", "tips")[deal % 3]
    game = Game(rules, deal, play_out(player, opening(rules, deal)).line)
    return game, mistakes_of(game)


def on_top_of(position, card):
    return [c[c.index(card) + 1] for c in position.columns if card in c[:-1]]


def out_of_reach(case, needed, **_):
    return needed in talon(case.then) and not turns_of(case.then, needed)


def covered(case, needed, host, **_):
    return on_top_of(case.then, host) not in ([], [needed]) and not on_top_of(case.before, host)


def gone_home(case, needed, host, **_):
    fits = needed in case.then.rules.guests(host, case.then.base)
    return fits and is_home(case.then, host) and not is_home(case.before, host)


def stranded(is_denied):
    def holds(case, needed, **cards):
        can_move = any(move.card == needed for move in legal_moves(case.then))
        return is_denied(case, needed, **cards) and case.then.reserve[-1] == needed and not can_move

    return holds


def buried(case, needed, **_):
    wait = height(case.now, needed) - case.now.foundations[suit_of(needed)]
    return wait < 2 and on_top_of(case.then, needed) and not on_top_of(case.before, needed)


TRUTHS = {
    "look": lambda case, **_: (
        case.move != DRAW
        and case.unseen & {*case.now.stock}
        and case.now in drawing(play(case.now, DRAW))
    ),
    "passed": lambda case, needed: case.now.waste[-1] == needed and out_of_reach(case, needed),
    "stock": out_of_reach,
    "covered": covered,
    "covered.reserve": stranded(covered),
    "home": gone_home,
    "home.reserve": stranded(gone_home),
    "buried": buried,
    "space": lambda case, needed, **_: () not in case.then.columns and case.move.card != needed,
    "misplaced": lambda case, card: case.move.card == card and case.move.to != HOME,
    "misplaced.home": lambda case, card: case.move == (card, HOME),
}


def test_each_reason_is_true_of_the_mistake_and_false_of_the_better_move():
    kinds = []
    for game, mistakes in (played(*each) for each in GAMES):
        for found in mistakes:
            kinds.append(found.kind)
            seen, where = game.positions[: found.move], (game.deal.number, found)
            case = Case(seen, (game.line[found.move - 1],))
            assert found.after < found.before and replay(case.now, found.plan), where
            if found.kind != "deep":
                cards = {name: CARDS[label] for name, label in found.text.arguments.items()}
                truth = TRUTHS[found.text.id.removeprefix("mistake.")]
                assert truth(case, **cards) and not truth(Case(seen, found.better), **cards), where
                assert case.unseen.isdisjoint(cards.values()) or len(case.unseen) == 1, where
    assert len(set(kinds)) > 5 and kinds.count("deep") < len(kinds) / 3


def test_each_reason_in_the_catalogue_has_a_predicate():
    ids = {key.removeprefix("mistake.") for key in english().texts if key.startswith("mistake.")}
    assert ids - {"deep", "gave_up"} == set(TRUTHS)


@pytest.mark.parametrize("deal", [1, 3, 6])
def test_the_unseen_cards_do_not_change_whether_a_move_is_listed(deal):
    game, (first, *_) = played("classic", deal)
    unseen = list(Memory(map(view_of, game.positions[: first.move])).unseen)
    others = dict(zip(unseen, Random(deal).sample(unseen, len(unseen)), strict=True))
    cards = Deal(tuple(others.get(card, card) for card in game.deal.cards))
    assert cards.cards != game.deal.cards
    assert mistakes_of(Game("classic", cards, game.line[: first.move])) == [first]


def test_the_better_move_is_accepted_and_the_mistake_is_not():
    game, (first, *_) = played("classic", 6)
    memory = Memory(map(view_of, game.positions[: first.move]))
    moves = (first.better[0], game.line[first.move - 1])
    assert [finish(is_about_as_good(memory, m, Evaluator(0.2))) for m in moves] == [True, False]


def test_giving_up_is_a_mistake_only_while_the_chance_is_good():
    lost, (first, *_) = played("classic", 1)
    hopeful = Game("classic", 1, lost.line[: first.move - 1])
    (found,) = finish(review(hopeful, evaluator=Evaluator(0.2), gave_up=True)).mistakes
    assert (found.move, found.kind, found.after) == (first.move, "gave_up", 0)
    assert mistakes_of(hopeful) == []
    assert "gave_up" not in [each.kind for each in mistakes_of(lost, gave_up=True)]
