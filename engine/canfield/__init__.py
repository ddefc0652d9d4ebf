"""The rules of Canfield solitaire. Standard library only, for CPython and Pyodide alike.

>>> game = Game("classic", 12345)
>>> game.play("D")
>>> game.view.stock_count
31

The names below, with those that `canfield.players`, `canfield.solver` and `canfield.coach` export,
are the public interface. Other modules may change.
"""

from canfield.errors import CanfieldError, IllegalMoveError, NotationError, RulesError, SaveError
from canfield.model.cards import Card, card_label, card_text, is_red, rank_of, suit_of
from canfield.model.deals import Deal, numbered_deal
from canfield.model.moves import DRAW, HOME, Move, line_text, move_text
from canfield.model.position import Position
from canfield.model.rules import PRESETS, Rules, parse_rules, rules_text
from canfield.playing.arguments import legal_moves, opening, play, replay, status_of, view_of
from canfield.playing.game import Game
from canfield.playing.status import Status
from canfield.playing.view import View
from canfield.real.notation import parse_position, parse_table
from canfield.real.table import Table
from canfield.text.card_notation import parse_card
from canfield.text.deal_notation import parse_deal
from canfield.text.line_notation import parse_line, parse_move
from canfield.text.printing import piles_text as _piles_text


def _position_text(position: Position) -> str:
    return _piles_text(position, position.reserve, position.waste, position.stock)


# The model knows nothing of text, so a position learns here how to show itself.
Position.__repr__ = _position_text  # type: ignore[method-assign, assignment]
Position._repr_html_ = lambda position: view_of(position)._repr_html_()  # type: ignore[attr-defined]

__version__ = "2.0.0"

__all__ = [
    "DRAW",
    "HOME",
    "PRESETS",
    "CanfieldError",
    "Card",
    "Deal",
    "Game",
    "IllegalMoveError",
    "Move",
    "NotationError",
    "Position",
    "Rules",
    "RulesError",
    "SaveError",
    "Status",
    "Table",
    "View",
    "card_label",
    "card_text",
    "is_red",
    "legal_moves",
    "line_text",
    "move_text",
    "numbered_deal",
    "opening",
    "parse_card",
    "parse_deal",
    "parse_line",
    "parse_move",
    "parse_position",
    "parse_rules",
    "parse_table",
    "play",
    "rank_of",
    "replay",
    "rules_text",
    "status_of",
    "suit_of",
    "view_of",
]
