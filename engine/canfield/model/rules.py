"""The options that make a game of Canfield, and the named rule sets."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields, replace
from functools import cache, cached_property
from typing import Any, Literal, NamedTuple

from canfield.errors import RulesError, quoted
from canfield.model.cards import ACE, DECK, KING, Card, Pile, is_red, suit_of
from canfield.words import Message

MAX_REDEALS = 99
MAX_RESERVE = 26

FIRST_OPTIONS = ("base", "draw", "redeals", "group", "empty_column", "build_on_base")
"""The options that every save lists. It lists another only if that is not at its default."""

Solver = Literal["reads", "ignores", "refuses"]
"""How the kernel takes an option. It reads a byte of its `Header`, in the fields' order; or ignores
one that a position already shows, or that only hides cards; or refuses all but the default."""

_WORDS = {"unlimited": None, "yes": True, "true": True, "no": False, "false": False}

_CASINO_STAKE, _CASINO_REWARD = 50, 5


def _suits_agree(build: str, card: Card, host: Card) -> bool:
    if build == "alternate":
        return is_red(card) != is_red(host)
    return build == "any" or suit_of(card) == suit_of(host)


@cache
def _guests(build: str) -> tuple[Pile, ...]:
    """For each card, those of the rank below that may be built on it."""
    return tuple(
        tuple(card for card in DECK[(host - 1) % 13 :: 13] if _suits_agree(build, card, host))
        for host in DECK
    )


class Layout(NamedTuple):
    """How a deal's cards are laid out, in the order that they are taken. The rest are the stock."""

    reserve: int
    dealt_home: int
    """1 if a card starts a foundation and sets the base rank; else 0, or all 4 of `fixed_base`."""
    columns: int
    redeals: int | None


def _option(*values: object, default: object = ..., solver: Solver = "refuses") -> Any:
    """An option's values, in the order that they are offered. The first is the usual default."""
    default = values[0] if default is ... else default
    return field(default=default, metadata={"values": values, "solver": solver})


