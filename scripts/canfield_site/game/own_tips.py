"""Packs a publisher's tips for the page, so that hints can cite them."""

import subprocess
import sys
import tempfile
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path

from canfield_site.errors import BuildError
from canfield_site.files import digest
from canfield_site.game.runtime.archive import zipped
from canfield_site.lab.imports import imported_names, package_name
from canfield_site.lab.own_code import MAIN, Code
from canfield_site.paths import ENGINE

_LISTING = "canfield_own_tips.py"
"""The module that worker.js imports."""
_NOT_IN_PYODIDE = {"curses", "dbm", "lzma", "multiprocessing", "sqlite3", "ssl", "tkinter"}
_TRIAL = """import sys
_, engine, tips, module, function = sys.argv
sys.path += [engine, tips]
from canfield import Game
from canfield.players import TipsPlayer, play_out
tip = getattr(__import__(module), function)
for deal in 1, 2, 3:
    play_out(TipsPlayer([tip]), Game("classic", deal))
"""


def tip_sources(tips: Mapping[str, Code]) -> dict[str, bytes]:
    """The tips' modules by file. A tip that a page could not run fails the build."""
    files: dict[str, str] = {}
    lines = []
    for slug, code in tips.items():
        module = f"canfield_own_{digest([code['file']])}"
        own = {_file(name, code, module): text for name, (_, text) in code["sources"].items()}
        packages = {name.rpartition("/")[0] for name in own} - {""}
        own = {f"{package}/__init__.py": "" for package in packages} | own
        packed = zipped({name: text.encode() for name, text in own.items()})
        if fault := _libraries(own) or _trial(packed, module, code["function"]):
            raise BuildError(
                f"the tip {slug} cannot run in the page, which has only its Python files, "
                f"canfield and the standard library: {fault}"
            )
        files |= {name: text for name, text in own.items() if text or name not in files}
        lines.append(f"add_tip({slug!r}, {module!r}, {code['function']!r})\n")
    if not lines:
        return {}
    files[_LISTING] = "from canfield.bridge.own_tips import add_tip\n" + "".join(lines)
    return {name: text.encode() for name, text in files.items()}


def _file(name: str, code: Code, main: str) -> str:
    if name == MAIN:
        return f"{main}.py"
    is_package = code["sources"][name][0].endswith("__init__.py")
    return name.replace(".", "/") + ("/__init__.py" if is_package else ".py")


def _libraries(files: Mapping[str, str]) -> str:
    local = {name.removesuffix(".py").partition("/")[0] for name in files}
    imported = (imported_names(text, package_name(name)) for name, text in files.items())
    tops = {name.partition(".")[0] for names in imported for name in names}
    lacking = tops - {"canfield", *local, *sys.stdlib_module_names - _NOT_IN_PYODIDE}
    return f"it imports {', '.join(sorted(lacking))}" if lacking else ""


@lru_cache(maxsize=64)
def _trial(packed: bytes, module: str, function: str) -> str:
    """Plays by the tip with none of its publisher's other files at hand, and gives any error."""
    with tempfile.TemporaryDirectory() as folder:
        (tips := Path(folder, "tips.zip")).write_bytes(packed)
        arguments = [str(ENGINE.parent), str(tips), module, function]
        command = [sys.executable, "-I", "-S", "-X", "utf8", "-c", _TRIAL, *arguments]
        ran = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")
    return (ran.stderr.strip().rpartition("\n")[2] or "it exits") if ran.returncode else ""
