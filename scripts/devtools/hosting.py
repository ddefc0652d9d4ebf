"""Serves a folder on the loopback address, under a sub-path, as a static host would."""

import gzip
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, ClassVar

SUB_PATH = "/repo/"


@dataclass
class Host:
    """Change `folder` to deploy another release, and clear `is_up` to drop every connection."""

    folder: Path
    url: str = ""
    is_up: bool = True
    requests: list[str] = field(default_factory=list)


@contextmanager
def hosted(folder: Path, compressed: bool = False) -> Iterator[Host]:
    """A host whose `url` ends in the sub-path. `compressed` gzips the files, as real hosts do."""
    host = Host(folder)
    files = folder.rglob("*.*") if compressed else ()
    gzipped = {path: gzip.compress(path.read_bytes(), 6) for path in files if path.is_file()}

    class Handler(SimpleHTTPRequestHandler):
        extensions_map: ClassVar = {".wasm": "application/wasm", ".mjs": "text/javascript"}  # type: ignore[misc]

        def do_GET(self) -> None:
            if not host.is_up:
                return
            host.requests.append(self.path)
            path = Path(self.translate_path(self.path))
            file = path / "index.html" if path.is_dir() else path
            if file not in gzipped:
                super().do_GET()
                return
            self.send_response(200)
            self.send_header("Content-Type", self.guess_type(file))
            self.send_header("Content-Encoding", "gzip")
            self.send_header("Content-Length", str(len(gzipped[file])))
            self.end_headers()
            self.wfile.write(gzipped[file])

        def translate_path(self, path: str) -> str:
            self.directory = str(host.folder)
            inside = path.startswith(SUB_PATH)
            return super().translate_path(path[len(SUB_PATH) - 1 :] if inside else "/nowhere")

        def log_message(self, format: str, *args: Any) -> None:
            pass

    with listening(Handler) as origin:
        host.url = origin + SUB_PATH
        yield host


class _Server(ThreadingHTTPServer):
    request_queue_size = 128

    def handle_error(self, request: Any, client_address: Any) -> None:
        """A browser that leaves a page hangs up on its downloads."""


@contextmanager
def listening(handler: type[BaseHTTPRequestHandler]) -> Iterator[str]:
    """The origin at which the handler answers."""
    with _Server(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
