"""What a mistake did that the better move does not, in cards that the player had seen.

Some orders of the unseen cards are won after the better move and lost after the mistake. Each of
their wins is read up to the first play that the mistake stands in the way of, and they vote.
"""

from collections import Counter
from typing import Literal, NamedTuple

from canfield.model.cards import Card, card_label, suit_of
from canfield.model.moves import DRAW, HOME, Line, Move
from canfield.model.position import Position, after, height, legal_moves
from canfield.model.talon import coming_up, draws_are_free
from canfield.players import Memory
from canfield.players.planner.sampler import Sampler
from canfield.playing.ideas import lasts
from canfield.playing.referee import replay
from canfield.solver import Verdict
from canfield.solver.sliced import search
from canfield.text.directions import first_step
from canfield.words import Message
from canfield.work import Work

Kind = Literal[
    "look", "passed", "stock", "covered", "buried", "home", "space", "misplaced", "gave_up", "deep"
]

_ORDERS, _VOTERS, _NODES = 48, 7, 6_000
_NEARLY_DUE = 2


class Cause(NamedTuple):
    """`needed` is the card that loses its way, and `host` the one that it needed."""

    kind: Kind
    needed: Card | None = None
    host: Card | None = None
    is_stranded: bool = False
    """Whether `needed` is the reserve's card, and now has no move."""

    def words(self, move: Move) -> Message:
        """The cause as a sentence."""
        card = None if move == DRAW else move.card
        cards = {"card": card, "needed": self.needed, "host": self.host}
        labels = {name: card_label(each) for name, each in cards.items() if each is not None}
        variant = ".home" if self.kind == "misplaced" and move.to == HOME else ""
        return Message(f"mistake.{self.kind}{'.reserve' * self.is_stranded}{variant}", **labels)


def cause_of(memory: Memory, move: Move, plan: Line) -> Work[Cause]:
    """Why the move is worse than the plan."""
    sampler = Sampler(memory, _ORDERS, seed=2)
    start, votes = sampler.start, Counter[Cause]()
    if set(plan) == {DRAW} and draws_are_free(start) and None in memory.talon:
        return Cause("look")
    rivals = _Rivals(start, move, first_step(plan), sampler)
    if found := rivals.first_hindered(start, plan):
        return found
    end, voters = replay(start, plan), 0
    for number in range(sampler.count):
        (verdict,) = yield from sampler.verdicts(rivals.worse, [number], _NODES)
        if verdict is not Verdict.WINNABLE:
            (sample,) = sampler.samples(end, [number])
            nodes = _NODES * (1 if sampler.hidden else 100)
            if win := (yield from search(sample, nodes, shorten=False)).line:
                votes.update(filter(None, [rivals.first_hindered(sample, win)]))
                voters += 1
        if voters == _VOTERS:
            break
    found, count = max(votes.items(), key=lambda vote: vote[1], default=(Cause("deep"), 0))
    return found if 3 * count >= voters else Cause("deep")


class _Rivals:
    """The positions after the mistake, and after the better move."""

    def __init__(self, start: Position, move: Move, step: Line, sampler: Sampler) -> None:
        self._start, self._move, self._step, self._hidden = start, move, step, sampler.hidden
        self.worse, self._better = after(start, move), replay(start, step)
        is_built = move != DRAW and move.to != HOME
        self._covered = start.columns[move.to][-1:] if is_built else None
        """The card that the move builds on; empty if it fills a column."""
        self._lost_tops: set[Card] = set()
        if start.rules.has_waste and (move == DRAW or move.card in start.waste):
            talon = start.waste[-1:] if move == DRAW else start.stock + start.waste
            kept = {*coming_up(self._better), step[-1].card}.intersection(talon)
            self._lost_tops = kept - {*coming_up(self.worse), move.card}

    def first_hindered(self, position: Position, line: Line) -> Cause | None:
        """The first play of a line that the mistake stands in the way of."""
        for move in line:
            if move != DRAW and move.card not in self._hidden and lasts(position, move):
                if move.card == self._move.card:
                    is_apart = (self._move.to == HOME) != (move.to == HOME)
                    return Cause("misplaced") if is_apart and move == self._step[-1] else None
                if cause := self._hindrance(position, move):
                    return cause
            position = after(position, move)
        return None

    def _hindrance(self, position: Position, move: Move) -> Cause | None:
        card, mistake = move.card, self._move
        if card in self._lost_tops and card in position.waste:
            return Cause("passed" if mistake == DRAW else "stock", card)
        if move.to == HOME:
            wait = height(card, position.base) - self._start.foundations[suit_of(card)]
            is_buried = self._covered == (card,) and self._is_open((card,), card)
            return Cause("buried", card) if is_buried and wait < _NEARLY_DUE else None
        place = position.columns[move.to][-1:]
        is_stranded = self.worse.reserve[-1:] == (card,) and all(
            other.card != card for other in legal_moves(self.worse)
        )
        if mistake != DRAW and mistake.to == HOME and place == (mistake.card,):
            is_kept = self._step[-1] != mistake
            return Cause("home", card, mistake.card, is_stranded) if is_kept else None
        if place != self._covered or not self._is_open(place, card):
            return None
        if place:
            return Cause("covered", card, place[0], is_stranded)
        return None if () in self.worse.columns else Cause("space", card)

    def _is_open(self, place: tuple[Card, ...], card: Card) -> bool:
        """Whether the better move leaves that place to the card."""
        return self._step[-1].card == card or any(c[-1:] == place for c in self._better.columns)
