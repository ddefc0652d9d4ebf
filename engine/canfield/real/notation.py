"""Reads a position that is typed pile by pile, with `??` for a card that has not been seen."""

import re
import unicodedata
from collections.abc import Iterator

from canfield.errors import NotationError, RulesError, quoted
from canfield.model.cards import RANK_LETTERS, Card, card_label, rank_of, suit_of
from canfield.model.position import Position, height
from canfield.model.rules import CHOICES, PRESETS, Rules, parse_rules, rules_text
from canfield.playing.arguments import as_rules
from canfield.real.table import Slots, Table, check_shown, checked, pile_name
from canfield.text.card_notation import (
    is_card,
    is_title,
    parse_card,
    plain_spelling,
    split_cards,
    without_comments,
)
from canfield.words import Message

MAX_TABLE_TEXT = 20_000

_NAMES = {
    "base": "base(?: card| rank)?",
    "home": "homes?|foundations?",
    "reserve": "reserve|demon",
    "column": r"(?:columns?|col\.?|tableau)(?:[ _#-]{0,2}[0-9](?![\w♣♦♥♠♧♢♡♤]))?",
    "waste": "waste|discards?",
    "stock": "stock|talon",
    "redeals": "redeals?(?: left)?",
}
_NAME = rf"(?i)\b({'|'.join(_NAMES.values())})(?!\w)"
_RULES = r"(?im)(?:^|(?<=;))\W*?rules\b[ \t:=,;|\"]*([^;|\"\n]*)"
_OTHER_GAMES = "|".join(name.replace("-", ".") for name in PRESETS if name != "classic")
_RULES_IN_TITLE = rf"(?i)\b(({_OTHER_GAMES})\b|({'|'.join(CHOICES)}|passes)\W*[:=0-9])"
_DECORATION = r"(?m)^[ \t]*(?:```.*|[-•>] )|[*`\[\]()]"
_NOTHING = ("-", "–", "—", "EMPTY", "NONE")
_RANK_WORDS = {"ACE": "A", "JACK": "J", "QUEEN": "Q", "KING": "K"}


def parse_table(text: str, rules: Rules | str | None = None) -> Table:
    """Read a position that may have unseen cards. One that breaks the rules is refused.

    The rules are those given, or those on the text's `Rules:` line, or else `classic`.
    """
    table = read_table(text, rules)
    check_shown(table)
    return table


def parse_position(text: str, rules: Rules | str | None = None) -> Position:
    """Read a position in which every card's place is known, as `print(position)` writes it."""
    return parse_table(text, rules).position


def read_table(text: str, rules: Rules | str | None = None) -> Table:
    """As `parse_table`, but a card that has just turned up may still be unnamed."""
    if not isinstance(text, str):
        raise NotationError(Message("table.not-text", kind=type(text).__name__))
    if len(text) > MAX_TABLE_TEXT:
        raise NotationError(Message("table.too-long", most=MAX_TABLE_TEXT))
    # Web pages have unbreakable spaces, and Chinese keyboards wide colons and question marks.
    lines = map(without_comments, unicodedata.normalize("NFKC", text).splitlines())
    text = re.sub(_DECORATION, " ", "\n".join(lines))
    written = re.findall(_RULES, text)
    body = _under_titles(re.sub(_RULES, "", text), rules is not None or bool(written))
    rules, words = _rules(written, rules), _words_by_name(body)
    base = _base(words.pop("base", None), rules)
    redeals = _redeals(words.pop("redeals", None), rules)
    piles = {pile: _slots(pile, words[pile]) for pile in words}
    homes = _foundations(piles.pop("home", ()), base)
    reserve, stock, waste = (piles.pop(pile, ()) for pile in ("reserve", "stock", "waste"))
    columns = _columns(piles, rules.layout.columns)
    return checked(Table(rules, base, reserve, columns, homes, stock, waste, redeals))


def _rules(written: list[str], given: Rules | str | None) -> Rules:
    if len(written) > 1:
        raise NotationError(Message("notation.pile-twice", pile=quoted("Rules")))
    own = parse_rules(written[0].strip(" \t,")) if written else None
    rules = (own or Rules()) if given is None else as_rules(given)
    if own not in (None, rules):
        raise RulesError(
            Message("table.other-rules", written=quoted(written[0]), given=rules_text(rules))
        )
    return rules


