"""What a page can ask of the coach. The shapes are in game_web/coach/types.d.ts.

A job first runs a turn after it was asked for, when the game may have moved on. So each command
takes what it needs of the game at once, and hands that to a generator.
"""

from collections.abc import Callable, Generator, Iterable, Iterator
from copy import copy
from typing import Any, TypeVar

from canfield import coach
from canfield.bridge.commands import Command, Request
from canfield.bridge.scene import page_view
from canfield.coach.evaluator import remember
from canfield.coach.outlook import PEEK_NODES
from canfield.coach.reviewing.reviews import find_loss
from canfield.coach.reviewing.timeline import chances_through
from canfield.coach.reviewing.turning import find_turning
from canfield.coach.steps import explaining, helping
from canfield.model.cards import DECK, card_label
from canfield.model.deals import deal_text
from canfield.model.moves import DRAW, Line, move_text
from canfield.model.rules import parse_rules
from canfield.playing import speech
from canfield.playing.game import Game
from canfield.playing.view import View, view_of
from canfield.solver import Verdict, steps_of
from canfield.text.card_names import card_name
from canfield.text.deal_notation import parse_deal
from canfield.text.directions import directions, first_step, move_label
from canfield.text.line_notation import parse_move
from canfield.words import Message, sentences
from canfield.work import Work

T = TypeVar("T")

EVALUATOR = coach.Evaluator()
_adviser, _oracle = coach.Adviser(EVALUATOR), coach.Oracle()
_START_NODES = 1_000_000
_NAMES = {card_label(card): card_name(card) for card in DECK}


def _then(work: Work[T], shape: Callable[[T], object]) -> Work[object]:
    return shape((yield from work))


def _moves(line: Line) -> list[str]:
    return [move_text(move) for move in line]


def _spoken(value: Any) -> Any:
    """A message, or an argument of one, with each card named for a screen reader."""
    if isinstance(value, Message):
        return Message(value.id, **{name: _spoken(part) for name, part in value.arguments.items()})
    return (
        list(map(_spoken, value)) if isinstance(value, list | tuple) else _NAMES.get(value, value)
    )


def in_words(text: str) -> dict[str, str]:
    """A message to be read, and to be heard."""
    return {"text": text, "spoken": _spoken(text)}


def _nodes(request: Request) -> int:
    return int(PEEK_NODES * request.get("effort", 1))


def hint(game: Game, request: Request) -> object:
    """The fair hint, or None. The status is on the screen, so using it gives nothing away.

    With `guideSteps`, the simplest that would make the move is named.
    """
    positions = game.positions

    def work() -> Work[object]:
        views: list[View] = []
        memory = yield from remember(_noted(map(view_of, positions), views))
        if not (found := (yield from _adviser.hint_from(memory))):
            return None
        yield
        taught = explaining(views, memory, found.line) if request.get("guideSteps") else None
        return {
            "step": _moves(found.line),
            **in_words(sentences(found.text, found.reason)),
            "tip": found.tip and found.tip.slug,
            "guideStep": taught and {"name": taught.name, "topic": taught.topic},
        }

    return work() if game.status == "playing" else None


def _noted(items: Iterable[T], notes: list[T]) -> Iterator[T]:
    for item in items:
        notes.append(item)
        yield item


def guide_step(game: Game, _: Request) -> object:
    """The guide's step that would have won the deal."""
    return _then(
        helping(game.positions),
        lambda found: found and {**found._asdict(), **in_words(found.text or "")},
    )


def peek(game: Game, request: Request) -> object:
    """The solver's verdict, with the winning line. `effort` multiplies the limit."""
    position, of_the_start = game.position, start(game, request)

    def work() -> Work[object]:
        verdict, line = yield from _oracle.peek(position, _nodes(request))
        return {
            "verdict": verdict,
            "start": (yield from of_the_start) if verdict is Verdict.UNWINNABLE else None,
            "line": _moves(line),
            "steps": list(map(_moves, steps_of(position, line))),
            "step": _moves(first_step(line)),
            **in_words(directions(position, line) if line else ""),
        }

    return work()


