"""Why a hint's move is made. A reason is caused by that move, and names only plays of its plan."""

from collections.abc import Iterator

from canfield.model.cards import card_label, suit_of
from canfield.model.moves import DRAW, HOME, Line, Move
from canfield.model.position import Position, after, legal_moves
from canfield.model.talon import coming_up, rotation
from canfield.players import TIPS, Look, Memory, Tip
from canfield.players.tips import kept_by, look_from, reason_for
from canfield.playing.ideas import idea_of
from canfield.playing.referee import replay
from canfield.playing.view import view_of
from canfield.text.directions import first_step
from canfield.words import Message

_BROAD = ("build-a-bridge", "keep-the-stock-alive", "home-from-the-back", "build-from-the-front")
_TELLING = [tip for tip in TIPS[1:] if tip.slug not in _BROAD]
_LAST_RESORT = [*(tip for tip in TIPS if tip.slug in _BROAD), TIPS[0]]
"""These keep many moves, so their reasons say less about one than its plan's next plays do."""
_PROMISES = ("under", "coming", "freed")
"""The arguments by which a tip's reason names the next cards to be played, in that order."""
_A_FEW = 8
"""A reason looks no more plays ahead than this."""

OWN_TIPS: list[Tip] = []
"""In a page, its publisher's tips. They outrank ours as reasons."""

Reason = tuple[str, Tip | None]


class Reasons:
    """Those for a plan's first step. Its draws show no unseen card, unless they are all of it."""

    def __init__(self, memory: Memory, plan: Line) -> None:
        step, look, memory = first_step(plan), look_from(memory), memory.copy()
        self._before = position = memory.position(memory.unseen)
        if step[-1] != DRAW:
            for draw in step[:-1]:
                memory.see(view_of(position := after(position, draw)))
            self._before, plan = position, plan[len(step) - 1 :]
        self._memory, self._move, self._rest = memory, plan[0], plan[1:]
        self._then = after(position, self._move)
        # The tips look past a draw only where redeals are unlimited.
        self._look: Look = look if self._move in look.moves else look_from(memory)

    def telling(self) -> Reason | None:
        """What this very move does, or leads to."""
        if self._then.won:
            return Message("hint.wins"), None
        for tip in OWN_TIPS:
            kept = kept_by(tip, self._look)
            if self._move in kept and len(kept) < len(self._look.moves):
                return tip.rule, tip
        if found := self._by_tip(_TELLING):
            return found
        return (reason, None) if (reason := self._shows() or self._leads_to()) else None

    def last_resort(self) -> Reason:
        """What the move does, though the plan makes no use of that yet."""
        if reason := self._leaves():
            return reason, None
        is_all_seen = len(self._memory.unseen) < 2
        nothing = Message("hint.all_seen" if is_all_seen else "hint.sampled")
        return self._by_tip(_LAST_RESORT) or (nothing, None)

    def _by_tip(self, tips: list[Tip]) -> Reason | None:
        for tip in tips:
            is_apt = (self._move == DRAW) == (tip.slug == "look-before-you-play")
            if is_apt and self._move in kept_by(tip, self._look):
                reason = reason_for(tip, self._look, self._move)
                # A rule may speak of what is not there, such as a reserve that has run out.
                if (
                    isinstance(reason, Message)
                    and reason != tip.rule
                    and self._is_borne_out(reason)
                ):
                    return reason, tip
        return None

    def _is_borne_out(self, reason: Message) -> bool:
        """Whether the cards that it names are played next, as it says, and thanks to this move."""
        named = [reason.arguments[name] for name in _PROMISES if name in reason.arguments]
        if not named:
            return "covered" not in reason.arguments  # That card was uncovered already.
        plays = [move for _, move in _plays(self._then, self._rest)][: len(named)]
        if [card_label(move.card) for move in plays] != named:
            return False
        if reason.id.endswith((".dig", ".level")) and any(move.to != HOME for move in plays):
            return False
        return "coming" not in reason.arguments or plays[0].card not in coming_up(self._before)

    def _shows(self) -> Message | None:
        before, then = self._before, self._then
        if self._move == DRAW and None in self._memory.talon[len(before.waste) :]:
            can_play = legal_moves(before) != (DRAW,)
            return Message("hint.new_cards" if can_play else "hint.nothing_to_play")
        if len(then.reserve) < len(before.reserve):
            kind = "open" if before.rules.shows_reserve else "next"
            return Message(f"hint.{kind if then.reserve else 'last'}_reserve_card")
        return None

    def _leads_to(self) -> Message | None:
        """The first of the plan's later plays that could not be made without this move."""
        without = self._before
        for at, (position, move) in enumerate(_plays(self._then, self._rest)):
            if move.card == self._move.card or self._move == DRAW or at == _A_FEW:
                break
            if alike := _made_alike(without, idea_of(position, move)):
                without = alike
            else:
                how = "makes_way" if at else self._how(move)
                return Message(f"hint.{how}", later=card_label(move.card))
        return None

    def _how(self, move: Move) -> str:
        """What the next play lacked."""
        before, card = self._before, move.card
        if card == self._uncovered():
            return "uncovers.home" if move.to == HOME else "uncovers"
        if card in before.stock + before.waste and card not in coming_up(before):
            return "brings_up" if before.rules.has_waste else "prepares_for"
        if move.to == HOME:
            is_behind = self._move.to == HOME and suit_of(card) == suit_of(self._move.card)
            return "follows_home" if is_behind else "prepares_for"
        return "hosts" if self._then.columns[move.to][-1:] == (self._move.card,) else "prepares_for"

    def _uncovered(self) -> int | None:
        piles = (*self._before.columns, self._before.waste)
        pile = next((pile for pile in piles if self._move.card in pile[1:]), None)
        return pile[pile.index(self._move.card) - 1] if pile else None

    def _leaves(self) -> Message | None:
        if self._then.columns.count(()) > self._before.columns.count(()):
            return Message("hint.space")
        is_from_column = any(self._move.card in column for column in self._before.columns)
        if is_from_column and (card := self._uncovered()) is not None:
            return Message("hint.bares", bared=card_label(card))
        before = self._before
        if before.redeals_left == 0 and before.stock and self._move.card in before.waste:
            return Message("hint.last_pass")
        return None


def _plays(position: Position, line: Line) -> Iterator[tuple[Position, Move]]:
    """Each move of a card, with the position before the draws that lead to it."""
    while line and (step := first_step(line))[-1] != DRAW:
        yield position, step[-1]
        position, line = replay(position, step), line[len(step) :]


def _made_alike(position: Position, idea: str) -> Position | None:
    """The position after the same idea, if it can be played now or after draws alone."""
    for turned in rotation(position):
        for move in legal_moves(turned):
            if move != DRAW and idea_of(turned, move) == idea:
                return after(turned, move)
    return None
