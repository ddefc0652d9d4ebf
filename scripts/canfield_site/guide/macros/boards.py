"""Macros that show cards: a still diagram, the live game, and a link to it."""

from collections.abc import Container, Iterable
from typing import NamedTuple
from urllib.parse import urlencode

from canfield import (
    Card,
    Game,
    Position,
    is_red,
    line_text,
    opening,
    parse_card,
    parse_deal,
    parse_line,
    replay,
    view_of,
)
from canfield.model.cards import RANK_LABELS, SUIT_SYMBOLS
from canfield.model.deals import deal_text
from canfield.model.position import foundation_cards
from canfield.playing.strip import places
from canfield.text.card_names import SUIT_NAMES, card_name
from canfield_site.errors import BuildError
from canfield_site.figures.escaping import Markdown
from canfield_site.guide.macros.context import Context
from canfield_site.guide.macros.steps import PAGES as LESSON_PAGES
from canfield_site.guide.macros.steps import for_the_game

_RANDOM = "random"
"""In place of a deal: a fresh one each time."""


class Face(NamedTuple):
    """A card as a diagram draws it."""

    rank: str
    suit: str
    name: str
    red: bool
    marked: bool


def faces(cards: Iterable[Card | None], marked: Container[Card] = ()) -> list[Face]:
    """Those of the cards that are there, ready to draw."""
    return [
        Face(RANK_LABELS[c % 13], SUIT_SYMBOLS[c // 13], card_name(c), is_red(c), c in marked)
        for c in cards
        if c is not None
    ]


def position_of(context: Context, rules: str, deal: int | str, line: str = "") -> Position:
    """The position after the line. An illegal move fails the build."""
    return replay(opening(context.lab.rules(rules), parse_deal(str(deal))), parse_line(line))


def board(
    context: Context,
    rules: str,
    deal: int | str,
    line: str = "",
    caption: str = "",
    mark: str = "",
    strip: bool = False,
) -> str:
    """A diagram of the position after the line, with the cards in `mark` picked out."""
    position = position_of(context, rules, deal, line)
    marked = {parse_card(text) for text in mark.split()}
    view = view_of(position)
    foundations = [
        (SUIT_NAMES[suit], SUIT_SYMBOLS[suit], faces(foundation_cards(position, suit)[-1:], marked))
        for suit in range(len(view.foundations))
    ]
    return context.markup(
        "board.html",
        view=view,
        base=RANK_LABELS[view.base],
        reserve=faces(view.reserve, marked),
        fan=faces(view.fan, marked),
        foundations=foundations,
        columns=[faces(column, marked) for column in view.columns],
        caption=caption,
        packets=_packets(position, deal, line) if strip and view.rules.has_waste else [],
    )


def _packets(position: Position, deal: int | str, line: str) -> list[list[dict[str, object]]]:
    """The stock strip's cards, in the packets of the waste and then of the stock."""
    game = Game(position.rules, parse_deal(str(deal)), parse_line(line))
    turned, size = len(position.waste), position.rules.packet
    cards: list[dict[str, object]] = [
        {**place._asdict(), "faces": faces([place.card]), "is_top": at == turned - 1}
        for at, place in enumerate(places(game.positions))
    ]
    piles = cards[:turned], cards[turned:]
    return [pile[at : at + size] for pile in piles for at in range(0, len(pile), size)]


def game(
    context: Context,
    rules: str | None = None,
    deal: int | str | None = None,
    line: str = "",
    address: bool = False,
    third: str = "lookahead",
) -> str:
    """The live game. With `address`, it obeys `?rules=`, `?deal=` and `?moves=`."""
    lessons = list(filter(None, map(context.url, LESSON_PAGES)))
    attributes = {
        **_request(context, rules, deal, line),
        "address": "" if address else None,
        "play": None if address else context.url("play"),
        "tips": context.url("tips"),
        "puzzles": context.url("puzzles"),
        "lessons": " ".join(lessons) if len(lessons) == len(LESSON_PAGES) else None,
        "ladder": for_the_game(context, third),
    }
    is_fixed = deal not in (None, _RANDOM)
    diagram = board(context, rules or "classic", str(deal), line).strip() if is_fixed else ""
    return context.markup("game.html", attributes=attributes, diagram=diagram)


def play_url(
    context: Context, rules: str | None = None, deal: int | str | None = None, line: str = ""
) -> str:
    """A Markdown link's target that opens this game on the play page."""
    request = _request(context, rules, deal, line).items()
    query = urlencode({name: value.replace(" ", ",") for name, value in request}, safe=",")
    if not (page := context.place("play")):
        raise BuildError("play_url() needs a page with the game: add play.md, or set play_page")
    return context.link(page.name) + Markdown(query and f"?{query}")


def _request(
    context: Context, rules: str | None, deal: int | str | None, line: str
) -> dict[str, str]:
    """What was given of the rules, deal and moves, checked and spelled as the game reads them."""
    is_fixed = deal not in (None, _RANDOM)
    if is_fixed:
        position_of(context, rules or "classic", str(deal), line)
    elif line:
        raise BuildError("a game with a line needs a deal")
    if rules and rules not in context.lab.rule_sets:
        rules = context.lab.rules_text(rules)
    request = {
        "rules": rules,
        "deal": deal_text(parse_deal(str(deal))) if is_fixed else _RANDOM if deal else None,
        "moves": line_text(parse_line(line)),
    }
    return {name: value for name, value in request.items() if value}
