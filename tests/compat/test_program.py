"""A program written against the first release, which uses every public name in every form."""

import ast
import importlib
import json
import pickle
import re
from pathlib import Path

import pytest

from canfield import (
    DRAW,
    HOME,
    PRESETS,
    CanfieldError,
    Card,
    Deal,
    Game,
    IllegalMoveError,
    Move,
    NotationError,
    Position,
    Rules,
    RulesError,
    SaveError,
    Status,
    View,
    card_label,
    card_text,
    is_red,
    legal_moves,
    line_text,
    move_text,
    numbered_deal,
    opening,
    parse_card,
    parse_deal,
    parse_line,
    parse_move,
    parse_rules,
    play,
    rank_of,
    replay,
    rules_text,
    status_of,
    suit_of,
    view_of,
)
from canfield.coach import (
    GRADES,
    Adviser,
    Hint,
    Oracle,
    Outlook,
    Review,
    WinnableDeal,
    daily_deal,
    finish,
    review,
    winnable_deal,
)
from canfield.players import (
    ENDINGS,
    PLAYERS,
    TIPS,
    Advice,
    Look,
    Memory,
    Player,
    PlayerFactory,
    Playout,
    Tip,
    TipsPlayer,
    advise,
    baseline,
    explain,
    play_out,
    without,
)
from canfield.players.planner import Plan, Planner, chance_of, weigh
from canfield.players.planner import finish as finish_planning
from canfield.solver import (
    DEFAULT_MEMORY,
    DEFAULT_NODES,
    SLICE_NODES,
    Search,
    Solution,
    Verdict,
    estimate,
    most_home,
    solve,
)

RELEASED = json.loads((Path(__file__).parent / "released" / "engine.json").read_text())
CLASSIC, HARD = PRESETS["classic"], PRESETS["hard"]
LOSING_LINE = "D D D D 2C-4"
"""In deal 20."""


def game_of(deal, line="", rules=CLASSIC):
    return Game(rules, numbered_deal(deal), parse_line(line))


def views_of(game):
    return [view_of(position) for position in game.positions]


def check_tuple(value, kind, names):
    """It unpacks into these fields, and is made again from them by place and by name."""
    fields = {name: getattr(value, name) for name in names.split()}
    assert isinstance(value, kind)
    assert [*value] == [*fields.values()]
    assert kind(*fields.values()) == kind(**fields) == value._replace(**fields) == value
    assert value._asdict() == fields


def check_english(text):
    """Plain words, which survive JSON and pickling, and are neither an id nor a pattern."""
    assert isinstance(text, str)
    assert json.loads(json.dumps(text)) == pickle.loads(pickle.dumps(text)) == f"{text}" == text
    assert re.search("[A-Za-z]{2}", text) and " " in text, text
    assert not re.search(r"[{}]|%\(", text), text


@pytest.mark.parametrize("module", RELEASED["names"])
def test_every_released_name_is_public_and_used_here(module):
    names = set(RELEASED["names"][module])
    nodes = list(ast.walk(ast.parse(Path(__file__).read_text(encoding="utf-8"))))
    imports = [node for node in nodes if isinstance(node, ast.ImportFrom) and node.module == module]
    assert names <= set(importlib.import_module(module).__all__)
    assert names == {alias.name for node in imports for alias in node.names}
    assert names <= {node.id for node in nodes if isinstance(node, ast.Name)}


def test_cards():
    ten = parse_card(text="10♥")
    assert isinstance(ten, Card) and ten == Card(35) == parse_card("th")
    assert (card_text(card=ten), card_label(card=ten)) == ("TH", "10♥")
    assert (rank_of(card=ten), suit_of(card=ten), is_red(card=ten)) == (9, 2, True)
    assert [card_text(card) for card in range(52)] == [
        r + s for s in "CDHS" for r in "A23456789TJQK"
    ]
    assert [is_red(card) for card in (0, 13, 26, 39)] == [False, True, True, False]