@dataclass(frozen=True)
class Rules:
    """One way to play. The defaults are `classic`.

    Parsing, printing, the rule picker and the kernel's bytes all follow from these fields.
    Other code asks the questions below, and never looks at an option: only the rules' own words and
    the kernel's encoder do.
    """

    base: str = _option("dealt", "ace", "aces-home", "twos-home", solver="ignores")
    """What starts the foundations: the rank of a dealt card, Aces, or four cards already home."""
    draw: int = _option(0, 1, 2, 3, default=3, solver="reads")
    """Cards turned onto the waste at a time; 0 deals one onto each column instead."""
    redeals: int | None = _option(None, *range(MAX_REDEALS + 1), solver="ignores")
    """How often the waste may be turned back over; None is without limit."""
    group: str = _option("tail", "top", "whole", "one-or-all", solver="reads")
    """What moves between columns: any run at the end, the top card, all, or either of those two."""
    empty_column: str = _option("waste", "anything", "king", solver="reads")
    """What may start a column. With `king` there is no refill."""
    build_on_base: bool = _option(True, False, solver="reads")
    """Whether the last rank may go on a base-rank card in a column."""
    build: str = _option("alternate", "suit", "any", solver="reads")
    """Columns are built down in alternating colours, in one suit, or regardless of suit."""
    refill: bool = _option(True, False, solver="reads")
    """Whether an emptied column takes the reserve's top card at once."""
    take_back: bool = _option(False, True, solver="reads")
    """Whether a foundation's top card may come back to a column, unless it is a base card."""
    open_reserve: bool = _option(False, True, solver="ignores")
    """Whether the whole reserve is face up. Only its top card plays, either way."""
    reserve: int = _option(*range(MAX_RESERVE + 1), default=13, solver="ignores")
    """How many cards are dealt to the reserve."""
    columns: int = _option(2, 3, 4, default=4, solver="reads")
    """How many columns there are."""

    def __post_init__(self) -> None:
        for option, choices in CHOICES.items():
            value = getattr(self, option)
            if not any(type(value) is type(choice) and value == choice for choice in choices):
                raise _bad_value(option, value)
        if self.draw == 0 and self.redeals != 0:
            raise RulesError(Message("option.redeals-need-a-waste"))
        if self.draw == 0 and self.empty_column == "waste":
            raise RulesError(Message("option.filling-needs-a-waste"))

    @property
    def options(self) -> dict[str, Any]:
        """Every option and its value, fit for JSON."""
        return {each.name: getattr(self, each.name) for each in fields(self)}

    @cached_property
    def layout(self) -> Layout:
        """How the cards are dealt."""
        dealt_home = {"dealt": 1, "ace": 0}.get(self.base, 4)
        return Layout(self.reserve, dealt_home, self.columns, self.redeals)

    @cached_property
    def fixed_base(self) -> int | None:
        """The base rank, unless the deal sets it."""
        return {"dealt": None, "twos-home": ACE + 1}.get(self.base, ACE)

    @cached_property
    def shows_reserve(self) -> bool:
        """Whether every card of the reserve is in view."""
        return self.open_reserve

    @cached_property
    def takes_back(self) -> bool:
        """Whether cards may come back from the foundations."""
        return self.take_back

    @cached_property
    def builds_in_suit(self) -> bool:
        """Whether a card has only one host, the next of its own suit."""
        return self.build == "suit"

    @cached_property
    def alternates(self) -> bool:
        """Whether columns are built in alternating colours."""
        return self.build == "alternate"

    @cached_property
    def packet(self) -> int:
        """How many cards a draw turns onto the waste."""
        return self.draw

    @cached_property
    def has_waste(self) -> bool:
        """Whether the stock is drawn onto a waste. If not, it is dealt onto the columns."""
        return self.draw > 0

    @cached_property
    def refills(self) -> bool:
        """Whether an emptied column takes the reserve's top card at once."""
        return self.refill and self.empty_column != "king"

    @cached_property
    def moves_top_cards(self) -> bool:
        """Whether a column's top card may go to another by itself, whatever it lies on."""
        return self.group != "whole"

    @cached_property
    def hosts_are_alike(self) -> bool:
        """Whether a card's hosts are as good as one, as it can always cross between them."""
        return self.group == "tail" and self.has_waste

    def may_start_column(self, card: Card, *, from_waste: bool) -> bool:
        """Whether a card that is free to move may go into an empty column."""
        if self.empty_column == "king":
            return card % 13 == KING
        return from_waste or self.empty_column == "anything"

    def guests(self, host: Card, base: int) -> Pile:
        """The cards that may be built on this one in a column."""
        return self._guests[host] if self.build_on_base or host % 13 != base else ()

    @cached_property
    def _guests(self) -> tuple[Pile, ...]:
        return _guests(self.build)

    def score(self, home: int) -> int | None:
        """The points for this many cards home, less the stake. Only `casino` is played for any."""
        return _CASINO_REWARD * home - _CASINO_STAKE if self == PRESETS["casino"] else None

    def movable(self, column: Pile, base: int) -> Pile:
        """The cards of a column that may leave for another, each with all that lies on it."""
        if self.group == "top":
            return column[-1:]
        # Only cards dealt onto the columns can be out of sequence.
        run = column if self.draw else self._run(column, base)
        if self.group == "tail":
            return run
        whole = run[:1] if run == column else ()
        if self.group == "whole" or len(column) < 2:
            return whole
        return whole + column[-1:]

    def _run(self, column: Pile, base: int) -> Pile:
        start = len(column) - 1
        while start > 0 and column[start] in self.guests(column[start - 1], base):
            start -= 1
        return column[start:]


CHOICES: dict[str, tuple[object, ...]] = {f.name: f.metadata["values"] for f in fields(Rules)}


def value_text(value: object) -> str:
    """An option's value as `parse_rules` reads it."""
    return next((word for word, meaning in _WORDS.items() if meaning is value), str(value))


