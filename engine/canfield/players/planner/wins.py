"""Finds the line that throws away the fewest wins, by branch and bound over samples.

Only samples that can be won before the line count, and a good line loses few of them. So one line
leads, and a rival is searched only until it has lost more: first on the samples that other lines
lost, which is where it is likeliest to. Good lines are often too long to list, so a sample that
the leader loses is asked how it would have been won.
"""

from collections import Counter
from collections.abc import Sequence

from canfield.model.moves import DRAW
from canfield.model.talon import turned_back
from canfield.players.planner.plan import Plan
from canfield.players.planner.plays import Play
from canfield.players.planner.sampler import Sampler
from canfield.players.planner.tree import Branch, Tree, variations
from canfield.solver import Verdict
from canfield.solver.sketch import sketch
from canfield.work import Work

ROUNDS = (24, 60, 132, 288)
"""How many samples are in play in each round."""
_WIDTH = 8
"""How many of the shortest unfinished lines a round grows."""
_SKETCHES = 6
"""How many samples a round asks for a line of their own."""
_BUDGET = 700_000
"""The work of one decision, in nodes. That of a search which ended early is a guess."""
_SEARCH_WORK, _LOST_WORK, _LISTING_WORK = 450, 800, 900

_NODES = 2_000
_NODES_FOR_FEW_ORDERS = 8_000
_FEW_UNSEEN = 5
_ROOT_DEPTH = 2
_BATCH = 6
_FINALISTS = 2
"""New samples are tried on this many rivals, even if that overruns the budget."""

_LOSS = {Verdict.WINNABLE: 0.0, Verdict.UNKNOWN: 0.6, Verdict.UNWINNABLE: 1.0}
"""A search that reached its limit is better news than one that proved a loss."""
_PLAY_COST = 0.003
"""Other things being equal, it is better to commit to less before the next card shows."""
_DRAW_COST = 0.001


