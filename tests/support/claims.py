"""What each of the coach's reasons claims, as a predicate on the real cards.

A predicate plays moves through the referee and reads the table. It shares none of the notions by
which the tips choose, so a mistake in those cannot make it agree.
"""

import os
from dataclasses import dataclass
from functools import cached_property, lru_cache, reduce
from itertools import pairwise, takewhile

from canfield import DRAW, HOME, Move, card_label, legal_moves, play, replay, view_of
from canfield.model.cards import DECK, is_red, rank_of, suit_of
from canfield.model.position import after, can_draw
from canfield.words import Message

DEALS = int(os.environ.get("TEST_DEALS", "20"))
"""How many games of each preset are checked."""
CARDS = {card_label(card): card for card in DECK}
CLAIMS = {}
"""By message id: a function of the `Case` and the message's arguments, with cards as numbers."""


@dataclass
class Case:
    """A game's positions so far, and the step (any draws, then a move) that a reason is about."""

    positions: list
    step: tuple
    following: tuple = ()
    """The steps of the hints that came next."""

    @property
    def move(self):
        return self.step[-1]

    @property
    def now(self):
        return self.positions[-1]

    @cached_property
    def before(self):
        """The position in which the step's card is played."""
        return reduce(after, self.step[:-1], self.now)

    @cached_property
    def then(self):
        return play(self.before, self.move)

    @cached_property
    def unseen(self):
        seen = {card for card in DECK if is_home(self.now, card)}
        for view in map(view_of, self.positions):
            seen.update(view.fan, *view.columns, view.reserve)
        return set(DECK) - seen


def holds(reason, case):
    """Whether the reason is true. One with no predicate is an error."""
    arguments = {name: CARDS.get(value, value) for name, value in reason.arguments.items()}
    cards = [value for value in reason.arguments.values() if value in CARDS]
    if len(set(cards)) < len(cards):
        return False
    if "card" in arguments and arguments.pop("card") != case.move.card:
        return False
    return bool(CLAIMS[reason.id](case, **arguments))


def claim(*ids):
    return lambda predicate: CLAIMS.update(dict.fromkeys(ids, predicate))


def height(position, card):
    return (rank_of(card) - position.base) % 13


def is_home(position, card):
    return height(position, card) < position.foundations[suit_of(card)]


def is_due(position, card):
    return height(position, card) == position.foundations[suit_of(card)]


def talon(position):
    return position.waste + position.stock


@lru_cache(maxsize=64)
def drawing(position):
    """The position, and each that draws alone lead to."""
    met = {}
    while position not in met:
        met[position] = None
        if can_draw(position):
            position = after(position, DRAW)
    return list(met)


def moves_of(position, card):
    """The card's moves, home or onto a card."""
    moves = [move for move in legal_moves(position) if move.card == card]
    return [move for move in moves if move.to == HOME or position.columns[move.to]]


def turns_of(position, card):
    """The positions in which drawing has brought the card to the top of the waste."""
    return [turned for turned in drawing(position) if turned.waste[-1:] == (card,)]


def packets(position):
    cards, size = talon(position), position.rules.draw
    return [cards[start : start + size] for start in range(0, len(cards), size)]


def frees_from_reserve(before, then, card):
    return then.reserve[-1:] == (card,) and moves_of(then, card) and not moves_of(before, card)


def frees_column(before, then, card):
    is_bottom = any(column[:1] == (card,) for column in then.columns)
    return is_bottom and moves_of(then, card) and not moves_of(before, card)


@claim("tip.keep-base-cards-clear.why")
def _(case, covered):
    is_on_top = any(column[-1:] == (covered,) for column in case.then.columns)
    return is_on_top and not height(case.then, covered) and is_due(case.then, covered)


@claim("tip.keep-base-cards-clear.home", "tip.keep-foundations-level.base")
def _(case):
    return case.move.to == HOME and case.then.foundations[suit_of(case.move.card)] == 1


@claim("tip.reserve-first.next", "hint.next_reserve_card")
def _(case):
    return (
        case.then.reserve == case.before.reserve[:-1] != () and case.then.reserve[-1] in case.unseen
    )


@claim("tip.reserve-first.open", "hint.open_reserve_card")
def _(case):
    return case.then.reserve == case.before.reserve[:-1] != ()


@claim("tip.reserve-first.last", "hint.last_reserve_card")
def _(case):
    return case.before.reserve and not case.then.reserve


@claim("tip.reserve-first.space")
def _(case):
    return case.then.columns.count(()) > case.before.columns.count(())


@claim("tip.reserve-first.refill")
def _(case, filler):
    pairs = zip(case.before.columns, case.then.columns, strict=True)
    return any(old[:1] == (case.move.card,) and new == (filler,) for old, new in pairs)


@claim("tip.keep-foundations-level.dig")
def _(case, freed):
    home = Move(freed, HOME)
    return home in legal_moves(case.then) and home not in legal_moves(case.before)


