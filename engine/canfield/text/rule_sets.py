"""What is said of rules, derived from their options so that it cannot disagree with play."""

from collections.abc import Iterable

from canfield.model.cards import ACE, Card, card_label, is_red, rank_of
from canfield.model.rules import (
    CHOICES,
    FAMILY,
    FIRST_OPTIONS,
    PRESETS,
    SPELLED_FROM,
    Rules,
    changed_options,
    nearest_preset,
    value_text,
    with_options,
)
from canfield.text.card_names import RANK_NAMES, a_rank
from canfield.words.message import Message, sentences

_TRAITS = tuple(option for option in CHOICES if option not in ("draw", "redeals"))
"""The options, beside the stock's, that have a trait and a cell for each of their values."""
_COUNTS = ("reserve", "columns")
_WITH_OWN_SENTENCE = _TRAITS[_TRAITS.index("columns") + 1 :]
"""Each further option is told as `rule.OPTION.VALUE`, where it is not at its default."""
_DEAL = Message("cell.deal")

TOPICS = {topic: Message(f"topic.{topic}") for topic in ("base", "stock", *_TRAITS[1:])}
"""The ways in which rule sets differ, and a heading for each."""


def _of_value(kind: str, option: str, value: object) -> Message:
    if option in _COUNTS and isinstance(value, int):
        return _counted(f"{kind}.{option}", value)
    return Message(f"{kind}.{option}.{value_text(value)}")


def _of_option(kind: str, rules: Rules, option: str) -> Message:
    if option == "empty_column" and not (rules.refill and rules.reserve) and kind != "trait":
        return Message(f"{kind}.unfilled.{rules.empty_column}")
    return _of_value(kind, option, getattr(rules, option))


def _counted(message_id: str, count: int) -> Message:
    number = Message(f"number.{count}") if count < 10 else count
    return Message(message_id, count=count, number=number)


def _redeals(kind: str, rules: Rules) -> Message:
    if rules.redeals:
        return _counted(f"{kind}.redeals", rules.redeals)
    return Message(f"{kind}.redeals.{'none' if rules.redeals == 0 else 'unlimited'}")


def _stock_traits(rules: Rules) -> list[Message]:
    if not rules.has_waste:
        return [Message("trait.deal")]
    return [_counted("trait.draw", rules.packet), _redeals("trait", rules)]


def _other_traits(rules: Rules, unlike: Rules) -> list[Message]:
    changed = (name for name in _TRAITS if getattr(rules, name) != getattr(unlike, name))
    return [_of_option("trait", rules, option) for option in changed]


def name_label(name: str, rules: Rules) -> str:
    """A rule set's name as a title. A publisher's is their own, even where a preset has it too.

    >>> name_label("house-rules", Rules()), name_label("hard", Rules())
    ('House rules', 'Hard')
    """
    is_ours = PRESETS.get(name) == rules
    return Message(f"preset.{name}") if is_ours else name.replace("-", " ").capitalize()


def rules_label(rules: Rules) -> str:
    """A short title.

    >>> rules_label(Rules(draw=1)), rules_label(Rules(redeals=3))
    ('Draw one', 'Classic, three redeals')
    """
    name = nearest_preset(rules, [*SPELLED_FROM, *(FAMILY if _is_of_the_family(rules) else ())])
    label = Message(f"preset.{name}")
    if traits := _traits(rules, PRESETS[name]):
        return Message("rules.label", name=label, traits=traits)
    return label


def _is_of_the_family(rules: Rules) -> bool:
    """Whether the rules have something that none of `SPELLED_FROM` has."""
    has_later_option = not changed_options(rules, Rules()).keys() <= set(FIRST_OPTIONS)
    return has_later_option or rules.group == "one-or-all" or rules.layout.dealt_home > 1


def _traits(rules: Rules, unlike: Rules) -> list[Message]:
    stock = [trait for trait in _stock_traits(rules) if trait not in _stock_traits(unlike)]
    return stock + _other_traits(rules, unlike)


def rules_difference(rules: Rules) -> Message:
    """One line on how the rules differ from `classic`.

    Where nothing but the draw differs, which a name already says, it tells all about the stock.

    >>> rules_difference(PRESETS["aisleriot"])
    'Anything fills a space, cards may come back from the foundations'
    >>> rules_difference(PRESETS["draw-one"])
    'Draw one, unlimited redeals'
    """
    is_plain = changed_options(rules, Rules()).keys() <= {"draw"}
    traits = _stock_traits(rules) if is_plain else _traits(rules, Rules())
    return Message("rules.summary", traits=traits)


