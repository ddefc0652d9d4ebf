"""The gist of a short search's best line, for a fraction of the cost of the line itself."""

from functools import cache
from typing import NamedTuple

from canfield.model.cards import DECK, Card
from canfield.model.moves import DRAW
from canfield.model.position import Position
from canfield.solver import encoding
from canfield.solver.blocks import give_back, take_block
from canfield.solver.pruning import ALL_PRUNING
from canfield.solver.search import DEFAULT_MEMORY


class Stroke(NamedTuple):
    """A card and the kind of place that it goes to. Dealing onto the columns has `DRAW`'s card."""

    card: Card
    is_home: bool = False
    starts_column: bool = False
    host: Card | None = None
    """None if the search does not say which."""


def sketch(position: Position, nodes: int, *, most_home: bool = False) -> list[Stroke]:
    """The way to the most cards home that was met, without its draws.

    The engine has not replayed it, so it only suggests what to try.
    """
    data, block = encoding.encode(position), take_block(DEFAULT_MEMORY)
    block.write(data)
    options = ALL_PRUNING | (encoding.FOR_MOST_HOME if most_home else 0)
    status = block.start(len(data), options, nodes, DEFAULT_MEMORY)
    if status == encoding.BAD_POSITION:
        raise encoding.not_a_position()
    while status == encoding.RUNNING:
        status = block.run(nodes)
    placings = encoding.decode_line(block.read(max(0, block.line())))
    give_back(block, nodes)
    return [_stroke(*placing) for placing in placings]


@cache
def _stroke(card: Card, onto: int) -> Stroke:
    if onto == encoding.ONTO_DEAL:
        return Stroke(DRAW.card)
    host = onto if onto < len(DECK) else None
    return Stroke(card, onto == encoding.ONTO_HOME, onto == encoding.ONTO_EMPTY, host)
