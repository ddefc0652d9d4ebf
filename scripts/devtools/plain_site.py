"""The game alone in a plain page, under a strict policy, without building the guide."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from canfield_site.files import write_file
from canfield_site.game.files import game_files
from devtools.hosting import hosted

_PAGE = b"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy"
  content="default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src data:">
<title>Canfield</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="../game/canfield.css">
<link rel="stylesheet" href="page.css">
<script type="module" src="../game/canfield-game.js"></script>
<main><canfield-game address></canfield-game><p>Text that would show any shift.</p></main>
"""
_STYLE = b"body { margin: 0; min-height: 300vh } canfield-game { height: 100vh }"


@contextmanager
def plain_site() -> Iterator[str]:
    """The address of a page that the game fills, which reads `?rules=`, `?deal=` and `?moves=`."""
    with TemporaryDirectory() as name:
        folder = Path(name)
        for path, content in game_files().items():
            write_file(folder / "game" / path, content)
        write_file(folder / "play" / "index.html", _PAGE)
        write_file(folder / "play" / "page.css", _STYLE)
        with hosted(folder) as host:
            yield f"{host.url}play/"
