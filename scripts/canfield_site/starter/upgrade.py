"""Brings a copied guide up to date, by merging our changes with its publisher's."""

import difflib
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Literal, NamedTuple

from canfield_site.errors import BuildError
from canfield_site.files import files_in, write_file
from canfield_site.originals import RECORD, is_our_english, originals, refuse_conflicts, remember
from canfield_site.paths import PACKAGE
from canfield_site.record import in_the_way, is_ours, mark, own_content, read_record
from canfield_site.starter.merge import merged

TO_TRANSLATE = "to-translate.diff"

_FIRST_RELEASE = PACKAGE / "starter" / "first-copied.json"
"""The record of a guide from the first release, which wrote none."""
_CODE = r"(?!en\b)[a-z]{2}(?:[-_][A-Za-z]{2,4})?"
_NOT_ENGLISH = re.compile(rf"""^\s*(?:lang|language|locale): *["']?{_CODE}\b""".encode(), re.M)

_IMPORT = re.compile(rb"""\{%[-+]?\s*(?:import|from) +["']([^"']+)\.md["'] (?:as (\w+))?""")
_DEFINITION = re.compile(rb"^\{%[-+]?\s*(?:macro|set) (\w+)(\([^%]*\))?", re.MULTILINE)

Outcome = Literal[
    "added", "updated", "merged", "conflict", "deleted", "absent", "link", "English", "repointed"
]


class Change(NamedTuple):
    """What becomes of one file."""

    name: str
    outcome: Outcome
    content: bytes | None = None


def upgrade_guide(folder: Path, ours: Mapping[str, bytes], dry_run: bool = False) -> list[Change]:
    """Apply what we have changed since the guide was copied or last upgraded."""
    copied = read_record(folder / RECORD if (folder / RECORD).exists() else _FIRST_RELEASE)
    if not (folder / RECORD).exists() and not _is_a_copy(folder, copied):
        raise BuildError(f"{folder} is not a guide that `canfield new` made")
    refuse_conflicts(folder)
    texts, changes, english = originals(folder), list[Change](), ""
    for name in sorted(name for name in ours if mark(ours[name]) != copied.get(name)):
        was = texts.get(copied.get(name, ""), b"")
        translations = _translations(folder, name) if name in copied else []
        changes += [Change(each, "English") for each in translations]
        english += _difference(name, was, ours[name]) if translations else ""
        if name not in translations:
            changes += _changes(folder, name, was if name in copied else None, ours[name])
    changes += _with_earlier_partials(folder, changes)
    changes += _no_longer_ours(folder, copied, ours, changes)
    if not dry_run:
        if english:
            earlier = own_content(folder, TO_TRANSLATE) or b""
            write_file(folder / TO_TRANSLATE, earlier + english.encode())
        for name, outcome, content in changes:
            if content is not None:
                write_file(folder / name, content)
            elif outcome == "deleted":
                (folder / name).unlink()
        remember(folder, ours)
    return changes


def _is_a_copy(folder: Path, copied: Mapping[str, str]) -> bool:
    is_unedited = any(is_ours(folder, name, copied) for name in copied)
    return (folder / "mkdocs.yml").exists() and (
        is_unedited or (folder / "docs" / "_shared.md").exists()
    )


def _changes(folder: Path, name: str, was: bytes | None, new: bytes) -> list[Change]:
    theirs = own_content(folder, name)
    if theirs is None:
        if in_the_way(folder, name):
            return [Change(name, "link")]
        return [Change(name, "added", new) if was is None else Change(name, "absent")]
    if mark(theirs) == mark(new):
        return []
    content, has_conflict = merged(theirs, was or b"", new)
    is_edited = was is None or mark(theirs) != mark(was)
    outcome: Outcome = "conflict" if has_conflict else "merged" if is_edited else "updated"
    return [Change(name, outcome, content)] if content != theirs else []


def _translations(folder: Path, name: str) -> list[str]:
    """The page itself if it has been translated, and its namesakes in mkdocs-static-i18n."""
    if not (page := re.fullmatch(r"docs/(.+)\.md", name)):
        return []
    beside = re.compile(rf"{_CODE}/{re.escape(page[1])}\.md|{re.escape(page[1])}\.{_CODE}\.md")
    found = [f"docs/{each}" for each in files_in(folder / "docs") if beside.fullmatch(each)]
    if theirs := own_content(folder, name):
        says = theirs + (b"" if found else own_content(folder, "mkdocs.yml") or b"")
        is_foreign = _NOT_ENGLISH.search(says)
        found += [name] * bool(is_foreign and not is_our_english(folder, _text(theirs)))
    return found


def _difference(name: str, was: bytes, new: bytes) -> str:
    before, after = (_text(each).splitlines(keepends=True) for each in (was, new))
    return "".join(difflib.unified_diff(before, after, f"was/{name}", f"now/{name}"))


def _text(content: bytes) -> str:
    return content.decode(errors="replace")


def _with_earlier_partials(folder: Path, changes: list[Change]) -> list[Change]:
    """A page that we leave alone, and that uses what a partial is losing, gets a copy of it."""
    new = {name: content for name, _, content in changes if content}
    names = {f"docs/{name}" for name in files_in(folder / "docs") if name.endswith(".md")}
    pages = {name: own_content(folder, name) or b"" for name in names - new.keys()}
    waiting, found = sorted(pages), dict[str, Change]()
    for name in waiting:
        for tag in _IMPORT.finditer(page := pages[name]):
            partial = f"docs/{_text(tag[1])}.md"
            was = own_content(folder, partial) or b""
            lost = {*_DEFINITION.findall(was)} - {*_DEFINITION.findall(new.get(partial, was))}
            prefix = tag[2] + rb"\." if tag[2] else b""
            if any(re.search(rb"\b%s%s\b" % (prefix, each), page) for each, _ in lost):
                stem = tag[1] + b"-" + mark(was)[:6].encode()
                pages[name] = pages[name].replace(tag[0], tag[0].replace(tag[1], stem, 1))
                found[name] = Change(name, "repointed" if name in names else "added", pages[name])
                if (copy := f"docs/{_text(stem)}.md") not in pages:
                    pages[copy], found[copy] = was, Change(copy, "added", was)
                    waiting.append(copy)
    return list(found.values())


def _no_longer_ours(
    folder: Path, copied: Mapping[str, str], ours: Mapping[str, bytes], changes: list[Change]
) -> list[Change]:
    """A file that we have dropped goes, unless it was edited or a file that stays names it."""
    going = {name for name in copied if name not in ours and is_ours(folder, name, copied)}
    names = [f"{top}/{name}" for top in ("docs", "overrides") for name in files_in(folder / top)]
    texts = {
        name: own_content(folder, name) or b""
        for name in ("mkdocs.yml", *names)
        if name.endswith((".md", ".yml", ".html", ".js", ".css"))
    }
    texts |= {name: content for name, _, content in changes if content}
    while needed := {
        name
        for name in going
        if any(Path(name).name.encode() in texts[other] for other in texts.keys() - going)
    }:
        going -= needed
    return [Change(name, "deleted") for name in sorted(going)]