def test_moves():
    move = parse_move(text="7H-2")
    check_tuple(move, Move, "card to")
    assert move == (32, 1) and HOME == 4
    line = (DRAW, move, Move(32, HOME))
    assert parse_line(text="D 7H-2 7H-F") == parse_line("d,7h-2;7H-F") == line
    assert (move_text(move=move), line_text(line=iter(line))) == ("7H-2", "D 7H-2 7H-F")


def test_deals():
    deal = numbered_deal(number=12345)
    check_tuple(deal, Deal, "cards number")
    assert parse_deal(text="12345") == parse_deal("#12,345") == deal == (deal.cards, 12345)
    for between in ("", " ", ","):
        text = between.join(map(card_text, deal.cards))
        assert parse_deal(text) == Deal(deal.cards) == (deal.cards, None)


def test_rules():
    options = RELEASED["presets"]["hard"]
    assert Rules("ace", 0, 0, "top", "king", False) == Rules(**options) == HARD != Rules()
    assert {name: getattr(HARD, name) for name in options} == options
    assert Rules(**json.loads(json.dumps(HARD.options))) == HARD
    assert {Rules(): "found"}[CLASSIC] == "found"
    assert parse_rules(text="classic,redeals=3") == Rules(redeals=3)
    assert parse_rules("casino,redeals=unlimited,build_on_base=no") == Rules(
        draw=1, build_on_base=False
    )
    assert rules_text(rules=Rules(redeals=99)) == "classic,redeals=99"


@pytest.mark.parametrize("name", ["club", "pysol", "acme"])
def test_a_programs_own_rule_set(name):
    named = {name: Rules(draw=2)}
    assert parse_rules(name, named) == Rules(draw=2)
    assert parse_rules(f"{name},redeals=7", named=named) == Rules(draw=2, redeals=7)


def test_positions():
    start = opening(rules=CLASSIC, deal=numbered_deal(86))
    check_tuple(start, Position, "rules base reserve columns foundations stock waste redeals_left")
    drawn = play(position=start, move=DRAW)
    assert drawn == replay(position=start, line=[DRAW]) == play(Position(*start), DRAW) != start
    assert (drawn.waste, drawn.stock) == (start.stock[:3], start.stock[3:])
    assert (drawn.home, drawn.won) == (1, False)
    assert len({start, Position(*start), drawn}) == 2
    assert set(legal_moves(position=start)) == set(parse_line("JH-F QD-F D"))
    status: Status = status_of(position=start)
    assert status == "playing"
    assert {"playing", "won", "stuck", "circling"} <= set(Status.__args__)


def test_views():
    position = game_of(86, "D").position
    view = view_of(position=position)
    piles = "reserve_top reserve_count columns foundations stock_count fan waste_count"
    check_tuple(view, View, f"rules base {piles} redeals_left moves reserve")
    assert view == View(
        CLASSIC,
        10,
        parse_card("8C"),
        13,
        position.columns,
        (0, 1, 0, 0),
        31,
        position.waste,
        3,
        None,
        legal_moves(position),
        (parse_card("8C"),),
    )


def test_games():
    line = parse_line("D 3C-4")
    game = Game(CLASSIC, numbered_deal(86), line)
    assert (game.rules, game.deal, tuple(game.line)) == (CLASSIC, numbered_deal(86), line)
    assert (game.status, game.can_undo, game.can_redo) == ("playing", True, False)
    assert game.view == view_of(game.position) and len(game.positions) == 3
    assert game.position == Game(rules=CLASSIC, deal=game.deal, line=iter(line)).positions[-1]
    game.play(move=parse_move("QD-F"), automatic=True)
    assert game.undo() is True and line_text(game.line) == "D"
    assert Game.load(text=game.save()).can_redo
    assert game.redo() is True and game.redo() is False and len(game.line) == 3
    game.go_to(moves=1)
    assert line_text(game.line) == "D"
    game.restart()
    assert game.position == Game(CLASSIC, game.deal).position and game.undo() is False


