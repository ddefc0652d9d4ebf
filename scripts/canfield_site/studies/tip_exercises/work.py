"""Looking through games for positions that show a tip at work."""

from collections.abc import Iterator, Mapping
from itertools import accumulate

from canfield import (
    DRAW,
    Deal,
    Game,
    Move,
    Position,
    move_text,
    numbered_deal,
    opening,
    parse_rules,
    view_of,
)
from canfield.model.moves import Line
from canfield.model.position import after
from canfield.model.talon import drawn_for, rotation
from canfield.players import TIPS, Memory, Tip, TipsPlayer, play_out
from canfield.players.memory import UNSEEN
from canfield.players.remarks import remarks
from canfield.players.tips import kept_by, look_from
from canfield.players.tips.remembered_view import Look
from canfield.playing.ideas import lasts
from canfield.solver import Verdict
from canfield.words import Message, as_data
from canfield_site.lab.own_code import Code
from canfield_site.lab.roster import own_tip
from canfield_site.studies.exercises import Exercise, clutter_of, exercise_at, verdict_of_play
from canfield_site.studies.tip_exercises.fit import is_about, is_plain

_NO_RANK = 1_000
_HARMLESS = 12
"""The clutter that it counts for if the tempting play does not lose."""
_WALKOVER = 30
"""And if the reserve is gone, when most plays win."""
_SHARED = 30
"""And if another tip has the position already."""
_VAGUE = 6
"""The clutter that each further right play counts for: an exercise is clearest with one."""


def find_exercises(deals: range, rules: str, own: Mapping[str, Code] = {}) -> dict[str, Exercise]:
    """For each tip, the plainest position where following it keeps the win and another play tempts.

    `own` has a publisher's tips.
    """
    rule_set = parse_rules(rules)
    tips = [*TIPS, *(own_tip(slug, code) for slug, code in own.items())]
    best: dict[str, Exercise] = {}
    for deal in map(numbered_deal, deals):
        for line, position, look in _choices(opening(rule_set, deal)):
            shared = 0
            for tip in tips:
                to_beat = best[tip.slug].rank[0] if tip.slug in best else _NO_RANK
                if found := _exercise(deal, line, position, look, tip, to_beat - shared):
                    best[tip.slug] = found._replace(rank=[found.rank[0] + shared])
                    shared = _SHARED
    return best


def _choices(start: Position) -> Iterator[tuple[Line, Position, Look]]:
    """Where the tips player had a choice: after each play, and at each draw of its first look.

    First comes the opening after a look through the stock, where the table is at its plainest.
    """
    if start.redeals_left is None:
        turns = list(rotation(start))
        yield (DRAW,) * len(turns), start, look_from(Memory(map(view_of, [*turns, start])))
    line, memory = play_out(TipsPlayer(), start).line, Memory()
    for at, position in enumerate(accumulate(line[:-1], after, initial=start)):
        was_looking = None in memory.talon
        memory.see(view_of(position))
        if (was_looking or not memory.draws) and len((look := look_from(memory)).moves) > 1:
            yield line[:at], position, look


def _exercise(
    deal: Deal, line: Line, position: Position, look: Look, tip: Tip, to_beat: int
) -> Exercise | None:
    clutter = clutter_of(look) + (UNSEEN in look.talon and position.rules.has_waste) * _VAGUE
    clutter += _WALKOVER * (not position.reserve)
    if clutter >= to_beat or not (kept := kept_by(tip, look)):
        return None
    is_look = kept == (DRAW,) and position.rules.has_waste
    right = kept if is_look else [move for move in kept if _is_play(position, move)]
    others = [move for move in look.moves if move not in kept and _is_play(position, move)]
    lasting = [move for move in others if move == DRAW or lasts(position, move)]
    tempting = [move for move in lasting if tip not in TIPS or is_plain(tip, look, kept, move)]
    clutter += _VAGUE * (len({move.card for move in right}) - 1)
    if not right or not tempting or clutter >= to_beat or (is_look and UNSEEN not in look.talon):
        return None
    if not is_about(tip, look, right):
        return None
    said = remarks(tip, Game(position.rules, deal, line).positions)
    reasons = {move_text(move): said[move].text for move in right}
    if tip.reason and tip.rule in reasons.values():  # It has only its rule for a reason.
        return None
    if not all(verdict_of_play(position, move) is Verdict.WINNABLE for move in right):
        return None
    losing = next((m for m in tempting if verdict_of_play(position, m) is Verdict.UNWINNABLE), None)
    if (rank := clutter + _HARMLESS * (losing is None)) >= to_beat:
        return None
    steps, instead = drawn_for(position, right[0]), losing or tempting[0]
    return exercise_at(deal, line, position, steps, instead, [rank])._replace(
        reason=as_data(reasons[move_text(right[0])]),
        right=as_data(reasons),
        wrong={move_text(move): as_data(said[move].text) for move in others},
        miss=as_data(Message("guide.try.miss.look-before-you-play")) if is_look else "",
    )


def _is_play(position: Position, move: Move) -> bool:
    return move != DRAW or not position.rules.has_waste
