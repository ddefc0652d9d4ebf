"""Serves a folder with nginx as Debian ships it."""

import shutil
import socket
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from devtools.programs import PATH

# Debian's settings, but for its paths, its port and its worker processes.
_CONFIG = """daemon off; master_process off; pid nginx.pid; error_log stderr; events {{}}
http {{
  include {types}; default_type application/octet-stream; gzip on; sendfile on;
  log_format sizes "$body_bytes_sent $uri"; access_log {log} sizes;
  client_body_temp_path t; proxy_temp_path t; fastcgi_temp_path t;
  uwsgi_temp_path t; scgi_temp_path t;
  server {{
    listen 127.0.0.1:{port}; root {root};
    location / {{ try_files $uri $uri/ =404; {extra} }}
  }}
}}"""


@contextmanager
def nginx(root: Path, log: Path, extra: str = "") -> Iterator[str]:
    """The server's address. Each line of the log is the bytes sent and the path."""
    program = shutil.which("nginx", path=PATH) or "nginx"
    built = subprocess.run([program, "-V"], capture_output=True, text=True).stderr
    types = Path(built.partition("--conf-path=")[2].split()[0]).with_name("mime.types")
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with TemporaryDirectory() as folder:
        config = Path(folder, "nginx.conf")
        config.write_text(_CONFIG.format(types=types, log=log, port=port, root=root, extra=extra))
        with subprocess.Popen([program, "-p", folder, "-c", config]) as server:
            while server.poll() is None and not Path(folder, "nginx.pid").exists():
                time.sleep(0.02)
            try:
                yield f"http://127.0.0.1:{port}/"
            finally:
                server.terminate()
