import json

from playwright.sync_api import expect

from support.known_games import HARD_WIN

WIN = """async (game, { rules, deal, line, kind, assisted }) => {
    const { session, felt } = await game.whenReady();
    await session.newGame({ rules, deal, kind });
    if (assisted) session.markAssisted();
    for (const move of line.split(" ")) await felt.send("play", { move });
}"""
STEPS = [
    {"name": "Low", "rate": 0.1, "text": "10%", "url": None},
    {"name": "High", "rate": 0.4, "text": "40%", "url": "high/"},
]


def test_only_unaided_wins_of_random_deals_are_set_beside_the_ladder(board):
    rules, deal, line = HARD_WIN
    board.link()
    for kind, assisted in ("random", False), ("random", True), ("chosen", False):
        game = {"rules": rules, "deal": deal, "line": line, "kind": kind, "assisted": assisted}
        board.element.evaluate(WIN, game)
    stored = json.loads(board.page.evaluate("localStorage['canfield.statistics']"))
    assert stored["rules"][rules]["random"] == {"played": 2, "won": 1}

    ladder = json.dumps({"rules": rules, "steps": STEPS})
    board.element.evaluate("(game, text) => game.setAttribute('ladder', text)", ladder)
    panel = board.menu("Statistics")
    expect(panel).to_contain_text("1 of 2 random deals without help. Play 18 more")
    expect(panel.get_by_role("link", name="High")).to_have_attribute("href", "high/")

    stored["rules"][rules] |= {"played": 40, "won": 12, "random": {"played": 40, "won": 10}}
    board.page.evaluate("text => localStorage['canfield.statistics'] = text", json.dumps(stored))
    board.page.keyboard.press("Escape")
    panel = board.menu("Statistics")
    expect(panel.get_by_role("listitem")).to_have_text(["Low 10%", "You, unaided 25%", "High 40%"])
    expect(panel).to_contain_text("between 14% and 40%")
