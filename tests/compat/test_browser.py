"""What the releases left in a browser, and their links and element, still open whole."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from canfield import Game, Rules, card_text, numbered_deal, parse_deal, parse_line, parse_rules
from devtools.hosting import hosted
from support.renamed import read_renamed

FIXTURE = Path(__file__).parent / "released" / "browser.json"
RELEASED = read_renamed(FIXTURE)
STORED = json.loads(FIXTURE.read_text())["storage"]
PLAY = {key: value for key, value in STORED.items() if key != "canfield.settings"}
"""Without the settings, which make moves by themselves."""
SECOND = Path(__file__).parent / "released-52eed9e"
LATER = json.loads((SECOND / "browser.json").read_text(encoding="utf-8"))
KEPT = LATER["storage"]
CARDS = [card_text(card) for card in numbered_deal(7).cards]
PATIENCE = 60_000
LISTEN = """for (const name of ["canfield-ready", "canfield-change"])
    document.addEventListener(name, ({ detail }) =>
        document.documentElement.setAttribute(
            `data-heard-${name}`, JSON.stringify(detail ?? null)))"""
STORE = """(texts) => {
    if (location.protocol !== "http:" || sessionStorage.stored) return;
    sessionStorage.arrived = sessionStorage.stored = true;
    localStorage.clear();
    Object.assign(localStorage, texts);
}"""
EMBEDDED = """<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
<link rel="stylesheet" href="assets/canfield/canfield.css">
<script type="module" src="assets/canfield/canfield-game.js"></script>
<canfield-game {}>The game needs JavaScript.</canfield-game>"""


@pytest.fixture(scope="module")
def old_url(old_site):
    with hosted(old_site) as host:
        yield host.url


@pytest.fixture
def visit(page, old_url):
    """Opens a page of the site in a browser that holds these values. None may be set aside."""

    def open_page(path, stored=None, markup=None):
        page.set_default_timeout(PATIENCE)
        page.add_init_script(LISTEN)
        texts = {key: json.dumps(value) for key, value in (stored or {}).items()}
        page.add_init_script(f"({STORE})({json.dumps(texts)})")
        if markup:
            page.route(
                f"**/{path}", lambda route: route.fulfill(body=markup, content_type="text/html")
            )
        page.goto(old_url + path)
        return page

    yield open_page
    assert not [key for key in page.evaluate("Object.keys(localStorage)") if "unreadable" in key]


def loosely(words):
    return re.compile(words, re.IGNORECASE)


def ready(page):
    element = page.locator("canfield-game").first
    element.scroll_into_view_if_needed()
    expect(element).to_have_attribute("data-state", "ready", timeout=PATIENCE)
    return element


def press(element, name):
    buttons, entries = (
        element.get_by_role(role, name=loosely(name)) for role in ("button", "menuitem")
    )
    buttons.or_(entries).first.click()


def from_menu(element, entry):
    press(element, "^menu")
    press(element, entry)
    return element.get_by_role("dialog", name=loosely(entry))


def change_to(page, line):
    """The detail of the event that reports this line."""
    root, name = page.locator("html"), "data-heard-canfield-change"
    expect(root).to_have_attribute(name, re.compile(f'"line":"{line}"'), timeout=PATIENCE)
    return json.loads(root.get_attribute(name))


def check_board(element, rules, deal, line=""):
    position = Game(parse_rules(rules), parse_deal(deal), parse_line(line)).position
    columns = {f"column-{number}": cards for number, cards in enumerate(position.columns, 1)}
    counts = {
        **{name: len(cards) for name, cards in columns.items()},
        **{
            f"foundation-{suit}": count
            for suit, count in zip("CDHS", position.foundations, strict=True)
        },
        **({"waste": len(position.waste)} if position.rules.draw else {}),
        "reserve": len(position.reserve),
        "stock": len(position.stock),
    }
    for name, count in counts.items():
        pile = element.locator(f'[data-pile="{name}"]')
        expect(pile).to_have_attribute("data-count", str(count), timeout=PATIENCE)
    reserve = position.reserve if position.rules.shows_reserve else position.reserve[-1:]
    for name, cards in {**columns, "reserve": reserve}.items():
        shown = element.locator(f'[data-pile="{name}"] [data-card]')
        faces = shown.evaluate_all("cards => cards.map(card => card.dataset.card)")
        assert faces == list(map(card_text, cards)), name


def check_resumed(page, was):
    element = ready(page)
    check_board(element, was["rules"], was["deal"], was["line"])
    press(element, "^redo")
    detail = change_to(page, was["whole"])
    assert (detail["rules"], detail["deal"]) == (was["rules"], was["deal"])


def test_the_usual_game_is_resumed_with_its_history(visit):
    check_resumed(visit("play/", PLAY), RELEASED["games"][0])


@pytest.mark.parametrize("was", RELEASED["games"][1:], ids=lambda was: was["rules"])
def test_a_game_begun_from_a_link_is_resumed_there(visit, was):
    check_resumed(visit(f"play/{was['link']}", PLAY), was)


def test_another_saved_game_can_be_taken_up(visit):
    page = visit("play/", PLAY)
    press(from_menu(ready(page), "saved games"), r"#7\b")
    check_resumed(page, RELEASED["games"][1])


def test_settings(visit):
    panel = from_menu(ready(visit("play/", STORED)), "settings")
    switches = {
        "^(1|one).tap": False,
        "^safe moves": True,
        "^finish": False,
        "still win": True,
        "^left.hand": True,
        "^four.colou?r": True,
        "^sound": False,
    }
    for name, is_on in switches.items():
        expect(panel.get_by_label(loosely(name)).first).to_be_checked(checked=is_on)
    choices = {
        "^card face": "big",
        "^card back": "tartan",
        "^felt": "wine",
        "speed": "fast",
        "^volume": "0.3",
    }
    for name, value in choices.items():
        expect(panel.get_by_label(loosely(name)).first).to_have_value(value)


@pytest.mark.parametrize("rules", STORED["canfield.statistics"]["rules"])
def test_a_record_still_shows_and_counts_the_next_game(visit, rules):
    record = STORED["canfield.statistics"]["rules"][rules]
    statistics = {**STORED["canfield.statistics"], "rules": {rules: record}}
    page = visit(f"play/?rules={rules}&deal=12345", {"canfield.statistics": statistics})
    element = ready(page)
    element.locator('[data-pile="stock"]').click()
    change_to(page, "D")
    panel = from_menu(element, "statistics")
    figures = {
        "played": record["played"] + 1,
        "won": record["won"],
        "best streak": record["bestStreak"],
    }
    if record["fewestMoves"]:
        figures["fewest moves"] = record["fewestMoves"]
    for name, count in figures.items():
        expect(panel).to_contain_text(loosely(rf"{name}\W*{count}\b"), use_inner_text=True)


def test_a_solved_puzzle_stays_solved(visit, old_site, puzzle_key):
    result = json.loads((old_site / "data" / "puzzles-classic.json").read_text(encoding="utf-8"))
    puzzles = result["counts"]["positions"].values()
    keys = [puzzle_key(each["rules"], each["deal"], each["line"]) for each in puzzles]
    progress = STORED["canfield.puzzles"]
    solved = [*progress["solved"], keys[-1]]
    page = visit("puzzles/", {"canfield.puzzles": {**progress, "solved": solved}})
    for key in sorted(keys, key=lambda key: key not in solved):
        puzzle = expect(page.locator(f'[data-puzzle="{key}"]'))
        check = puzzle.to_contain_text if key in solved else puzzle.not_to_contain_text
        check(re.compile("Solved"), timeout=PATIENCE)


@pytest.mark.parametrize(
    ("query", "rules", "deal", "line"),
    [
        ("deal=86&moves=D,3C-4,QD-F", "classic", "86", "D 3C-4 QD-F"),
        (
            "rules=classic%2Credeals%3D3&deal=4294967295&moves=D+D",
            "classic,redeals=3",
            "4294967295",
            "D D",
        ),
        (f"rules=hard&deal={','.join(CARDS)}", "hard", "7", ""),
        ("rules=annex&deal=86&moves=D", "research,base=ace,draw=2", "86", "D"),
    ],
    ids=["moves", "options", "cards", "own rules"],
)
def test_links(visit, query, rules, deal, line):
    check_board(ready(visit(f"play/?{query}")), rules, deal, line)


def test_a_link_to_a_review(visit):
    element = ready(visit("play/?deal=20&moves=D,D,D,D,2C-4&review"))
    expect(element.get_by_label(loosely("^review")).first).to_be_visible(timeout=PATIENCE)


def test_macros_open_the_publishers_rules(visit):
    page = visit("everything/")
    check_board(ready(page), "classic,draw=2,redeals=3", "86", "D")
    page.goto(page.get_by_role("link", name="Our link").evaluate("link => link.href"))
    ready(page).locator('[data-pile="stock"]').click()
    assert parse_rules(change_to(page, "D D D")["rules"]) == Rules(draw=2, redeals=3)


@pytest.mark.parametrize("more", ['play="play/" tips="tips/"', "bare"])
def test_the_element_in_a_plain_page(visit, more):
    attributes = f'rules="classic,redeals=3" deal="86" moves="D 3C-4" {more}'
    page = visit("embedded.html", markup=EMBEDDED.format(attributes))
    element = ready(page)
    check_board(element, "classic,redeals=3", "86", "D 3C-4")
    expect(page.locator("html[data-heard-canfield-ready]")).to_have_count(1)
    expect(element).to_have_attribute("data-status", "playing")
    expect(element.get_by_role("button", name=loosely("^menu"))).to_have_count(int(more != "bare"))
    element.locator('[data-card="QD"]').click()
    told = {
        "rules": "classic,redeals=3",
        "deal": "86",
        "status": "playing",
        "home": 2,
        "played": ["QD-F"],
    }
    assert told.items() <= change_to(page, "D 3C-4 QD-F").items()
    element.evaluate("game => { game.removeAttribute('moves'); game.setAttribute('deal', '7') }")
    check_board(element, "classic,redeals=3", "7")


def stored_in(page, name):
    return json.loads(page.evaluate("name => localStorage[name]", f"canfield.{name}"))


def exported(element):
    with element.page.expect_download() as download:
        press(from_menu(element, "statistics"), "^export")
    return json.loads(download.value.path().read_text(encoding="utf-8"))


def check_holds_the_exported_file(now):
    was = json.loads((SECOND / "exported.json").read_text(encoding="utf-8"))
    assert was["settings"].items() <= now["settings"].items()
    assert (now["rules"], now["table"]) == (was["rules"], was["table"])
    games = {game["id"]: game for game in now["games"]}
    assert len(was["games"]) == 4
    for game in was["games"]:
        assert game.items() <= games[game["id"]].items()


@pytest.mark.parametrize("was", LATER["games"], ids=lambda was: was["link"])
def test_52eed9es_games_are_resumed_with_their_history(visit, was):
    check_resumed(visit(f"play/{was['link']}", KEPT), was)


def test_52eed9es_settings_statistics_games_and_real_table_are_read_whole(visit):
    element = ready(visit("play/?deal=5", KEPT))
    expect(element).to_have_attribute("data-felt", "violet")
    check_holds_the_exported_file(exported(element))


def test_52eed9es_exported_file_is_imported_whole(visit):
    page = visit("play/?deal=5")
    panel = from_menu(element := ready(page), "statistics")
    panel.locator("[type=file]").set_input_files(SECOND / "exported.json")
    expect(panel.get_by_role("button", name="Take it back")).to_be_visible()
    page.keyboard.press("Escape")
    check_holds_the_exported_file(exported(element))


def test_52eed9es_real_table_is_advised_on(visit):
    element = ready(visit("play/?table", KEPT))
    expect(element.get_by_role("button", name="I did that")).to_be_visible(timeout=PATIENCE)
    assert stored_in(element.page, "table") == KEPT["canfield.table"]


def test_52eed9es_reset_can_be_taken_back(visit, page):
    (reset,) = KEPT["canfield.earlier"]["changes"]
    page.add_init_script(f"Date.now = () => {reset['at']} + 60_000")  # It is kept for a week.
    press(from_menu(ready(visit("play/?deal=5", KEPT)), "statistics"), "take it back")
    now = stored_in(page, "statistics")["rules"]
    assert now["classic"] == reset["before"]["rules"]["classic"]
    assert [tally["played"] for tally in now.values()] == [1, 1, 1, 1]


def test_a_game_that_52eed9e_counted_is_not_counted_again(visit):
    """As a second tab holds it, which has not seen the first move."""
    uncounted = {key: {**game, "counted": "not yet"} for key, game in KEPT.items() if "id" in game}
    was = LATER["games"][-1]
    page = visit(f"play/{was['link']}", KEPT | uncounted)
    ready(page).locator('[data-pile="stock"]').click()
    change_to(page, was["whole"])
    assert stored_in(page, "statistics") == KEPT["canfield.statistics"]
    assert stored_in(page, "counted") == KEPT["canfield.counted"]
