"""Static hosts on the loopback address. Each habit has its source, or is marked as assumed."""

import gzip
import mimetypes
import re
from contextlib import contextmanager
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from urllib.parse import unquote, urlsplit

from devtools.hosting import listening


@dataclass
class Habits:
    withholds: str = "$^"
    """The files that it answers with a 404."""
    snippet: bytes = b""
    drops_html: bool = False
    headers: dict = field(default_factory=dict)
    labels_gzip: bool = False
    """Whether a gzipped file goes out with Content-Encoding, so that the browser unpacks it."""


FRAME = {"X-Frame-Options": "DENY"}
"""Stands for whatever security headers a publisher has set."""

HOSTS = {
    # Its Cache-Control is from its own guide to caching, in github.com/netlify/context-and-tools.
    # Assumed, and not confirmed in its docs: the two files are a 404, and where a snippet goes.
    "Netlify": Habits(
        withholds="^_(headers|redirects)$",
        snippet=b"<!-- analytics -->",
        headers={"Cache-Control": "public, max-age=0, must-revalidate"},
    ),
    # developers.cloudflare.com/pages/configuration/serving-pages: pages lose their .html.
    # developers.cloudflare.com/pages/configuration/redirects and /headers: those files are not
    # themselves served. That the answer is a 404 is assumed.
    "Cloudflare Pages": Habits(withholds="^_(headers|redirects)$", drops_html=True),
    # Its docs, as others quote them: Jekyll builds no file that starts with _, . or #.
    # Ten minutes of caching is assumed, and not in its docs.
    "GitHub Pages": Habits(withholds=r"(^|/)[_.#]", headers={"Cache-Control": "max-age=600"}),
    # The example of `internal` in ngx_http_core_module's docs, as others quote it, hides 404.html.
    # The headers are no defaults: they stand for a publisher's `expires` and `add_header`.
    "nginx": Habits(
        withholds=r"^404\.html$", headers={"Cache-Control": "max-age=86400"}, labels_gzip=True
    ),
    # learn.microsoft.com/iis/configuration/system.webserver/staticcontent/mimemap, and KB 326965:
    # a file whose extension has no MIME type is a 404. Those pages do not list the default types,
    # so this list is assumed. It is a short one: some versions have .wasm too.
    "IIS": Habits(withholds=r"^(?!.*\.(html|css|js|json|svg|png|xml|txt|zip|bin|wav)$)"),
}


@dataclass
class Served:
    """Change `folder` to deploy, `habits` to move house, and `trouble` to "down" or a status."""

    folder: Path
    habits: Habits
    url: str = ""
    trouble: str | int | None = None
    requests: list = field(default_factory=list)

    def answer(self, path, wanted):
        habits, name = self.habits, unquote(path).removeprefix("/")
        if habits.drops_html and name.endswith(".html"):
            return 308, {"Location": re.sub(r"(index)?\.html$", "", path)}, b""
        if name and not name.endswith("/") and (self.folder / name).is_dir():
            return 301, {"Location": f"{path}/"}, b""
        names = [name, f"{name}index.html", *[f"{name}.html"] * habits.drops_html]
        name = next((each for each in names if (self.folder / each).is_file()), None)
        if not name or re.search(habits.withholds, name):
            return 404, {}, b""
        body = (self.folder / name).read_bytes()
        kind = mimetypes.guess_type(name)[0] or "application/octet-stream"
        headers = {"Content-Type": kind, "Accept-Ranges": "bytes", **FRAME, **habits.headers}
        if kind == "text/html":
            body = body.replace(b"</body>", habits.snippet + b"</body>")
        if habits.labels_gzip and body[:2] == gzip.compress(b"")[:2]:
            headers["Content-Encoding"] = "gzip"
        if not (span := re.fullmatch(r"bytes=(\d+)-(\d*)", wanted)):
            return 200, headers, body
        start, end = int(span[1]), int(span[2] or len(body) - 1)
        headers["Content-Range"] = f"bytes {start}-{end}/{len(body)}"
        return 206, headers, body[start : end + 1]


@contextmanager
def served(folder, habits):
    host = Served(folder, habits)

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            if host.trouble == "down":
                return
            host.requests.append(path := urlsplit(self.path).path)
            status, headers, body = host.answer(path, self.headers.get("Range", ""))
            self.send_response(host.trouble or status)
            for name, value in {**headers, "Content-Length": len(body)}.items():
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    with listening(Handler) as origin:
        host.url = f"{origin}/"
        yield host
