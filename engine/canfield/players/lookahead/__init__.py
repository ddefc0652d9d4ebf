"""A method that a person can repeat: try a few short lines, and count five things after each."""

from canfield.players.lookahead.lines import DEPTH, WIDTH, Lookahead, choose, search
from canfield.players.lookahead.plays import playable, played, plays
from canfield.players.lookahead.points import POINTS, counts, score
from canfield.players.registry import Entry, Sample

ENTRY = Entry(f"{__name__}.lines:Lookahead", chunk=25, sample=Sample(25, 200, 1_200))

__all__ = [
    "DEPTH",
    "ENTRY",
    "POINTS",
    "WIDTH",
    "Lookahead",
    "choose",
    "counts",
    "playable",
    "played",
    "plays",
    "score",
    "search",
]
