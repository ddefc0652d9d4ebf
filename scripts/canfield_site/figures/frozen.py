"""Results are shared by every page, so none of their parts can be changed."""

from dataclasses import fields, is_dataclass
from typing import Any, NoReturn

from canfield_site.errors import BuildError


def _refuse(*_: Any, **__: Any) -> NoReturn:
    raise BuildError("a study's results cannot be changed: change a .copy() of them")


class FrozenDict(dict[Any, Any]):
    """Unlike a mapping proxy, it is still a dict to JSON and to `|`."""

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse


class FrozenList(list[Any]):
    """Unlike a tuple, it can still be added to a page's own list."""

    __setitem__ = __delitem__ = __iadd__ = __imul__ = _refuse
    append = clear = extend = insert = pop = remove = reverse = sort = _refuse


def frozen(value: Any) -> Any:
    """The value with every dict and list in it frozen. A dataclass keeps its private fields."""
    if isinstance(value, FrozenDict | FrozenList):
        return value
    if isinstance(value, dict):
        return FrozenDict({name: frozen(each) for name, each in value.items()})
    if isinstance(value, list):
        return FrozenList(map(frozen, value))
    if isinstance(value, tuple):
        return getattr(value, "_make", tuple)(map(frozen, value))
    for field in fields(value) if is_dataclass(value) else ():
        if not field.name.startswith("_"):
            object.__setattr__(value, field.name, frozen(getattr(value, field.name)))
    return value