def _under_titles(text: str, has_rules: bool) -> str:
    """Skipping `Game: rainbow` or `Draw: 1` as a title would answer for `classic` instead."""
    lines = [line for line in text.split("\n") if _words(line)]
    while lines and is_title(lines[0]):
        if re.search(_RULES_IN_TITLE, title := lines.pop(0)) and not has_rules:
            raise NotationError(Message("table.rules-in-title", text=quoted(title.strip())))
    return "\n".join(lines)


def _words_by_name(text: str) -> dict[str, list[str]]:
    before, *named = re.split(_NAME, text)
    if _words(before) or not named:
        raise NotationError(Message("table.no-piles"))
    found: dict[str, list[str]] = {}
    for name, rest in zip(named[::2], named[1::2], strict=True):
        pile = next(pile for pile in _NAMES if re.fullmatch(_NAMES[pile], name, re.IGNORECASE))
        pile += f"-{name[-1]}" if name[-1].isdigit() else ""
        if pile in found:
            raise NotationError(Message("notation.pile-twice", pile=quoted(name)))
        found[pile] = _words(rest)
    return found


def _words(text: str) -> list[str]:
    words = split_cards(re.sub("[:=]", " ", text))
    return [word for word in words if word.upper() not in _NOTHING]


def _slots(pile: str, words: list[str]) -> Slots:
    try:
        return tuple(card for word in words for card in _cards(word))
    except NotationError as error:
        where = pile_name("columns" if pile == "column" else pile)
        raise NotationError(Message("table.in-pile", pile=where, cause=error.message)) from None


def _cards(word: str) -> Iterator[Card | None]:
    """One card, or several run together. A link spells an unseen one `XX`."""
    plain = "??" if word == "?" else plain_spelling(word).replace("XX", "??")
    pairs = [plain[at : at + 2] for at in range(0, len(plain), 2)]
    if pairs and all(pair == "??" or is_card(pair) for pair in pairs):
        yield from (None if pair == "??" else parse_card(pair) for pair in pairs)
    elif word in ("…", "..."):
        raise NotationError(Message("table.dots"))
    else:
        yield parse_card(word)


def _base(words: list[str] | None, rules: Rules) -> int:
    if not words:
        if rules.fixed_base is None:
            raise NotationError(Message("table.no-base"))
        return rules.fixed_base
    text = " ".join(words)
    if is_card(text):
        return rank_of(parse_card(text))
    letter = _RANK_WORDS.get(text.upper(), plain_spelling(text))
    if letter not in tuple(RANK_LETTERS):
        raise NotationError(Message("table.not-a-rank", text=quoted(text)))
    return RANK_LETTERS.index(letter)


def _redeals(words: list[str] | None, rules: Rules) -> int | None:
    text, most = " ".join(words or ()), rules.layout.redeals
    if most is None:
        if text.lower() not in ("", "unlimited", "any"):
            raise NotationError(Message("table.unlimited-redeals"))
        return None
    if re.fullmatch("[0-9]{1,3}", text):
        return int(text)
    if text or most:
        raise NotationError(Message("table.no-redeals", most=most))
    return 0


def _foundations(cards: Slots, base: int) -> tuple[int, ...]:
    """Each suit has its top card alone, or all its cards from the base up."""
    counts = [0, 0, 0, 0]
    named = [card for card in cards if card is not None]
    if len(named) < len(cards):
        raise NotationError(Message("table.face-up", pile=pile_name("home")))
    for suit in {*map(suit_of, named)}:
        pile = [card for card in named if suit_of(card) == suit]
        heights = [height(card, base) for card in pile]
        if len(pile) > 1 and heights != list(range(len(pile))):
            first, second = map(card_label, pile[:2])
            raise NotationError(Message("table.two-tops", first=first, second=second))
        counts[suit] = heights[-1] + 1
    return tuple(counts)


def _columns(piles: dict[str, Slots], count: int) -> tuple[Slots, ...]:
    """Without numbers, as in a deal, each column has one card."""
    if "column" in piles:
        if len(piles) > 1 or len(piles["column"]) != count:
            raise NotationError(Message("table.unnumbered"))
        return tuple((card,) for card in piles["column"])
    names = [f"column-{number}" for number in range(1, count + 1)]
    for name, cards in piles.items():
        if cards and name not in names:
            raise NotationError(Message("table.no-such-column", pile=pile_name(name), count=count))
    return tuple(piles.get(name, ()) for name in names)
