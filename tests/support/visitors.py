"""The tests' browser, in which every visitor is dealt the same random deals."""

DEALS = """{
    const random = crypto.getRandomValues.bind(crypto);
    const next = () => (window.name = (Number(window.name) + 1) || 1) * 1_000_003;
    crypto.getRandomValues = (array) =>
        array instanceof Uint32Array ? array.fill(next()) : random(array);
}"""
"""A tab counts its deals in its name, which outlasts a reload. Games' ids must still differ."""

FORGET_ON_ARRIVAL = """if (location.protocol === "http:" && !sessionStorage.arrived) {
    sessionStorage.arrived = true;
    localStorage.clear();
}"""


class SeededBrowser:
    """The only way that a test gets a browser context."""

    def __init__(self, browser):
        self._browser = browser

    def new_context(self, **options):
        context = self._browser.new_context(**options)
        context.add_init_script(DEALS)
        return context
