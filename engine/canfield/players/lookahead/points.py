"""The five things to count at the end of a line, and what each is worth."""

from canfield.model.cards import DECK
from canfield.model.position import Position
from canfield.players.lookahead.plays import playable

POINTS = {"reserve": 3, "home": 1, "playable": 1, "gap": -1, "base": -4}


def counts(position: Position) -> dict[str, int]:
    """How many there are of each thing. An empty column counts as one more reserve card gone."""
    rules, base, reserve, columns, foundations, _, _, _ = position
    return {
        "reserve": rules.layout.reserve - len(reserve) + columns.count(()),
        "home": sum(foundations),
        "playable": len(playable(position)),
        "gap": max(foundations) - min(foundations),
        "base": sum(map(sum(columns, ()).count, DECK[base::13])),
    }


def score(position: Position) -> int:
    """The position's points."""
    return sum([POINTS[thing] * count for thing, count in counts(position).items()])
