"""Follows import statements without running them."""

import ast
from collections.abc import Callable, Iterable, Iterator


def imported_names(source: str | bytes, package: str) -> set[str]:
    """The dotted names that a module's source imports. Some are attributes, not modules.

    >>> sorted(imported_names("import os\\nfrom . import b", "a"))
    ['a.b', 'os']
    """
    codes = (code for _, code in imports_in(ast.parse(source), package))
    return {code.removesuffix(":*").replace(":", ".") for code in codes}


def imports_in(node: ast.AST, package: str) -> Iterator[tuple[str, str]]:
    """Each name that the imports bind, at any depth, and its code: `module:name` or `module:*`."""
    if isinstance(node, ast.Import):
        for alias in node.names:
            top = alias.name.partition(".")[0]
            yield from ((alias.asname or top, f"{each}:*") for each in (top, alias.name))
    elif isinstance(node, ast.ImportFrom):
        parent = package.rsplit(".", node.level - 1)[0] if node.level else None
        module = ".".join(filter(None, [parent, node.module]))
        yield from ((each.asname or each.name, f"{module}:{each.name}") for each in node.names)
    elif not isinstance(node, ast.expr):
        for child in ast.iter_child_nodes(node):
            yield from imports_in(child, package)


def closure(roots: Iterable[str], imports_of: Callable[[str], set[str] | None]) -> set[str]:
    """The roots, their packages and all that those import. `imports_of` skips a name by None."""
    tried: set[str] = set()
    found: set[str] = set()
    waiting = set(roots)
    while waiting:
        name = waiting.pop()
        tried.add(name)
        more = imports_of(name)
        if more is not None:
            found.add(name)
        waiting |= {name.rpartition(".")[0] or name, *(more or ())} - tried
    return found


def module_name(file: str) -> str:
    """The module in a file of this relative name: `a/b.py` and `a/b/__init__.py` are `a.b`."""
    return file.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def package_name(file: str) -> str:
    """The package that a file's relative imports start from."""
    return file.rpartition("/")[0].replace("/", ".")
