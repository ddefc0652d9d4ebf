"""The macro that sets a puzzle."""

from canfield import move_text, parse_line, replay
from canfield.playing.ideas import idea_of
from canfield.text.card_names import RANK_NAMES
from canfield.text.directions import directions
from canfield_site.errors import BuildError
from canfield_site.guide.macros.boards import board, faces, position_of
from canfield_site.guide.macros.context import Context
from canfield_site.guide.macros.exercises import solver_replies
from canfield_site.studies.puzzles import Puzzle


def puzzle(context: Context, found: Puzzle) -> str:
    """A folded diagram with its answer. On a page with `<canfield-puzzles>`, it comes alive."""
    if not isinstance(found, Puzzle):
        raise BuildError(f"puzzle() shows a position from puzzles(), not {found}")
    position = position_of(context, found.rules, found.deal, found.line)
    answer = parse_line(found.answer)
    face_down = [] if position.rules.shows_reserve else faces(sorted(position.reserve[:-1]))
    return context.markup(
        "puzzle.html",
        puzzle=found,
        attributes={
            "data-puzzle": found.key,
            "data-rules": context.lab.rules_text(found.rules),
            "data-deal": found.deal,
            "data-moves": found.line,
            "data-answer": found.answer,
            "data-idea": idea_of(replay(position, answer[:-1]), answer[-1]),
            "data-win": found.win,
        },
        diagram=board(context, found.rules, found.deal, found.line, strip=True),
        replies=solver_replies(
            position, move_text(answer[-1]), found.reason, f"{found.answer} {found.win}"
        ),
        face_down=face_down,
        base=RANK_NAMES[position.base],
        directions=directions(position, answer),
    )