def start(game: Game, request: Request) -> Work[object]:
    """A short search's verdict on the deal, which tells whether a lost game has a way back."""
    work = _oracle.peek(game.positions[0], min(_START_NODES, _nodes(request)))
    return _then(work, lambda outlook: outlook.verdict)


def step(game: Game, request: Request) -> object:
    """The directions for a `step` from here."""
    return in_words(directions(game.position, tuple(map(parse_move, request["step"]))))


def turning(game: Game, request: Request) -> object:
    """The last position known to be winnable, and the first known to be lost."""
    return _then(
        find_turning(game.positions, _oracle, _nodes(request)),
        lambda found: {"lastWinnable": found.last_winnable, "firstLost": found.first_lost},
    )


def review(game: Game, request: Request) -> object:
    """What the review of the game finds."""
    every = range(len(game.positions))
    return _then(
        find_loss(game.positions, game.line, _oracle, _nodes(request), EVALUATOR, tells=False),
        lambda found: {
            "finding": found.finding,
            "losingMove": found.losing_move,
            "lastWinnable": found.last_winnable,
            "firstLost": found.first_lost,
            "better": _moves(found.better),
            "title": found.title,
            **in_words(found.text),
            "verdicts": list(map(found.verdict_at, every)),
        },
    )


def timeline(game: Game, _: Request) -> object:
    """The cards home and in the reserve at each position, and the moves between."""
    positions = game.positions
    labels = list(map(move_label, positions, game.line))
    return {
        "home": [position.home for position in positions],
        "reserve": [len(position.reserve) for position in positions],
        "labels": labels,
        "spoken": _spoken(labels),
    }


def chances(game: Game, request: Request) -> Generator[Any, None, None]:
    """Sends each estimate as progress: the moves made, the chance then, and its words.

    Given the review's `losingMove`, those on either side of it are the ones that its text quotes.
    """
    estimates = chances_through(game.positions, EVALUATOR, request.get("losingMove"))
    return (each and (each[0], each[1].value, each[1].words) for each in estimates)


def scene(game: Game, request: Request) -> object:
    """The view after this many `moves`, and then this many `draws`. The game stays where it is."""
    shown = copy(game)
    shown.go_to(request["moves"])
    for _ in range(draws := request.get("draws", 0)):
        shown.play(DRAW)
    view = page_view(shown, "seek", speech.board(shown.view))
    return {**view, "moves": request["moves"], "draws": draws}


def _dealt(found: coach.WinnableDeal) -> object:
    return {"deal": deal_text(found.deal), "grade": found.grade}


def winnable(_: Game, request: Request) -> object:
    """A winnable deal under these `rules`, of this `grade`, from this `seed`."""
    rules = parse_rules(request["rules"])
    return _then(coach.winnable_deal(rules, request["seed"], request["grade"]), _dealt)


def daily(_: Game, request: Request) -> object:
    """The deal of this `day` under these `rules`."""
    return _then(coach.daily_deal(parse_rules(request["rules"]), request["day"]), _dealt)


def read(_: Game, request: Request) -> object:
    """The deal in a `text` of 52 cards. Any piles that it names must fit the `rules`."""
    return deal_text(parse_deal(request["text"], parse_rules(request["rules"])))


def order(_: Game, request: Request) -> object:
    """The order in which to type the cards of a deal under these `rules`."""
    layout = parse_rules(request["rules"]).layout
    base, columns = ".base" if layout.dealt_home else "", Message(f"number.{layout.columns}")
    return Message(f"own-deal.order{base}", count=layout.reserve, columns=columns)


COMMANDS: dict[str, Command] = {
    command.__name__: command
    for command in (
        *(hint, guide_step, peek, start, step, turning, review, timeline, chances, scene),
        *(winnable, daily, read, order),
    )
}
