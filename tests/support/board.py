"""Playing a <canfield-game> in a Playwright page, with real input."""

import json
import math
from urllib.parse import urlsplit

from canfield import DRAW, HOME, Game, card_text, parse_deal, parse_line, parse_rules
from canfield.model.position import foundation_cards

PILES = """game => Object.fromEntries([...game.querySelectorAll("[data-pile]")].map(pile => [
    pile.dataset.pile,
    [...pile.querySelectorAll("[data-card]")].map(card => card.dataset.card),
]))"""
VIEW = """async ([element]) => {
    const { felt } = await element.whenReady();
    await felt.enqueue(() => {});
    return felt.enqueue(() => JSON.stringify(felt.view));
}"""
MODULE = """async (name) => {
    const { src } = document.querySelector("script[src$='canfield-game.js']");
    const entry = src.includes("/app-") ? '"./"' : await (await fetch(src)).text();
    return import(new URL(name, new URL(entry.split('"')[1], src)));
}"""
"""Imports one of the game's built modules. A page that is `ready()` has it as `gameModule`."""


def watch(page):
    """A list that fills with the page's console errors and its requests to other origins."""
    faults = []

    def check(request):
        ours, theirs = urlsplit(page.url), urlsplit(request.url)
        if ours.netloc and theirs.netloc not in ("", ours.netloc):
            faults.append(f"request to {request.url}")

    page.on("request", check)
    page.on("console", lambda message: message.type == "error" and faults.append(message.text))
    page.on("pageerror", lambda error: faults.append(str(error)))
    return faults


def game_of(rules, deal, line=""):
    return Game(parse_rules(rules), parse_deal(str(deal)), parse_line(line))


def piles_of(game):
    """The face-up cards that a board should hold, from the engine in this process."""
    view = game.view
    piles = {"reserve": game.position.reserve[-1:], "stock": ()}
    if game.rules.draw:
        piles["waste"] = view.fan
    for index, suit in enumerate("CDHS"):
        piles[f"column-{index + 1}"] = view.columns[index]
        piles[f"foundation-{suit}"] = foundation_cards(game.position, index)
    return {name: list(map(card_text, cards)) for name, cards in piles.items()}


def steps_of(line):
    """Each move as a card and the pile it goes to; a draw has no card."""
    for move in parse_line(line):
        if move == DRAW:
            yield None, "stock"
        else:
            card = card_text(move.card)
            yield card, f"foundation-{card[1]}" if move.to == HOME else f"column-{move.to + 1}"


class Board:
    touched = (math.inf, math.inf)

    def __init__(self, page, selector="canfield-game"):
        self.page = page
        self.element = page.locator(selector)

    def open(self, url):
        self.page.goto(url)
        return self.ready()

    def reload(self):
        self.page.reload()
        return self.ready()

    def ready(self):
        self.element.scroll_into_view_if_needed()
        self.element.and_(self.page.locator("[data-state=ready]")).wait_for()
        self.page.evaluate(f"void (window.gameModule = {MODULE})")
        return self

    @property
    def view(self):
        """The engine's view, once all input so far has been answered."""
        return json.loads(self.element.evaluate_all(VIEW))

    @property
    def line(self):
        return self.view["line"]

    @property
    def piles(self):
        """The face-up cards in the DOM, once all input so far has been answered."""
        self.element.evaluate_all(VIEW)
        return self.element.evaluate(PILES)

    def next_frame(self):
        """Wait until a change of size has been laid out."""
        self.page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")

    def find(self, selector):
        return self.element.locator(selector)

    def card(self, card):
        return self.find(f'[data-card="{card}"]')

    def pile(self, name):
        return self.find(f'[data-pile="{name}"]')

    def button(self, name):
        return self.element.get_by_role("button", name=name, exact=True).first

    def tool(self, name):
        """Press a toolbar button, and give the view that follows."""
        self.find(".cf-toolbar").get_by_role("button", name=name, exact=True).click()
        return self.view

    def menu(self, entry):
        """Choose from the menu, and give the panel that opens."""
        self.tool("Menu")
        self.button(entry).click()
        return self.find("dialog:not([aria-label=Menu])")

    def set(self, **settings):
        """Change settings without the panel."""
        self.page.evaluate(
            f"async (to) => (await ({MODULE})('mount.js')).settings.update(to)", settings
        )

    def centre(self, name):
        """Where to point at a card, or at the top of a pile."""
        return self.element.evaluate_all(
            """([element], name) => {
                const pile = element.querySelector(`[data-pile="${name}"]`);
                const card = pile ? [...pile.querySelectorAll("[data-card], .cf-slot")].at(-1)
                    : element.querySelector(`[data-card="${name}"]`);
                const { x, y, width, height } = card.getBoundingClientRect();
                return [x + width / 2, y + height / 2];
            }""",
            name,
        )

    def click(self, name):
        self.page.mouse.click(*self.centre(name))
        return self.view

    def touch(self, name):
        """A tap of its own: never so soon after one in the same place as to make a double tap."""
        spot = self.centre(name)
        if name != "stock" and math.dist(spot, self.touched) < 30:
            self.page.wait_for_timeout(420)
        self.touched = spot
        self.page.touchscreen.tap(*spot)
        return self.view

    def drag(self, card, pile):
        start, end, mouse = self.centre(card), self.centre(pile), self.page.mouse
        mouse.move(*start)
        mouse.down()
        mouse.move(*end)
        mouse.up()
        return self.view

    def play(self, line, tap=None):
        """Play a line until it ends or wins: one tap sends a card home, and two move it across.

        On an exercise's board a tap may ask where, so there every card takes two.
        """
        tap = tap or self.click
        asks = "cf-staged" in (self.element.get_attribute("class") or "")
        for card, pile in steps_of(line):
            if pile.startswith("column") or (card and asks):
                self.set(oneTap=False)
                tap(card)
                view = tap(pile)
                self.set(oneTap=True)
            else:
                view = tap(card or pile)
            assert view["played"], f"{card} to {pile}: {view['say']}"
            if view["status"] == "won":
                break