def _bad_value(option: str, value: object) -> RulesError:
    known: object = list(map(value_text, CHOICES[option]))
    if option == "redeals":
        known = Message("option.redeal-values", most=MAX_REDEALS)
    elif option == "reserve":
        known = Message("option.reserve-values", most=MAX_RESERVE)
    return RulesError(Message("option.bad-value", option=option, value=quoted(value), known=known))


_PYSOL = Rules(group="one-or-all", empty_column="anything")

FAMILY: Mapping[str, Rules] = {
    "pysol": _PYSOL,
    "aisleriot": replace(_PYSOL, group="tail", take_back=True),
    "superior": replace(_PYSOL, refill=False, open_reserve=True),
    "rainfall": replace(_PYSOL, draw=1, redeals=2),
    "rainbow": replace(_PYSOL, build="any", draw=1, redeals=0),
    "chameleon": replace(_PYSOL, build="any", draw=1, redeals=0, reserve=12, columns=3),
    "storehouse": replace(_PYSOL, base="twos-home", build="suit", draw=1, redeals=2),
    "acme": replace(_PYSOL, base="aces-home", build="suit", group="top", draw=1, redeals=1),
}
"""The presets that PySolFC and AisleRiot play."""

PRESETS: Mapping[str, Rules] = {
    "classic": Rules(),
    "hard": Rules("ace", draw=0, redeals=0, group="top", empty_column="king", build_on_base=False),
    "research": Rules(empty_column="anything", build_on_base=False),
    "whole-pile": Rules(group="whole", build_on_base=False),
    "draw-one": Rules(draw=1),
    "casino": Rules(draw=1, redeals=0),
    **FAMILY,
}

MAIN_GAMES = ("classic", "draw-one", "casino", "hard")
"""The presets that a player is offered first."""

SPELLED_FROM = ("classic", "hard", "research", "whole-pile", "draw-one", "casino")
"""The presets that `rules_text` names. Browsers keep statistics under that text, and a publisher's
rule set may have taken any other name, so this never grows."""


def with_options(rules: Rules, options: Mapping[str, object]) -> Rules:
    """The rules with some options changed. A value may be given as text: `"3"`, `"unlimited"`."""
    changes: dict[str, Any] = {}
    for option, value in options.items():
        if option not in CHOICES:
            raise RulesError(Message("option.unknown", option=quoted(option), known=list(CHOICES)))
        changes[option] = _option_value(value) if isinstance(value, str) else value
    return replace(rules, **changes)


def _option_value(text: str) -> object:
    is_number = text.isascii() and text.isdigit() and len(text) < 10
    return int(text) if is_number else _WORDS.get(text, text)


def parse_rules(text: str, named: Mapping[str, Rules] = PRESETS) -> Rules:
    """Read a rule set's name, and any changed options after it.

    >>> parse_rules("classic,redeals=3").redeals
    3
    """
    name, *changes = (part.strip() for part in text.lower().split(","))
    if name not in named:
        raise RulesError(Message("option.unknown-rule-set", name=quoted(name), known=list(named)))
    pairs = (change.partition("=") for change in changes)
    return with_options(named[name], {option.strip(): value.strip() for option, _, value in pairs})


def rules_text(rules: Rules) -> str:
    """The nearest of `SPELLED_FROM` and what differs from it, which `parse_rules` reads back.

    >>> rules_text(Rules(draw=1, redeals=0)), rules_text(Rules(redeals=3))
    ('casino', 'classic,redeals=3')
    """
    name = nearest_preset(rules, SPELLED_FROM)
    changes = changed_options(rules, PRESETS[name]).items()
    return ",".join([name, *(f"{option}={value_text(value)}" for option, value in changes)])


def changed_options(rules: Rules, unlike: Rules) -> dict[str, Any]:
    """The options in which the rules differ from others, with their values."""
    others = unlike.options
    return {option: value for option, value in rules.options.items() if value != others[option]}


def nearest_preset(rules: Rules, names: Iterable[str]) -> str:
    """The first of these presets that differs from the rules in fewest options."""
    return min(names, key=lambda name: len(changed_options(rules, PRESETS[name])))
