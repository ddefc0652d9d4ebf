import re
from itertools import islice

from playwright.sync_api import expect

from canfield import card_label, line_text, parse_move
from canfield.model.talon import drawn_for
from canfield.players.planner.plays import plays
from canfield.solver import Verdict, solve
from support.board import Board, game_of, piles_of

SLOW = {"timeout": 60_000}


def test_positions_to_try_load_no_engine_until_asked(page, site_url):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(f"{site_url}tips/")
    page.get_by_text("A position to try").first.click()
    page.locator("canfield-try[data-state=ready]").first.scroll_into_view_if_needed()
    page.wait_for_load_state("networkidle")
    assert not any("/runtime/" in url for url in requests)


def begin(page, exercise):
    exercise.and_(page.locator("[data-state=ready]")).get_by_text("Try it here").click()
    board = Board(page)
    board.element = exercise.locator("canfield-game")
    return board.ready(), exercise.locator(".canfield-feedback")


def test_a_position_answers_a_wrong_move_and_the_right_one_and_shows_the_win(page, site_url):
    page.emulate_media(reduced_motion="reduce")
    page.goto(f"{site_url}hard/")
    exercise = page.locator("canfield-try").first
    rules, deal, line, win = map(exercise.get_attribute, ("rules", "deal", "moves", "win"))
    losing = exercise.locator("[data-move][data-grade=lost]").first.get_attribute("data-move")

    board, feedback = begin(page, exercise)
    start = piles_of(game_of(rules, deal, line))
    assert board.piles == start
    board.play(losing)
    expect(feedback).to_contain_text(re.compile("the win.*That loses"))

    exercise.get_by_role("button", name="Try again").click()
    expect(feedback).to_contain_text("move that wins?")
    assert board.ready().piles == start
    board.play(win.split()[0])
    expect(feedback).to_contain_text(re.compile("Yes.*can be won"))

    exercise.get_by_role("button", name="Watch the win").click()
    expect(board.element).to_have_attribute("data-status", "won", **SLOW)


def test_an_exercise_waits_for_a_card_and_its_verdict_follows_the_game(page, site_url):
    page.set_viewport_size({"width": 320, "height": 640})
    page.emulate_media(reduced_motion="reduce")
    page.goto(f"{site_url}tips/")
    page.locator("details.question").evaluate_all("all => all.forEach((each) => each.open = true)")
    exercise = page.locator("canfield-try[win^='D ']:not(:has([data-move=look])):visible").first
    rules, deal, line = map(exercise.get_attribute, ("rules", "deal", "moves"))
    position = game_of(rules, deal, line).position
    right, wrong = (
        parse_move(exercise.locator(f"[data-grade={grade}]").last.get_attribute("data-move"))
        for grade in ("right", "fair")
    )
    board, feedback = begin(page, exercise)
    expect(board.find("[data-seen]")).to_have_count(len(position.waste + position.stock))
    for pile in "reserve", "stock", "waste":
        drawn, live = (
            exercise.locator(f".is-{pile}").bounding_box(),
            board.pile(pile).bounding_box(),
        )
        assert abs(drawn["x"] - live["x"]) < 15 and abs(drawn["y"] - live["y"]) < 25
        assert board.pile(pile).get_attribute("data-name") == pile.title()

    board.play("D")
    expect(feedback).to_have_text("What would you play?")
    exercise.get_by_role("button", name="Try again").click()
    board.ready().play(line_text(drawn_for(position, wrong)))
    expect(feedback).to_contain_text(re.compile("try again", re.I))
    expect(feedback).to_contain_text(card_label(wrong.card))
    expect(feedback).not_to_contain_text("Yes")

    exercise.get_by_role("button", name="Try again").click()
    board.ready().play(line_text(drawn_for(position, right)))
    expect(feedback).to_contain_text(re.compile("Yes.*can be won"))
    board.play(line_text(a_losing_line(game_of(rules, deal, board.line).position)))
    expect(feedback).to_contain_text("another of your moves has lost")
    expect(feedback).not_to_contain_text("can be won")