@pytest.mark.parametrize(
    ("kind", "mistake", "word"),
    [
        (NotationError, lambda: parse_card("ZZ"), "card"),
        (NotationError, lambda: parse_move("7H-9"), "move"),
        (NotationError, lambda: numbered_deal(0), "deal"),
        (NotationError, lambda: parse_deal("AC 2C"), "cards"),
        (RulesError, lambda: parse_rules("no-such-game"), "rule"),
        (RulesError, lambda: Rules(draw=-1), "draw"),
        (IllegalMoveError, lambda: game_of(86).play(parse_move("QD-1")), "king"),
        (IllegalMoveError, lambda: replay(game_of(86).position, parse_line("D QD-1")), "move 2"),
        (SaveError, lambda: Game.load("nonsense"), "save"),
        (CanfieldError, lambda: solve(game_of(1).position, nodes=-1), "nodes"),
        (CanfieldError, lambda: finish(winnable_deal(HARD, 1, "no-such")), "grade"),
    ],
)
def test_errors_are_in_english_and_can_be_pickled(kind, mistake, word):
    with pytest.raises(kind) as caught:
        mistake()
    error, copy = caught.value, pickle.loads(pickle.dumps(caught.value))
    assert isinstance(error, CanfieldError) and isinstance(error, ValueError)
    check_english(str(error))
    assert word in str(error).lower()
    assert error.args[0] == str(error)
    assert (type(copy), str(copy)) == (type(error), str(error))


@pytest.mark.parametrize(
    "kind", [CanfieldError, NotationError, RulesError, IllegalMoveError, SaveError]
)
def test_a_program_may_raise_the_errors(kind):
    text = "My own {words}, 100% mine"
    assert str(kind(text)) == str(pickle.loads(pickle.dumps(kind(text)))) == text


def test_values_can_be_pickled():
    game = game_of(86, "D")
    values = [HARD, game.deal, game.position, game.view, DRAW, solve(game.position)]
    assert pickle.loads(pickle.dumps(values)) == values


@pytest.mark.parametrize("name", ["baseline", "tips", "planner"])
def test_built_in_players(name):
    factory: PlayerFactory = PLAYERS[name]
    player: Player = factory()
    start = game_of(1).position
    played = play_out(player, start, 30)
    check_tuple(played, Playout, "ending position line")
    assert played.line and replay(start, played.line) == played.position
    assert played.ending in ENDINGS


def test_a_programs_own_players():
    class Counting:
        def __init__(self):
            self.seen = []

        def __call__(self, view):
            self.seen.append(view)
            return baseline(view=view)

    start, player = game_of(86).position, Counting()
    played = play_out(player=player, position=start, step_cap=3)
    assert (played.ending, len(played.line)) == ("step_cap", 3)
    assert player.seen[0] == view_of(start) and isinstance(player.seen[0], View)
    assert play_out(lambda view: None, start) == ("declined", start, ())
    assert {"won", "stuck", "declined", "repeated", "step_cap"} <= set(ENDINGS)


def test_built_in_tips():
    for tip in TIPS:
        check_tuple(tip, Tip, "slug rule choose reason")
        check_english(tip.rule)
    slugs = [tip.slug for tip in TIPS]
    assert set(RELEASED["tips"]) <= set(slugs)
    assert [tip.slug for tip in without(*slugs[:2])] == slugs[2:]
    start = game_of(1).position
    assert play_out(TipsPlayer(), start) == play_out(TipsPlayer(tips=TIPS), start)
    assert play_out(TipsPlayer([]), start).line[:10] == play_out(baseline, start).line[:10]


def test_advice_is_in_english():
    start = game_of(1).position
    views = views_of(Game(CLASSIC, numbered_deal(1), play_out(TipsPlayer(), start, 25).line))
    given = [advise(views[:count]) for count in range(1, len(views))]
    assert any(advice.tip for advice in given)
    for advice, view in zip(given, views, strict=False):
        check_tuple(advice, Advice, "move tip reason aim")
        check_english(advice.reason)
        assert advice.move in view.moves and advice.tip in (None, *TIPS)
    assert Advice(DRAW, None, "Why not?").aim is None


