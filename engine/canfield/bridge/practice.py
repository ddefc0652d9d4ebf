"""A player's own mistakes: finding them, setting them again, and the tutor.

The shapes are in game_web/practice/types.d.ts.
"""

from collections.abc import Iterable

from canfield.bridge.coach import EVALUATOR, in_words
from canfield.bridge.commands import Command, Request, game_of
from canfield.coach.evaluator import remember
from canfield.coach.reviewing.blame import is_about_as_good
from canfield.coach.reviewing.causes import Cause
from canfield.coach.reviewing.mistakes import find_mistakes, mistake_in
from canfield.model.cards import DECK, card_text
from canfield.model.deals import Deal, deal_text
from canfield.model.moves import DRAW, Line, Move, line_text
from canfield.model.symmetry import other_cards
from canfield.players import Memory
from canfield.playing.game import Game
from canfield.playing.ideas import lasts
from canfield.playing.view import view_of
from canfield.text.directions import directions, first_step, move_label
from canfield.text.line_notation import parse_line
from canfield.words import Message, sentences
from canfield.work import Work

_OWN_PLAYS = 4
"""How far the player's own line is shown, beside the better one."""


def mistakes(_: Game, request: Request) -> Work[object]:
    """Those of the game with these `rules`, `deal` and `moves`, in a form that can be stored."""
    game = game_of(request)
    yield
    views = list(map(view_of, game.positions))
    found = yield from find_mistakes(views, game.line, EVALUATOR, request.get("gaveUp", False))
    return [
        {
            "move": each.move,
            "kind": each.kind,
            "cause": each.cause[1:],
            "plan": line_text(each.plan),
        }
        for each in found
    ]


def exercise(_: Game, request: Request) -> object:
    """The position before a game's `mistake`, in the cards of this `variant`."""
    game, mistake = game_of(request), request["mistake"]
    others, made = other_cards(game.rules, request["variant"]), mistake["move"] - 1

    def swapped(line: Iterable[Move]) -> Line:
        return tuple(move if move == DRAW else Move(others[move.card], move.to) for move in line)

    line, plan = swapped(game.line), swapped(parse_line(request["plan"]))
    then = Game(game.rules, Deal(tuple(others[card] for card in game.deal.cards)), line[:made])
    *cards, is_stranded = mistake["cause"]
    needed, host = (None if card is None else others[card] for card in cards)
    cause, own = Cause(mistake["kind"], needed, host, is_stranded), line[made:]
    return {
        "rules": request["rules"],
        "deal": deal_text(then.deal),
        "moves": line_text(then.line),
        "played": in_words(move_label(then.position, own[0])) if own else None,
        "why": _fault(cause.words(own[0]) if own else Message("practice.why.gave_up"), cause),
        "better": in_words(directions(then.position, plan)),
        "own": _steps(own)[:_OWN_PLAYS],
        "plan": _steps(plan),
    }


def _fault(text: str, cause: Cause) -> dict[str, object]:
    cards = [card_text(card) for card in (cause.needed, cause.host) if card is not None]
    return {**in_words(text), "cards": cards}


def _steps(line: Line) -> list[str]:
    steps = []
    while step := first_step(line):
        steps.append(line_text(step))
        line = line[len(step) :]
    return steps


def attempt(game: Game, request: Request) -> Work[object]:
    """Whether the moves since the first so many `moves` are good enough; None if too soon to say.

    The `better` step and the `wrong` move are known. Any other is judged on the cards seen.
    """
    start, positions, line = request["moves"], game.positions, game.line
    better, wrong = parse_line(request["better"]), parse_line(request["wrong"])[:1]

    def work() -> Work[object]:
        memory = yield from remember(map(view_of, positions[: start + 1]))
        for made, move in enumerate(line[start:], start):
            tried = line[start : made + 1]
            is_lasting = move != DRAW and lasts(positions[made], move)
            if tried == wrong:
                return {"isRight": False}
            if tried != better[: len(tried)]:
                if found := (yield from mistake_in(memory, move, EVALUATOR)):
                    return _fault(found.text, found.cause)
                if is_lasting and not (yield from is_about_as_good(memory, move, EVALUATOR)):
                    return _fault(Message("practice.why.weaker"), Cause("deep"))
            if is_lasting or (tried == better and move == DRAW):
                return {"isRight": True}
            memory.see(view_of(positions[made + 1]))
        return None

    return work()


def seen(game: Game, _: Request) -> object:
    """The cards that have shown."""
    unseen = Memory(map(view_of, game.positions)).unseen
    return [card_text(card) for card in DECK if card not in unseen]


def tutor(game: Game, request: Request) -> Work[object]:
    """The first clear mistake since the first so many `moves`."""
    start, positions, line = request["moves"], game.positions, game.line

    def work() -> Work[object]:
        memory = yield from remember(map(view_of, positions[: start + 1]))
        for made, move in enumerate(line[start:], start):
            if found := (yield from mistake_in(memory, move, EVALUATOR)):
                named = Message("tutor.mistake", label=move_label(positions[made], move))
                return {"moves": made, **_fault(sentences(named, found.text), found.cause)}
            memory.see(view_of(positions[made + 1]))
        return None

    return work()


COMMANDS: dict[str, Command] = {
    command.__name__: command for command in (mistakes, exercise, attempt, seen, tutor)
}
