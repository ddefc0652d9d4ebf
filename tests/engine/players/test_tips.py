"""Each tip does what its rule says, and tips compose."""

import pickle
import re
from collections import Counter

import pytest

from canfield import (
    DRAW,
    HOME,
    PRESETS,
    CanfieldError,
    Game,
    numbered_deal,
    opening,
    parse_move,
    view_of,
)
from canfield.model.position import after
from canfield.players import (
    PLAYERS,
    TIPS,
    Tip,
    TipsPlayer,
    advise,
    baseline,
    explain,
    play_out,
    without,
)
from support.positions import cards, every_rule_set, laid_out, random_game

CLASSIC = PRESETS["classic"]


def deals(count, rules=CLASSIC):
    return [opening(rules, numbered_deal(number)) for number in range(1, count + 1)]


def once_through(position):
    """The views of a pass through the stock, ending where it began."""
    views = [view_of(position)]
    while position.stock:
        views.append(view_of(position := after(position, DRAW)))
    return [*views, views[0]] if position.waste else views


# Aces are the base rank. In a stock, every third card comes up.
CASES = {
    "keep-base-cards-clear": (
        {"reserve": "KH", "columns": ["2D AS", "8H", "9C", "JS"]},
        "AS-F",
        "A♠",
    ),
    "reserve-first": (
        {"reserve": "8H", "columns": ["3D 2C", "9C", "JS", "JC"], "home": (1, 1, 1, 1)},
        "8H-2",
        "8♥",
    ),
    "keep-foundations-level": (
        {"columns": ["6D 5C", "3S 2H", "JS", "JC"], "home": (4, 1, 1, 1)},
        "2H-F",
        "2♥",
    ),
    "keep-the-stock-alive": (
        {"columns": ["9C", "9D", "5S", "5D"], "stock": "KC KS 8H QC 7S 8D", "reserve": "JH"},
        "8D-1",
        "7♠",
    ),
    "play-with-a-purpose": (
        {"columns": ["9C", "9D", "5S", "5D"], "stock": "KC KS 8H QC QS 8S 4H", "reserve": "7D"},
        "8S-2",
        "7♦",
    ),
    "count-to-your-card": (
        {
            "columns": ["9C", "9D", "5S", "5D"],
            "stock": "8H KS 4H QC QS 4S AC KC KD KH",
            "reserve": "JH",
            "home": (0, 1, 1, 1),
        },
        "4H-3",
        "A♣",
    ),
    "build-a-bridge": (
        {"columns": ["QC", "QD", "5S", "5D"], "stock": "KC KS JH 3C 9S 4H JS", "reserve": "2D"},
        "4H-3",
        "2♦",
    ),
    "home-from-the-back": (
        {"columns": ["QC", "QD", "QS", "QH"], "stock": "KC KS 6C 9C 9S 6S", "home": (5, 1, 1, 5)},
        "6S-F",
        "6♠",
    ),
    "build-from-the-front": (
        {"columns": ["QC", "QD", "QS", "QH"], "stock": "2C 2S JH 3C 3S JS JD", "reserve": "5D"},
        "JH-1",
        "J♥",
    ),
}


@pytest.mark.parametrize("slug", CASES)
def test_a_tip_chooses_as_its_rule_says_and_names_the_card(slug):
    layout, aim, named = CASES[slug]
    advice = advise(once_through(laid_out(**layout)), [tip for tip in TIPS if tip.slug == slug])
    assert (advice.aim, advice.tip.slug) == (parse_move(aim), slug)
    assert named in advice.reason


def test_the_stock_is_seen_before_a_card_is_played_from_it():
    position = after(laid_out(columns=["9C", "9D", "5S", "5D"], stock="KC KS 8H QC QS 8S"), DRAW)
    advice = advise([view_of(position)])
    assert (advice.move, advice.tip.slug) == (DRAW, "look-before-you-play")
    assert advise([view_of(position)], without(advice.tip.slug)).move == parse_move("8H-1")


def test_there_are_at_most_ten_tips_and_every_one_decides_moves_with_a_reason():
    assert len({tip.slug for tip in TIPS}) == len(TIPS) <= 10
    decided = Counter()
    for number in range(1, 41):
        game = Game(CLASSIC, numbered_deal(number))
        views = [game.view]
        for move in play_out(TipsPlayer(), game.position).line:
            if move != DRAW or game.line[-1:] != (DRAW,):
                advice = advise(views)
                assert advice.move == move
                assert re.fullmatch(r"[A-Z][^.]+\.", advice.reason)
                decided[advice.tip] += 1
            game.play(move)
            views.append(game.view)
    assert [tip.slug for tip in TIPS if not decided[tip]] == []