def test_a_built_in_tip_can_be_wrapped():
    tip = next(tip for tip in TIPS if tip.slug == "reserve-first")
    mine = Tip(
        "mine", tip.rule, lambda look: tip.choose(look), lambda *given: "So: " + tip.reason(*given)
    )
    advice = advise([game_of(1).view], [mine])
    assert (advice.move, advice.tip) == (parse_move("3C-4"), mine)
    assert advice.reason.startswith("So: ")
    check_english(advice.reason)


def test_a_function_is_a_tip():
    def second_rank_home(view):
        """Send the second rank home at once."""
        return [m for m in view.moves if m.to == HOME and rank_of(m.card) == view.base + 1]

    game = game_of(86)
    advice = advise(views=[game.view], tips=[second_rank_home, *without("build-a-bridge")])
    assert advice.move == parse_move("QD-F")
    assert advice.tip[:2] == ("second-rank-home", "Send the second rank home at once.")
    assert TipsPlayer([second_rank_home])(game.view) == advice.move


@pytest.mark.parametrize("slug", ["queens-first", "reserve-first"])
def test_a_tip_gives_its_own_reason_whatever_its_slug(slug):
    queen, views = parse_move("QD-F"), [game_of(86).view]
    tip = Tip(
        slug, "Queens first.", lambda look: queen, lambda look, move: f"{{{move_text(move)}}} 100%"
    )
    assert advise(views, [tip])[:3] == (queen, tip, "{QD-F} 100%")
    assert explain(views, queen, [tip])[:3] == (queen, tip, "{QD-F} 100%")
    assert explain(views=views, move=parse_move("JH-F"), tips=[tip]) is None
    assert Tip(slug, "Queens first.", tip.choose).reason is None


def test_what_a_tip_is_given():
    looks = []
    game = game_of(86, "D")
    advise(views_of(game), [Tip("watch", "Watch.", looks.append)])
    look, three, queen = looks[0], parse_move("3C-4"), parse_move("QD-F")
    assert isinstance(look, Look) and isinstance(look, View)
    assert Look(*game.view) == game.view and len(look) == 12
    assert look[:10] == game.view[:10] and set(look.moves) == set(game.view.moves)
    assert look.idle is False
    assert look.talon == (*game.position.waste, *[-1] * 31)
    assert look.table.columns == game.position.columns
    assert [look.from_waste(move) for move in (three, queen, DRAW)] == [True, False, False]
    assert look.outcome(move=three).columns == play(game.position, three).columns
    assert look.with_moves(moves=(queen,)).moves == (queen,)
    assert look.with_moves((queen,)).talon == look.talon


def test_a_tip_may_choose_a_card_that_must_be_drawn_for():
    three = parse_move("3C-4")
    tip = Tip("three", "Play the three.", lambda look: [m for m in look.moves if m == three])
    advice = advise(views_of(game_of(86, "D D")), [tip])
    assert (advice.move, advice.aim) == (DRAW, three)


def test_memory():
    game = game_of(1, "D " * 13)
    memory, stepwise = Memory(views=map(view_of, game.positions)), Memory()
    for view in views_of(game):
        stepwise.see(view=view)
    assert memory.view == stepwise.view == game.view
    assert memory.unseen == stepwise.unseen == tuple(sorted(game.position.reserve[:-1]))
    assert memory.position(order=game.position.reserve[:-1]) == game.position
    assert [tuple(sorted(order)) for order in memory.orders(count=3)] == [memory.unseen] * 3
    assert [view_of(sample) for sample in memory.samples(count=5)] == [game.view] * 5


def test_the_planner():
    game = game_of(1, "D " * 13)
    memory = Memory(views_of(game))
    best = finish_planning(weigh(memory))[0]
    check_tuple(best, Plan, "line chance samples")
    assert best.line[best.draws] == best.move and 0 <= best.chance <= 1
    assert best.line[0] in game.view.moves
    assert finish_planning(work=weigh(memory=memory, effort=0.5))
    assert 0 <= finish_planning(chance_of(memory, best.line, 0.5)).value <= 1
    assert 0 <= finish_planning(chance_of(memory=memory, line=(), effort=0.5)).value <= 1
    chance_of(memory).close()
    weigh(memory, 0.5).close()
    for planner in (Planner(), Planner(0.5), Planner(effort=0.5)):
        assert planner(game_of(1).view) in game_of(1).view.moves