def _could_be_built_on(case):
    guests = case.before.rules.guests(case.move.card, case.before.base)
    return [guest for guest in guests if not is_home(case.before, guest)]


@claim("tip.keep-foundations-level.safe")
def _(case):
    return case.move.to == HOME and not _could_be_built_on(case)


@claim("tip.keep-foundations-level.home")
def _(case):
    guests = _could_be_built_on(case)
    return case.move.to == HOME and guests and all(is_due(case.then, guest) for guest in guests)


@claim("starter.home-but-level.why")
def _(case):
    card, counts = case.move.card, case.then.foundations
    others = [counts[suit] for suit in range(4) if is_red(13 * suit) != is_red(card)]
    return case.move.to == HOME and counts[suit_of(card)] - min(others) <= 2


@claim("tip.keep-foundations-level.level", "tip.play-with-a-purpose.level")
def _(case):
    return case.before.rules.build == "alternate" and CLAIMS["starter.home-but-level.why"](case)


@claim("tip.look-before-you-play.unseen")
def _(case):
    return case.move == DRAW and case.unseen.intersection(talon(case.now))


@claim("tip.look-before-you-play.why")
def _(case):
    return case.unseen.intersection(talon(case.now)) and case.now in drawing(case.then)


@claim("tip.keep-the-stock-alive.why", "tip.count-to-your-card.fits")
def _(case, coming):
    turns = turns_of(case.then, coming)
    return any(move.card == coming for turned in turns for move in legal_moves(turned))


@claim("tip.play-with-a-purpose.reserve")
def _(case, freed):
    return frees_from_reserve(case.before, case.then, freed)


@claim("tip.play-with-a-purpose.column")
def _(case, freed):
    return frees_column(case.before, case.then, freed)


@claim("tip.play-with-a-purpose.dig")
def _(case, under, freed):
    is_new = Move(under, HOME) not in legal_moves(case.before)
    return is_new and replay(case.then, (Move(under, HOME), Move(freed, HOME)))


def _comes_up_and(frees):
    return lambda case, coming, freed: any(
        frees(turned, play(turned, move), freed)
        for turned in turns_of(case.then, coming)
        for move in legal_moves(turned)
        if move.card == coming
    )


claim("tip.count-to-your-card.reserve")(_comes_up_and(frees_from_reserve))
claim("tip.count-to-your-card.column")(_comes_up_and(frees_column))


@claim("tip.count-to-your-card.level")
def _(case, coming):
    return any(Move(coming, HOME) in legal_moves(turned) for turned in turns_of(case.then, coming))


def _steps_to(position, goal):
    """How many other cards must be played before the goal can go home, and before it has a host."""
    to_home = height(position, goal) - position.foundations[suit_of(goal)]
    rules, base = position.rules, position.base
    hosts = {column[-1] for column in position.columns if column and goal not in column}
    for links in range(13):
        guests = {guest for host in hosts for guest in rules.guests(host, base)}
        if goal in guests:
            return to_home, links
        hosts = guests.intersection(talon(position))
    return to_home, 13


def _is_a_step(case, goal):
    """Whether the play, with any card that it lets go home, leaves the goal nearer and near."""
    uncovered = set(legal_moves(case.then)) - set(legal_moves(case.before))
    homeward = [
        play(case.then, move) for move in uncovered if move.to == HOME and move.card != goal
    ]
    was = _steps_to(case.before, goal)
    return any(
        now < old and now <= 2
        for position in (case.then, *homeward)
        for now, old in zip(_steps_to(position, goal), was, strict=True)
    )


@claim("tip.build-a-bridge.reserve")
def _(case, goal):
    return case.then.reserve[-1:] == (goal,) and _is_a_step(case, goal)


@claim("tip.build-a-bridge.column")
def _(case, goal):
    return any(goal in column for column in case.then.columns) and _is_a_step(case, goal)


def _packet_of_the_card(case):
    return talon(case.before).index(case.move.card) // case.before.rules.draw


@claim("tip.home-from-the-back.why")
def _(case):
    count = _packet_of_the_card(case)
    return count and packets(case.before)[:count] == packets(case.then)[:count]


@claim("tip.build-from-the-front.shifts")
def _(case):
    behind = packets(case.before)[_packet_of_the_card(case) + 1 :]
    return behind and any(packet not in packets(case.then) for packet in behind)


@claim("tip.build-from-the-front.why")
def _(case):
    fitting = {
        move.card
        for turned in drawing(case.now)
        for move in legal_moves(turned)
        if (move.card,) == turned.waste[-1:] and move.to != HOME
    }
    return case.move.card == min(fitting, key=talon(case.now).index)


@claim("hint.new_cards")
def _(case):
    return case.move == DRAW and case.unseen.intersection(case.now.stock)


@claim("hint.nothing_to_play")
def _(case):
    return legal_moves(case.now) == (DRAW,) and case.unseen.intersection(case.now.stock)


