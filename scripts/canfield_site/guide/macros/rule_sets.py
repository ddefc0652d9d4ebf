"""Macros that describe rules, in words derived from their options."""

from collections.abc import Iterable

from canfield import Rules
from canfield.errors import quoted
from canfield.model.rules import FAMILY, with_options
from canfield.text.rule_sets import (
    TOPICS,
    differing_topics,
    name_label,
    rules_cells,
    rules_difference,
    rules_label,
    rules_sentences,
)
from canfield.words import Message
from canfield_site.errors import BuildError
from canfield_site.figures.escaping import Markdown
from canfield_site.guide.macros.boards import play_url
from canfield_site.guide.macros.context import Context
from canfield_site.guide.macros.figures import table


def compared(context: Context) -> dict[str, Rules]:
    """The rule sets but the family's. Pages run studies on each, so a new preset is not added."""
    named = context.lab.rule_sets.items()
    own = context.lab.settings.rule_sets
    return {name: rules for name, rules in named if name not in FAMILY or name in own}


def label(context: Context, rules: str) -> str:
    """A rule set's title."""
    if rules in context.lab.settings.titles:
        return context.language.text(context.lab.settings.title_id(rules), {})
    is_named = rules in context.lab.rule_sets
    rule_set = context.lab.rules(rules)
    title = name_label(rules, rule_set) if is_named else rules_label(rule_set)
    return context.language.say(title)


def rules_of(context: Context, rules: str) -> str:
    """The whole of the rules, as a list."""
    points = map(context.language.say, rules_sentences(context.lab.rules(rules)))
    return Markdown().join(Markdown("- {}\n").format(point) for point in points)


def rules_table(context: Context, *, names: Iterable[str] = (), topics: Iterable[str] = ()) -> str:
    """Rule sets side by side, each linked to its game: those named, or else `rule_sets`.

    Given `topics`, only those get a column, and a last one has every other difference.
    """
    shown = {name: context.lab.rules(name) for name in names} or compared(context)
    differing = differing_topics(shown.values())
    columns = list(topics) or differing
    for topic in columns:
        if topic not in TOPICS:
            raise BuildError(f"{quoted(topic)} is not a topic: use {', '.join(TOPICS)}")
    others, rows = [topic for topic in differing if topic not in columns], []
    for name, rules in shown.items():
        title, cells = label(context, name), rules_cells(rules)
        url = context.place("play") and play_url(context, name)
        linked = Markdown("[{}]({})").format(title, url) if url else title
        also = [_differences(rules, others)] if others else []
        rows.append([linked, *(cells[topic] for topic in columns), *also])
    headings = [Message("guide.rules.game"), *(TOPICS[topic] for topic in columns)]
    headings += [Message("guide.rules.also")] if others else []
    return table(context, headings, rows, stack=True)


def _differences(rules: Rules, topics: list[str]) -> str:
    """How the rules differ from `classic` on these topics."""
    options = {topic: rules.options[topic] for topic in topics if topic != "stock"}
    if "stock" in topics:
        # With no waste, something else must fill an empty column.
        stock = ["draw", "redeals", *([] if rules.has_waste else ["empty_column"])]
        options |= {option: rules.options[option] for option in stock}
    changed = with_options(Rules(), options)
    return "—" if changed == Rules() else rules_difference(changed)
