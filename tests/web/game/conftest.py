"""Starting Python costs a second or two, so most tests deal their games in one warm page."""

from urllib.parse import urlencode

import pytest

from devtools.plain_site import plain_site
from support.board import Board, watch

STAGE = {"width": 894, "height": 670}
MOUNT = """({ query, attributes }) => {
    document.querySelectorAll("canfield-game").forEach((game) => game.remove());
    history.replaceState(null, "", location.pathname + query);
    const game = document.createElement("canfield-game");
    for (const [name, value] of Object.entries(attributes)) game.setAttribute(name, value);
    document.querySelector("main").prepend(game);
    scrollTo(0, 0);
}"""
FORGET = """() => {
    document.querySelectorAll("canfield-game").forEach((game) => game.remove());
    localStorage.clear();
    sessionStorage.clear();
    window.name = "";
    dispatchEvent(new StorageEvent("storage", { key: "canfield.settings" }));
}"""


class Stage(Board):
    """A board that can be replaced within its page, as instant navigation does."""

    def mount(self, query="", **attributes):
        self.page.evaluate(MOUNT, {"query": query, "attributes": attributes})
        return self.ready()

    def link(self, rules=None, deal=None, moves=None):
        """Follow a link to a game; with no arguments, go to the plain page."""
        given = {"rules": rules, "deal": deal, "moves": moves}
        query = urlencode({name: value for name, value in given.items() if value})
        return self.mount(query and f"?{query}", address="")


@pytest.fixture(scope="session")
def plain_url():
    with plain_site() as url:
        yield url


@pytest.fixture(scope="session")
def warm_page(browser, plain_url):
    permissions = ["clipboard-read", "clipboard-write"]
    with browser.new_context(viewport=STAGE, has_touch=True, permissions=permissions) as context:
        page = context.new_page()
        page.set_default_timeout(90_000)  # A slow start on a busy machine would fail every test.
        faults = watch(page)
        Board(page).open(plain_url)
        page.set_default_timeout(15_000)
        yield page, faults


@pytest.fixture
def board(warm_page):
    """The warm page with nothing stored and no motion. A console error fails the test."""
    page, faults = warm_page
    page.evaluate(FORGET)
    page.set_viewport_size(STAGE)
    page.emulate_media(reduced_motion="reduce", color_scheme="light")
    yield Stage(page)
    seen = faults[:]
    faults.clear()
    assert not seen


@pytest.fixture
def cold(browser):
    """A board in a browser that has never been here, not yet opened."""
    with browser.new_context(viewport=STAGE, reduced_motion="reduce") as context:
        yield Stage(context.new_page())


@pytest.fixture(scope="session")
def stage_of():
    """Makes a `Stage` in a page of the test's own."""
    return Stage
