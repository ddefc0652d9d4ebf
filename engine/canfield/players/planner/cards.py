"""Finds the play that brings most cards home, for when a win is too rare to play for."""

from collections.abc import Sequence
from typing import NamedTuple

from canfield.model.cards import DECK
from canfield.model.moves import DRAW
from canfield.model.position import Position
from canfield.players.planner.plan import Plan
from canfield.players.planner.plays import Play
from canfield.players.planner.rollout import greedy_home
from canfield.players.planner.sampler import Sampler
from canfield.solver.sketch import sketch
from canfield.work import Work

_ROLLOUTS = (16, 48, 120)
_SEARCHES = (8, 20, 40)
"""How many samples are in play in each round."""
_NODES = 300
_NODES_WHEN_ALL_IS_SEEN = 20_000
_SAMPLES_A_SLICE = 12
_DOUBT = 0.7
"""A play must beat the plain one by this many standard errors, since most gaps are only noise."""
_HOPE = 1.5
"""A play drops out once it is behind by this many."""


class Gain(NamedTuple):
    """How many more cards one play brings home than another, on average."""

    mean: float
    error: float


def gain(homes: Sequence[int], others: Sequence[int]) -> Gain:
    """Compare two plays on the samples that both have tried."""
    gaps = [home - other for home, other in zip(homes, others, strict=False)]
    mean = sum(gaps) / len(gaps)
    return Gain(mean, sum([(gap - mean) ** 2 for gap in gaps]) ** 0.5 / len(gaps))


def cards_home(sampler: Sampler, end: Position, numbers: range) -> Work[list[int]]:
    """The cards that come home from a position, in each of these samples.

    While the stock is drawn blind, a search that knows its order puts off every play and misleads.
    So there, greedy play scores a sample.
    """
    homes: list[int] = []
    nodes = _NODES if sampler.hidden else _NODES_WHEN_ALL_IS_SEEN
    for first in range(0, len(numbers), _SAMPLES_A_SLICE):
        samples = sampler.samples(end, numbers[first : first + _SAMPLES_A_SLICE])
        if _draws_blind(sampler):
            homes += map(greedy_home, samples)
        else:
            lines = (sketch(sample, nodes, most_home=True) for sample in samples)
            homes += [end.home + sum([stroke.is_home for stroke in line]) for line in lines]
        yield
    return homes


def _draws_blind(sampler: Sampler) -> bool:
    return sampler.start.rules.has_waste and not sampler.hidden.isdisjoint(sampler.start.stock)


def most_cards(sampler: Sampler, first: list[Play], effort: float) -> Work[list[Plan]]:
    """The plays, best first. The plain one is the most urgent that needs no draw."""
    plain, *rivals = sorted(first, key=lambda play: DRAW in play.line)
    homes: dict[Play, list[int]] = {play: [] for play in (plain, *rivals)}

    def edge(play: Play, errors: float) -> float:
        mean, error = gain(homes[play], homes[plain])
        return mean + errors * error

    for samples in _ROLLOUTS if _draws_blind(sampler) else _SEARCHES:
        count = min(sampler.count, max(2, round(samples * effort)))
        for play in (plain, *rivals):
            homes[play] += yield from cards_home(sampler, play.end, range(len(homes[play]), count))
        if not (rivals := [play for play in rivals if edge(play, _HOPE) > 0]):
            break
    return [
        Plan(play.line, homes[play].count(len(DECK)) / len(homes[play]), len(homes[play]))
        for play in sorted(homes, key=lambda play: -edge(play, -_DOUBT))
    ]