def option_choices() -> dict[str, tuple[Message, dict[str, Message]]]:
    """Each option's heading, and a few words on each value as `parse_rules` reads it."""
    found = {}
    for option, values in CHOICES.items():
        offered = values[:5] if option == "redeals" else values
        labels = {value_text(value): _choice(option, value) for value in offered}
        found[option] = Message(f"topic.{option}"), labels
    return found


def _choice(option: str, value: object) -> Message:
    if option == "draw":
        return _counted("choice.draw", value) if isinstance(value, int) and value else _DEAL
    if option == "redeals":
        trait = _redeals("trait", with_options(Rules(), {option: value}))
        return Message("rules.summary", traits=[trait])
    return _of_value("choice" if option == "empty_column" else "cell", option, value)


def differing_topics(rule_sets: Iterable[Rules]) -> list[str]:
    """Those of `TOPICS` on which some of the rule sets differ from `classic`."""
    rows, classic = [rules_cells(rules) for rules in rule_sets], rules_cells(Rules())
    return [topic for topic in TOPICS if any(cells[topic] != classic[topic] for cells in rows)]


def rules_summary(rules: Rules) -> Message:
    """One line that tells this rule set from the others.

    >>> rules_summary(PRESETS["casino"])
    'Draw one, no redeal'
    """
    return Message("rules.summary", traits=_stock_traits(rules) + _other_traits(rules, Rules()))


def rules_cells(rules: Rules) -> dict[str, Message]:
    """A few words on each of `TOPICS`, for a grid."""
    drawn = Message("rules.summary", traits=_stock_traits(rules))
    cells = {option: _of_option("cell", rules, option) for option in _TRAITS}
    return {**cells, "stock": drawn if rules.has_waste else _DEAL}


def _wrapping(rules: Rules) -> list[Message]:
    """Where all four base cards start home, none is ever in a column to be built on."""
    from_aces = rules.fixed_base == ACE
    if rules.layout.dealt_home > 1:
        return [] if from_aces else [Message("rule.king-on-ace")]
    if rules.build_on_base:
        return [Message("rule.wrap")]
    return [Message(f"rule.no-wrap.{'ace' if from_aces else 'dealt'}")]


def rules_sentences(rules: Rules) -> list[Message]:
    """The whole of the rules, a point at a time."""
    build = "rule.build" if rules.alternates else f"rule.build.{rules.build}"
    reserve = "none" if not rules.reserve else "open" if rules.open_reserve else "closed"
    score, changed = [], changed_options(rules, Rules())
    if (stake := rules.score(0)) is not None:
        score = [Message("rule.score", stake=-stake, reward=(rules.score(1) or 0) - stake)]
    drawn = sentences(_counted("rule.draw", rules.packet), _redeals("rule", rules))
    return [
        Message("rule.aim"),
        _of_option("rule", rules, "base"),
        sentences(_counted(build, rules.layout.columns), *_wrapping(rules)),
        _of_option("rule", rules, "group"),
        Message(f"rule.reserve.{reserve}", count=rules.reserve),
        _of_option("rule", rules, "empty_column"),
        drawn if rules.has_waste else Message("rule.deal"),
        Message("rule.comes-back" if rules.take_back else "rule.stays-home"),
        *(_of_option("rule", rules, name) for name in _WITH_OWN_SENTENCE if name in changed),
        *score,
    ]


def why_not_moved(rules: Rules, *, is_bottom: bool) -> Message:
    """The rule that keeps a card in its column."""
    if rules.group == "tail" or (rules.group != "top" and is_bottom):
        return Message("refusal.leave.out-of-sequence")
    return Message(f"refusal.leave.{rules.group}")


def why_not_started(rules: Rules) -> Message:
    """The rule that keeps a card out of an empty column."""
    return Message(f"refusal.start.{rules.empty_column}")


def why_not_built(rules: Rules, card: Card, base: int) -> Message:
    """The rule that keeps a card off a column's top card."""
    rank, host = rank_of(card), rank_of(card + 1)
    if host == base and not rules.build_on_base:
        return Message("refusal.no-host", base=a_rank(base), rank=a_rank(rank))
    if rules.build == "suit":
        only_host = card_label(card - rank + host)
        return Message("refusal.needs-card", card=card_label(card), host=only_host)
    if rules.build == "any":
        return Message("refusal.needs-rank", rank=a_rank(rank), host=a_rank(host))
    colour = "black" if is_red(card) else "red"
    return Message(f"refusal.needs-{colour}", rank=RANK_NAMES[rank], host=RANK_NAMES[host])
