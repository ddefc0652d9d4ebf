"""What a page can ask about a real table's `text`. The shapes are in game_web/real/types.d.ts."""

from canfield.bridge.coach import in_words
from canfield.bridge.commands import Command, Request
from canfield.bridge.gestures import tapped
from canfield.bridge.scene import opening_layout, rules_names, targets_of
from canfield.coach import Consultant
from canfield.model.cards import RANK_LETTERS, SUIT_LETTERS, card_text
from canfield.model.moves import DRAW, line_text
from canfield.model.position import foundation_cards
from canfield.model.rules import parse_rules, rules_text
from canfield.playing.game import Game
from canfield.playing.view import view_of
from canfield.real.notation import read_table
from canfield.real.table import Table, imagined
from canfield.text.card_notation import parse_card
from canfield.text.line_notation import parse_line
from canfield.words import sentences
from canfield.work import Work

_consultant = Consultant()


def _drawn(table: Table) -> object:
    position, waiting = imagined(table), table.turned_up
    homes = (foundation_cards(position, suit) for suit in range(len(SUIT_LETTERS)))
    piles = {"home": [pile[-1] for pile in homes if pile], **table.piles}
    return {
        "layout": {
            "rules": rules_text(table.rules),
            "base": RANK_LETTERS[table.base],
            "redeals": table.redeals_left,
            "piles": {
                name: [None if card is None else card_text(card) for card in cards]
                for name, cards in piles.items()
            },
        },
        "turnedUp": [place._asdict() for place in waiting],
        "targets": {} if waiting else targets_of(view_of(position)),
    }


def setup(_: Game, request: Request) -> object:
    """What a new table under these `rules` needs."""
    rules = parse_rules(request["rules"])
    return {**opening_layout(rules), **rules_names(rules)}


def read(_: Game, request: Request) -> object:
    """The table, the cards that have turned up unnamed, and where each card may go."""
    return _drawn(read_table(request["text"]))


def play(_: Game, request: Request) -> object:
    """The table after a `line`, or after a `card` goes to its best place."""
    table = read_table(request["text"])
    if "card" in request:
        return _drawn(table.play(tapped(imagined(table), parse_card(request["card"]))))
    for move in parse_line(request["line"]):
        table = table.play(move)
    return _drawn(table)


def advise(_: Game, request: Request) -> Work[object]:
    """The hint, the chance and any verdict."""
    table = read_table(request["text"])
    hint, chance, verdict = yield from _consultant.consult(table)
    # Draws that lead to no play are directed one at a time.
    line = hint and (hint.line[:1] if hint.line[-1] == DRAW else hint.line)
    return {
        "hint": hint
        and {"line": line_text(line or ()), **in_words(sentences(hint.text, hint.reason))},
        "chance": chance.words,
        "verdict": verdict,
        "won": imagined(table).won,
    }


COMMANDS: dict[str, Command] = {each.__name__: each for each in (setup, read, play, advise)}
