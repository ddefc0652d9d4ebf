"""The build on all cores: `quick` from nothing, with nothing changed, and an edit in the preview.

Usage: python scripts/benchmarks/build.py [--guide FOLDER] [--against CHECKOUT]

FOLDER keeps the guide, so that a later run need not simulate. CHECKOUT is another version of this
project after `make site`, which is timed in turn with this one.
"""

import argparse
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from statistics import median
from urllib.request import urlopen

from canfield_site.paths import PROJECT
from devtools.measure import verdict

RUNS = 7


def copy_guide(project: Path, guide: Path, *folders: str) -> None:
    """The project's pages, theme and configuration."""
    for name in ("docs", "overrides", *folders):
        shutil.copytree(project / name, guide / name, dirs_exist_ok=True)
    shutil.copy(project / "mkdocs.yml", guide)


def build(program: Path, guide: Path) -> float:
    """Seconds for `canfield build`."""
    started = time.perf_counter()
    subprocess.run([program, "build"], cwd=guide, check=True, capture_output=True)
    return time.perf_counter() - started


@contextmanager
def previewed(program: Path, guide: Path) -> Iterator[str]:
    """The address of `canfield serve`, once it shows the guide."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = f"127.0.0.1:{free.getsockname()[1]}"
    command = [str(program), "serve", "--address", address]
    with subprocess.Popen(command, cwd=guide, stderr=subprocess.DEVNULL) as server:
        try:
            _await_text(f"http://{address}/", "Canfield")
            yield f"http://{address}/"
        finally:
            server.terminate()


def edit(guide: Path, url: str) -> float:
    """Seconds from saving a sentence until the preview shows it."""
    time.sleep(1)
    sentence, started = f"Sentence {time.time_ns()}.", time.perf_counter()
    with (guide / "docs" / "index.md").open("a") as page:
        page.write(f"\n{sentence}\n")
    _await_text(url, sentence)
    return time.perf_counter() - started


def _await_text(url: str, text: str) -> None:
    for _ in range(6_000):
        with suppress(OSError), urlopen(url) as page:
            if text.encode() in page.read():
                return
        time.sleep(0.02)
    sys.exit(f"{url} never showed {text}")


def main(guide: Path, other: Path | None, scratch: Path) -> None:
    """Time this project's guide, and perhaps another version's."""
    guides = {Path(sys.executable).with_name("canfield"): guide}
    copy_guide(PROJECT, guide)
    is_new = not (guide / ".canfield").exists()
    first = build(*next(iter(guides.items())))
    if is_new:
        verdict("quick from nothing, seconds", first, at_most=240)
    if other:
        copy_guide(other, scratch, ".canfield")
        guides[other.resolve() / ".venv" / "bin" / "canfield"] = scratch
    builds = [[build(*each) for each in guides.items()] for _ in range(RUNS)]
    with ExitStack() as servers:
        urls = {guides[key]: servers.enter_context(previewed(key, guides[key])) for key in guides}
        edits = [[edit(*each) for each in urls.items()] for _ in range(RUNS)]
    for name, runs, most in (("nothing changed", builds, 2), ("an edit to prose", edits, 1)):
        seconds = [median(times) for times in zip(*runs, strict=True)]
        print(f"{name}, seconds:", " against ".join(f"{each:.2f}" for each in seconds))
        if other:
            verdict(f"{name}, as a ratio", seconds[0] / seconds[1], at_most=most)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("--guide", type=Path)
    parser.add_argument("--against", type=Path)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        main(options.guide or Path(folder, "ours"), options.against, Path(folder, "theirs"))
