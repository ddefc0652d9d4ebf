"""What all studies share: choosing the deals, reading chunks, and recording the result."""

import re
import shlex
from collections import Counter, deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import chain
from typing import Any

from canfield.errors import quoted
from canfield.model.deals import LAST_DEAL
from canfield.words import Message
from canfield_site.errors import BuildError
from canfield_site.figures.results import Result
from canfield_site.figures.stats import Figure
from canfield_site.files import digest
from canfield_site.lab.lab import Lab
from canfield_site.lab.tasks import Task

Deals = range | int | None
"""Which deals a study takes: these, the first so many, or as many as the profile gives it."""


def chosen(deals: range | int) -> range:
    """The deals that a page or a command asked for, checked."""
    numbers = range(1, deals + 1) if type(deals) is int else deals
    if not isinstance(numbers, range) or not numbers or numbers.step != 1:
        raise BuildError(f"deals is a count, such as 1000, or range(1, 1001), not {quoted(deals)}")
    if numbers[0] < 1 or numbers[-1] > LAST_DEAL:
        raise BuildError(f"deals run from 1 to {LAST_DEAL:,}")
    return numbers


def result_name(*parts: str) -> str:
    """A name fit for a file. Parts that are not plain words and options get a hash, to stay apart.

    >>> result_name("simulate", "classic,redeals=3")
    'simulate-classic-redeals-3'
    """
    text = "-".join(parts)
    name = re.sub("[^a-z0-9]+", "-", text.lower()).strip("-")
    plain = re.fullmatch("[a-z0-9,=_-]{,100}", text)
    return name if plain else f"{name[:80]}-{digest([text])[:8]}"


class Run:
    """One study of some deals under one rule set: it runs tasks, then records the result.

    The kind of `sample` is the study's name, and the `title` is in the catalogue, unless given.
    """

    def __init__(
        self, lab: Lab, name: str, rules: str, deals: Deals, sample: str = "", title: str = ""
    ) -> None:
        self._lab, self._name, self._rules = lab, name, rules
        self._tasks: list[Task[Any]] = []
        self.deals = chosen(lab.sizes[sample or name] if deals is None else deals)
        self.flags: list[str] = []
        """What else the command needs, to repeat this run."""
        self.title = title or Message(f"study.{name}.title", rules=rules)

    def task(self, work: Callable[..., Any], chunk: int, **parameters: Any) -> Task[Any]:
        """`work(deals, rules, **parameters)`, so many deals at a time."""
        parameters["rules"] = self._lab.rules_text(self._rules)
        return Task(self.title, work, parameters, chunk)

    def chunks(self, task: Task[Any], part: range | None = None) -> Iterator[Any]:
        """What the work gives for each chunk of the deals, or of a part of them."""
        self._tasks.append(task)
        return self._lab.runner.run(task, part or self.deals)

    def rows(self, task: Task[Any]) -> Iterator[Any]:
        """Each row, from work that gives a list of them."""
        return chain.from_iterable(self.chunks(task))

    def side_by_side(self, *tasks: Task[Any]) -> Iterator[tuple[Any, ...]]:
        """Each deal's rows from several tasks.

        All but the last are first run into the cache, so that one at a time has the workers.
        """
        for task in tasks[:-1]:
            deque(self._lab.runner.run(task, self.deals), maxlen=0)
        return zip(*map(self.rows, tasks), strict=True)

    def tallies(self, task: Task[Any], part: range | None = None) -> dict[str, Counter[int]]:
        """The sum over chunks, from work that counts how often each number came up, by name."""
        total: dict[str, Counter[int]] = {}
        for chunk in self.chunks(task, part):
            for name, counts in chunk.items():
                total.setdefault(name, Counter()).update({int(n): counts[n] for n in counts})
        return {name: Counter(dict(sorted(counts.items()))) for name, counts in total.items()}

    def record(
        self,
        counts: Mapping[str, Any],
        figures: Mapping[str, Figure],
        player: str | None = None,
        command: Sequence[str] = (),
        **limits: int,
    ) -> Result:
        """Keep the result, to be published. `command` stands in for `study NAME`."""
        results, rules, deals = self._lab.results, self._rules, self.deals
        span = f"{deals[0]}-{deals[-1]}"
        values = (word for word in (*command[1:], *self.flags) if not word.startswith("--"))
        name = result_name(self._name, rules, *values)
        if name in results and results[name].deals != deals:
            name = f"{name}-{span}"
        words = ["canfield", *(command or ["study", self._name]), "--rules", rules, "--deals", span]
        results[name] = Result(
            name=name,
            title=self.title,
            rules=self._lab.rules_text(rules),
            player=player,
            deals=deals,
            limits=limits,
            counts=counts,
            figures=figures,
            fingerprint=digest(task.fingerprint for task in self._tasks),
            command=shlex.join([*words, *self.flags]),
        )
        return results[name]
