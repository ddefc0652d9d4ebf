"""What runs the engine in a page: Pyodide, its pruned library, the engine and the kernel."""

import json
import logging
import zlib
from collections.abc import Callable, Iterable
from functools import lru_cache
from pathlib import Path

from canfield_site.cache import Cache
from canfield_site.files import digest, files_in
from canfield_site.game.runtime.archive import archive, can_compile, unzipped, zipped
from canfield_site.game.runtime.download import PYTHON, checked_copy, stock_runtime
from canfield_site.game.runtime.prune import pruned_stdlib
from canfield_site.lab.imports import imported_names, package_name
from canfield_site.paths import ENGINE, KERNEL_WASM, PROJECT, user_cache

log = logging.getLogger(__name__)

_HERE = Path(__file__).parent
_LARGE = ("pyodide.asm.js", "pyodide.asm.wasm")

Files = dict[str, bytes]


def runtime_files(local_copy: Path | None = None, own_tips: Files | None = None) -> Files:
    """Everything in the site's runtime folder, by name. `own_tips` are a publisher's modules."""
    if local_copy:
        checked_copy(local_copy)
    sources = _engine_sources()
    everything = (sources | (own_tips or {})).items()
    imported = {name for file, source in everything for name in _imports(file, source)}
    wanted = sorted(name for name in imported if name.partition(".")[0] != "canfield")
    files = {
        **_cached(wanted, lambda: _pyodide(stock_runtime(local_copy), wanted)),
        **_cached([*sources, *sources.values()], lambda: {"engine.zip": archive(sources)}),
        **({"own-tips.zip": zipped(own_tips)} if own_tips else {}),
        "kernel.bin": KERNEL_WASM.read_bytes(),
    }
    return dict(sorted(files.items()))


def licence_files() -> Files:
    """The licences of what the runtime holds."""
    theirs = {name: path.read_bytes() for name, path in files_in(_HERE / "licences").items()}
    return {**theirs, "canfield.txt": (PROJECT / "LICENSE").read_bytes()}


def _engine_sources() -> Files:
    return {
        f"canfield/{name}": path.read_bytes()
        for name, path in files_in(ENGINE).items()
        if name.endswith(".py") and name != "solver/native.py"
    }


@lru_cache(maxsize=512)
def _imports(file: str, source: bytes) -> set[str]:
    return imported_names(source, package_name(file))


def _pyodide(stock: Files, wanted: list[str]) -> Files:
    if not can_compile():  # Said here, so only when the runtime is first made.
        log.info("The game would start faster if it were built with Python %d.%d", *PYTHON)
    # The lock file lists packages on a CDN, and the page loads none.
    lock = {"info": json.loads(stock["pyodide-lock.json"])["info"], "packages": {}}
    return {
        # Types that every host serves as they are. IIS may refuse ".gzip" or ".wasm", some give
        # ".mjs" a wrong type, and some unpack gzip on the way, which zlib's format is spared.
        **{f"{name}.bin": zlib.compress(stock[name], 9) for name in _LARGE},
        "pyodide.js": stock["pyodide.mjs"],
        "pyodide.asm.js": stock["pyodide.asm.js"],
        "pyodide-lock.json": json.dumps(lock).encode(),
        "python_stdlib.zip": archive(pruned_stdlib(stock["python_stdlib.zip"], wanted)),
    }


def _cached(inputs: Iterable[bytes | str], make: Callable[[], Files]) -> Files:
    recipe = [path.read_bytes() for path in sorted(_HERE.glob("*.py"))]
    key = digest([*recipe, str(can_compile()), *inputs])
    store = Cache(user_cache() / "runtime")
    if stored := store.read(key):
        return unzipped(stored)
    files = make()
    store.write(key, zipped(files, level=0))
    return files
