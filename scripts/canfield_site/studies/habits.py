"""What following a tip or a habit is worth: each deal is played with it and without."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from canfield import DRAW, Move, View, opening, parse_rules
from canfield.players import Player, PlayerFactory, baseline, play_out
from canfield.players.playout import STEP_CAP
from canfield_site.figures.results import Result
from canfield_site.figures.stats import Difference, Figure, Rate, paired, stages
from canfield_site.lab.method import Run
from canfield_site.lab.tasks import Task

Tallies = dict[str, Counter[int]]

_ALL_HOME = 52


class Habit(NamedTuple):
    """A player who follows a piece of advice, and one who does the opposite."""

    following: PlayerFactory
    ignoring: PlayerFactory


@dataclass(frozen=True)
class Gain:
    """What following one tip or habit adds, in wins and in cards home."""

    slug: str
    wins: Difference
    home: Difference
    following: Rate
    """The games won with it and, in `ignoring`, without: the base of `wins`."""
    ignoring: Rate

    @property
    def is_settled(self) -> bool:
        """Whether more deals are unlikely to change either verdict."""
        return self.wins.is_settled and self.home.is_settled


@dataclass(frozen=True)
class Gains:
    """Gains by slug, most wins first. Their intervals allow for how many there are."""

    gains: dict[str, Gain]
    deals: int
    """How many every habit was tried on. A gain's `total` may be more."""
    result: Result


def plain() -> Player:
    """The baseline as it is."""
    return baseline


def putting_off(unwanted: Callable[[View, Move], bool]) -> PlayerFactory:
    """The baseline, passing some moves by until the stock is spent or a pass brings nothing."""

    def new_player() -> Player:
        passed: set[int] = set()

        def choose(view: View) -> Move | None:
            move = baseline(view)
            if view.stock_count not in passed and DRAW in view.moves:
                while move and move != DRAW and unwanted(view, move):
                    view = view._replace(moves=tuple(m for m in view.moves if m != move))
                    move = baseline(view)
            if move == DRAW:
                passed.add(view.stock_count)
            else:
                passed.clear()
            return move

        return choose

    return new_player


def play_both_ways(deals: range, rules: str, habits: Mapping[str, Habit]) -> Tallies:
    """Under `NAME wins` and `NAME home`, how often following gained each amount."""
    rule_set, players = parse_rules(rules), {player for pair in habits.values() for player in pair}
    tallies: Tallies = defaultdict(Counter)
    for number in deals:
        start = opening(rule_set, number)
        ends = {player: play_out(player(), start).position.home for player in players}
        for name, (following, ignoring) in habits.items():
            count_gain(tallies, name, ends[following], ends[ignoring])
    return tallies


def count_gain(tallies: Tallies, name: str, following: int, ignoring: int) -> None:
    """Add one deal, from the cards that its two games brought home."""
    won = following == _ALL_HOME
    tallies[f"{name} won"][int(won)] += 1
    tallies[f"{name} wins"][won - (ignoring == _ALL_HOME)] += 1
    tallies[f"{name} home"][following - ignoring] += 1


def try_out(
    run: Run,
    work: Callable[..., Tallies],
    slugs: Collection[str],
    player: str,
    stop_early: bool,
    own: Mapping[str, Task[Tallies]] | None = None,
) -> Gains:
    """The gains, from `work(deals, rules, slugs)`, which counts them with `count_gain`.

    With `stop_early`, a habit gets no more deals once both of its gains are settled.
    A publisher's `own` habits have a task each, so an edit to one recomputes no other.
    """
    own = own or {}
    slugs = [*slugs, *own]
    tallies: Tallies = defaultdict(Counter)
    gains: dict[str, Gain] = {}
    still_open, played = list(slugs), 0
    for deals, share in stages(len(run.deals)) if stop_early else [(len(run.deals), 1)]:
        ours = [slug for slug in still_open if slug not in own]
        tasks = [run.task(work, 50, slugs=ours)] if ours else []
        for task in [*tasks, *(own[slug] for slug in still_open if slug in own)]:
            for name, counts in run.tallies(task, run.deals[played:deals]).items():
                tallies[name].update(counts)
        gains |= {slug: _gain(tallies, slug, len(slugs) / share) for slug in still_open}
        still_open, played = [slug for slug in still_open if not gains[slug].is_settled], deals
    figures: dict[str, Figure] = {
        f"{slug} {name}": getattr(gain, name)
        for slug, gain in gains.items()
        for name in ("wins", "home", "following", "ignoring")
    }
    differences = {name: dict(sorted(tallies[name].items())) for name in figures if name in tallies}
    run.flags += ["--stop-early"] if stop_early else []
    result = run.record(differences, figures, player, steps=STEP_CAP)
    ranked = sorted(gains.values(), key=lambda gain: (-gain.wins.value, -gain.home.value))
    fewest = min(gain.wins.total for gain in ranked)
    return Gains({gain.slug: gain for gain in ranked}, fewest, result)


def _gain(tallies: Tallies, slug: str, comparisons: float) -> Gain:
    wins, won = tallies[f"{slug} wins"], tallies[f"{slug} won"][1]
    return Gain(
        slug,
        paired(wins, "points", comparisons),
        paired(tallies[f"{slug} home"], "count", comparisons),
        following=Rate(won, wins.total()),
        ignoring=Rate(won - wins[1] + wins[-1], wins.total()),
    )
