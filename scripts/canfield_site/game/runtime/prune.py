"""Cuts Pyodide's standard library down to what its start and the engine import."""

import io
import re
import zipfile
from collections.abc import Collection
from contextlib import suppress

from canfield_site.lab.imports import closure, imported_names, module_name, package_name

_AT_START = (
    "_pyodide._future_helper",
    "_pyodide.docs_argspec",
    "_pyodide.docstring",
    "_pyodide.jsbind",
    "asyncio",
    "encodings.ascii",
    "encodings.latin_1",
    "encodings.utf_8",
    "pyodide._package_loader",
    "pyodide.code",
    "pyodide.ffi",
    "pyodide.webloop",
    "traceback",
)
"""What the interpreter and Pyodide's JavaScript import by name. Their imports are followed."""

_NEVER = ("_py_abc", "_threading_local", "ntpath")
"""Named by an import statement that never runs in a page, or that may fail."""

_TOOLS = ("argparse", "doctest", "pdb", "pydoc", "subprocess", "tracemalloc", "unittest")
"""Imported inside the library's functions only for a command line or for debugging."""

_FROZEN = {
    *("_collections_abc", "_sitebuiltins", "abc", "codecs", "genericpath", "io", "os"),
    *("importlib._bootstrap", "importlib._bootstrap_external", "importlib.machinery"),
    *("importlib.util", "posixpath", "site", "stat"),
}
"""Built into the interpreter, which never reads their files."""

_STAND_INS = {
    "asyncio/__init__.py": b"",
    "importlib/abc.py": b"from importlib._abc import Loader\nclass MetaPathFinder: pass\n",
    "pyodide/webloop.py": b"""from pyodide_js._api import scheduleCallback
def _initialize_event_loop(): pass
""",
    "pyodide/_package_loader.py": b"""from types import SimpleNamespace
from pyodide_js import loadedPackages
SITE_PACKAGES = DSO_DIR = SimpleNamespace(__str__=lambda: "/lib")
def init_loaded_packages(): pass
""",
}
"""Pyodide's start imports these, with dozens of modules behind them. The page awaits nothing in
Python and loads no package, so it needs only the names. A snapshot expects the two that come from
`pyodide_js`."""

_MAY_IMPORT = re.compile(
    rb"^(?:import|from|try|if(?! __name__))\b.*\n"
    rb"(?:(?:(?! +def )[ )#]|else|elif|except|finally).*\n|\n)*",
    re.MULTILINE,
)
_INDENTED_IMPORT = re.compile(rb"^ +((?:import|from [\w.]+ import) [\w., ]+)", re.MULTILINE)


def pruned_stdlib(stdlib_zip: bytes, wanted: Collection[str]) -> dict[str, bytes]:
    """The source files that Pyodide's start and the wanted modules need, in their functions too."""
    with zipfile.ZipFile(io.BytesIO(stdlib_zip)) as stdlib:
        files = {module_name(name): name for name in stdlib.namelist() if name.endswith(".py")}

        def source(file: str) -> bytes:
            stands_in = file in _STAND_INS and module_name(file) not in wanted
            return _STAND_INS[file] if stands_in else stdlib.read(file)

        def imports_of(module: str) -> set[str] | None:
            if module not in files or module in _NEVER:
                return None
            text, package = source(files[module]), package_name(files[module])
            names = _imported_by(_MAY_IMPORT.findall(text), package)
            if module in _FROZEN or "pyodide" in module:
                return names
            later = _imported_by(_INDENTED_IMPORT.findall(text), package)
            return names | {name for name in later if name.partition(".")[0] not in _TOOLS}

        modules = closure([*_AT_START, *wanted], imports_of) - _FROZEN
        return {files[module]: source(files[module]) for module in sorted(modules)}


def _imported_by(statements: list[bytes], package: str) -> set[str]:
    """Parses only the statements that may import, as an older Python cannot parse them all."""
    names: set[str] = set()
    for statement in statements:
        with suppress(SyntaxError):  # A docstring's line that starts like a statement.
            names |= imported_names(statement, package)
    return names
