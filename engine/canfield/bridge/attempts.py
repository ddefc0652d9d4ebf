"""What was played in an exercise: `Attempt` in game_web/guide/exercise.js."""

from canfield.bridge.commands import Command, Request
from canfield.model.moves import DRAW, move_text
from canfield.model.talon import draws_are_free
from canfield.playing.game import Game
from canfield.playing.ideas import idea_of, lasts
from canfield.playing.strip import is_all_seen


def attempt(game: Game, request: Request) -> object:
    """The plays since the first so many `moves`. A draw is one only where it deals onto columns."""
    start, positions, line = request["moves"], game.positions, game.line
    made = [n for n in range(start, len(line)) if line[n] != DRAW or not game.rules.has_waste]

    def play(number: int) -> dict[str, object]:
        before, move = positions[number], line[number]
        is_free = number == start or move.card in before.waste or draws_are_free(positions[start])
        return {
            "move": move_text(move),
            "idea": "D" if move == DRAW else idea_of(before, move),
            "lasts": move == DRAW or lasts(before, move),
            "isDirect": number == made[0] and is_free,
            "isLatest": number == len(line) - 1,
        }

    return {
        "plays": list(map(play, made)),
        "hasLooked": is_all_seen(positions[: made[0] + 1] if made else positions),
    }


COMMANDS: dict[str, Command] = {"attempt": attempt}
