"""Tells a page's mistake, which gets one line, from a fault of ours, which keeps its traceback."""

import difflib
import inspect
import re
import traceback
from collections.abc import Collection, Mapping
from pathlib import Path
from types import UnionType
from typing import Any, Union, get_args, get_origin

import jinja2
from jinja2.environment import TemplateModule

from canfield import CanfieldError
from canfield.errors import quoted
from canfield.words import MissingMessageError
from canfield_site.errors import BuildError
from canfield_site.figures.escaping import as_text
from canfield_site.guide.macros.figures import table
from canfield_site.paths import ENGINE, PACKAGE

_WAY_OUT = (
    "(To show braces as they are, put them between {% raw %} and {% endraw %}, "
    "or give the page render_macros: false in its front matter.)"
)


def mistake_in(docs: Path, error: Exception, names: Collection[str] = ()) -> str | None:
    """The page, line and cause. None if the error arose in our code and was not meant."""
    if isinstance(error, jinja2.TemplateSyntaxError) and error.filename:
        file = Path(error.filename)
        if not file.is_relative_to(PACKAGE) or file.is_relative_to(docs):
            name = file.relative_to(docs.parent) if file.is_relative_to(docs) else file
            return f"{name.as_posix()}, line {error.lineno}: {error.message} {_WAY_OUT}"
    frames = traceback.extract_tb(error.__traceback__)
    # A page's undefined name may be found out anywhere, but in our own templates it is ours.
    is_jinjas = isinstance(error, jinja2.TemplateError)
    ours = {PACKAGE / "guide" / "templates"} if is_jinjas else {PACKAGE, ENGINE}
    for frame in reversed(frames):
        file = Path(frame.filename)
        if file.is_relative_to(docs):
            where = f"{file.relative_to(docs.parent).as_posix()}, line {frame.lineno}"
            return f"{where}: {error}{_advice(error, names)}"
        is_ours = ours & set(file.parents) and frame.filename != __file__
        if is_ours and not isinstance(error, CanfieldError | MissingMessageError):
            break
    return None


def _advice(error: Exception, names: Collection[str]) -> str:
    if re.match(r"'(functools\.partial|function|str) object' has no attribute", str(error)):
        return f" {_WAY_OUT}"  # Perhaps another template's `table.name` or `profile.name`.
    if not (unknown := re.fullmatch(r"'(\w+)' is undefined", str(error))):
        return ""
    near = difflib.get_close_matches(unknown[1].lower(), names, 1, 0.75)
    return "".join(f": did you mean {name}?" for name in near) + f" {_WAY_OUT}"


class Missing(jinja2.StrictUndefined):
    """A wrong attribute of a result or a partial lists the right ones."""

    __slots__ = ()

    @property
    def _undefined_message(self) -> str:
        owner, message = self._undefined_obj, super()._undefined_message
        is_ours = type(owner).__module__.startswith("canfield")
        if isinstance(owner, Mapping):
            names = list(map(str, owner))
        elif isinstance(owner, TemplateModule) or (is_ours and not isinstance(owner, str)):
            names = [name for name in dir(owner) if name[0] != "_" and not hasattr((), name)]
        else:
            return message
        return f"there is no {quoted(str(self._undefined_name))} here: use {', '.join(names[:40])}"


class CheckedCalls(jinja2.runtime.Context):
    """Gives our functions plain text, and if one fails, blames an argument that does not fit."""

    def call(self, function: Any, /, *arguments: Any, **named: Any) -> Any:
        """Call a macro, a study or a method."""
        inner = getattr(function, "func", function)
        is_ours = inspect.isroutine(inner) and str(inner.__module__).startswith("canfield")
        if is_ours and inner is not table:  # Its cells may be Markdown.
            arguments, named = as_text(arguments), {key: as_text(named[key]) for key in named}
        try:
            return super().call(function, *arguments, **named)
        except (TypeError, ValueError, LookupError, AttributeError, jinja2.UndefinedError) as error:
            if is_ours and not isinstance(error, CanfieldError):
                given = {key: named[key] for key in named if not key.startswith("_")}
                _check(inner.__name__, inspect.signature(function), arguments, given)
            raise


def _check(name: str, signature: inspect.Signature, arguments: Any, named: Any) -> None:
    try:
        bound = signature.bind(*arguments, **named)
    except TypeError as error:
        raise BuildError(f"{name}({', '.join(signature.parameters)}): {error}") from None
    for key, value in bound.arguments.items():
        if not _fits(value, signature.parameters[key].annotation):
            raise BuildError(f"{name}() cannot take {quoted(as_text(value))} for {key}") from None


def _fits(value: object, annotation: Any) -> bool:
    kind, parts = get_origin(annotation) or annotation, get_args(annotation)
    if isinstance(value, jinja2.Undefined):
        str(value)  # Raises the error that names it.
    if kind in (Union, UnionType):
        return any(_fits(value, part) for part in parts)
    if kind in (Any, inspect.Parameter.empty) or not isinstance(kind, type):
        return True
    if not isinstance(value, int | float if kind is float else kind):
        return False
    if not parts or not isinstance(value, Collection):
        return True
    if kind is tuple and ... not in parts:
        return len(value) == len(parts) and all(map(_fits, value, parts))
    if kind in (Mapping, dict) and isinstance(value, Mapping):
        return all(_fits(item, parts[1]) for item in value.values())
    return all(_fits(item, parts[0]) for item in value)
