"""The puzzles of earlier releases, which readers may have solved.

Mining follows the solver's lines, so a better solver finds other puzzles. These stay on the page.
"""

import json
from pathlib import Path
from typing import NamedTuple

from canfield import Position, opening, parse_line, parse_rules, replay
from canfield_site.studies.puzzles.work import Mined, puzzle_after

_FILE = Path(__file__).with_name("published.json")


class PublishedPuzzle(NamedTuple):
    """Only where a puzzle is: its answer and its proof are found afresh."""

    tip: str
    deal: int
    line: str


def published(rules: str, deals: range) -> list[PublishedPuzzle]:
    """What a release showed for this very sample."""
    by_sample = json.loads(_FILE.read_text(encoding="utf-8")).get(rules, {})
    return [PublishedPuzzle(*row) for row in by_sample.get(f"{deals[0]}-{deals[-1]}", ())]


def with_published(
    shares: dict[str, list[Mined]], rules: str, earlier: list[PublishedPuzzle]
) -> dict[str, list[Mined]]:
    """The shares, with each earlier puzzle that is missing and can still be proved.

    It takes the place of any other from its deal, and changes its tip if it is not about that one.
    """
    rule_set = parse_rules(rules)

    def position(deal: int, line: str) -> Position:
        return replay(opening(rule_set, deal), parse_line(line))

    shown = {position(each["deal"], each["line"]) for share in shares.values() for each in share}
    for tip, deal, line in earlier:
        if position(deal, line) in shown:
            continue
        if puzzle := puzzle_after(rule_set, deal, parse_line(line), position(deal, line)):
            shares = {
                slug: [each for each in share if each["deal"] != deal]
                for slug, share in shares.items()
            }
            slugs = puzzle["about"] or list(puzzle["reasons"])
            shares[tip if tip in slugs else slugs[0]] += [puzzle]
    return shares
