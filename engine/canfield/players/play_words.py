"""Plays and lines of them, in a card player's words."""

from canfield.model.cards import card_label
from canfield.model.moves import HOME, Line
from canfield.model.position import Position
from canfield.players.lookahead.plays import played
from canfield.words import Message


def play_words(position: Position, play: Line) -> Message:
    """A play without its draws, such as `7♥ on 8♠`."""
    move = play[-1]
    card = card_label(move.card)
    if len(play) > 1:
        return Message("guide.ladder.play.dig", card=card, moved=card_label(play[0].card))
    if move.to == HOME:
        return Message("guide.ladder.play.home", card=card)
    if column := position.columns[move.to]:
        return Message("guide.ladder.play.build", card=card, host=card_label(column[-1]))
    return Message("guide.ladder.play.start", card=card)


def line_words(position: Position, plays: tuple[Line, ...]) -> Message:
    """Plays one after another."""
    words = play_words(position, plays[0])
    if len(plays) == 1:
        return words
    rest = line_words(played(position, plays[0]), plays[1:])
    return Message("guide.ladder.line", first=words, rest=rest)
