"""What is true of each play in a position: whether a step would make it, and why or why not.

Each remark comes from the functions that the step's own player decides by.
"""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from canfield.model.cards import Card, card_label
from canfield.model.moves import DRAW, HOME, Line, Move
from canfield.model.position import Position, after, legal_moves
from canfield.model.talon import rotation
from canfield.players import starter, two_lines
from canfield.players.memory import Memory
from canfield.players.play_words import line_words, play_words
from canfield.players.tips import TIPS, Look, Tip, look_from, notions, reason_for
from canfield.players.tips.reasons import newly_free
from canfield.players.tips.sieve import narrowed
from canfield.playing.ideas import idea_of, lasts
from canfield.playing.view import View, view_of
from canfield.words import Message, sentences


class Remark(NamedTuple):
    """What there is to say of one play."""

    is_right: bool
    text: str
    topic: str = ""
    """The slug of the rule or tip that decides it, if one does."""


def first_plays(position: Position) -> list[Move]:
    """Each card's move that is legal now or after draws; and the deal, where there is no waste."""
    if not position.rules.has_waste:
        return list(legal_moves(position))
    moves = (move for turned in rotation(position) for move in legal_moves(turned))
    return [move for move in dict.fromkeys(moves) if move != DRAW]


def remarks(step: str | Tip, positions: Sequence[Position]) -> dict[Move, Remark]:
    """By `starter`, `tips`, `two-lines` or one tip, after these positions of a game.

    A play that the step cannot know of, as its card is unseen, has no remark.

    >>> from canfield import PRESETS, numbered_deal, opening, parse_move
    >>> said = remarks("starter", [opening(PRESETS["classic"], numbered_deal(1))])
    >>> print(said[parse_move("3C-4")].text)
    Playing the 3♣ takes a card off the reserve.
    """
    views = list(map(view_of, positions))
    if step == "starter":
        return _by_starter(views[:-1], positions[-1])
    if step == "two-lines":
        return by_two_lines(Memory(views).position())
    return _by_tips(look_from(Memory(views)), [step] if isinstance(step, Tip) else TIPS)


def _said(kind: str, move: Move, **more: object) -> Message:
    return Message(f"remark.{kind}", card=card_label(move.card), **more)


def _by_starter(views: list[View], position: Position) -> dict[Move, Remark]:
    found: dict[Move, Remark] = {}
    passed: starter.Rule | None = None
    for turned in rotation(position):
        views.append(view := view_of(turned))
        rule, right = starter.allowed(view, starter.is_idle(view, starter.passes_begun(views)))
        first = passed or rule
        for move in view.moves:
            if rule and not passed and move in right:
                found[move] = Remark(True, starter.reason(view, move, rule), rule.slug)
            elif move == DRAW or move in found:
                continue
            elif first and any(each.allows(view, move) for each in starter.RULES[:-1]):
                name = Message(f"starter.{first.slug}.name")
                text = _said("passed" if passed else "waits", move, name=name)
                found[move] = Remark(False, text, first.slug)
            elif move.to == HOME:
                text = _said("ahead", move, lead=notions.lead_of(view, move.card))
                found[move] = Remark(False, text, "home-but-level")
            elif move.card in view.fan:
                found[move] = Remark(False, _said("no-purpose", move), "have-a-reason")
            else:
                found[move] = Remark(False, _said("idle" if lasts(turned, move) else "slide", move))
        passed = first
    return found


def _by_tips(look: Look, tips: Sequence[Tip]) -> dict[Move, Remark]:
    found = {move: Remark(True, Message("remark.no-tip")) for move in look.moves}
    for tip in tips:
        if (kept := narrowed(look, tip)) is not look:
            for move in look.moves:
                is_kept = move in kept.moves
                text = (reason_for if is_kept else _against)(tip, look, move)
                found[move] = Remark(is_kept, text, tip.slug)
        look = kept
    return found


