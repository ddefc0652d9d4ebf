"""What a page can ask of a game. A command that changes it answers with the new view."""

from collections.abc import Callable
from typing import Any

from canfield.bridge.gestures import dropped, tapped
from canfield.bridge.scene import destination_of, page_view
from canfield.errors import IllegalMoveError
from canfield.model.moves import DRAW, HOME, MAX_LINE, Move
from canfield.model.rules import parse_rules, value_text
from canfield.playing import speech
from canfield.playing.automatic import finishing_line, safe_line
from canfield.playing.game import Game
from canfield.text.card_notation import parse_card
from canfield.text.deal_notation import parse_deal
from canfield.text.line_notation import parse_line, parse_move
from canfield.text.rule_sets import option_choices, rules_label, rules_sentences
from canfield.words import Message, sentences

Request = dict[str, Any]
Command = Callable[[Game, Request], object]


def game_of(request: Request) -> Game:
    """The game in a `save`, or the one with these `rules`, `deal` and `moves`."""
    if "save" in request:
        return Game.load(request["save"])
    line = parse_line(request.get("moves") or "")
    return Game(parse_rules(request["rules"]), parse_deal(request["deal"]), line)


def opened(game: Game) -> object:
    """The first view of a game."""
    return page_view(game, "open", sentences(Message("game.opened"), speech.board(game.view)))


def tap(game: Game, request: Request) -> object:
    """Play `card` to its best place."""
    card, rough = parse_card(request["card"]), request.get("rough", False)
    return _step(game, lambda: tapped(game.position, card, rough=rough), request)


def move(game: Game, request: Request) -> object:
    """Play `card` to the pile `to`."""
    wanted = Move(parse_card(request["card"]), destination_of(request["to"]))
    rough = request.get("rough", False)
    return _step(game, lambda: dropped(game.position, wanted, rough=rough), request)


def draw(game: Game, request: Request) -> object:
    """Draw, deal, or turn the waste over."""
    return _step(game, lambda: DRAW, request)


def play(game: Game, request: Request) -> object:
    """Play `move`, given in notation. Of several, only the last is shown."""
    *earlier, last = request["move"].split() or [""]
    for each in earlier:
        game.play(each)
    return _step(game, lambda: parse_move(last), request)


def undo(game: Game, _: Request) -> object:
    """Take back a step."""
    before = game.line
    if not game.undo():
        return page_view(game, "refused", Message("game.nothing-to-undo"))
    return page_view(game, "undo", speech.undone(game.view, before[len(game.line)]))


def redo(game: Game, _: Request) -> object:
    """Play again a step that was undone."""
    start = len(game.line)
    if not game.redo():
        return page_view(game, "refused", Message("game.nothing-to-redo"))
    return _stepped(game, start)


def seek(game: Game, request: Request) -> object:
    """Undo or redo until this many `moves` are played."""
    game.go_to(request["moves"])
    return page_view(game, "seek", speech.sought(game.view, request["moves"]))


def describe(game: Game, _: Request) -> object:
    """The whole position in words."""
    return speech.board(game.view)


def rules(game: Game, request: Request) -> object:
    """These `rules` in words, or else the rules being played."""
    asked = parse_rules(request["rules"]) if "rules" in request else game.rules
    return {"label": rules_label(asked), "sentences": rules_sentences(asked)}


def options(_: Game, request: Request) -> object:
    """Each option of these `rules`: its heading, its value, and the values to choose from."""
    values = parse_rules(request["rules"]).options
    return [
        {"name": name, "label": label, "value": value_text(values[name]), "choices": [*of.items()]}
        for name, (label, of) in option_choices().items()
    ]


def _step(game: Game, choose: Callable[[], Move], request: Request) -> object:
    """Play a move, then the `safe` moves and the `finish` if the request asks for them.

    Nothing follows a card that is taken back, which might only go home again.
    """
    start = len(game.line)
    try:
        game.play(choose())
    except IllegalMoveError as refusal:
        return page_view(game, "refused", refusal.message)
    is_taken_back = game.position.home < game.positions[start].home
    for option, line_from in (("safe", safe_line), ("finish", finishing_line)):
        if request.get(option) and not is_taken_back:
            for automatic in line_from(game.position)[: MAX_LINE - len(game.line)]:
                game.play(automatic, automatic=True)
    return _stepped(game, start)


def _stepped(game: Game, start: int) -> object:
    """The view after the step that began with move number `start`."""
    before, played = game.positions[start], game.line[start:]
    if played[0] == DRAW:
        event = "draw" if before.stock else "turn"
    else:
        event = "home" if played[0].to == HOME else "place"
    return page_view(game, event, speech.step(before, played, game.view), played)


COMMANDS: dict[str, Command] = {
    command.__name__: command
    for command in (tap, move, draw, play, undo, redo, seek, describe, rules, options)
}
