"""Deals that are known to be winnable, and how hard they are."""

from typing import Literal, NamedTuple, get_args

from canfield.dealer.construct import can_construct, construct, looks_shuffled
from canfield.dealer.stack import stacked_deal
from canfield.errors import CanfieldError, quoted
from canfield.model.deals import LAST_DEAL, Deal, SplitMix64, numbered_deal
from canfield.model.moves import Line
from canfield.model.position import Position, opening
from canfield.model.rules import Rules
from canfield.players import Player, TipsPlayer, baseline
from canfield.players.playout import play_in_slices
from canfield.playing.referee import replay
from canfield.solver.sliced import search
from canfield.words import Message
from canfield.work import Work

Grade = Literal["easy", "medium", "hard"]
"""`easy`: the baseline player wins it. `medium`: only the tips player does. `hard`: neither."""
GRADES: tuple[Grade, ...] = get_args(Grade)

_TRIES = 3_000
_SHUFFLES = 120
"""After so many shuffles have been passed over, the deck is stacked."""
_NODES = 60_000
_SHORT_LINE = 200
"""A player's line that is longer than this gives way to a shorter one from the solver."""
_DAILY_NODES = 5_000_000
"""So many that a better solver would seldom find a win in a deal that was passed over."""


class NoDealError(CanfieldError):
    """No deal of the kind that was asked for turned up."""


class WinnableDeal(NamedTuple):
    """A deal, how hard it is, and a line that has been replayed to a win."""

    deal: Deal
    grade: Grade
    line: Line


def winnable_deal(rules: Rules, seed: int, grade: Grade = "hard") -> Work[WinnableDeal]:
    """The first deal of this grade in the sequence that the seed starts.

    It is a numbered deal, unless such deals are too rare to find by shuffling.

    Building in suit leaves so little choice that the baseline player wins nearly every deal that
    can be won. There an easy deal is given, with its true grade, if no harder one turns up soon.
    """
    if grade not in GRADES:
        raise CanfieldError(Message("dealer.not_a_grade", text=quoted(grade), grades=GRADES))
    random = SplitMix64(seed)
    for tried in range(_TRIES):
        deal, line = yield from _candidate(rules, random, tried)
        start = opening(rules, deal)
        found, their_line = yield from _graded(start, grade)
        settles = rules.builds_in_suit and tried >= _SHUFFLES and found == "easy"
        if found != grade and not settles:
            continue
        line = their_line or line
        if not 0 < len(line) <= _SHORT_LINE:
            solved = (yield from search(start, _NODES)).line
            line = min(filter(None, (line, solved)), key=len, default=())
        if replay(start, line).won:
            return WinnableDeal(deal, found, line)
    raise NoDealError(Message(f"dealer.no_deal.{grade}"))


def daily_deal(rules: Rules, day: int) -> Work[WinnableDeal]:
    """The winnable deal for a day such as 20270131.

    It is chosen so as to outlast tuning: the first shuffle that can be won, the first stacked deal
    that the baseline player wins, or the first constructed one that it loses.
    """
    random = SplitMix64(day)
    for tried in range(_TRIES):
        deal, line = yield from _candidate(rules, random, tried)
        start = opening(rules, deal)
        if deal.number:
            line = (yield from search(start, _DAILY_NODES)).line
        elif not line:
            line = yield from _winning_line(baseline, start)
        elif (yield from _winning_line(baseline, start)):
            continue
        if replay(start, line).won:
            return WinnableDeal(deal, (yield from _graded(start, "hard"))[0], line)
    raise NoDealError(Message("dealer.no_deal"))


def _candidate(rules: Rules, random: SplitMix64, tried: int) -> Work[tuple[Deal, Line]]:
    """The next deal to try, with its winning line if it was constructed."""
    yield
    if can_construct(rules):
        while not looks_shuffled((made := construct(rules, random))[0], rules.layout):
            yield
        return made
    shuffles = 2 * _SHUFFLES if rules.builds_in_suit else _SHUFFLES
    if tried < shuffles and rules.layout.redeals != 0:
        return numbered_deal(1 + random.below(LAST_DEAL)), ()
    return (yield from stacked_deal(rules, random, 35 + tried // 10)), ()


def _graded(start: Position, hardest: Grade) -> Work[tuple[Grade, Line]]:
    """The grade and the line of the weakest player that wins. None above `hardest` is asked."""
    if line := (yield from _winning_line(baseline, start)):
        return "easy", line
    if hardest != "easy" and (line := (yield from _winning_line(TipsPlayer(), start))):
        return "medium", line
    return "hard", ()


def _winning_line(player: Player, start: Position) -> Work[Line]:
    """What the player would play; nothing unless it wins."""
    ending, _, line = yield from play_in_slices(player, start)
    return line if ending == "won" else ()
