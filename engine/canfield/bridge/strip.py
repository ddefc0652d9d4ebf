"""What a page can ask of the stock strip. The shape is `Strip` in game_web/strip/types.d.ts."""

from canfield.bridge.commands import Command, Request
from canfield.bridge.scene import page_view
from canfield.model.cards import card_text
from canfield.model.moves import DRAW, MAX_LINE
from canfield.playing import speech
from canfield.playing.game import Game
from canfield.playing.referee import play
from canfield.playing.strip import draws_to, places
from canfield.text.card_names import card_name
from canfield.words import Message, sentences


def show(game: Game, request: Request) -> object:
    """The strip as it was after this many `moves`, and then this many `draws`."""
    positions = game.positions[: request["moves"] + 1]
    for _ in range(request.get("draws", 0)):
        positions.append(play(positions[-1], DRAW))
    return {
        "packet": positions[-1].rules.packet,
        "turned": len(positions[-1].waste),
        "places": [
            {
                **place._asdict(),
                "card": None if place.card is None else card_text(place.card),
                "name": None if place.card is None else card_name(place.card),
            }
            for place in places(positions)
        ],
    }


def reach(game: Game, request: Request) -> object:
    """Draw until the card in place `at` is on top of the waste, as one step."""
    draws = draws_to(game.position).get(request["at"]) if game.rules.has_waste else None
    if not draws:
        return page_view(game, "refused", Message(f"strip.{'on-top' if draws == 0 else 'stays'}"))
    if len(game.line) + draws > MAX_LINE:
        return page_view(game, "refused", Message("line.game-too-long", most=MAX_LINE))
    for made in range(draws):
        game.play(DRAW, automatic=made > 0)
    last = speech.step(game.positions[-2], (DRAW,), game.view)
    said = sentences(Message("strip.drew", count=draws), last) if draws > 1 else last
    return page_view(game, "draw", said, (DRAW,) * draws)


COMMANDS: dict[str, Command] = {"show": show, "reach": reach}
