"""The solver as work that a page can run between moves."""

from canfield.model.position import Position
from canfield.solver.search import Search, Solution
from canfield.work import Work

_MEMORY = 128 << 20
"""The same everywhere, so that a terminal and a page reach the same verdicts."""


def search(
    position: Position, nodes: int, *, shorten: bool = True, most_home: bool = False
) -> Work[Solution]:
    """Run the solver a slice at a time."""
    with Search(
        position, nodes=nodes, memory=_MEMORY, shorten=shorten, most_home=most_home
    ) as running:
        while (solution := running.run()) is None:
            yield
    return solution
