"""A game as the page draws it. The shape is `View` in game_web/engine/types.d.ts."""

from functools import lru_cache

from canfield.model.cards import DECK, RANK_LETTERS, SUIT_LETTERS, Pile, card_text, suit_of
from canfield.model.deals import deal_text
from canfield.model.moves import DRAW, HOME, Line, line_text, move_text
from canfield.model.position import foundation_cards, returning_cards
from canfield.model.rules import Rules, rules_text
from canfield.playing import speech
from canfield.playing.game import Game
from canfield.playing.view import View
from canfield.text.card_names import card_name
from canfield.text.rule_sets import rules_label
from canfield.words import sentences

_FOUNDATIONS = [f"foundation-{suit}" for suit in SUIT_LETTERS]
_TEXTS = [card_text(card) for card in DECK]


def destination_of(pile: str) -> int:
    """Where a move to this pile goes. Any foundation means home."""
    return HOME if pile in _FOUNDATIONS else int(pile.removeprefix("column-")) - 1


def opening_layout(rules: Rules) -> dict[str, object]:
    """How a deal is laid out. The shape is `Opening` in game_web/catalog.d.ts."""
    return {
        **rules.layout._asdict(),
        "packet": rules.packet,
        "base": None if rules.fixed_base is None else RANK_LETTERS[rules.fixed_base],
        "open": rules.shows_reserve,
        "score": rules.score(rules.layout.dealt_home),
    }


def page_view(game: Game, event: str, say: str, played: Line = ()) -> dict[str, object]:
    """The game now, with what a command did to it and a sentence about that."""
    view, status, line = game.view, game.status, game.line
    piles = _piles(game, view)
    drawn = {
        name: {"cards": [_TEXTS[card] for card in cards], "hidden": hidden, "label": label}
        for name, (cards, hidden, label) in piles.items()
    }
    if view.rules.shows_reserve:
        drawn["reserve"]["open"] = True
    outcome = speech.outcome(view, status)
    if outcome and event != "refused":
        say = sentences(say, outcome["title"], outcome["text"])
    return {
        **rules_names(game.rules),
        "deal": deal_text(game.deal),
        "piles": drawn,
        "names": {_TEXTS[card]: card_name(card) for cards, *_ in piles.values() for card in cards},
        "baseRank": RANK_LETTERS[view.base],
        "redealsLeft": view.redeals_left if view.rules.has_waste else None,
        "targets": targets_of(view),
        "canDraw": DRAW in view.moves,
        "home": sum(view.foundations),
        "score": view.rules.score(sum(view.foundations)),
        "moves": len(line),
        "status": status,
        "outcome": outcome,
        "canUndo": game.can_undo,
        "canRedo": game.can_redo,
        "line": line_text(line),
        "save": game.save(),
        "event": event,
        "played": [move_text(move) for move in played],
        "say": say,
    }


@lru_cache(maxsize=16)
def rules_names(rules: Rules) -> dict[str, str]:
    """The rules as the engine reads them, and as the player does."""
    return {"rules": rules_text(rules), "rulesLabel": rules_label(rules)}


def _piles(game: Game, view: View) -> dict[str, tuple[Pile, int, str]]:
    """Each pile's visible cards, how many more it has, and its label."""
    piles: dict[str, tuple[Pile, int, str]] = {
        "reserve": (view.reserve, view.reserve_count - len(view.reserve), speech.reserve(view)),
        "stock": ((), view.stock_count, speech.stock(view)),
    }
    if view.rules.has_waste:
        piles["waste"] = (view.fan, view.waste_count - len(view.fan), speech.waste(view))
    for index, column in enumerate(view.columns):
        piles[f"column-{index + 1}"] = (column, 0, speech.column(view, index))
    for suit, name in enumerate(_FOUNDATIONS):
        piles[name] = (foundation_cards(game.position, suit), 0, speech.foundation(view, suit))
    return piles


def targets_of(view: View) -> dict[str, list[str]]:
    """The cards that can be picked up, with the piles that would take each."""
    loose = view.reserve[-1:] + view.fan[-1:]
    loose += returning_cards(view.rules, view.base, view.foundations)
    for column in view.columns:
        loose += view.rules.movable(column, view.base) + column[-1:]
    targets: dict[str, list[str]] = {_TEXTS[card]: [] for card in loose}
    for card, to in view.moves:
        if card != DRAW.card:
            targets[_TEXTS[card]].append(
                _FOUNDATIONS[suit_of(card)] if to == HOME else f"column-{to + 1}"
            )
    return targets