def test_solving():
    position = game_of(12345).position
    solution = solve(position=position, nodes=DEFAULT_NODES, memory=DEFAULT_MEMORY, shorten=False)
    check_tuple(solution, Solution, "verdict line nodes home")
    assert solution.verdict is Verdict.WINNABLE and isinstance(solution.nodes, int)
    assert replay(position, solution.line).home == solution.home == 52
    lost = game_of(20, LOSING_LINE).position
    assert solve(lost)[:2] == (Verdict.UNWINNABLE, ())
    best = most_home(position=lost, nodes=DEFAULT_NODES, memory=DEFAULT_MEMORY, shorten=True)
    assert best.verdict == "unwinnable" and replay(lost, best.line).home == best.home < 52
    assert estimate(positions=iter([position, lost]), nodes=10**7) == ["winnable", "unwinnable"]
    assert f"{Verdict.UNKNOWN} {json.dumps(Verdict('winnable'))}" == 'unknown "winnable"'


def test_searching_in_slices():
    position = game_of(12345).position
    with Search(position) as search:
        while (solution := search.run()) is None:
            pass
    assert solution == solve(position) == search.run(nodes=SLICE_NODES)
    limits = {"nodes": DEFAULT_NODES, "memory": DEFAULT_MEMORY}
    assert Search(position=position, **limits, shorten=False, most_home=True).finish().home == 52
    for end in (Search.stop, Search.cancel):
        search = Search(position)
        end(search)
        assert search.finish().verdict is Verdict.UNKNOWN


@pytest.mark.parametrize("line", ["", "D", "D " * 13])
def test_hints(line):
    game = game_of(12345, line)
    hint = finish(work=Adviser().hint(views=map(view_of, game.positions)))
    check_tuple(hint, Hint, "line text reason tip")
    assert hint.line[0] in game.view.moves and (hint.tip is None or isinstance(hint.tip, Tip))
    check_english(hint.text)
    check_english(hint.reason)


def test_the_oracle():
    oracle, position = Oracle(), game_of(12345).position
    assert oracle.known(position=position) == Outlook(Verdict.UNKNOWN) == ("unknown", ())
    outlook = finish(oracle.peek(position=position, nodes=12_000_000))
    check_tuple(outlook, Outlook, "verdict line")
    assert replay(position, outlook.line).won and oracle.known(position).verdict == "winnable"
    assert finish(oracle.peek(game_of(20, LOSING_LINE).position, 12_000_000)) == ("unwinnable", ())


def test_reviews():
    lost = finish(review(game_of(20, LOSING_LINE), Oracle(), 12_000_000))
    alive = finish(review(game=game_of(12345, "D"), oracle=None, nodes=12_000_000))
    for found in (lost, alive):
        fields = "finding losing_move last_winnable first_lost better title text mistakes"
        check_tuple(found, Review, fields)
        check_english(found.title)
        check_english(found.text)
        assert json.loads(json.dumps(found._asdict()))["text"] == found.text
    assert lost.finding in ("mistake", "bad_luck") and lost[1:4] == (5, 4, 5)
    assert solve(replay(game_of(20, LOSING_LINE).positions[-2], lost.better)).verdict == "winnable"
    assert alive[:2] == ("winnable", None)


def test_winnable_deals():
    assert {"easy", "medium", "hard"} <= set(GRADES)
    easy = finish(winnable_deal(rules=HARD, seed=7, grade="easy"))
    daily = finish(daily_deal(rules=HARD, day=20270101))
    for found in (easy, daily, finish(winnable_deal(HARD, 7))):
        check_tuple(found, WinnableDeal, "deal grade line")
        assert replay(opening(HARD, found.deal), found.line).won and found.grade in GRADES
    assert easy.grade == "easy" and easy == finish(winnable_deal(HARD, 7, "easy"))
