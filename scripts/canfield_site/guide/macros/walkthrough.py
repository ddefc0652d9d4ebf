"""The macro for a game that plays itself."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from canfield import Position, line_text, parse_line, replay
from canfield.model.moves import Line
from canfield.solver import solve
from canfield_site.errors import BuildError
from canfield_site.guide.macros.boards import board, position_of
from canfield_site.guide.macros.context import Context

_WORDS_A_SECOND = 2.7
_SECONDS_A_MOVE = 0.14
_FINISHING_NODES = 1_000_000


class Caption(NamedTuple):
    """A walkthrough's words, the moves played under them, and how long they stay."""

    moves: str
    text: str
    seconds: float
    piles: str
    """Those that are pointed out."""


def walkthrough(
    context: Context,
    rules: str,
    deal: int | str,
    chapters: Mapping[str, Iterable[tuple[str, ...]]],
    line: str = "",
    strip: bool = False,
    transcript: bool = True,
) -> str:
    """A captioned game. A step is (moves, caption, piles to point out…); `win` finishes it.

    It starts after `line`. Without `transcript`, the captions' list is folded and has no headings.
    """
    position, written, count = position_of(context, rules, deal, line), [], 0
    seconds = 0.0
    for title, script in chapters.items():
        steps = []
        for step in script:
            if len(step) < 2:
                raise BuildError(f"a step of a walkthrough needs moves and a caption, not {step}")
            text, caption, *piles = step
            moves = _finish(position) if text == "win" else parse_line(text)
            position = replay(position, moves)
            to_read = len(caption.split()) / _WORDS_A_SECOND
            time = round(max(3, to_read, len(moves) * _SECONDS_A_MOVE), 1)
            steps.append(Caption(line_text(moves), caption, time, " ".join(piles)))
            seconds += time
        written.append({"title": title, "steps": steps, "first": count + 1})
        count += len(steps)
    return context.markup(
        "walkthrough.html",
        attributes={
            "rules": context.lab.rules_text(rules),
            "deal": deal,
            "moves": line_text(parse_line(line)) or None,
            "strip": "" if strip else None,
            "lazy": None if transcript else "",
        },
        diagram=board(context, rules, deal, line, strip=strip),
        chapters=written,
        seconds=round(seconds, 1),
        transcript=transcript,
    )


def _finish(position: Position) -> Line:
    if not (line := solve(position, nodes=_FINISHING_NODES).line):
        raise BuildError("the walkthrough should end in a win, and the solver finds none")
    return line