def _against(tip: Tip, look: Look, move: Move) -> Message:
    """Why the tip drops this move. What it says of the move is found by playing it."""
    if tip not in TIPS or move == DRAW:
        return Message("guide.try.miss.tip")
    if not lasts(look.table, move) and notions.homeward(look, move) is None:
        return _said("slide", move)
    then, is_home, is_taken = look.outcome(move), move.to == HOME, look.from_waste(move)
    is_level = is_home and notions.is_level(look.table, move.card)
    match tip.slug:
        case "keep-base-cards-clear" if (base := notions.base_card_under(look, move)) is not None:
            return _said("covers-base", move, base=card_label(base))
        case "keep-foundations-level" | "play-with-a-purpose" if is_home and not is_level:
            return _said("ahead", move, lead=notions.lead_of(look, move.card))
        case "look-before-you-play":
            return _said("unseen", move)
        case "keep-the-stock-alive" if notions.playable_soon(then) is None:
            return _said("dead", move)
        case "play-with-a-purpose" if newly_free(look.table, then, move.card)[1] is None:
            return _said("frees-nothing", move)
        case "count-to-your-card" if notions.key_card(then) is None:
            is_blank = notions.level_card(then) is None
            return _said("brings-nothing" if is_blank else "brings-less", move)
        case "build-a-bridge" if notions.goal_of(look, move) is None:
            return _said("no-bridge", move)
        case "home-from-the-back" if is_home and is_taken:
            return _said("not-last", move)
        case "build-from-the-front" if not is_home and is_taken:
            return _said("not-first", move)
    return _said("waits", move, name=Message(f"tip.{tip.slug}.name"))


def by_two_lines(known: Position) -> dict[Move, Remark]:
    """`remarks`, for a position as the player knows it."""
    if not (listed := two_lines.ranked(known)):
        return {}
    starts, (best, *others) = two_lines.decide(known)

    def scored(kind: str, trial: two_lines.Trial, rival: two_lines.Trial) -> Message:
        ours, theirs = (Message("remark.score", points=t.points, **t.parts) for t in (trial, rival))
        line = line_words(known, trial.plays)
        said = Message(f"remark.{kind}", line=line, score=ours, other=theirs)
        return sentences(said, Message("remark.tie")) if trial.points == rival.points else said

    texts = {
        play: Message("remark.unlisted", play=play_words(known, play), place=place)
        for place, play in enumerate(listed, 1)
    }
    texts |= {each.plays[0]: scored("dropped", each, starts[1]) for each in starts[2:]}
    texts |= {each.plays[0]: scored("worse", each, best) for each in others}
    only = Message("guide.ladder.only-play", play=play_words(known, listed[0]))
    texts[best.plays[0]] = scored("best", best, others[0]) if others else only
    ideas = {
        idea_of(known, play[0]): Remark(play == best.plays[0], text) for play, text in texts.items()
    }
    return {
        move: ideas.get(idea_of(known, move)) or Remark(False, _said("slide", move))
        for move in first_plays(known)
        if move.card >= 0 and (idea_of(known, move) in ideas or not lasts(known, move))
    }


def against_the_win(position: Position, move: Move, win: Line) -> Message | None:
    """What this play would take away that the winning line uses, if it is plain to see."""

    def host(at: Position, step: Move) -> Card | None:
        return None if step.to == HOME else next(reversed(at.columns[step.to]), None)

    if move == DRAW:
        used = () if win[0] == DRAW else (win[0].card, host(position, win[0]))
        for before, then in zip(position.columns, after(position, move).columns, strict=True):
            if before and before[-1] in used and before != then:
                cards = {"card": card_label(then[-1]), "host": card_label(before[-1])}
                return Message("remark.win.buries", **cards, play=play_words(position, win[:1]))
        return None
    covered = host(position, move)
    for at, step in zip(accumulate(win, after, initial=position), win, strict=False):
        if step.card == move.card:
            break
        if step == DRAW:
            continue
        if move.to == HOME and host(at, step) == move.card:
            return _said("win.host", move, guest=card_label(step.card))
        if covered is not None and covered in (host(at, step), step.card):
            play = play_words(at, (step,))
            return _said("win.covers", move, host=card_label(covered), play=play)
        if covered is None and step.to == move.to != HOME and host(at, step) is None:
            return _said("win.space", move, guest=card_label(step.card))
    return None
