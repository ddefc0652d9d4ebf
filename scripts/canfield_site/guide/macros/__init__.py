"""The names that a page can use. docs/manual/pages.md describes each."""

from collections.abc import Callable
from functools import partial
from typing import Any

from canfield import PRESETS
from canfield.players import TIPS
from canfield.text.rule_sets import rules_summary
from canfield.words import Message
from canfield_site.figures.stats import CONFIDENCE, at_least, exceeds
from canfield_site.guide.macros import (
    boards,
    charts,
    exercises,
    figures,
    grouped_chart,
    methods,
    puzzles,
    rule_sets,
    steps,
    walkthrough,
)
from canfield_site.guide.macros.context import Context
from canfield_site.lab.lab import Lab
from canfield_site.studies.casino import takings

__all__ = ["Context", "macro_names", "page_globals"]

_Functions = tuple[Callable[..., object], ...]

_OF_THE_PAGE: _Functions = (
    boards.board,
    boards.game,
    boards.play_url,
    charts.bar_chart,
    charts.spread_chart,
    exercises.try_it,
    walkthrough.walkthrough,
    figures.cite,
    figures.claim,
    figures.number,
    figures.plural,
    figures.stat,
    figures.table,
    figures.verdict,
    grouped_chart.grouped_chart,
    steps.ladder_steps,
    methods.study_entry,
    puzzles.puzzle,
    rule_sets.label,
    rule_sets.rules_of,
    rule_sets.rules_table,
)
_PLAIN: _Functions = (figures.not_a_statistic, figures.require, at_least, exceeds, takings)


def macro_names(lab: Lab) -> set[str]:
    """What a page can call."""
    studies = (study.run for study in lab.studies.values())
    return {function.__name__ for function in (*studies, *_OF_THE_PAGE, *_PLAIN)}


def page_globals(context: Context) -> dict[str, Any]:
    """Studies run when a page first calls them, so a site pays only for those that it shows."""
    lab, say = context.lab, context.language.say
    compared = rule_sets.compared(context)
    family = {name: rules for name, rules in lab.rule_sets.items() if name not in compared}
    built_in = {tip.slug: _tip(context, tip.slug) for tip in TIPS}
    own = {slug: _tip(context, slug) for slug in lab.roster.own_tips()}
    return {
        **{study.run.__name__: partial(study.run, lab) for study in lab.studies.values()},
        **{macro.__name__: partial(macro, context) for macro in _OF_THE_PAGE},
        **{function.__name__: function for function in _PLAIN},
        "all_tips": own | built_in,
        "confidence": say(Message("figure.share", number=round(100 * CONFIDENCE))),
        "family": {name: say(rules_summary(rules)) for name, rules in family.items()},
        "presets": list(PRESETS),
        "profile": lab.settings.profile,
        "range": range,
        "results": lambda: [lab.results[name] for name in sorted(lab.results)],
        "rule_sets": {name: say(rules_summary(rules)) for name, rules in compared.items()},
        "tips": _Tips(built_in, own),
    }


class _Tips(dict[str, dict[str, str]]):
    """What the `tips` player follows, which pages count. A study's other slugs are found too."""

    def __init__(self, built_in: dict[str, dict[str, str]], own: dict[str, dict[str, str]]) -> None:
        super().__init__(built_in)
        self._own = own

    def __missing__(self, slug: str) -> dict[str, str]:
        return self._own[slug]


def _tip(context: Context, slug: str) -> dict[str, str]:
    text = context.language.text
    return {part: text(f"tip.{slug}.{part}", {}) for part in ("name", "rule")}
