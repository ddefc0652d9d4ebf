"""The first and last steps of the ladder keep to what a person can do, and say true things."""

from itertools import accumulate
from statistics import mean

import pytest

from canfield import DRAW, HOME, PRESETS, card_label, numbered_deal, opening, replay, view_of
from canfield.model.cards import DECK, is_red
from canfield.model.position import after, legal_moves
from canfield.model.talon import drawn_for, rotation
from canfield.players import PLAYERS, TIPS, Memory, lookahead, play_out, starter, two_lines
from canfield.players.lookahead import lines
from canfield.players.memory import UNSEEN
from canfield.playing.strip import places
from canfield.words import Message

CARDS = {card_label(card): card for card in DECK}


def game(player, number, rules="classic", moves=2_000):
    """Each position of the player's game, and its line."""
    start = opening(PRESETS[rules], numbered_deal(number))
    line = play_out(PLAYERS[player](), start, moves).line
    return list(accumulate(line, after, initial=start)), line


@pytest.mark.parametrize("rules", PRESETS)
def test_both_finish_a_game_without_going_in_circles(rules):
    for player, deals in ("starter", 10), ("two-lines", 4), ("lookahead", 1):
        for number in range(1, deals + 1):
            start = opening(PRESETS[rules], numbered_deal(number))
            assert play_out(PLAYERS[player](), start).ending in ("won", "stuck", "declined")


def test_the_starter_moves_by_four_rules_the_view_and_whether_a_pass_was_blank():
    assert len(starter.RULES) <= 4
    used = set()
    for number in range(1, 21):
        positions, line = game("starter", number)
        turned_over, is_from_the_start = 0, True
        for position, move in zip(positions, line, strict=False):
            view = view_of(position)
            idle = turned_over + is_from_the_start > 1 or DRAW not in view.moves
            rule, moves = starter.allowed(view, idle)
            assert move in moves or (move == DRAW and not moves)
            used.add(rule)
            if move == DRAW:
                turned_over += not position.stock
            else:
                turned_over, is_from_the_start = 0, not after(position, move).waste
    assert used == {None, *starter.RULES}


def test_the_starter_keeps_nothing_but_a_count_of_passes():
    player = starter.Starter()
    play_out(player, opening(PRESETS["classic"], numbered_deal(1)), 40)
    assert list(vars(player).values()) in ([0], [1], [2])


def test_the_starter_waits_long_enough_to_take_the_stocks_last_card():
    for number in range(1, 41):
        start = opening(PRESETS["classic"], numbered_deal(number))
        end = play_out(starter.Starter(), start).position
        views = map(view_of, rotation(end))
        assert not any(starter.allowed(view, idle=True)[1] for view in views), number


def test_a_hint_can_ask_the_starter_in_mid_game():
    positions, line = game("starter", 3)
    views = list(map(view_of, positions))
    assert [starter.choose(views[: at + 1]) for at in range(len(line))] == [(m,) for m in line]


@pytest.mark.parametrize("rules", PRESETS)
def test_the_starters_reasons_are_true(rules):
    for number in range(1, 9):
        positions, line = game("starter", number, rules)
        for position, move in zip(positions, line, strict=False):
            if move != DRAW:
                view = view_of(position)
                said = starter.reason(view, move, starter.allowed(view, idle=True)[0])
                assert is_true(said, position, move), (number, said)


def is_true(said, position, move):
    then, named = after(position, move), {k: CARDS.get(v) for k, v in said.arguments.items()}
    moves, suit = legal_moves(then), move.card // 13
    others = [then.foundations[n] for n in range(4) if is_red(13 * n) != is_red(move.card)]
    match said.id.split(".")[1:]:
        case "home-but-level", "base":
            return then.foundations[suit] == 1
        case "home-but-level", "why":
            return move.to == HOME and then.foundations[suit] - min(others) <= 2
        case _, "reserve":
            return position.reserve == (*then.reserve, move.card)
        case _, "refill":
            return (named["filler"],) in then.columns and named["filler"] == position.reserve[-1]
        case _, "space":
            return then.columns.count(()) > position.columns.count(())
        case _, "home":
            return (named["freed"], HOME) in moves and named["freed"] != move.card
        case _, "move":
            return any(move.card != other.card == named["freed"] for other in moves)
        case _, "towards":
            cards = {move.card}
            for _ in range(said.arguments["count"] + 1):
                cards = {guest for card in cards for guest in then.rules.guests(card, then.base)}
            return said.arguments["count"] > 0 and named["goal"] in cards
        case _, "shift":
            return any(column[-1:] == (named["freed"],) for column in then.columns)
    return said.id.startswith("starter.break-the-deadlock.") and named["card"] == move.card