def test_the_tips_win_far_more_than_the_baseline_on_the_same_deals():
    wins = {
        name: sum(play_out(PLAYERS[name](), deal).ending == "won" for deal in deals(200))
        for name in ("baseline", "tips")
    }
    assert wins["tips"] > 2.5 * wins["baseline"] > 0


@pytest.mark.parametrize("rules", PRESETS)
def test_with_no_tips_it_plays_as_the_baseline(rules):
    for deal in deals(15, PRESETS[rules]):
        ours, theirs = play_out(TipsPlayer(()), deal), play_out(baseline, deal)
        assert ours.ending == theirs.ending
        assert ours.line == theirs.line[: len(ours.line)]
        assert set(theirs.line[len(ours.line) :]) <= {DRAW}


def test_it_never_goes_in_circles_under_any_rules():
    for number, rules in enumerate(every_rule_set(), 1):
        ending = play_out(TipsPlayer(), opening(rules, numbered_deal(number))).ending
        assert ending in ("won", "stuck", "declined"), (rules, number)


def test_it_moves_a_run_to_dig_out_a_card_rather_than_give_up():
    position = laid_out(columns=["9S 8H 7C 6D", "8D", "KS", "KC"], home=(0, 0, 7, 0))
    assert advise([view_of(position)]).move == parse_move("7C-2")
    advice = advise(once_through(position._replace(stock=cards("3C 3S 4C"))))
    assert advice.move == parse_move("7C-2") and "8♥" in advice.reason


def test_it_stops_at_a_dead_stock():
    views = once_through(laid_out(columns=["9C", "9D", "5S", "5D"], stock="8H KS KC"))
    assert advise(views).move is None


def test_a_plain_function_is_a_tip_and_outranks_those_after_it():
    def never_from_the_reserve(view):
        """Leave the reserve alone."""
        return [move for move in view.moves if move.card != view.reserve_top]

    views = [view_of(laid_out(**CASES["reserve-first"][0]))]
    advice = advise(views, (never_from_the_reserve, *TIPS))
    assert advice.move == parse_move("2C-F")
    assert (advice.tip.slug, advice.reason) == (
        "never-from-the-reserve",
        "Leave the reserve alone.",
    )
    assert advise(views, (*TIPS, never_from_the_reserve)).move == parse_move("8H-2")


def test_a_tip_may_choose_a_card_that_has_to_be_drawn_for():
    views = once_through(laid_out(**CASES["home-from-the-back"][0]))
    advice = advise(views, [lambda view: next(move for move in view.moves if move.to == HOME)])
    assert (advice.move, advice.aim) == (DRAW, parse_move("6C-F"))


def test_explain_speaks_only_for_a_move_that_a_tip_keeps():
    views = [view_of(laid_out(**CASES["keep-foundations-level"][0]))]
    assert explain(views, parse_move("2H-F")).tip.slug == "keep-foundations-level"
    assert explain(views, parse_move("5C-F")) is None


@pytest.mark.parametrize("answer", [True, 7, "7H-2", [(3, 1)]])
def test_a_tip_that_returns_no_moves_is_named(answer):
    views = [view_of(laid_out(**CASES["reserve-first"][0]))]
    with pytest.raises(CanfieldError, match="the tip odd must return moves"):
        advise(views, [Tip("odd", "", lambda _: answer)])


def test_other_mistakes_are_named():
    with pytest.raises(CanfieldError, match=r"'luck' is not a tip: use .*reserve-first"):
        without("luck")
    with pytest.raises(CanfieldError, match="give a function"):
        TipsPlayer(["reserve-first"])
    with pytest.raises(CanfieldError, match="at least one view"):
        advise([])


def test_players_and_tips_can_be_sent_to_another_process():
    assert pickle.loads(pickle.dumps((dict(PLAYERS), TIPS))) == (PLAYERS, TIPS)


def test_any_position_gets_legal_advice_and_whole_reasons():
    for number, rules in enumerate(every_rule_set()[::7], 1):
        views = []
        for position, move in random_game(rules, number, 40):
            views.append(view_of(position))
            advice, explained = advise(views), explain(views, move)
            assert advice.move is None or advice.move in views[-1].moves
            assert not explained or "the card " not in explained.reason
