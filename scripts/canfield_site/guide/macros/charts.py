"""Macros that draw charts. Each chart's text alternative gives the figures that it shows."""

import json
from bisect import bisect_left
from collections.abc import Iterable, Mapping
from functools import cache
from importlib.metadata import version
from itertools import accumulate
from typing import Literal, get_args
from unicodedata import east_asian_width

from canfield.words import Language, Message
from canfield_site.cache import Cache
from canfield_site.errors import BuildError
from canfield_site.figures.charts import WIDTH, Bar, Chart, Scheme, Spread
from canfield_site.figures.stats import FEWEST, Difference, Figure, Mean, Rate
from canfield_site.figures.text import figure_text, scale, tick_text
from canfield_site.files import digest
from canfield_site.guide.macros.context import Context
from canfield_site.guide.macros.figures import checked, entry_url, plural
from canfield_site.paths import PACKAGE

Rows = Mapping[str, Figure] | Iterable[tuple[str, Figure]]

_LONGEST_LABEL = 32


def bar_chart(context: Context, axis: str, rows: Rows, caption: str) -> str:
    """A bar for each labelled figure, with its interval."""
    figures = _figures(context, rows, "bar_chart")
    units = {figure.unit for figure in figures.values()}
    if len(units) > 1:
        raise BuildError("a chart's figures must all be in one unit")
    bars = tuple(_bar(context.language, *row) for row in figures.items())
    parts = [
        Message("guide.chart.bar", label=label, figure=figure_text(figure).whole)
        for label, figure in figures.items()
    ]
    description = Message("guide.chart.bars", axis=axis, rows=parts)
    chart = Chart(_said(context, axis), units == {"share"}, bars)
    return _chart(context, chart, description, caption, entry_url(context, figures.values()))


def spread_chart(context: Context, axis: str, rows: Rows, caption: str) -> str:
    """For each labelled average, how often each number came up."""
    figures = _figures(context, rows, "spread_chart")
    means = {label: mean for label, mean in figures.items() if isinstance(mean, Mean)}
    if means != figures or any(min(mean.counts) < 0 for mean in means.values()):
        raise BuildError("spread_chart() shows averages of counts, such as a simulation's home")
    numbers = range(max(max(mean.counts) for mean in means.values()) + 1)
    spreads = tuple(
        Spread(
            _shortened(label),
            plural(context, mean.total, "deal"),
            [mean.counts.get(number, 0) / mean.total for number in numbers],
        )
        for label, mean in means.items()
    )
    parts = [
        Message(
            "guide.chart.spread",
            label=label,
            least=min(mean.counts),
            most=max(mean.counts),
            median=mean.median,
            mode=max(mean.counts, key=mean.counts.__getitem__),
        )
        for label, mean in means.items()
    ]
    description = Message("guide.chart.spreads", axis=axis, rows=parts)
    entry = entry_url(context, means.values())
    return _chart(
        context, Chart(_said(context, axis), spreads=spreads), description, caption, entry
    )


def _said(context: Context, label: object) -> str:
    return context.language.say(label) if isinstance(label, Message) else str(label)


def _figures(context: Context, rows: Rows, macro: str) -> dict[str, Figure]:
    figures = {
        _said(context, label): checked(figure, macro) for label, figure in dict(rows).items()
    }
    if not figures:
        raise BuildError(f"{macro}() needs at least one row")
    return figures


def _shortened(label: str) -> str:
    """A Chinese character takes the room of two letters."""
    widths = list(accumulate(1 + (east_asian_width(each) in "WF") for each in label))
    if not widths or widths[-1] <= _LONGEST_LABEL:
        return label
    return f"{label[: bisect_left(widths, _LONGEST_LABEL)]}…"


def _bar(language: Language, label: str, figure: Figure) -> Bar:
    tone: Literal["plain", "bad", "unsure"] = "bad" if figure.value < 0 else "plain"
    if not figure.reliable or (isinstance(figure, Difference) and figure.effect == "unclear"):
        tone = "unsure"
    text, interval = figure_text(figure)
    value, low, high = (scale(figure) * end for end in (figure.value, figure.low, figure.high))
    if not (figure.total or figure.reliable):
        text = Message("guide.chart.no-deals")
    elif isinstance(figure, Rate) and figure.total < FEWEST:  # "2 of 2" is no rate to draw.
        text = Message("guide.chart.count", hits=figure.hits, total=figure.total)
        value, interval = 0, None
    elif figure.unit == "points":  # The axis names the unit.
        text = text.arguments["number"]
    ends = (low, high) if interval else None
    return Bar(_shortened(label), language.say(text), value, ends, tone)


def _svg(context: Context, chart: Chart, scheme: Scheme) -> bytes:
    """Drawings are cached, so most builds never load matplotlib."""
    lab, language = context.lab, context.language
    store = Cache(lab.folder / lab.settings.cache_dir / "charts")
    number_format = language.say(tick_text(-1234.5, chart.is_share))
    key = digest([_drawing_code(), json.dumps(chart), scheme, number_format])
    if (stored := store.read(key)) is None:
        from canfield_site.figures.charts.drawing import draw

        store.write(key, stored := draw(chart, scheme, language))
    return stored


@cache
def _drawing_code() -> str:
    sources = sorted((PACKAGE / "figures").rglob("*.py"))
    return digest([version("matplotlib"), *(source.read_bytes() for source in sources)])


def _chart(
    context: Context, chart: Chart, description: Message, caption: str, entry: str | None
) -> str:
    links = {}
    for scheme in get_args(Scheme):
        drawing = _svg(context, chart, scheme)
        name = f"charts/{digest([drawing])[:12]}-{scheme}.svg"
        context.files[name], links[scheme] = drawing, context.link(name)
    return context.markup(
        "chart.md",
        links=links,
        description=description,
        caption=caption,
        entry=entry,
        width=WIDTH,
        height=chart.height,
    )
