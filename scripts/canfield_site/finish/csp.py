"""A strict Content Security Policy, in each page, since static hosts set no headers."""

import base64
import hashlib
import re
from collections.abc import Iterable

from canfield_site.finish.html import Tag
from canfield_site.settings import Settings

_RUNNING = ("", "module", "text/javascript", "application/javascript", "importmap")
_OURS = re.compile("""<meta http-equiv="Content-Security-Policy" [^>]*; form-action 'self'">""")
"""As an earlier build left it, in a page that `mkdocs build --dirty` did not write again."""


def sha256(content: bytes) -> str:
    """A hash as policies and integrity checks write it."""
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()


def policy(tags: Iterable[Tag], settings: Settings) -> str:
    """Allows the site's own files, the allowed origins, and these tags' inline scripts and styles.

    It is made once for the whole site, because instant navigation keeps the first page's policy.
    """
    hashes: dict[str, set[str]] = {"script": set(), "style": set()}
    for tag in tags:
        if tag.text and (tag.name == "style" or tag.attributes.get("type", "") in _RUNNING):
            hashes.setdefault(tag.name, set()).add(f"'{sha256(tag.text.encode())}'")
    if settings.builder == "zensical":  # Its search box is styled by a script.
        hashes["style"] = {"'unsafe-inline'"}
    own = " ".join(["'self'", *settings.allowed_origins])
    return "; ".join(
        [
            f"default-src {own}",
            " ".join([f"script-src {own} 'wasm-unsafe-eval'", *sorted(hashes["script"])]),
            " ".join([f"style-src {own}", *sorted(hashes["style"])]),
            f"img-src {own} data:",
            "object-src 'none'",
            "base-uri 'self'",
            "form-action 'self'",
        ]
    )


def with_policy(page: str, policy: str) -> str:
    """The page with the policy ahead of everything but its character set."""
    # Markdown aligns a table's cells by inline styles, which the policy blocks.
    page = re.sub(r'(<t[dh]) style="text-align: (\w+);"', r'\1 align="\2"', _OURS.sub("", page))
    meta = f'<meta http-equiv="Content-Security-Policy" content="{policy}">'
    start = r"<head\b[^>]*>(\s*<meta charset[^>]*>)?"
    return re.sub(start, lambda head: head[0] + meta, page, count=1, flags=re.IGNORECASE)
