"""Looks back over a game: where it was lost, and whether that was play or luck."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from canfield.coach.evaluator import Evaluator, remember
from canfield.coach.outlook import PEEK_NODES, Oracle
from canfield.coach.reviewing.blame import judge
from canfield.coach.reviewing.mistakes import Mistake, find_mistakes
from canfield.coach.reviewing.turning import Turning, find_turning
from canfield.model.moves import DRAW, Line, Move
from canfield.model.position import Position
from canfield.players.planner.aim import plays_for_cards
from canfield.playing.game import Game
from canfield.playing.referee import replay
from canfield.playing.view import view_of
from canfield.solver import Verdict
from canfield.solver.sliced import search
from canfield.text.directions import directions, first_step, move_label
from canfield.words import Message, sentences
from canfield.work import Work

Finding = Literal["won", "winnable", "never_winnable", "mistake", "unsure", "bad_luck", "undecided"]

_PLANS_CHECKED = 3
_PLAN_NODES = 300_000


class Review(NamedTuple):
    """What a game's review found. Positions are counted in moves made."""

    finding: Finding
    losing_move: int | None
    """Counted from 1. None unless it is proved that this very move lost a winnable position."""
    last_winnable: int | None
    first_lost: int | None
    better: Line
    """Any draws and a move that keep the win, from the last winnable position."""
    title: str
    text: str
    mistakes: Sequence[Mistake] = ()

    def verdict_at(
        self, moves_made: int
    ) -> Literal["winnable", "losing_move", "lost", "undecided"]:
        """What is proved of the position after this many moves."""
        if self.last_winnable is not None and moves_made <= self.last_winnable:
            return "winnable"
        if self.first_lost is None or moves_made < self.first_lost:
            return "undecided"
        return "losing_move" if moves_made == self.losing_move else "lost"


def review(
    game: Game,
    oracle: Oracle | None = None,
    nodes: int = PEEK_NODES,
    evaluator: Evaluator | None = None,
    gave_up: bool = False,
) -> Work[Review]:
    """Review the game as it stands now. `nodes` limits each search."""
    positions, line, fair = game.positions, game.line, evaluator or Evaluator()

    def work() -> Work[Review]:
        found = yield from find_loss(positions, line, oracle or Oracle(), nodes, fair)
        mistakes = yield from find_mistakes(list(map(view_of, positions)), line, fair, gave_up)
        return found._replace(mistakes=mistakes)

    return work()


def find_loss(
    positions: list[Position],
    line: Line,
    oracle: Oracle,
    nodes: int,
    evaluator: Evaluator,
    tells: bool = True,
) -> Work[Review]:
    """The review without its list. Unless it `tells`, a mistake's remedy is left out."""
    turning = yield from find_turning(positions, oracle, nodes)
    kept, number = turning.last_winnable, turning.losing_move
    better: Line = ()
    if kept is not None:
        better = first_step((yield from oracle.peek(positions[kept], nodes)).line)
    if number is None:
        found = _without_a_losing_move(turning, positions, better)
        if found.finding == "never_winnable" and plays_for_cards(positions[0].rules):
            ceiling = yield from _ceiling(positions)
            return found._replace(text=sentences(Message("review.text.never_winnable"), ceiling))
        return found
    before, move = positions[number - 1], line[number - 1]
    memory = yield from remember(map(view_of, positions[:number]))
    plans = [plan.line for plan in (yield from evaluator.plans(memory))]
    better = (yield from _findable_win(before, move, plans, oracle)) or better
    then = memory.copy()
    then.see(view_of(positions[number]))
    finding, why = yield from judge(memory, move, then, evaluator)
    title = Message(f"review.title.{finding}", move=number)
    remedy = Message("review.to_keep_the_win", directions=directions(before, better))
    text = sentences(_blame(before, move), why, remedy if tells or finding != "mistake" else None)
    return Review(finding, number, *turning, better, title, text)


def _blame(before: Position, move: Move) -> Message:
    if move != DRAW:
        return Message("review.losing.move", label=move_label(before, move))
    if not before.stock:
        return Message("review.losing.turn")
    return Message("review.losing.draw" if before.rules.has_waste else "review.losing.deal")


def _without_a_losing_move(turning: Turning, positions: list[Position], better: Line) -> Review:
    kept, lost = turning
    finding: Finding = "undecided"
    notes = []
    if kept == len(positions) - 1:
        finding = "won" if positions[-1].won else "winnable"
    elif lost == 0:
        finding = "never_winnable"
    else:
        if lost is not None:
            notes.append(Message("review.lost_by", move=lost))
        if kept is not None:
            when = "review.winnable_after" if kept else "review.winnable_at_start"
            notes.append(Message(when, move=kept))
    if better and kept is not None:
        notes.append(Message("review.to_win", directions=directions(positions[kept], better)))
    text = sentences(Message(f"review.text.{finding}"), *notes)
    return Review(finding, None, *turning, better, Message(f"review.title.{finding}"), text)


def _ceiling(positions: list[Position]) -> Work[Message | None]:
    """The most cards that a lost deal could bring home, if that can be proved."""
    best = yield from search(positions[0], _PLAN_NODES, shorten=False, most_home=True)
    if best.verdict is not Verdict.UNWINNABLE:
        return None
    if best.home == positions[-1].home:
        return Message("review.most_home.reached")
    return Message("review.most_home", count=best.home, home=positions[-1].home)


def _findable_win(position: Position, move: Move, plans: list[Line], oracle: Oracle) -> Work[Line]:
    """The start of a plan that a fair player would choose and that does win, if there is one."""
    for plan in plans[:_PLANS_CHECKED]:
        step = first_step(plan)
        if step[-1] != DRAW and step[0] != move:
            outlook = yield from oracle.peek(replay(position, plan), _PLAN_NODES)
            if outlook.verdict is Verdict.WINNABLE:
                return step
    return ()
