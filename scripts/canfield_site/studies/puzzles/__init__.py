"""The puzzles page's positions: mined from winnable deals, and shared out among the tips."""

from dataclasses import dataclass, replace
from itertools import count

from canfield import Position, opening, parse_line, replay, rules_text
from canfield.players import TIPS
from canfield.players.registry import Sample
from canfield.words import Message, from_data
from canfield_site.figures.results import Result
from canfield_site.files import digest
from canfield_site.lab.lab import Lab
from canfield_site.lab.method import Deals, Run
from canfield_site.lab.registry import study
from canfield_site.studies.exercises import checked_win
from canfield_site.studies.puzzles.published import published, with_published
from canfield_site.studies.puzzles.work import MOST_FACE_DOWN, NODES, Mined, mine_puzzles

_MOST_FOR_A_TIP = 5
_WARM_UPS = 5


@dataclass(frozen=True)
class Puzzle:
    """The position after `line`, where only the idea that `answer` ends in wins."""

    key: str
    number: int
    rules: str
    deal: str
    line: str
    answer: str
    win: str
    ideas: int
    reason: str


@dataclass(frozen=True)
class Puzzles:
    """Puzzles by the slug of their tip, plainest first. A tip with none is left out."""

    by_tip: dict[str, list[Puzzle]]
    count: int
    result: Result
    warm_up: list[Puzzle]
    """The plainest of them all, and then any that are about no tip, numbered from 1."""
    after_warm_up: dict[str, list[Puzzle]]
    """The others by tip, numbered on from there."""


@study(Message("study.puzzles.method"), Sample(60, 1_500, 10_000))
def puzzles(lab: Lab, rules: str, deals: Deals = None) -> Puzzles:
    run = Run(lab, "puzzles", rules, deals)
    found = list(run.rows(run.task(mine_puzzles, 100)))
    played = lab.rules_text(rules)
    kept = with_published(_share_out(found), played, published(played, run.deals))
    shares = _with_plainest(kept, found)
    by_tip: dict[str, list[Puzzle]] = {}
    ordered = [(tip.slug, mined) for tip in TIPS for mined in shares[tip.slug]]
    for number, (slug, mined) in enumerate(ordered, 1):
        by_tip.setdefault(slug, []).append(_checked(lab, rules, number, slug, mined))
    positions = {
        f"{slug} {puzzle.number}": {**vars(puzzle), "move": puzzle.answer}
        for slug, group in by_tip.items()
        for puzzle in group
    }
    result = run.record(
        {"positions": positions}, {}, "solver", nodes=NODES, face_down=MOST_FACE_DOWN
    )
    return Puzzles(by_tip, len(ordered), result, *_warm_up_first(by_tip, [m for _, m in ordered]))


def _warm_up_first(
    by_tip: dict[str, list[Puzzle]], mined: list[Mined]
) -> tuple[list[Puzzle], dict[str, list[Puzzle]]]:
    """Each tip keeps at least one puzzle of its own, and none that is not about it."""
    strays = [p for group in by_tip.values() for p in group if not mined[p.number - 1]["about"]]
    groups = {slug: [p for p in group if p not in strays] for slug, group in by_tip.items()}
    spare = [puzzle for group in groups.values() for puzzle in group[:-1]]
    first = sorted(spare, key=lambda p: mined[p.number - 1]["clutter"])[:_WARM_UPS] + strays
    numbers = count(1)
    return [replace(puzzle, number=next(numbers)) for puzzle in first], {
        slug: [replace(puzzle, number=next(numbers)) for puzzle in group if puzzle not in first]
        for slug, group in groups.items()
        if group
    }


def puzzle_key(at: Position) -> str:
    """Browsers keep progress under this, so it never changes, whatever becomes of `Position`."""
    fields = at.base, at.reserve, at.columns, at.foundations, at.stock, at.waste, at.redeals_left
    return digest([rules_text(at.rules), repr(fields)])[:10]


def _share_out(found: list[Mined]) -> dict[str, list[Mined]]:
    """The tip with least choice goes first. Traps are best, and no deal serves twice."""
    found.sort(key=lambda mined: (not mined["is_trap"], mined["size"]))
    offers = {tip.slug: [mined for mined in found if tip.slug in mined["about"]] for tip in TIPS}
    shares: dict[str, list[Mined]] = {}
    used = set()
    for slug in sorted(offers, key=lambda slug: len(offers[slug])):
        share = shares[slug] = []
        for mined in offers[slug]:
            if len(share) < _MOST_FOR_A_TIP and mined["deal"] not in used:
                used.add(mined["deal"])
                share.append(mined)
    return shares


def _with_plainest(shares: dict[str, list[Mined]], found: list[Mined]) -> dict[str, list[Mined]]:
    """The shares, plainest first, with the plainest puzzles of other deals added to warm up on."""
    used = {mined["deal"] for share in shares.values() for mined in share}
    more, enough = {slug: share[:] for slug, share in shares.items()}, len(used) + _WARM_UPS
    for mined in sorted(found, key=lambda mined: mined["clutter"]):
        if len(used) < enough and mined["deal"] not in used and mined["about"]:
            used.add(mined["deal"])
            more[mined["about"][0]].append(mined)
    return {slug: sorted(share, key=lambda mined: mined["clutter"]) for slug, share in more.items()}


def _checked(lab: Lab, rules: str, number: int, slug: str, mined: Mined) -> Puzzle:
    deal, line, answer, win = mined["deal"], mined["line"], mined["answer"], mined["win"]
    checked_win(lab, rules, str(deal), f"{line} {answer} {win}")
    position = replay(opening(lab.rules(rules), deal), parse_line(line))
    key, reason = puzzle_key(position), from_data(mined["reasons"][slug])
    return Puzzle(key, number, rules, str(deal), line, answer, win, mined["ideas"], reason)
