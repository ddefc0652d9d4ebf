"""A player that remembers, imagines how the unseen cards might lie, and searches."""

from itertools import product

from canfield.model.moves import DRAW, Line, Move
from canfield.model.talon import draws_are_free, turned_back
from canfield.players.memory import Memory
from canfield.players.planner.aim import is_first_of_few_passes, plays_for_cards
from canfield.players.planner.cards import most_cards
from canfield.players.planner.plan import Plan
from canfield.players.planner.plays import Play, shows, steps
from canfield.players.planner.sampler import Sampler
from canfield.players.planner.wins import ROUNDS, Contest
from canfield.playing.view import View
from canfield.solver import Verdict
from canfield.solver.sliced import search
from canfield.work import Work, finish

_GLANCE, _LIMITS = 2_000, (24_000, 400_000)
"""The nodes of the searches when every card is known."""
_PROMISE = (Verdict.WINNABLE, Verdict.UNKNOWN, Verdict.UNWINNABLE)
_BLIND_SHARE = 0.4
_MOST_CIRCLES = 3


def weigh(memory: Memory, effort: float = 1.0) -> Work[list[Plan]]:
    """The plans open to a player who has seen this much, best first; none if only circles are left.

    Playing the first move of the best plan, and asking again, always ends. `effort` scales the
    number of samples.
    """
    sampler = Sampler(memory, max(2, round(ROUNDS[-1] * effort)))
    if not (first := _first_plays(memory, sampler)):
        return []
    plans: list[Plan] = []
    if not sampler.hidden:
        plans = yield from _find_a_win(sampler, first)
    elif not (plays_for_cards(memory.view.rules) or is_first_of_few_passes(memory)):
        # A blind stock means a decision at every draw, so each gets less.
        share = 1 if sampler.hidden.isdisjoint(sampler.start.stock) else _BLIND_SHARE
        plans = yield from Contest(sampler, first, effort * share).plans()
    if plans and plans[0].chance:
        return plans
    if memory.view.redeals_left is not None:
        # With no win in sight, a card passed by may not come again.
        return (yield from most_cards(sampler, first, effort))
    return plans or [Plan(play.line, 0.0, sampler.count) for play in first]


def _first_plays(memory: Memory, sampler: Sampler) -> list[Play]:
    found = steps(sampler.start, sampler.hidden)
    if found and found[-1].line[-1] == DRAW and draws_are_free(sampler.start):
        return found[-1:]  # A look through the stock costs nothing.
    if memory.circles < _MOST_CIRCLES:
        return found
    # Each shift changes the samples' searches a little, and so might the advice, back and forth.
    shifts = [sum(move != DRAW for move in play.line[:-1]) for play in found]
    return [play for play, count in zip(found, shifts, strict=True) if count == min(shifts)]


def _find_a_win(sampler: Sampler, first: list[Play]) -> Work[list[Plan]]:
    """With every card known, search longer and longer until a play wins or all lose."""
    verdicts = dict.fromkeys(first, Verdict.UNKNOWN)
    for play in first:
        (verdicts[play],) = yield from sampler.verdicts(play.end, [0], _GLANCE)
    if Verdict.WINNABLE not in verdicts.values():
        whole = yield from search(turned_back(sampler.start), _LIMITS[-1], shorten=False)
        limits = {Verdict.WINNABLE: _LIMITS, Verdict.UNKNOWN: _LIMITS[:1]}.get(whole.verdict, ())
        for nodes, play in product(limits, first):
            if verdicts[play] is Verdict.UNKNOWN and Verdict.WINNABLE not in verdicts.values():
                (verdicts[play],) = yield from sampler.verdicts(play.end, [0], nodes)
        # The win may need more shifts than a play has, or a card back from home.
        is_missed = whole.line and Verdict.WINNABLE not in verdicts.values()
        if is_missed and (line := (yield from search(sampler.start, 2 * _LIMITS[-1])).line):
            return [Plan(line, 1.0, 1)]
    ranked = sorted(first, key=lambda play: _PROMISE.index(verdicts[play]))
    return [Plan(play.line, float(verdicts[play] is Verdict.WINNABLE), 1) for play in ranked]


class Planner:
    """Plays one game, following each plan to its end before it weighs again."""

    def __init__(self, effort: float = 1.0) -> None:
        self._effort = effort
        self._memory = Memory()
        self._rest: list[Move] = []

    def __call__(self, view: View) -> Move | None:
        self._memory.see(view)
        if not self._rest:
            self._rest = list(reversed(self._next_line()))
        return self._rest.pop() if self._rest else None

    def _next_line(self) -> Line:
        sampler = Sampler(self._memory, 0)
        first = _first_plays(self._memory, sampler)
        if len(first) == 1 and shows(first[0].end, sampler.hidden):
            return first[0].line  # With no choice, there is nothing to weigh.
        plans = finish(weigh(self._memory, self._effort))
        return plans[0].line if plans else ()
