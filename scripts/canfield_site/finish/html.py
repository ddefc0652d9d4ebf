"""Reads the tags of a built page."""

from html.parser import HTMLParser
from typing import NamedTuple


class Tag(NamedTuple):
    """An opening tag, with the text inside it if it is a script or a style."""

    name: str
    attributes: dict[str, str]
    text: str = ""


def tags_of(markup: str) -> list[Tag]:
    """Every tag of an HTML or SVG file, in order."""
    reader = _Reader()
    reader.feed(markup)
    reader.close()
    return reader.tags


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.tags: list[Tag] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.tags.append(Tag(tag, {name: value or "" for name, value in attrs}))

    def handle_data(self, data: str) -> None:
        if self.cdata_elem:
            self.tags[-1] = self.tags[-1]._replace(text=self.tags[-1].text + data)
