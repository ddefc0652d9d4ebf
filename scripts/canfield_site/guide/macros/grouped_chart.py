"""A chart of several rates for each of several games. It is markup, so figures can be tapped."""

from collections.abc import Mapping

from canfield.words import Message
from canfield_site.errors import BuildError
from canfield_site.figures.stats import FEWEST, Rate
from canfield_site.guide.macros.context import Context
from canfield_site.guide.macros.figures import stat

_MOST_UNDECIDED = 0.2
"""With a larger share of deals undecided, the share won would mislead."""


def grouped_chart(context: Context, groups: Mapping[str, Mapping[str, Rate]], caption: str) -> str:
    """Under each title, a bar for each labelled rate, and a striped one for its undecided deals."""
    shown = {
        title: [_bar(context, label, rate) for label, rate in rates.items()]
        for title, rates in dict(groups).items()
    }
    return context.markup("grouped_chart.html", groups=shown, caption=caption)


def _bar(context: Context, label: str, rate: Rate) -> dict[str, object]:
    if not isinstance(rate, Rate):
        raise BuildError(f"grouped_chart() shows a study's rates, not {rate}")
    text: str = Message("guide.chart.no-deals")
    open_share = rate.undecided / max(1, rate.total)
    if open_share > _MOST_UNDECIDED:
        text = Message("guide.stat.unknown")
    elif rate.total >= FEWEST and rate.hits:
        text = stat(context, rate, brief=True)
    elif rate.total:
        text = Message("guide.chart.count", hits=rate.hits, total=rate.total)
    shares = {"won": rate.value, "open": open_share, "low": rate.low, "high": rate.high}
    return {
        "label": label,
        "text": text,
        "is_drawn": rate.total >= FEWEST,
        "undecided": rate.undecided and Message("guide.chart.undecided", count=rate.undecided),
        **{name: f"{share:.1%}" for name, share in shares.items()},
    }
