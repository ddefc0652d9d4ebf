"""The studies, each of which registers itself from its own folder."""

import functools
import pkgutil
from collections.abc import Callable, Iterable, Mapping
from importlib import import_module
from typing import Any, NamedTuple, TypeVar, cast

from canfield.players.registry import ENTRIES, Sample
from canfield_site.figures.frozen import frozen

F = TypeVar("F", bound=Callable[..., Any])


class Study(NamedTuple):
    """A page calls `run` by its function's name, without the first argument: the lab."""

    name: str
    run: Callable[..., Any]
    samples: Mapping[str, Sample]
    """The kinds of sample that it brings, by the names that the `samples` setting takes."""
    command: bool
    """Whether `canfield study` offers it. Then it takes rules and deals, and gives a `result`."""
    method: str


_PACKAGE = "canfield_site.studies"
_STUDIES: dict[str, Study] = {}


def study(
    method: str, samples: Sample | Mapping[str, Sample] | None = None, command: bool = True
) -> Callable[[F], F]:
    """Register a study. It runs once for each lab and arguments, however many pages ask."""

    def register(function: F) -> F:
        @functools.wraps(function)
        def once(lab: Any, /, *arguments: Any, **named: Any) -> Any:
            if (key := repr((name, arguments, named))) not in lab.findings:
                lab.findings[key] = frozen(function(lab, *arguments, **named))
            return lab.findings[key]

        name = function.__name__.replace("_", "-")
        kinds = {name: samples} if isinstance(samples, Sample) else samples or {}
        _STUDIES[name] = Study(name, once, kinds, command, method)
        return cast(F, once)

    return register


def built_in() -> dict[str, Study]:
    """The studies in the `studies` package, by name."""
    package = import_module(_PACKAGE)
    for folder in pkgutil.iter_modules(package.__path__, f"{package.__name__}."):
        import_module(folder.name)
    return dict(sorted(_STUDIES.items()))


def samples(studies: Iterable[Study]) -> dict[str, Sample]:
    """Every kind of sample: each player's, and those that the studies bring."""
    players = {name: entry.sample for name, entry in ENTRIES.items()}
    return players | {kind: size for each in studies for kind, size in each.samples.items()}
