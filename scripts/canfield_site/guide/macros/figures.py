"""Macros that show statistics."""

from collections.abc import Iterable
from itertools import chain
from urllib.parse import urlsplit

from canfield.errors import quoted
from canfield.words import Message
from canfield_site.errors import BuildError
from canfield_site.figures.escaping import Html, Markdown
from canfield_site.figures.results import Result
from canfield_site.figures.stats import FEWEST, Difference, Exact, Figure, Rate
from canfield_site.figures.text import figure_text
from canfield_site.guide.macros.context import Context

_PLURAL_FORMS = {"zero", "one", "two", "few", "many", "other"}
_VERDICTS = ("helps", "hurts", "negligible", "unclear", "too-few", "true", "false", "undecided")


def checked(figure: object, macro: str) -> Figure:
    """The figure, if it is one."""
    if not isinstance(figure, Figure):
        raise BuildError(f"{macro}() shows a study's rate or average, not {figure}")
    return figure


def stat(context: Context, figure: Figure, brief: bool = False) -> Html:
    """A figure with its 95% interval and sample. `brief` leaves the sample to the text nearby.

    In a guide with a `methods_page`, those are a tap away.
    """
    value, note = figure_text(checked(figure, "stat"))
    if context.lab.settings.methods_page and (figure.total or figure.reliable):
        return _plain_stat(context, figure)
    if isinstance(figure, Exact):
        note = Message("guide.stat.exact")
    elif not figure.total:
        value, note = Message("guide.stat.unknown"), Message("guide.stat.none")
    elif not note:
        note = Message("guide.stat.few", count=figure.total)
    elif not brief:
        undecided = figure.undecided if isinstance(figure, Rate) else 0
        kind = (".undecided" if undecided else "") + (".few" if figure.total < FEWEST else "")
        note = Message(
            f"guide.stat.sample{kind}", interval=note, count=figure.total, undecided=undecided
        )
    return context.markup("stat.html", value=value, note=note)


def _plain_stat(context: Context, figure: Figure) -> Html:
    value, interval = figure_text(figure)
    undecided = figure.undecided if isinstance(figure, Rate) else 0
    is_few = not figure.reliable or 0 < figure.total < FEWEST
    if isinstance(figure, Exact):
        note = Message("guide.stat.note.exact")
    elif not interval:
        note = Message("guide.stat.note.few", count=figure.total)
    else:
        kind = "undecided" if undecided else "sample"
        arguments = {"interval": interval, "count": figure.total, "undecided": undecided}
        note = Message(f"guide.stat.note.{kind}", **arguments)
    return context.markup(
        "plain_stat.html",
        value=value,
        note=note,
        warning=is_few and Message("guide.stat.few", count=figure.total),
        entry=entry_url(context, [figure]),
        serial=next(context.serials),
    )


def entry_url(context: Context, figures: Iterable[Figure]) -> str | None:
    """Where the `methods_page` tells of the study behind these figures, if they share one."""
    if not (page := context.lab.settings.methods_page):
        return None
    if (methods := context.url(page.removesuffix(".md"))) is None:
        raise BuildError(f"canfield setting methods_page: there is no page {page} in the docs")
    names = {source and source.name for source in (_source(context, each) for each in figures)}
    return f"{methods}#{name}" if len(names) == 1 and (name := names.pop()) else methods


def _source(context: Context, figure: Figure) -> Result | None:
    """The result that holds this very figure, or the one that it was worked out from."""
    measured, lab = {id(figure), id(getattr(figure, "origin", figure))}, context.lab
    # A study that is asked for twice, in other words, leaves its first result in `findings` alone.
    earlier = (getattr(finding, "result", None) for finding in lab.findings.values())
    for result in chain(lab.results.values(), earlier):
        if isinstance(result, Result) and measured & set(map(id, result.figures.values())):
            return result
    return None


def verdict(context: Context, finding: Difference | str) -> Html:
    """A badge for a difference's effect, or for `true`, `false` or `undecided`."""
    if isinstance(finding, Difference):
        unclear = "negligible" if finding.is_negligible else "too-few"
        finding = unclear if finding.effect == "unclear" else finding.effect
    if finding not in _VERDICTS:
        raise BuildError(f"verdict() takes a difference or one of {', '.join(_VERDICTS)}")
    return context.markup("verdict.html", verdict=finding)


def cite(context: Context, figure: str, source: str, url: str | None = None) -> Html:
    """Someone else's figure, with its credit."""
    if not str(source).strip():
        raise BuildError(f"cite() needs the source of {quoted(figure)}")
    if url and urlsplit(url).scheme not in ("http", "https"):
        raise BuildError(f"cite() takes a web address, not {quoted(url)}")
    return context.markup("cite.html", figure=figure, source=source, url=url)


def claim(context: Context, figure: str) -> Html:
    """A figure that goes about with no source that can be named, quoted in order to test it."""
    return context.markup("claim.html", figure=figure)


def number(context: Context, count: int) -> str:
    """A whole number with its thousands marked."""
    return context.language.number(count)


def plural(context: Context, count: int, *nouns: str, **forms: str) -> str:
    """A count with a noun from the catalogue, or with the forms that the page gives."""
    language = context.language
    arguments = {"count": count, "number": language.number(count)}
    nouns += (forms.pop("noun"),) if "noun" in forms else ()
    if len(nouns) == 1 and not forms:
        known = f"guide.count.{nouns[0]}"
        message = known if known in language.texts else "guide.count"
        return language.text(message, arguments | {"noun": nouns[0]})
    forms = dict(zip(("one", "other"), nouns, strict=False)) | forms
    if len(nouns) > 2 or "other" not in forms or forms.keys() - _PLURAL_FORMS:
        raise BuildError(
            "plural() takes a singular and a plural, or `other` and any of the forms "
            + ", ".join(sorted(_PLURAL_FORMS - {"other"}))
        )
    noun = forms.get(language.plural(count), forms["other"])
    return language.text("guide.count.given", arguments | {"noun": noun})


def not_a_statistic(words: str) -> str:
    """Words with a percentage that measures nothing, which `measured_only` lets pass."""
    return words


def table(
    context: Context,
    header: Iterable[object],
    rows: Iterable[Iterable[object]],
    stack: bool = False,
) -> str:
    """A Markdown table, with figures shown briefly. With `stack`, a phone shows rows as cards."""
    lines = [[_cell(context, cell) for cell in row] for row in [header, *rows]]
    for at, line in enumerate(lines):
        if len(line) != len(lines[0]):
            raise BuildError(f"row {at} has {len(line)} cells, and the header {len(lines[0])}")
    lines.insert(1, [Markdown("---")] * len(lines[0]))
    return context.markup("table.md", lines=lines, stack=stack)


def _cell(context: Context, cell: object) -> str:
    if isinstance(cell, Figure):
        return stat(context, cell, brief=True)
    if type(cell) in (int, Message):
        cell = context.language.say(cell)
    if type(cell) is Markdown:  # Its links and emphasis hold, but not its tags.
        cell = Markdown(str(cell).replace("<", "&lt;"))
    return Markdown(str(Markdown.escape(cell)).replace("|", "&#124;").replace("\n", " "))


def require(condition: object, claim: str) -> str:
    """Fail the build unless the results bear out what the text says."""
    if not condition:
        raise BuildError(f"the results no longer support the text: {claim}")
    return ""
