"""Players by name, the publisher's own too, in a form that can be sent to any worker."""

import re
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

from canfield import Move, View
from canfield.errors import quoted
from canfield.players import TIPS, Player, PlayerFactory, Tip, TipsPlayer, without
from canfield.players.registry import ENTRIES
from canfield_site.errors import BuildError
from canfield_site.lab.own_code import Code, described, gather, guarded, load
from canfield_site.settings import Settings, name_taken

PlayerSpec = dict[str, Any]
"""A `factory`, as `module:name`, and its arguments. So a chunk's key covers that player alone."""


class Roster:
    """Reads `baseline`, `tips,without=SLUG,with=TIP`, a setting's name or `file.py:name`."""

    def __init__(self, folder: Path, settings: Settings) -> None:
        for name in settings.players.keys() & ENTRIES.keys():
            raise name_taken("players", name, "built-in player")
        for name in settings.tips.keys() & {tip.slug for tip in TIPS}:
            raise name_taken("tips", name, "built-in tip")
        self._folder, self._settings = folder, settings
        self._players, self._tips = settings.players, settings.tips
        self.read: dict[tuple[str, str], Code] = {}

    def kind(self, text: str) -> str:
        """The built-in player whose chunk and sample sizes this one takes."""
        return text if text in ENTRIES else "tips"

    def spec(self, text: str) -> PlayerSpec:
        """The player that the text names."""
        name, *changes = (part.strip() for part in text.split(","))
        spec: PlayerSpec = {"factory": f"{__name__}:_changed_tips", "added": [], "dropped": []}
        for how, _, tip in (change.partition("=") for change in changes):
            if name != "tips" or how not in ("with", "without"):
                raise BuildError(f"{quoted(text)}: only tips takes ,with=TIP or ,without=TIP")
            if how == "with":
                spec["added"].append(self._code(tip, self._tips, "tip to add", []))
            elif tip in (slugs := [known.slug for known in TIPS]):
                spec["dropped"].append(tip)
            else:
                raise BuildError(f"{quoted(tip)} is not a tip: use {', '.join(slugs)}")
        if self.kind(name) == name:
            return spec if changes else {"factory": ENTRIES[name].factory}
        code = self._code(name, self._players, "player", [*ENTRIES])
        return {"factory": f"{__name__}:_own_player", "code": code}

    def own_tips(self) -> dict[str, Code]:
        """The publisher's tips by slug."""
        return {slug: self._code(slug, self._tips, "tip", []) for slug in self._tips}

    def study(self, name: str) -> Code:
        """The function behind one of the publisher's studies."""
        if name not in self._settings.studies:
            known = ", ".join(self._settings.studies) or "it has none"
            raise BuildError(f"{quoted(name)} is not in the setting studies: {known}")
        return self._code(name, self._settings.studies, "study", [])

    def _code(self, name: str, named: Mapping[str, str], what: str, others: list[str]) -> Code:
        file, _, function = named.get(name, name).rpartition(":")
        if not file.endswith(".py"):
            known = ", ".join([*others, *named, "FILE.py:FUNCTION"])
            raise BuildError(f"{quoted(name)} is not a {what}: use {known}")
        if (file, function) not in self.read:
            self.read[file, function] = gather(self._folder, file, function)
        return self.read[file, function]


def player_factory(spec: PlayerSpec) -> PlayerFactory:
    """What makes this player afresh for each game."""
    arguments = dict(spec)
    return partial(resolve_name(arguments.pop("factory")), **arguments)


def tip_words(slug: str, code: Code) -> dict[str, str]:
    """The `name` of a publisher's tip, from its slug, and its `rule`, from its docstring."""
    name = re.sub("[-_]", " ", slug).capitalize()
    return {"name": name, "rule": described(code) or f"{name}."}


def own_tip(slug: str, code: Code) -> Tip:
    """A publisher's tip. This runs their file, so it is for a study's work alone."""
    return Tip(slug, tip_words(slug, code)["rule"], guarded(code, load(code)))


def _changed_tips(added: list[Code], dropped: list[str]) -> Player:
    own = (own_tip(code["function"], code) for code in added)
    return TipsPlayer((*own, *without(*dropped)))


def _own_player(code: Code) -> Player:
    own = load(code)
    player = guarded(code, guarded(code, own)() if isinstance(own, type) else own)

    def choose(view: View) -> Move | None:
        move: Move | None = player(view)
        if move is not None and move not in view.moves:
            where = f"{code['file']}:{code['function']}"
            raise BuildError(f"{where} chose {quoted(move)}, which is not one of view.moves")
        return move

    return choose
