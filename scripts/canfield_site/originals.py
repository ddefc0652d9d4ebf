"""The files that were copied into a guide, as we wrote them."""

import io
import re
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo

from canfield_site.errors import BuildError
from canfield_site.files import write_file
from canfield_site.paths import PACKAGE, PROJECT
from canfield_site.record import mark, own_content, read_record, write_record

RECORD = ".canfield-copied.json"
TEXTS = ".canfield-copied.zip"
"""Each file of the record, under its mark."""

_RELEASED = PACKAGE / "starter" / "released.zip"
"""The same for the releases that left no such file in a guide."""
_CONFLICT = re.compile(rb"^(<{7} yours|>{7} canfield )", re.MULTILINE)
_BREAK = re.compile(r"\{[{%#].*?[}%#]\}|[.!?:|]\s|\n\s*\n", re.DOTALL)


def remember(folder: Path, files: Mapping[str, bytes]) -> None:
    """Note that the guide now starts from these files."""
    marks = {name: mark(content) for name, content in files.items()}
    with ZipFile(content := io.BytesIO(), "w") as archive:
        for key, name in sorted({key: name for name, key in marks.items()}.items()):
            archive.writestr(ZipInfo(key), files[name], ZIP_DEFLATED)
    if own_content(folder, TEXTS) != content.getvalue():
        write_file(folder / TEXTS, content.getvalue())
    write_record(folder / RECORD, marks)


def originals(folder: Path) -> dict[str, bytes]:
    """Every text that this guide may have been given, by its mark."""
    texts: dict[str, bytes] = {}
    for file in filter(Path.exists, (_RELEASED, folder / TEXTS)):
        try:
            with ZipFile(file) as archive:
                texts |= {name: archive.read(name) for name in archive.namelist()}
        except BadZipFile as error:
            raise BuildError(f"{file} cannot be read: {error}. Restore it") from None
    return texts


def refuse_conflicts(folder: Path) -> None:
    """Fail while a conflict that an upgrade marked is still there."""
    places = []
    for name in read_record(folder / RECORD) if (folder / RECORD).exists() else ():
        if found := _CONFLICT.search(content := own_content(folder, name) or b""):
            places.append(f"{name}, line {len(content[: found.end()].splitlines())}")
    if places:
        raise BuildError(
            f"an upgrade left a conflict in {'; '.join(places)}. Between <<<<<<< and >>>>>>>, "
            "keep the text that you want, and delete the markers"
        )


def is_our_english(folder: Path, page: str) -> bool:
    """Whether most of a page's prose is still in sentences that we wrote."""
    sentences, ours = _sentences(page), _our_sentences(folder.resolve())
    return 2 * sum(len(each) for each in sentences if each in ours) > sum(map(len, sentences))


@lru_cache(maxsize=1)
def _our_sentences(folder: Path) -> set[str]:
    pages = [] if folder == PROJECT else (PROJECT / "docs").glob("*.md")
    texts = [*originals(folder).values(), *map(Path.read_bytes, pages)]
    return {each for text in texts for each in _sentences(text.decode(errors="replace"))}


def _sentences(page: str) -> list[str]:
    """A heading such as "Reserve" may be in any language, so what is so short does not count."""
    sentences = (" ".join(re.findall(r"[^\W\d_]+", each)) for each in _BREAK.split(page))
    return [each for each in sentences if len(each) > 12]
