"""The studies that pages have, for programs and notebooks. docs/manual/python.md describes it."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any

from canfield_site.lab import registry
from canfield_site.lab.lab import Lab, open_lab
from canfield_site.lab.method import Deals, chosen
from canfield_site.project import local_settings, settings_in
from canfield_site.studies.simulation import game_rows
from canfield_site.studies.winnability import NODES, verdicts_task

__all__ = ["Studies"]


class Studies:
    """Each study is a method, with a page's arguments. `settings` outrank the guide's own."""

    def __init__(self, config_file: Path | str | None = None, **settings: Any) -> None:
        file = Path(config_file) if config_file else None
        self._settings = settings_in(file, **settings) if file else local_settings(**settings)
        self._folder = file.resolve().parent if file else Path.cwd()

    def __dir__(self) -> list[str]:
        return ["games", "verdicts", *_studies()]

    def __getattr__(self, name: str) -> Callable[..., Any]:
        if name not in _studies():
            raise AttributeError(f"{name} is not a study: use {', '.join(dir(self))}")

        def run(*arguments: Any, **named: Any) -> Any:
            with self._lab() as lab:
                return _studies()[name](lab, *arguments, **named)

        return run

    def games(self, rules: str, player: str = "baseline", deals: Deals = None) -> list[Any]:
        """A row for each of `simulate`'s games."""
        with self._lab() as lab:
            numbers = chosen(lab.sizes[lab.roster.kind(player)] if deals is None else deals)
            return list(game_rows(lab, rules, player, numbers))

    def verdicts(self, rules: str, deals: range | int, nodes: int = NODES) -> list[Any]:
        """A row for each of `winnability`'s deals."""
        with self._lab() as lab:
            chunks = lab.runner.run(verdicts_task(lab.rules(rules), nodes), chosen(deals))
            rows = zip(chosen(deals), (each for chunk in chunks for each in chunk), strict=True)
            return [{"deal": deal, "verdict": verdict} for deal, verdict in rows]

    def _lab(self) -> AbstractContextManager[Lab]:
        return open_lab(self._settings, self._folder)


def _studies() -> dict[str, Callable[..., Any]]:
    return {study.run.__name__: study.run for study in registry.built_in().values()}
