"""After each step of random input, the board, saves and statistics agree with what was played."""

import json
import os
import random
from collections import Counter

from support.board import PILES, Board, game_of, piles_of, watch
from support.hand import Hand
from support.known_games import CLASSIC_WIN

SEED = int(os.environ.get("STORM_SEED", "1"))
STEPS = int(os.environ.get("STORM_STEPS", "100"))
KEYS = [*"dddduuyb1234frwk", "Enter", "Escape", "ArrowLeft", "ArrowRight", "ArrowUp"]
PANELS = ["Statistics", "Settings", "Saved games", "Choose a game", "Rules"]

WITNESS = """
    document.addEventListener("canfield-change", ({ detail }) =>
        sessionStorage.seen = (sessionStorage.seen ?? "") + JSON.stringify(detail) + "\\n");
    const random = crypto.getRandomValues.bind(crypto);
    crypto.getRandomValues = (array) => array instanceof Uint32Array
        ? array.fill(sessionStorage.dealt = Number(sessionStorage.dealt ?? SEED * 1000) + 1)
        : random(array);
"""
"""Notes each change that the page is told of, and makes random deals repeatable."""
STATE = f"""async (game) => {{
    const {{ felt }} = await game.whenReady();
    await felt.enqueue(() => {{}});
    return felt.enqueue(() => {{
        const [seen, {{ line, targets }}] = [sessionStorage.seen ?? "", felt.view];
        sessionStorage.seen = "";
        const piles = felt.locked ? null : ({PILES})(game);
        return JSON.stringify({{ seen, line, targets, piles, stored: {{ ...localStorage }} }});
    }});
}}"""
ASTRAY = """async (game) => {
    for (const animation of game.getAnimations({ subtree: true })) animation.finish();
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return [...game.querySelectorAll(".cf-board .cf-face")].filter((face) =>
        !face.parentElement.dataset.card || getComputedStyle(face).transform !== "none").length;
}"""
PLAY = """async (game, moves) => {
    const { felt } = await game.whenReady();
    for (const move of moves) await felt.send("play", { move });
}"""


class Witness:
    """What was played, by rules and deal, from the element's public events alone."""

    def __init__(self, board):
        self.board = board
        self.lines, self.begun, self.won = {}, set(), set()
        self.current = None

    def check(self):
        state = json.loads(self.board.element.evaluate(STATE))
        for change in map(json.loads, state["seen"].splitlines()):
            game = self.current = change["rules"], change["deal"]
            self.lines[game] = change["line"]
            if change["played"]:
                self.begun.add(game)
            if change["status"] == "won":
                self.won.add(game)
        assert state["piles"] in (None, piles_of(game_of(*self.current, state["line"])))
        stored = {key: json.loads(text) for key, text in state["stored"].items()}
        assert not [key for key in stored if "unreadable" in key]
        self.check_saves([game for key, game in stored.items() if key.startswith("canfield.game.")])
        tallies = stored.get("canfield.statistics", {"rules": {}})["rules"]
        for figure, games in (("played", self.begun), ("won", self.won)):
            counted = Counter({rules: tally[figure] for rules, tally in tallies.items()})
            assert counted == Counter(rules for rules, _ in games)
        assert all(each["streak"] <= each["bestStreak"] <= each["won"] for each in tallies.values())
        return state

    def check_saves(self, games):
        saved = []
        for game in games:
            save = json.loads(game["save"])
            line = " ".join(save["moves"].split()[: save["cursor"]])
            saved.append(((game["scene"]["rules"], save["deal"]), line))
        begun = sorted(each for each in saved if each[0] in self.begun)
        assert begun == sorted((game, self.lines[game]) for game in self.begun)


def inputs(board, dice, witness):
    """Each kind of input, with its weight."""
    page, hand = board.page, Hand(board.page)

    def spot():
        x, y = board.centre(dice.choice(list(board.element.evaluate(PILES))))
        return x + dice.uniform(-30, 30), y + dice.uniform(-30, 30)

    def good_move():
        state = witness.check()
        moves = [(card, to) for card, piles in state["targets"].items() for to in piles]
        if moves and state["piles"]:
            hand.flick(*map(board.centre, dice.choice(moves)))

    def panel():
        opened = board.menu(dice.choice(PANELS))
        opened.wait_for()
        if opened.get_attribute("aria-label") == "Statistics":
            for name in ("Reset", "Yes, reset", "Take it back"):
                opened.get_by_role("button", name=name, exact=True).press("Enter")
        elif controls := opened.locator(".cf-item, .cf-primary, [type=checkbox]").all()[:3]:
            dice.choice(controls).press("Space")
        page.keyboard.press("Escape")
        opened.wait_for(state="detached")

    return {
        lambda: hand.click(spot(), dice.choice((1, 1, 2, 3))): 4,
        lambda: hand.tap(spot(), dice.choice((1, 1, 2)), dice.choice((100, 600))): 6,
        lambda: hand.flick(spot(), spot()): 2,
        good_move: 4,
        lambda: (page.mouse.move(*spot()), page.mouse.down(), page.mouse.move(*spot())): 2,
        page.mouse.up: 2,
        lambda: page.keyboard.press(dice.choice(KEYS)): 10,
        lambda: page.keyboard.press(dice.choice("nnh")): 2,
        lambda: (page.mouse.up(), panel()): 2,
    }


def test_a_storm_of_input_leaves_every_record_true(browser, plain_url):
    dice = random.Random(SEED)
    rules, deal, line = CLASSIC_WIN
    with browser.new_context(viewport={"width": 390, "height": 720}, has_touch=True) as context:
        context.add_init_script(WITNESS.replace("SEED", str(SEED)))
        faults = watch(page := context.new_page())
        page.add_init_script("addEventListener('scroll', () => scrollTo(0, 0))")
        board = Board(page).open(f"{plain_url}?rules={rules}&deal={deal}")
        board.element.evaluate(PLAY, line.split()[:-5])
        board.click("7S")
        witness = Witness(board)
        kinds = inputs(board, dice, witness)
        for step in range(1, STEPS + 1):
            dice.choices(list(kinds), list(kinds.values()))[0]()
            before = witness.check()["line"], witness.current
            if step % 60 == 0:
                board.reload()
                assert (witness.check()["line"], witness.current) == before
        page.mouse.up()
        witness.check()
        assert len(witness.begun) > 1
        assert witness.won
        assert board.element.evaluate(ASTRAY) == 0
    assert not faults
