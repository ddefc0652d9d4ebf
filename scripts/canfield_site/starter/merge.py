"""Merges two edits of one text, with git."""

import subprocess
import tempfile
from pathlib import Path

from canfield import __version__
from canfield_site.errors import BuildError


def merged(theirs: bytes, was: bytes, ours: bytes) -> tuple[bytes, bool]:
    """Both edits of what `was`, with their line endings, and whether a conflict is marked in it."""
    texts = [each.replace(b"\r\n", b"\n") for each in (theirs, was, ours)]
    content, conflicts = (texts[2], 0) if texts[0] == texts[1] else _by_git(texts)
    return content.replace(b"\n", b"\r\n") if b"\r\n" in theirs else content, conflicts > 0


def _by_git(texts: list[bytes]) -> tuple[bytes, int]:
    labels = ("yours", "before", f"canfield {__version__}")
    with tempfile.TemporaryDirectory() as folder:
        for label, text in zip(labels, texts, strict=True):
            Path(folder, label).write_bytes(text)
        try:
            command = ["git", "merge-file", "--stdout", *labels]
            ran = subprocess.run(command, cwd=folder, capture_output=True)
        except FileNotFoundError:
            raise BuildError("merging your edits with ours needs git: install it") from None
    if not 0 <= ran.returncode <= 127:
        raise BuildError(f"git could not merge a file: {ran.stderr.decode(errors='replace')}")
    return ran.stdout, ran.returncode
