"""How a player fares under a rule set."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any

from canfield.players import ENDINGS
from canfield.players.playout import STEP_CAP
from canfield.players.registry import ENTRIES
from canfield.words import Message
from canfield_site.figures.results import Result
from canfield_site.figures.stats import Mean, Rate
from canfield_site.lab.lab import Lab
from canfield_site.lab.method import Deals, Run
from canfield_site.lab.registry import study
from canfield_site.lab.tasks import Task
from canfield_site.studies.simulation.work import Outcome, play_deals

_MEANS = ("home", "reserve_spent", "draws", "foundations_completed", "stock_left")
_LISTED = 2_000
"""Listed deals in one task. Each of its chunks is sent all of them."""


@dataclass(frozen=True)
class Games:
    """Figures over every game played, however it ended."""

    deals: int
    won: Rate
    endings: dict[str, Rate]
    home: Mean
    reserve_spent: Mean
    draws: Mean
    foundations_completed: Mean
    stock_left: Mean
    first_move: Rate


@dataclass(frozen=True)
class Simulation(Games):
    """The same of numbered deals, which can be published."""

    result: Result


def games_task(lab: Lab, rules: str, player: str) -> Task[list[Outcome]]:
    """The task of playing deals. Studies of the same player and rules share its chunks."""
    parameters = {"rules": lab.rules_text(rules), "player": lab.roster.spec(player)}
    title = Message("study.simulate.title", rules=rules, player=player)
    return Task(title, play_deals, parameters, ENTRIES[lab.roster.kind(player)].chunk)


def game_rows(
    lab: Lab, rules: str, player: str, deals: range | Sequence[str]
) -> Iterator[dict[str, Any]]:
    """A row for each game as it ends, so that any number of deals fits in memory."""
    task = games_task(lab, rules, player)
    chunks = lab.runner.run(task, deals) if isinstance(deals, range) else _listed(lab, task, deals)
    for deal, game in zip(deals, map(Outcome._make, chain.from_iterable(chunks)), strict=True):
        flags = {"had_first_move": int(game.had_first_move)}
        yield {"deal": deal, "won": int(game.ending == "won"), **game._asdict(), **flags}


def _listed(lab: Lab, task: Task[list[Outcome]], deals: Sequence[str]) -> Iterator[list[Outcome]]:
    for first in range(0, len(deals), _LISTED):
        listed = deals[first : first + _LISTED]
        part = task._replace(parameters=task.parameters | {"listed": listed})
        yield from lab.runner.run(part, range(1, len(listed) + 1))


def summed_up(outcomes: Iterable[Sequence[Any]]) -> Games:
    """The figures of some games."""
    spreads = {field: Counter[Any]() for field in Outcome._fields}
    for outcome, count in Counter(map(tuple, outcomes)).items():
        for spread, value in zip(spreads.values(), outcome, strict=True):
            spread[value] += count
    total, means = spreads["ending"].total(), {}
    for field in (*_MEANS, "had_first_move"):
        means[field] = Mean(dict(sorted((int(n), count) for n, count in spreads[field].items())))
    rates: dict[str, Rate] = {ending: Rate(spreads["ending"][ending], total) for ending in ENDINGS}
    first_move = means.pop("had_first_move").at_least(1)
    return Games(total, rates["won"], rates, first_move=first_move, **means)


@study(Message("study.simulate.method"), command=False)
def simulate(lab: Lab, rules: str, player: str = "baseline", deals: Deals = None) -> Simulation:
    task = games_task(lab, rules, player)
    run = Run(lab, "simulate", rules, deals, lab.roster.kind(player), task.title)
    games = summed_up(run.rows(task))
    means = {field: getattr(games, field) for field in _MEANS}
    counts = {name: mean.counts for name, mean in means.items()}
    result = run.record(
        {"endings": {ending: rate.hits for ending, rate in games.endings.items()}, **counts},
        {**games.endings, **means, "first_move": games.first_move},
        player,
        ["simulate", "--player", player],
        steps=STEP_CAP,
    )
    return Simulation(**vars(games), result=result)
