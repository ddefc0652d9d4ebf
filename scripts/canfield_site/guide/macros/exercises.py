"""The macro for a position to try."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from canfield import (
    DRAW,
    HOME,
    Position,
    card_label,
    legal_moves,
    move_text,
    parse_line,
    parse_move,
)
from canfield.players.remarks import against_the_win, first_plays
from canfield.playing.ideas import idea_of, lasts
from canfield.solver import Verdict
from canfield.words import Message, sentences
from canfield_site.errors import BuildError
from canfield_site.guide.macros.boards import board, position_of
from canfield_site.guide.macros.context import Context
from canfield_site.studies.exercises import Exercise, chosen_exercise, verdict_of_play

_MOST_LISTED = 2


class Reply(NamedTuple):
    """What is said when this is the first play."""

    move: str
    grade: str
    text: str


def try_it(
    context: Context,
    example: Exercise | None = None,
    question: str | None = None,
    *,
    rules: str = "classic",
    deal: int | str | None = None,
    line: str = "",
    answer: str | Iterable[str] | Mapping[str, str] = (),
    why: str = "",
    miss: str | Mapping[str, str] = "",
    strip: bool = True,
) -> str:
    """A position to play in place: one that a study found, or that after a line."""
    if example is None and deal is not None:
        moves = answer.split() if isinstance(answer, str) else answer
        right = moves if isinstance(moves, Mapping) else dict.fromkeys(moves, why)
        example = chosen_exercise(context.lab.rules(rules), str(deal), line, right, why, miss)
    elif not isinstance(example, Exercise) or deal is not None:
        raise BuildError(
            "try_it() shows a position from lessons() or exceptions(), or one given as in "
            f'try_it(deal=12, line="D D"), not {example}'
        )
    position = position_of(context, example.rules, example.deal, example.line)
    aim, by_rule = parse_move(example.aim), bool(example.right)
    asked = "question" if by_rule else "question.only" if example.is_only else "question.any"
    proof = example.aim, example.reason, example.win, example.instead
    return context.markup(
        "try.html",
        attributes={
            "rules": example.rules,
            "deal": example.deal,
            "moves": example.line,
            "strip": "" if strip else None,
            "win": example.win or None,
            "idea": None if by_rule else "D" if aim == DRAW else idea_of(position, aim),
        },
        diagram=board(context, example.rules, example.deal, example.line, strip=strip),
        question=question or Message(f"guide.try.{asked}"),
        replies=_by_rule(position, example) if by_rule else solver_replies(position, *proof),
        best=_best(position, example),
        rest=sentences(example.reason, *_alternatives(position, example)),
        hidden=None if by_rule else _hidden(position),
    )


def _is_look(position: Position, example: Exercise) -> bool:
    return example.aim == "D" and position.rules.has_waste


def _by_rule(position: Position, example: Exercise) -> list[Reply]:
    """`look` is the reply to seeing the whole stock, and `other` that to any play not listed."""
    if _is_look(position, example):
        looked = Reply("look", "right", Message("guide.try.looked"))
        return [looked, Reply("other", "fair", example.miss)]
    replies = []
    for move in first_plays(position):
        if (text := move_text(move)) in example.right:
            yes = sentences(Message("guide.try.yes"), example.right[text])
            replies.append(Reply(text, "right", yes))
        elif text in example.wrong:
            replies.append(Reply(text, "fair", example.wrong[text]))
        elif move != DRAW and not lasts(position, move):
            replies.append(Reply(text, "fair", Message("remark.slide", card=card_label(move.card))))
        elif example.miss:
            replies.append(Reply(text, "fair", example.miss))
    return replies


def solver_replies(
    position: Position, aim: str, reason: str, win: str, advised: str = ""
) -> list[Reply]:
    """The live solver judges. These add why, to a play that it finds to win or to lose."""
    replies = [Reply(aim, "right", reason)]
    for move in sorted(first_plays(position), key=lambda move: move_text(move) != advised):
        advice = Message("guide.try.advised") if move_text(move) == advised else None
        cost = against_the_win(position, move, parse_line(win))
        if advice or (cost and move_text(move) != aim):
            replies.append(Reply(move_text(move), "lost", sentences(advice, cost)))
    return replies


def _best(position: Position, example: Exercise) -> Message:
    if _is_look(position, example):
        return Message("guide.try.best.look")
    return _about("best" if example.aim == example.move else "aim", position, example.aim)


def _alternatives(position: Position, example: Exercise) -> list[str]:
    """The other right plays, and what comes of the tempting one."""
    said: list[str] = [
        _about("also", position, text) for text in example.right if text != example.aim
    ]
    said = said if len(said) <= _MOST_LISTED else [Message("guide.try.also.many")]
    if not example.instead:
        tempting = [move_text(move) for move in legal_moves(position)]
        return said + [example.wrong[text] for text in tempting if text in example.wrong][:1]
    verdict = verdict_of_play(position, parse_move(example.instead))
    if verdict is Verdict.UNWINNABLE:
        cost = against_the_win(position, parse_move(example.instead), parse_line(example.win))
        why = example.wrong.get(example.instead, cost)
        return [*said, _about("loses", position, example.instead), *filter(None, [why])]
    wins_too = [Message("guide.try.wins-too")] if verdict is Verdict.WINNABLE else []
    return [*said, _about("tempts", position, example.instead), *wins_too]


def _hidden(position: Position) -> Message | None:
    """The face-down cards, on which the solver's answer may rest."""
    piles = {
        "reserve": () if position.rules.shows_reserve else position.reserve[-2::-1],
        "stock": () if position.rules.has_waste else position.stock,
    }
    said = [
        Message(f"guide.try.{name}", cards=" ".join(map(card_label, cards)))
        for name, cards in piles.items()
        if cards
    ]
    return sentences(*said) if said else None


def _about(subject: str, position: Position, text: str) -> Message:
    """The subject's sentence for this kind of move."""
    move = parse_move(text)
    if move == DRAW:
        return Message(f"guide.try.{subject}.deal")
    card = card_label(move.card)
    if move.to == HOME:
        return Message(f"guide.try.{subject}.home", card=card)
    if column := position.columns[move.to]:
        return Message(f"guide.try.{subject}.build", card=card, host=card_label(column[-1]))
    return Message(f"guide.try.{subject}.start", card=card, column=move.to + 1)
