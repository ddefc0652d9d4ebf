"""Asking the coach in a page, and games to ask about."""

from playwright.sync_api import expect

from canfield import PRESETS, line_text, numbered_deal, opening
from canfield.coach import Evaluator, Oracle, finish
from canfield.coach.outlook import PEEK_NODES
from canfield.coach.reviewing.reviews import find_loss
from canfield.players import baseline, play_out

_LIMIT_SEARCHES = """async (element, longer) => {
    const { felt } = await element.whenReady();
    const ask = felt.ask.bind(felt);
    const limited = (effort) => (effort > 1 ? (longer ?? effort) : 1e-7);
    felt.ask = (command, details, options) =>
        ask(command, { ...details, effort: limited(details?.effort) }, options);
}"""


def baseline_game(number):
    """The baseline player's game of `classic`. It loses deal 6 by a mistake and 7 by bad luck."""
    line = play_out(baseline, opening(PRESETS["classic"], numbered_deal(number))).line
    return "classic", str(number), line_text(line)


def says(board, state):
    """The coach's bar, once it is in this state and a frame has let the cards make room for it."""
    bar = board.find(".cf-coach")
    expect(bar).to_have_attribute("data-coach", state, timeout=30_000)
    board.next_frame()
    return bar


def finds(board, finding):
    """The review, once it has found this."""
    review = board.find(".cf-review")
    expect(review).to_have_attribute("data-finding", finding, timeout=30_000)
    return review


def limit_searches(board, longer=None):
    """Give each search one node. One that the player asks to be longer has the effort `longer`."""
    board.element.evaluate(_LIMIT_SEARCHES, longer)


def record(board):
    """The session's record of the game."""
    return board.element.evaluate("async element => (await element.whenReady()).session.game")


def loss_of(game, oracle=None, nodes=PEEK_NODES, evaluator=None):
    """A review without its list of mistakes, which takes longest."""
    fair = evaluator or Evaluator()
    return finish(find_loss(game.positions, game.line, oracle or Oracle(), nodes, fair))
