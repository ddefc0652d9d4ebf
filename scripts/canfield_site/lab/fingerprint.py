"""Names work by the code that it can reach, so that a stale result is never reused.

Code is named `module:name`, or `module:*` for all of one. From a definition the search follows each
global name that it mentions, through any imports. Comments, docstrings and layout do not count.
"""

import ast
from functools import cache
from pathlib import Path

from canfield.players.registry import ENTRIES
from canfield_site.files import digest
from canfield_site.lab.imports import imports_in
from canfield_site.paths import ENGINE, KERNEL_WASM, PACKAGE

ROOTS = {"canfield": ENGINE.parent, "canfield_site": PACKAGE.parent}

_WORDING = "canfield.words.language"
_ON_IMPORT = ""
"""The name for statements that do more than define one. They count if anything beside them does."""


def _kernel() -> list[Path]:
    """The build counts too, lest an edit not yet compiled be credited with the old results."""
    return [*sorted(ENGINE.glob("solver/kernel/*.[ch]")), KERNEL_WASM]


@cache
def code_fingerprint(*references: str) -> str:
    """A hash of these definitions and of all that they use in this project."""
    found, waiting = dict[str, list[str]](), set(references)
    while waiting:
        if (reference := waiting.pop()) in found:
            continue
        texts = found[reference] = []
        module, _, name = reference.partition(":")
        names = _definitions(module)
        if name == "*":
            waiting |= {f"{module}:{each}" for each in names}
        elif name in names:
            waiting.add(f"{module}:{_ON_IMPORT}")
            for text, used in names[name]:
                texts.append(text)
                waiting |= used
        elif names and name.isidentifier():  # `from package import module`, or a local name.
            waiting.add(f"{module}.{name}:*")
        if reference == "canfield.players.registry:ENTRIES":  # It imports players by name.
            waiting |= {entry.factory for entry in ENTRIES.values()}
    code = [f"{name} {texts}" for name, texts in sorted(found.items()) if texts]
    solves = "canfield.solver.native:" in found
    return digest([*code, *(file.read_bytes() for file in _kernel() if solves)])


def source_of(module: str, root: Path) -> Path | None:
    """A module's file under a folder, if it is there."""
    stem = root.joinpath(*module.split("."))
    return next(filter(Path.is_file, [stem / "__init__.py", stem.with_suffix(".py")]), None)


class _WithoutDocstrings(ast.NodeTransformer):
    def visit_Expr(self, node: ast.Expr) -> ast.Expr | None:
        return None if isinstance(node.value, ast.Constant) else node


@cache
def _definitions(module: str) -> dict[str, list[tuple[str, set[str]]]]:
    """By each of a module's names, the statements that make it, and the code that each mentions."""
    root = ROOTS.get(module.partition(".")[0])
    if module == _WORDING or not root or not (file := source_of(module, root)):
        return {}
    package = module if file.stem == "__init__" else module.rpartition(".")[0]
    names: dict[str, list[tuple[str, set[str]]]] = {_ON_IMPORT: []}
    for node in _WithoutDocstrings().visit(ast.parse(file.read_bytes())).body:
        imports = list(imports_in(node, package))
        if isinstance(node, ast.Import | ast.ImportFrom):
            for name, code in imports:
                names.setdefault(name, []).append((code, {code}))
        else:
            used = {f"{module}:{each.id}" for each in ast.walk(node) if isinstance(each, ast.Name)}
            used.update(code for _, code in imports)
            names.setdefault(_defined_by(node), []).append((_spelled(node), used))
    return names


def _defined_by(node: ast.stmt) -> str:
    match node:
        case ast.FunctionDef(name) | ast.ClassDef(name):
            return name
        case ast.Assign([ast.Name(name)]) | ast.AnnAssign(ast.Name(name)):
            return name
    return _ON_IMPORT


def _spelled(node: object) -> str:
    """A tree's text. `ast.unparse` and `ast.dump` give another on each version of Python."""
    if isinstance(node, list):
        return f"[{','.join(map(_spelled, node))}]"
    if not isinstance(node, ast.AST):
        return ascii(node)
    fields = ((name, part) for name, part in ast.iter_fields(node) if part not in (None, []))
    return f"{type(node).__name__}({','.join(f'{n}={_spelled(part)}' for n, part in fields)})"
