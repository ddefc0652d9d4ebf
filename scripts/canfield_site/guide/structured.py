"""Structured data for search engines (schema.org), made from a page's front matter and text."""

import json
import logging
import re
from datetime import date
from itertools import pairwise
from typing import Any

import yaml
from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup

from canfield.errors import quoted
from canfield_site.errors import BuildError

log = logging.getLogger(__name__)

FRONT_MATTER = re.compile(r"\A---[ \t]*\n(.*?\n)---[ \t]*\n", re.DOTALL)
_KINDS = ("Article", "Dataset", "FAQPage", "HowTo", "VideoGame", "WebPage")
_QUESTION_MARKS = ("?", "？", "؟", "\u037e", "፧", "⁇", "⁈")
_CLOSERS = " \u200e\u200f\"'”’»«“)）」』!！"
_ATTRIBUTES = r"\{[^}]*\}"
"""Python-Markdown's, which end a heading or follow an element: `{ #id }`."""


def with_structured_data(page: str, image: str | None = None) -> str:
    """The page with JSON-LD in its front matter as `structured_data`, if it names a `schema`.

    `image` is the address of the page's picture.
    """
    front = FRONT_MATTER.match(page)
    if not front or not re.search("^schema:", front[1], re.MULTILINE):
        return page
    try:
        meta = yaml.safe_load(front[1])
    except yaml.YAMLError as error:
        raise BuildError(f"its front matter is not YAML: {error}") from None
    credits = {"author": _authors(meta.get("author")), **_dates(meta.get("date")), "image": image}
    kinds, given = meta["schema"], {key: value for key, value in credits.items() if value}
    kinds = kinds if isinstance(kinds, list) and kinds else [kinds]
    graph = [_described(kind, meta, page[front.end() :]) | given for kind in kinds]
    described = {"@graph": graph} if graph[1:] else graph[0]
    data = json.dumps({"@context": "https://schema.org", **described}, default=str)
    for unsafe in "<>&":
        data = data.replace(unsafe, f"\\u{ord(unsafe):04x}")
    return f"---\n{front[1]}structured_data: {json.dumps(data)}\n---\n{page[front.end() :]}"


def _described(kind: object, meta: dict[str, Any], body: str) -> dict[str, Any]:
    if kind not in _KINDS:
        raise BuildError(f"{quoted(kind)} is not a schema: use {', '.join(_KINDS)}")
    if not (meta.get("title") and meta.get("description")):
        raise BuildError("a page with a schema needs a title and a description")
    data = {
        "@type": kind,
        "headline" if kind == "Article" else "name": meta["title"],
        "description": meta["description"],
        "isAccessibleForFree": True,
    }
    if kind == "FAQPage":
        data["mainEntity"] = [
            {"@type": "Question", "name": name, "acceptedAnswer": {"@type": "Answer", "text": text}}
            for name, text in _sections(body)
            if name.rstrip(_CLOSERS).endswith(_QUESTION_MARKS)
        ]
    elif kind == "HowTo":
        data["step"] = [
            {"@type": "HowToStep", "name": name, "text": text}
            for name, text in _sections(body)
            if name not in meta.get("not_steps", ())
        ]
    elif kind == "VideoGame":
        data |= {"genre": "Solitaire", "playMode": "SinglePlayer", "gamePlatform": "Web browser"}
    return data


def _authors(written: object) -> object:
    """A name, a mapping with a `name` and perhaps a `url` and a `type`, or a list of those."""
    if isinstance(written, list):
        return [_authors(each) for each in written]
    if not written:
        return None
    author = written if isinstance(written, dict) else {"name": written}
    if not author.get("name"):
        raise BuildError("an author needs a name")
    details = {key: str(author[key]) for key in ("name", "url") if author.get(key)}
    return {"@type": author.get("type", "Person"), **details}


def _dates(written: object) -> dict[str, str]:
    """One date, or `created` and `updated` as a blog's post has them."""
    dates = written if isinstance(written, dict) else {"created": written}
    named = {"datePublished": dates.get("created"), "dateModified": dates.get("updated")}
    found = {}
    for name, day in named.items():
        if isinstance(day, date):
            found[name] = day.isoformat()
        elif re.fullmatch(r"\d{4}(-\d\d(-\d\d(T[\d:.+Z-]+)?)?)?", str(day)):
            found[name] = str(day)
        elif day:
            log.warning("Structured data leaves out the date %s: write 2031-12-25", quoted(day))
    return found


def _sections(body: str) -> list[tuple[str, str]]:
    """Each second-level heading, with the plain text of its paragraphs."""
    sections: list[list[str]] = [[]]
    shown = re.sub(r"<small popover\b.*?</small>", "", body)  # What a tap on a figure opens.
    for opener, token in pairwise([Token("", "", 0), *MarkdownIt().enable("table").parse(shown)]):
        if opener.type == "heading_open" and opener.tag == "h2":
            sections.append([re.sub(rf" {_ATTRIBUTES}$", "", _plain(token))])
        elif opener.type == "paragraph_open":
            sections[-1].append(_plain(token))
        elif token.tag == "code":
            sections[-1].append(token.content)
        elif token.type == "html_block" and re.match(r"<(p|ul|ol|blockquote)\b", token.content):
            sections[-1].append(Markup(token.content).striptags())
    return [(heading, " ".join(" ".join(texts).split())) for heading, *texts in sections[1:]]


def _plain(inline: Token) -> str:
    text, previous = "", "html_inline"
    for token in inline.children or ():
        if token.type == "text" and previous != "html_inline":
            text += re.sub(f"^{_ATTRIBUTES}", "", token.content)
        elif token.type in ("text", "code_inline"):
            text += token.content
        elif token.tag == "br":
            text += " "
        previous = token.type
    return text
