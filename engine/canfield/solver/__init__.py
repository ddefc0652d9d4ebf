"""Decides positions exactly, seeing every card. The same in CPython and in a page.

>>> from canfield import PRESETS, numbered_deal, opening, replay
>>> position = opening(PRESETS["classic"], numbered_deal(12345))
>>> solution = solve(position)
>>> solution.verdict is Verdict.WINNABLE and replay(position, solution.line).won
True
"""

from canfield.solver.lines import steps_of
from canfield.solver.search import (
    DEFAULT_MEMORY,
    DEFAULT_NODES,
    SLICE_NODES,
    Search,
    Solution,
    Verdict,
    estimate,
    most_home,
    solve,
)

__all__ = [
    "DEFAULT_MEMORY",
    "DEFAULT_NODES",
    "SLICE_NODES",
    "Search",
    "Solution",
    "Verdict",
    "estimate",
    "most_home",
    "solve",
    "steps_of",
]
