"""No wait is silent."""

from playwright.sync_api import expect

from support.board import PILES, game_of, piles_of

HURRY = """for (const name of ["setInterval", "setTimeout"]) {
    const real = window[name];
    window[name] = (run, ms) => real(run, window.hurried === false ? ms : ms / 20);
}"""


def test_a_stalled_download_and_a_dead_worker_each_say_so_and_recover(cold, plain_url):
    page, alert = cold.page, cold.element.get_by_role("alert")
    page.add_init_script(HURRY + "; Object.defineProperty(navigator, 'maxTouchPoints', {value: 5})")
    page.context.route("**/engine.zip", lambda route: None, times=1)
    page.goto(f"{plain_url}?deal=1")
    expect(alert).to_contain_text("engine.zip has stalled", timeout=30_000)
    cold.pile("stock").click()
    page.evaluate("hurried = false")
    cold.button("Try again").click()
    assert cold.ready().line == "D"
    assert page.workers[-1].evaluate("navigator.maxTouchPoints") == 5

    page.wait_for_timeout(500)
    page.evaluate("hurried = true")
    page.workers[-1].evaluate("setTimeout(close)")
    cold.pile("stock").click()
    expect(alert).to_contain_text("stopped answering", timeout=30_000)
    saved = piles_of(game_of("classic", 1, "D"))
    assert cold.element.evaluate(PILES) == saved
    page.add_init_script("hurried = false")
    with page.expect_navigation():
        cold.button("Try again").click()
    assert (cold.ready().line, cold.piles) == ("D", saved)
    assert cold.click("stock")["line"] == "D D"


def test_a_stalled_solver_says_so_and_the_game_goes_on(cold, plain_url):
    page = cold.page
    page.context.route("**/kernel.bin", lambda route: None, times=1)
    cold.open(f"{plain_url}?deal=1")
    page.workers[-1].evaluate(HURRY.replace("window", "self"))
    cold.tool("Hint")
    expect(cold.element).to_contain_text("kernel.bin has stalled")
    assert cold.click("stock")["line"] == "D"
    page.workers[-1].evaluate("self.hurried = false")
    cold.tool("Hint")
    expect(cold.button("Play it")).to_be_visible()


def test_a_stalled_module_says_so_and_the_game_comes_when_it_does(cold, plain_url):
    page, held = cold.page, []
    page.add_init_script(HURRY.replace('"setInterval", ', ""))
    page.context.route("**/mount.js", lambda route: held.append(route))
    page.goto(f"{plain_url}?deal=1")
    expect(cold.element.get_by_role("alert")).to_contain_text("taking a long time")
    held[0].continue_()
    assert cold.ready().click("stock")["line"] == "D"


def test_all_that_the_first_card_needs_is_asked_for_at_once(cold, plain_url):
    page, held, later = cold.page, [], []
    page.context.route("**/mount.js", lambda route: held.append(route))
    with page.expect_request("**/board.css"), page.expect_request("**/words/en.js"):
        page.goto(f"{plain_url}?deal=1")
    while not held:
        page.wait_for_timeout(50)
    page.on("request", lambda request: later.append(request.url))
    held[0].continue_()
    cold.ready()
    others = [url for url in later if "/app-" in url and not url.endswith("/worker.js")]
    assert [url.split("/")[-2:] for url in others] == [["coach", "index.js"]]