def test_the_lookahead_counts_five_things_with_small_whole_weights():
    assert len(lookahead.POINTS) <= 5
    assert all(type(points) is int and 0 < abs(points) <= 5 for points in lookahead.POINTS.values())
    table = game("lookahead", 1, moves=60)[0][-1]
    counts = lookahead.counts(table)
    assert lookahead.score(table) == sum(n * counts[thing] for thing, n in lookahead.POINTS.items())


def test_the_lookahead_scores_few_tables_and_looks_four_plays_ahead(monkeypatch):
    scored, searches = [], []

    def search(*arguments):
        searches.append(found := lookahead.search(*arguments))
        return found

    monkeypatch.setattr(lines, "score", lambda table: scored.append(1) or lookahead.score(table))
    monkeypatch.setattr(lines, "search", search)
    for number in range(1, 9):
        game("lookahead", number)
    assert len(scored) == sum(found.positions for found in searches)
    assert 20 < mean(found.positions for found in searches) <= 100
    plays = [line.plays for found in searches for line in found.lines]
    assert max(map(len, plays)) == 4
    assert all(len(play) == 1 or play[1].to == HOME for line in plays for play in line)


@pytest.mark.parametrize("rules", PRESETS)
def test_the_lookaheads_lines_and_counts_agree_with_the_engine(rules):
    positions, _ = game("starter", 2, rules, 120)
    memory = Memory()
    for at, position in enumerate(positions):
        memory.see(view_of(position))
        if at % 15:
            continue
        table = memory.position()
        assert set(table.reserve) - {UNSEEN} == set(memory.view.reserve)
        assert lookahead.playable(position) == could_be_played(position)
        for line in lookahead.search(table).lines[:3]:
            real, imagined = position, table
            for play in line.plays:
                real = replay(real, (*drawn_for(imagined, play[0]), *play[1:]))
                imagined = lookahead.played(imagined, play)
            assert (real.foundations, len(real.reserve)) == (
                line.end.foundations,
                len(line.end.reserve),
            )


def could_be_played(position):
    turns = rotation(position) if position.redeals_left is None else [position]
    bottoms = {column[0] for column in position.columns if column}
    return {
        move.card
        for turned in turns
        for move in legal_moves(turned)
        if move != DRAW
        and (
            move.to == HOME
            or move.card in (*turned.waste, *turned.reserve)
            or (move.card in bottoms and turned.columns[move.to])
        )
    }


def test_the_first_two_steps_put_their_shared_ideas_in_one_order_under_one_name():
    first = [Message(f"starter.{rule.slug}.name") for rule in starter.RULES[:3]]
    second = [Message(f"tip.{tip.slug}.name") for tip in TIPS]
    assert [name for name in second if name in first] == first


def test_two_lines_follows_two_lines_and_imagines_few_positions(monkeypatch):
    imagined, decide, sizes = set(), two_lines.decide, []

    def played(position, play):
        imagined.add(end := lookahead.played(position, play))
        return end

    def counted(position):
        imagined.clear()
        found = decide(position)
        sizes.append((len(found.lines), len(imagined)))
        return found

    monkeypatch.setattr(two_lines, "played", played)
    monkeypatch.setattr(two_lines, "decide", counted)
    for number in range(1, 9):
        game("two-lines", number)
    assert max(sizes) == (2, 11) and max(count for _, count in sizes) == 11


def test_counting_the_ringed_cards_that_fit_gives_the_score():
    checked = 0
    for number in range(1, 9):
        positions, line = game("two-lines", number)
        for at, (position, move) in enumerate(zip(positions, line, strict=False)):
            if move.card not in position.waste:
                continue
            talon, then = position.waste + position.stock, positions[at + 1]
            known = then._replace(reserve=position.reserve[-1:][: len(then.reserve)])
            rings = places(positions[: at + 1])[talon.index(move.card)].then
            unringed = set(talon) - {move.card, *(talon[place] for place in rings)}
            by_hand = could_be_played(known) - unringed
            assert two_lines.tried(position, (move,), 1).parts["playable"] == len(by_hand)
            checked += 1
    assert checked > 100