class Contest:
    """One decision."""

    def __init__(self, sampler: Sampler, first: list[Play], effort: float) -> None:
        self._sampler, self._effort = sampler, effort
        self._tree = Tree(sampler.start, sampler.hidden, first)
        self._nodes = _NODES if len(sampler.hidden) > _FEW_UNSEEN else _NODES_FOR_FEW_ORDERS
        self._budget = _BUDGET * effort
        self._count = 0
        self._live: list[int] = []
        """The samples in play that a search has won."""
        self._dangers = Counter[int]()
        """How many lines each has defeated."""
        self._sketched: set[int] = set()
        self._trimmed: set[Branch] = set()
        self._leader: Branch | None = None
        self._tried: list[Branch] = []

    def plans(self) -> Work[list[Plan]]:
        """The lines tried, best first. None of them, if no search won."""
        for number, samples in enumerate(ROUNDS):
            yield from self._take_in(
                min(self._sampler.count, max(2, round(samples * self._effort)))
            )
            if self._live:
                yield from self._improve()
            if self._is_spent() or self._is_settled(number):
                break
        if self._live and not self._leader:
            yield from self._challenge(list((self._tree.root.onward or {}).values()))
        others = [self._plan(branch) for branch in self._tried if branch is not self._leader]
        others.sort(key=lambda plan: -plan.chance)
        return [self._plan(self._leader), *others] if self._leader else []

    def _is_spent(self) -> bool:
        return self._budget <= _LISTING_WORK * self._tree.listings

    def _is_settled(self, number: int) -> bool:
        if not self._leader:
            return number > 0
        return self._tree.is_forced or (number > 1 and not self._losses(self._leader))

    def _take_in(self, count: int) -> Work[None]:
        """Bring samples into play, but for those which no search wins before the line either."""
        new, self._count = range(self._count, count), count
        won = set()
        if self._leader:
            yield from self._search(self._leader, new, self._nodes)
            won = {n for n in new if self._leader.verdicts[n] is Verdict.WINNABLE}
        root = self._tree.root
        yield from self._search(root, [n for n in new if n not in won], self._nodes * _ROOT_DEPTH)
        for sample in new:
            if sample in won or root.verdicts[sample] is Verdict.WINNABLE:
                self._live.append(sample)
            elif self._leader:
                del self._leader.verdicts[sample]

    def _challenge(self, rivals: list[Branch], owed: int = 0) -> Work[None]:
        """Search each rival, the likeliest first, until it has lost more than the leader."""
        for rival in sorted(rivals, key=self._deficit):
            if rival is self._leader or not self._may_lead(rival):
                continue
            if self._leader and self._is_spent() and owed <= 0:
                return
            if rival.is_finished and not self._tree.look_past(rival):
                continue
            waiting, owed = self._untried(rival), owed - 1
            while self._may_lead(rival) and waiting:
                size = _BATCH * (1 if self._dangers[waiting[0]] else 2)
                yield from self._search(rival, waiting[:size], self._nodes)
                del waiting[:size]
            if self._may_lead(rival):
                self._leader = rival

    def _improve(self) -> Work[None]:
        """Find rivals: the shortest lines, those that win what the leader loses, and its kin."""
        tree = self._tree
        tree.widen(_WIDTH)
        yield
        yield from self._challenge(tree.finished(), _FINALISTS)
        for _ in range(_SKETCHES):
            led = self._leader.verdicts if self._leader else {}
            lost = [n for n in self._live if led.get(n) is not Verdict.WINNABLE]
            sample = next((n for n in lost if n not in self._sketched), None)
            if sample is None or (self._leader and self._is_spent()):
                break
            self._sketched.add(sample)
            self._budget -= self._nodes
            (position,) = self._sampler.samples(turned_back(tree.root.end), [sample])
            tree.follow(sketch(position, self._nodes * _ROOT_DEPTH))
            yield
            yield from self._challenge(tree.finished())
        while self._leader and self._leader not in self._trimmed and not self._is_spent():
            self._trimmed.add(self._leader)
            for strokes in variations(self._leader.strokes):
                tree.follow(strokes, exactly=True)
                yield
            yield from self._challenge(tree.finished())

    def _untried(self, branch: Branch) -> list[int]:
        """The samples still to search, the leader's losses first."""
        led = self._leader.verdicts if self._leader else {}
        waiting = [n for n in self._live if n not in branch.verdicts]
        return sorted(waiting, key=lambda n: (led.get(n) is Verdict.WINNABLE, -self._dangers[n]))

    def _search(self, branch: Branch, samples: Sequence[int], nodes: int) -> Work[None]:
        verdicts = yield from self._sampler.verdicts(branch.end, samples, nodes)
        if branch.strokes and samples and branch not in self._tried:
            self._tried.append(branch)
        for sample, verdict in zip(samples, verdicts, strict=True):
            branch.verdicts[sample] = verdict
            if verdict is Verdict.WINNABLE:
                self._budget -= _SEARCH_WORK
            else:
                self._budget -= nodes if verdict is Verdict.UNKNOWN else _LOST_WORK
                self._dangers[sample] += 1

    def _losses(self, branch: Branch) -> float:
        return sum([_LOSS[verdict] for verdict in branch.verdicts.values()])

    def _cost(self, branch: Branch) -> float:
        handicap = _PLAY_COST * len(branch.strokes) + _DRAW_COST * (branch.line[-1] == DRAW)
        return self._losses(branch) + handicap * len(self._live)

    def _may_lead(self, branch: Branch) -> bool:
        return not self._leader or self._cost(branch) < self._cost(self._leader)

    def _deficit(self, branch: Branch) -> float:
        """How much more it has lost than the leader, of the samples that both have tried."""
        led = self._leader.verdicts if self._leader else {}
        return self._cost(branch) - sum([_LOSS[led[n]] for n in branch.verdicts if n in led])

    def _plan(self, branch: Branch) -> Plan:
        tried = list(branch.verdicts.values())
        samples = len(tried) + self._count - len(self._live)
        return Plan(branch.line, tried.count(Verdict.WINNABLE) / samples, samples)
