"""The plugin's settings in mkdocs.yml, checked."""

import difflib
import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, ValidationError

from canfield import PRESETS, Rules, RulesError, parse_rules
from canfield.errors import quoted
from canfield.model.deals import LAST_DEAL
from canfield.model.rules import with_options
from canfield.players.registry import Sample
from canfield_site.errors import BuildError

_NAME = r"^[a-z][a-z0-9-]{0,39}$"
_FUNCTION = r"^.+\.py:\w+$"
_LANG = r"^[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8})*$"
_ORIGIN = r"^https://(\*\.)?[a-z0-9-]+(\.[a-z0-9-]+)*(:[0-9]+)?/?$"
_COLOUR = r"^#([0-9a-fA-F]{3}){1,2}$"

Profile = Literal["smoke", "quick", "release"]
Name = Annotated[str, StringConstraints(pattern=_NAME)]
Function = Annotated[str, StringConstraints(pattern=_FUNCTION)]
Lang = Annotated[str, StringConstraints(pattern=_LANG)]
Colour = Annotated[str, StringConstraints(pattern=_COLOUR)]
Title = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=60)]
Count = Annotated[int, Field(ge=1, le=LAST_DEAL, strict=True)]

_FROM_ENVIRONMENT = ("profile", "jobs", "runtime", "version")
_FORMS = {
    _NAME: "a name is lower-case letters, digits and hyphens",
    _FUNCTION: "write the file and the function, as in mine.py:choose",
    _LANG: "write a language's code, such as de or pt-BR",
    _ORIGIN: "write an origin with no path, such as https://player.example.org",
    _COLOUR: 'write a colour in quotes, such as "#17603f"',
}


class App(BaseModel):
    """How the site looks once it is installed."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    name: Title | None = None
    short_name: Title | None = None
    theme_colour: Colour | None = None
    background_colour: Colour | None = None


class Settings(BaseModel):
    """Paths are relative to mkdocs.yml. docs/manual/settings.md describes each."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    enabled: bool = True
    builder: Literal["mkdocs", "zensical"] = "mkdocs"
    profile: Profile = "quick"
    samples: dict[Profile, dict[str, Count]] = {}
    jobs: Annotated[int, Field(ge=1, le=1024)] | None = None
    scheduler: str | None = None
    cache_dir: Path = Path(".canfield")
    runtime: Path | None = None
    rule_sets: dict[Name, dict[str, Any]] = {}
    players: dict[Name, Function] = {}
    tips: dict[Name, Function] = {}
    studies: dict[Name, Function] = {}
    time_limit: Annotated[float, Field(gt=0)] = 60
    titles: dict[Name, Title | Annotated[dict[Lang, Title], Field(min_length=1)]] = {}
    menu: Annotated[list[Name], Field(min_length=1)] | None = None
    catalogues: dict[Lang, Path] = {}
    play_page: str | None = None
    tips_page: str | None = None
    app: App = App()
    icon: str | None = None
    preview: str | None = None
    plain_pages: list[str] = []
    measured_only: bool = False
    methods_page: str | None = None
    self_contained: bool = False
    allowed_origins: list[Annotated[str, StringConstraints(pattern=_ORIGIN)]] = []
    offline: bool = False
    version: str | None = None

    def sizes(self, kinds: Mapping[str, Sample]) -> dict[str, int]:
        """How many deals each kind of sample takes in the chosen profile."""
        for profile, sizes in self.samples.items():
            for kind in sizes.keys() - kinds.keys():
                raise bad_setting(f"samples.{profile}.{kind}", _unknown(kind, "sample", kinds))
        defaults = {kind: getattr(sample, self.profile) for kind, sample in kinds.items()}
        return defaults | self.samples.get(self.profile, {})

    def all_rule_sets(self) -> dict[str, Rules]:
        """The presets, and then the publisher's own."""
        named = dict(PRESETS)
        for name, written in self.rule_sets.items():
            options = dict(written)
            if name in PRESETS:
                raise name_taken("rule_sets", name, "preset")
            try:
                start = parse_rules(str(options.pop("from", "classic")), named)
                named[name] = with_options(start, options)
            except RulesError as error:
                raise bad_setting(f"rule_sets.{name}", str(error)) from None
        for setting, names in {"titles": self.titles, "menu": self.menu or ()}.items():
            for name in set(names) - named.keys():
                raise bad_setting(setting, f"{quoted(name)}: {_unknown(name, 'rule set', named)}")
        return named

    def for_a_preview(self) -> "Settings":
        """With no policy, which would block live reloading, and no offline cache."""
        return self.model_copy(update={"self_contained": False, "offline": False})

    def title_id(self, rule_set: str) -> str:
        """The message that a rule set's entry in `titles` replaces or adds."""
        return f"{'title' if rule_set in self.rule_sets else 'preset'}.{rule_set}"


def read_settings(written: Mapping[str, Any], **overrides: Any) -> Settings:
    """The settings as written, under those from the environment, under any given here."""
    environment = {name: os.environ.get(f"CANFIELD_{name.upper()}") for name in _FROM_ENVIRONMENT}
    chosen = {name: value for name, value in [*environment.items(), *overrides.items()] if value}
    try:
        settings = Settings.model_validate({**written, **chosen})
    except ValidationError as errors:
        error = errors.errors()[0]
        where = ".".join(
            str(part) for part in error["loc"] if not re.search(r"\[|-str$", str(part))
        )
        if error["type"] == "extra_forbidden":
            known = (App if error["loc"][1:] else Settings).model_fields
            raise bad_setting(where, _unknown(str(error["loc"][-1]), "setting", known)) from None
        cause = _FORMS.get(error.get("ctx", {}).get("pattern", ""), error["msg"].lower())
        raise bad_setting(where, f"{cause}, not {quoted(error['input'])}") from None
    settings.all_rule_sets()
    return settings


def _unknown(name: str, what: str, known: Mapping[str, object]) -> str:
    return f"no such {what}: use {', '.join(difflib.get_close_matches(name, known, 1) or known)}"


def name_taken(setting: str, name: str, what: str) -> BuildError:
    """The error for a publisher's name that is also ours, as any release may bring about."""
    step = f"Rename yours, say to my-{name}, here and in each setting, page and link that uses it"
    return bad_setting(f"{setting}.{name}", f"a {what} has that name. {step}")


def bad_setting(where: str, cause: str) -> BuildError:
    """The error that names a setting, and what is wrong with it."""
    return BuildError(f"canfield setting {where}: {cause}")
