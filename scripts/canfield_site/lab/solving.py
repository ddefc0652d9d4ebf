"""The work behind `canfield solve`. It imports only the engine, so that workers start quickly."""

import time
from collections.abc import Sequence
from typing import Any, NamedTuple

from canfield import (
    Deal,
    IllegalMoveError,
    Position,
    Rules,
    line_text,
    numbered_deal,
    opening,
    replay,
)
from canfield.model.deals import cards_text
from canfield.model.moves import Line
from canfield.solver import Search, Solution


class Question(NamedTuple):
    """What to ask about each deal, and within what limits."""

    rules: Rules
    moves: Line
    nodes: int
    memory: int
    seconds: float | None
    most_home: bool
    shorten: bool


def answer_all(question: Question, deals: Sequence[Deal | int]) -> list[dict[str, Any]]:
    """An answer for each deal or deal number, fit for JSON."""
    return [_answer(question, numbered_deal(d) if isinstance(d, int) else d) for d in deals]


def _answer(question: Question, deal: Deal) -> dict[str, Any]:
    try:
        position = replay(opening(question.rules, deal), question.moves)
    except IllegalMoveError as error:
        name = f"deal {deal.number}" if deal.number else f"deal {cards_text(deal.cards[:3])}…"
        raise IllegalMoveError(f"{name}: {error}") from None
    return {**answer_position(question, position), "deal": deal.number}


def answer_position(question: Question, position: Position) -> dict[str, Any]:
    """The answer for a position, in which the question's moves have been made."""
    solution = _search(question, position)
    return {
        "verdict": solution.verdict.value,
        "line": line_text(solution.line),
        "nodes": solution.nodes,
        "home": solution.home,
        "deal": None,
    }


def _search(question: Question, position: Position) -> Solution:
    search = Search(
        position,
        nodes=question.nodes,
        memory=question.memory,
        shorten=question.shorten,
        most_home=question.most_home,
    )
    if question.seconds is not None:
        deadline = time.monotonic() + question.seconds
        while search.run() is None:
            if time.monotonic() >= deadline:
                search.stop()
                break
    return search.finish()
