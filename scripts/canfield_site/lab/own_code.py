"""A publisher's functions. Their files' text goes along, so a cluster needs no copy."""

import ast
import functools
import json
import os
import sys
import threading
import time
import traceback
import types
from collections.abc import Callable, Iterator
from importlib.machinery import ModuleSpec
from pathlib import Path
from typing import Any, TypedDict, cast

from canfield.errors import quoted
from canfield_site.errors import BuildError
from canfield_site.files import digest, not_utf8
from canfield_site.lab.fingerprint import ROOTS, source_of
from canfield_site.lab.imports import closure, imports_in

MAIN = "__main__"

guide_folder = Path()
"""What the sources' paths start from, in the process that runs them."""


class Code(TypedDict):
    """A function, and all that decides what it does."""

    file: str
    function: str
    sources: dict[str, tuple[str, str]]
    """By module, the path and text of its file and of the helpers that it imports."""
    uses: list[str]
    """What they import of this project, as a fingerprint names it."""


def gather(folder: Path, file: str, function: str) -> Code:
    """The function, read without running any of it."""
    code, uses = Code(file=file, function=function, sources={}, uses=[]), set()
    roots = [(folder / file).parent, folder, *(Path(p) for p in sys.path if "-packages" not in p)]

    def imports_of(module: str) -> set[str] | None:
        if module == MAIN:
            path, name = folder / file, file
        elif module.partition(".")[0] in {*ROOTS, *sys.stdlib_module_names}:
            return None
        elif found := [each for root in roots if (each := source_of(module, root))]:
            path, name = found[0], os.path.relpath(found[0], folder)
        else:
            return None
        try:
            tree = ast.parse(text := path.read_text(encoding="utf-8-sig"), name)
        except UnicodeError as error:
            raise BuildError(not_utf8(name, error)) from None
        except OSError as error:
            raise BuildError(f"{name} cannot be read: {error}") from None
        except SyntaxError as error:
            raise BuildError(f"{name}, line {error.lineno}: SyntaxError: {error.msg}") from None
        code["sources"][module] = name, text
        package = module if path.stem == "__init__" else module.rpartition(".")[0]
        uses.update(imported := [each for _, each in imports_in(tree, package)])
        return {each.replace(":", ".") for each in imported}

    closure([MAIN], imports_of)
    code["uses"] = sorted(uses)
    return code


class _Helpers(dict[str, tuple[str, str]]):
    """Imports helpers from the text that was sent, never from a file that may have changed."""

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        is_package = any(other.startswith(f"{name}.") for other in self)
        if not is_package and name not in self:
            return None
        return ModuleSpec(name, self if name in self else None, is_package=is_package)  # type: ignore[arg-type]

    def create_module(self, _: ModuleSpec) -> None:
        return None

    def exec_module(self, module: types.ModuleType) -> None:
        _execute(module, *self[module.__name__])


_HELPERS = _Helpers()


def _execute(module: types.ModuleType, file: str, text: str) -> None:
    module.__file__ = os.path.normpath(guide_folder / file)
    exec(compile(text, file, "exec"), vars(module))


def load(code: Code) -> Any:
    """The function or class itself."""
    helpers = {name: source for name, source in code["sources"].items() if name != MAIN}
    if not helpers.items() <= _HELPERS.items():
        _HELPERS.update(helpers)
        for name in _HELPERS:
            sys.modules.pop(name, None)
        if _HELPERS not in sys.meta_path:
            sys.meta_path.insert(0, _HELPERS)
    return _load(json.dumps(code, sort_keys=True))


@functools.cache
def _load(text: str) -> Any:
    code, name = json.loads(text), f"canfield_own_{digest([text])}"
    module = sys.modules[name] = types.ModuleType(name)
    guarded(code, _execute)(module, *code["sources"][MAIN])
    if not callable(function := getattr(module, code["function"], None)):
        raise BuildError(f"{code['file']} has no function {quoted(code['function'])}")
    return function


_calls: dict[int, tuple[Code, float]] = {}
"""By thread, the outermost call under way, and when it began."""


def guarded(code: Code, function: Callable[..., Any]) -> Callable[..., Any]:
    """The function, with its exceptions turned into one line that names the publisher's file."""

    def call(*arguments: object) -> Any:
        thread, mine = threading.get_ident(), (code, time.monotonic())
        outermost = _calls.setdefault(thread, mine)
        try:
            answer = function(*arguments)
            return list(answer) if isinstance(answer, Iterator) else answer
        except BaseException as error:  # Workers ignore Ctrl-C, so even that is the code's doing.
            place = _place(code, traceback.extract_tb(error.__traceback__))
            if isinstance(error, SystemExit):
                raise BuildError(f"{place}: sys.exit() is not an answer: return one") from None
            raise BuildError(f"{place}: {type(error).__name__}: {error}") from None
        finally:
            if outermost is mine:
                del _calls[thread]

    return call


def overdue(thread: threading.Thread, seconds: float) -> str | None:
    """What to say if the thread has spent this long in one call of a publisher's code."""
    call, frame = _calls.get(thread.ident or 0), sys._current_frames().get(thread.ident or 0)
    if not call or time.monotonic() - call[1] <= seconds:
        return None
    place = _place(call[0], traceback.extract_stack(frame))
    advice = "If it is only slow, raise the setting time_limit"
    return f"{place}: still running after {seconds:g} s. {advice}"


def _place(code: Code, frames: traceback.StackSummary) -> str:
    files = {file for file, _ in code["sources"].values()}
    places = [f"{at.filename}, line {at.lineno}" for at in frames if at.filename in files]
    return places[-1] if places else f"{code['file']}, line 1"


def described(code: Code) -> str:
    """The first paragraph of the function's docstring, read without running anything."""
    for _, text in (code["sources"][MAIN], *code["sources"].values()):
        for node in ast.parse(text).body:
            if isinstance(node, ast.FunctionDef | ast.ClassDef) and node.name == code["function"]:
                return " ".join((ast.get_docstring(node) or "").partition("\n\n")[0].split())
    return ""


def code_in(value: object) -> Iterator[Code]:
    """Each of a publisher's functions among a task's parameters."""
    if isinstance(value, dict) and value.keys() == Code.__annotations__.keys():
        yield cast(Code, value)
    elif isinstance(value, dict | list | tuple):
        for part in value.values() if isinstance(value, dict) else value:
            yield from code_in(part)