def a_losing_line(start):
    """The fewest plays after which the solver proves the game lost."""
    waiting = [((), start)]
    for line, position in islice(waiting, 2_000):
        if solve(position, nodes=20_000, shorten=False).verdict is Verdict.UNWINNABLE:
            return line
        waiting += [((*line, *play.line), play.end) for play in plays(position, set())]
    raise AssertionError("no short line loses")


def test_an_exercise_keeps_its_diagram_if_the_engine_fails(page, site_url):
    page.context.route("**/runtime/**", lambda route: route.abort())
    page.goto(f"{site_url}hard/")
    exercise = page.locator("canfield-try[data-state=ready]").first
    exercise.get_by_text("Try it here").click()
    expect(exercise.get_by_role("alert")).to_be_visible(**SLOW)
    expect(exercise.locator(".canfield-diagram")).to_be_visible()
    expect(exercise.locator("[data-card]:visible")).to_have_count(0)


def test_the_walkthrough_steps_pauses_jumps_and_ends_in_a_win(page, site_url):
    page.set_viewport_size({"width": 844, "height": 390})
    page.goto(f"{site_url}watch/")
    show, board = page.locator("canfield-walkthrough"), Board(page)
    expect(show).to_have_attribute("data-state", "ready", **SLOW)
    steps = show.locator("li").evaluate_all("items => items.map((li) => ({...li.dataset}))")
    assert 80 <= sum(float(step["seconds"]) for step in steps) <= 100
    caption = show.locator(".canfield-caption")

    def press(name):
        show.get_by_role("button", name=name, exact=True).click()

    def expect_moves(count):
        expect(show.locator("li[aria-current]")).to_have_text(caption.inner_text())
        assert any(board.view["moves"] == count for _ in range(200))

    step = show.get_by_role("button", name="Step")
    under_the_finger = step.bounding_box()
    for _ in range(4):
        press("Step")
        assert step.bounding_box() == under_the_finger
        expect(caption).to_be_in_viewport(ratio=1)
    expect_moves(2)
    assert board.line == "3S-4 7D-1"
    press("Back")
    expect_moves(1)
    assert board.ready().click("stock")["moves"] == 1

    page.clock.install()
    press("Wrapping")
    expect(caption).to_contain_text("Ranks run in a circle")
    press("Pause")
    paused = board.line
    page.clock.fast_forward(60_000)
    assert board.line == paused and paused.startswith("3S-4 7D-1 8S-2 QC-F KH-F")

    press("Play")
    for _ in range(400):
        if board.view["status"] == "won":
            break
        page.clock.fast_forward(6_000)
    assert board.view["status"] == "won"
    expect(show.get_by_role("button", name="Replay")).to_be_visible(**SLOW)


def test_the_guide_reads_without_javascript(browser, site_url):
    with browser.new_context(java_script_enabled=False, color_scheme="dark") as context:
        page = context.new_page()
        page.goto(f"{site_url}tips/")
        page.get_by_text("A position to try").first.click()
        exercise = page.locator("canfield-try").first
        expect(exercise.locator(".canfield-diagram")).to_be_visible()
        expect(exercise.get_by_role("button", name="Try it here")).to_be_hidden()
        exercise.get_by_text("The answer").click()
        expect(exercise.locator("details strong")).to_be_visible()
        page.goto(f"{site_url}watch/")
        expect(page.locator("canfield-walkthrough .canfield-diagram")).to_be_visible()
        expect(page.get_by_text("A red King goes on a black Ace")).to_be_visible()
        page.set_viewport_size({"width": 390, "height": 844})
        page.goto(f"{site_url}play/")
        assert page.locator("canfield-game").bounding_box()["height"] < 120
        expect(page.locator("body")).to_have_css("color-scheme", "dark")


def test_a_chart_follows_the_colour_scheme(page, site_url):
    page.goto(f"{site_url}chances/")
    picture = page.locator(".canfield-chart").first.locator("img:visible")
    expect(picture).to_have_attribute("src", re.compile("-light.svg$"))
    page.get_by_title("Switch to dark colours").click()
    expect(picture).to_have_attribute("src", re.compile("-dark.svg$"))
    picture.scroll_into_view_if_needed()
    assert picture.evaluate("(img) => img.decode().then(() => img.naturalWidth)")