def step_in(directions: Message):
    """The draws and the move that a player would make on reading these directions."""
    kind, arguments = directions.id.split("."), directions.arguments
    if directions.id == "sentences":
        return sum(map(step_in, arguments["parts"]), ())
    times = arguments.get("times")
    draws = 0 if times is None else times.arguments.get("count", 2)
    if kind[1].startswith("pass"):
        return (DRAW,) * draws
    draws += kind[1] in ("redeal", "turn")
    if "card" not in arguments:
        return (DRAW,)
    to = HOME if kind[-1] == "home" else arguments["column"] - 1
    return (*[DRAW] * draws, Move(CARDS[arguments["card"]], to))


def _landing(position, move):
    """Home, an empty column, or the card that the move builds on."""
    return "home" if move.to == HOME else position.columns[move.to][-1:]


def _done_alike(position, card, landing):
    for turned in drawing(position):
        for move in legal_moves(turned):
            if move.card == card and _landing(turned, move) == landing:
                return play(turned, move)
    return None


def needs_the_move(case, count):
    """Whether the next so many hints could not all be followed without this one's move."""
    position, without = case.then, case.before
    for *draws, move in case.following[:count]:
        position = replay(position, draws)
        without = without and _done_alike(without, move.card, _landing(position, move))
        position = play(position, move)
    return not without


def _is_next(case, card):
    return case.following[0][-1].card == card and needs_the_move(case, 1)


def _lay_under(case, card):
    piles = (*case.before.columns, case.before.waste)
    return any((card, case.move.card) in pairwise(pile) for pile in piles)


claim("hint.prepares_for")(lambda case, later: _is_next(case, later))
claim("hint.uncovers")(lambda case, later: _is_next(case, later) and _lay_under(case, later))
claim("hint.bares")(lambda case, bared: _lay_under(case, bared))
claim("hint.wins")(lambda case: play(case.before, case.move).won)
CLAIMS["hint.space"] = CLAIMS["tip.reserve-first.space"]


@claim("hint.last_pass")
def _(case):
    is_covered = case.move.card in play(case.before, DRAW).waste[:-1]
    return is_covered and all(turned.waste for turned in drawing(case.before))


@claim("hint.uncovers.home")
def _(case, later):
    return CLAIMS["hint.uncovers"](case, later) and case.following[0][-1].to == HOME


@claim("hint.brings_up")
def _(case, later):
    return _is_next(case, later) and turns_of(case.then, later) and not turns_of(case.before, later)


@claim("hint.follows_home")
def _(case, later):
    return _is_next(case, later) and case.move.to == case.following[0][-1].to == HOME


@claim("hint.hosts")
def _(case, later):
    columns = replay(case.then, case.following[0]).columns
    return any((case.move.card, later) in pairwise(column) for column in columns)


@claim("hint.makes_way")
def _(case, later):
    cards = [step[-1].card for step in case.following[:12]]
    return later in cards[1:] and needs_the_move(case, cards.index(later, 1) + 1)


@claim("hint.all_seen")
def _(case):
    return len(case.unseen) < 2


@claim("hint.sampled")
def _(case):
    return len(case.unseen) >= 2


# The starter's rules, which a hint gives as its reason when it names that lesson.
CLAIMS["starter.home-but-level.base"] = CLAIMS["tip.keep-foundations-level.base"]
CLAIMS["starter.dig-the-reserve.refill"] = CLAIMS["tip.reserve-first.refill"]
CLAIMS["starter.dig-the-reserve.space"] = CLAIMS["tip.reserve-first.space"]


@claim("starter.dig-the-reserve.reserve")
def _(case):
    return case.before.reserve == (*case.then.reserve, case.move.card)


@claim("starter.have-a-reason.home")
def _(case, freed):
    return Move(freed, HOME) in legal_moves(case.then)


@claim("starter.have-a-reason.move")
def _(case, freed):
    return any(move.card == freed for move in legal_moves(case.then))


@claim("starter.have-a-reason.towards")
def _(case, goal, count):
    """The cards to build must still be in play."""
    then, hosts = case.then, {case.move.card}
    for _ in range(count + 1):
        guests = {guest for host in hosts for guest in then.rules.guests(host, then.base)}
        hosts = {guest for guest in guests if not is_home(then, guest)}
    return goal in hosts and goal in (*then.reserve[-1:], *(c[0] for c in then.columns if c))


def _a_pass_brought_nothing(case):
    """Every card of the stock has been turned since a card last moved."""
    since = takewhile(lambda old: old[2:5] == case.now[2:5], reversed(case.positions))
    sizes = [len(position.waste) for position in since]
    return 0 in sizes and len(talon(case.now)) in sizes[: len(sizes) - sizes[::-1].index(0)]


claim("starter.break-the-deadlock.why")(_a_pass_brought_nothing)


@claim("starter.break-the-deadlock.shift")
def _(case, freed):
    is_freed = any(column[-1:] == (freed,) for column in case.then.columns)
    return is_freed and _a_pass_brought_nothing(case)


@claim("starter.break-the-deadlock.now")
def _(case):
    return case.now.redeals_left is not None or not talon(case.now)
