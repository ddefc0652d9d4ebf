"""Whether a move was a mistake, on the cards seen before it."""

from typing import Literal, NamedTuple

from canfield.coach.evaluator import THOROUGH, Evaluator
from canfield.model.moves import DRAW, Move
from canfield.model.position import after
from canfield.model.talon import is_free_draw
from canfield.players import Memory
from canfield.players.planner.aim import plays_for_cards
from canfield.players.planner.chance import Chance
from canfield.players.planner.sampler import Sampler
from canfield.playing.ideas import lasts
from canfield.solver import Verdict
from canfield.words import Message
from canfield.work import Work

_CLEARLY_WORSE = 0.9
_LEAST_GAP = 0.05
"""At its best, a mistake keeps under this share of the chance at its worst, and this much less."""
_ORDERS, _NODES, _LEAST_SPOILT = 24, 3_000, 0.125
"""A move is looked into only if it spoils this share of these orders."""
_NODES_WHEN_ALL_IS_SEEN = 400_000


class Judgement(NamedTuple):
    """What a losing move was, and the sentence that says why."""

    finding: Literal["mistake", "unsure", "bad_luck"]
    why: Message


def is_clear_mistake(
    before: Memory, move: Move, evaluator: Evaluator
) -> Work[tuple[Chance, Chance] | None]:
    """The chances with the best move and with this one, if this one's is clearly lower."""
    if (yield from _share_spoilt(before, move)) < _LEAST_SPOILT:
        return None
    if not (chances := (yield from _chances(before, move, evaluator))):
        return None
    return chances if _is_clearly_below(chances[1].high, chances[0].low) else None


def is_about_as_good(before: Memory, move: Move, evaluator: Evaluator) -> Work[bool]:
    """Whether no other move looks much better, on the cards seen."""
    chances = yield from _chances(before, move, evaluator)
    return not chances or not _is_clearly_below(chances[1].value + _LEAST_GAP, chances[0].value)


def judge(before: Memory, move: Move, then: Memory, evaluator: Evaluator) -> Work[Judgement]:
    """Judge a move that lost a winnable game. `then` has seen what it turned up, which is luck."""
    if len(before.unseen) < 2:
        return Judgement("mistake", Message("review.why.all_seen"))
    plans = yield from evaluator.plans(before)
    if not plans or plans[0].line[0] == move:
        return Judgement("bad_luck", Message("review.why.as_hinted"))
    if chances := (yield from is_clear_mistake(before, move, evaluator)):
        left = yield from evaluator.chance(then, depth=THOROUGH)
        return Judgement("mistake", _cut(*chances, left))
    for_cards = plays_for_cards(before.view.rules)
    if for_cards and (cards := (yield from evaluator.cards_given_up(before, move))):
        return Judgement("mistake", Message("review.why.cards", count=cards))
    if (yield from is_about_as_good(before, move, evaluator)):
        return Judgement("bad_luck", Message("review.why.sound"))
    return Judgement("unsure", Message("review.why.unproved"))


def _share_spoilt(before: Memory, move: Move) -> Work[float]:
    """The share of some orders of the unseen cards that the move turns from won to lost."""
    sampler = Sampler(before, _ORDERS, seed=3)
    start, end = sampler.start, after(sampler.start, move)
    if is_free_draw(start, end) or (move != DRAW and not lasts(start, move)):
        return 0
    nodes = _NODES if sampler.hidden else _NODES_WHEN_ALL_IS_SEEN
    verdicts = yield from sampler.verdicts(end, range(sampler.count), nodes)
    # With one pass so many searches reach their limit that this is no sign of anything.
    harmless = {Verdict.WINNABLE, *[Verdict.UNKNOWN] * plays_for_cards(start.rules)}
    lost = [n for n, verdict in enumerate(verdicts) if verdict not in harmless]
    if len(lost) < _LEAST_SPOILT * sampler.count:
        return 0
    verdicts = yield from sampler.verdicts(start, lost, nodes)
    return verdicts.count(Verdict.WINNABLE) / sampler.count


def _chances(
    before: Memory, move: Move, evaluator: Evaluator
) -> Work[tuple[Chance, Chance] | None]:
    """With the planner's move and with this one; None if they are the same."""
    plans = yield from evaluator.plans(before)
    if not plans or plans[0].line[0] == move:
        return None
    best = yield from evaluator.chance(before, depth=THOROUGH)
    return best, (yield from evaluator.chance(before, (move,), THOROUGH))


def _is_clearly_below(played: float, best: float) -> bool:
    return played < min(_CLEARLY_WORSE * best, best - _LEAST_GAP)


def _cut(best: Chance, played: Chance, left: Chance) -> Message:
    """`best` and `left` are what the timeline shows on either side of the move."""
    if best.words == played.words or not all(each.is_known for each in (best, played, left)):
        return Message("review.why.worse")
    if left.words == played.words:
        return Message("review.why.chances", best=best.words, played=played.words)
    return Message("review.why.chances_then", best=best.words, played=played.words, left=left.words)
