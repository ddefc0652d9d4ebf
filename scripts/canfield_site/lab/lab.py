"""What a study works with: the settings, the rule sets and players, and the runner."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from canfield import Rules, parse_rules, rules_text
from canfield.players.registry import Sample
from canfield.words import Language
from canfield_site.figures.results import Result
from canfield_site.lab import registry
from canfield_site.lab.roster import Roster, tip_words
from canfield_site.lab.runner import Runner
from canfield_site.project import local_settings
from canfield_site.settings import Settings

if TYPE_CHECKING:
    from canfield_site.languages import Catalogues

_OWN_SAMPLE = Sample(50, 1_000, 20_000)
"""For each of a publisher's studies, unless `samples` says otherwise."""


class Lab:
    """Runs studies for one build or command, and keeps their results."""

    def __init__(self, settings: Settings, folder: Path, runner: Runner) -> None:
        self.settings = settings
        self.folder = folder
        self.runner = runner
        self.rule_sets = settings.all_rule_sets()
        self.roster = Roster(folder, settings)
        self.studies = registry.built_in()
        own = dict.fromkeys(settings.studies, _OWN_SAMPLE)
        self.sizes = settings.sizes(own | registry.samples(self.studies.values()))
        self.findings: dict[str, Any] = {}
        self.results: dict[str, Result] = {}
        self._languages: dict[str, Language] = {}

    @cached_property
    def catalogues(self) -> "Catalogues":
        """The guide's languages."""
        from canfield_site.languages import Catalogues  # Most commands can do without Babel.

        settings, added = self.settings, dict[str, str]()
        for slug, code in self.roster.own_tips().items():
            words = tip_words(slug, code)
            added |= {f"tip.{slug}.{part}": words[part] for part in words}
            added[f"coach.tip.{slug}"] = words["name"]
        own = {code: self.folder / path for code, path in settings.catalogues.items()}
        return Catalogues(own, {settings.title_id(n): t for n, t in settings.titles.items()}, added)

    def language(self, lang: str) -> Language:
        """What a page with this `lang` speaks."""
        if lang not in self._languages:
            self._languages[lang] = self.catalogues.language(lang)
        return self._languages[lang]

    def rules(self, text: str) -> Rules:
        """A preset or the publisher's rule set, with any changed options."""
        return parse_rules(text, self.rule_sets)

    def rules_text(self, text: str) -> str:
        """The same rules, spelled so that a worker or a page can read them without the settings."""
        return rules_text(self.rules(text))


@contextmanager
def open_lab(settings: Settings, folder: Path, earlier: Lab | None = None) -> Iterator[Lab]:
    """A lab for the guide in a folder. Its workers stop when the block ends.

    An `earlier` lab of the same build goes on, with all that it has found.
    """
    with Runner(settings, folder, earlier.runner.meter if earlier else None) as runner:
        lab = earlier or Lab(settings, folder, runner)
        lab.runner = runner
        yield lab


def local_lab(**overrides: Any) -> AbstractContextManager[Lab]:
    """A lab with the settings of the guide in this folder."""
    return open_lab(local_settings(**overrides), Path.cwd())
