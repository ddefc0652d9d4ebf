"""The built guide, under a sub-path. The `page` fixture fails on an error or a foreign request."""

import re

import pytest
from playwright.sync_api import expect

from canfield_site.files import files_in
from support.axe import AXE
from support.board import Board
from support.site import allow_instant_navigation, page_paths

TEXT_AND_CODE = {"html", "css", "js", "mjs", "map", "svg", "json", "csv", "txt", "xml", "gz"}


def test_no_bitmap_but_the_icons_and_no_sound_or_font_ships_and_the_licences_do(site):
    kinds = {name.rpartition(".")[2] for name in files_in(site)}
    assert kinds <= TEXT_AND_CODE | {"bin", "zip", "png", "webmanifest", "canfield-site"}
    assert {path.name for path in site.rglob("*.png")} == {f"icon-{n}.png" for n in (180, 192, 512)}
    licences = site / "assets" / "canfield" / "licences"
    assert "Mozilla Public License" in (licences / "pyodide.txt").read_text()
    assert "PYTHON SOFTWARE FOUNDATION" in (licences / "python.txt").read_text()


def test_the_policy_blocks_a_script_that_is_not_the_sites(window, site_url):
    with window.new_page() as page:
        page.goto(f"{site_url}faq/")
        page.evaluate("""() => document.head.append(
            Object.assign(document.createElement("script"), { text: "window.ran = true" }))""")
        assert page.evaluate("window.ran") is None


def test_the_runtime_loads_only_when_a_game_is_near(page, site_url):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(f"{site_url}how-to-play/", wait_until="networkidle")
    assert not [url for url in requests if "/runtime/" in url]
    Board(page, "canfield-game >> nth=-1").ready()
    assert [url for url in requests if url.endswith("pyodide.asm.wasm.bin")]


@pytest.mark.parametrize(("path", "asks"), [("play/", True), ("", False), ("tips/", False)])
def test_only_a_page_that_opens_with_a_game_asks_for_the_boards_files(site, path, asks):
    markup = (site / path / "index.html").read_text(encoding="utf-8")
    files = re.findall(r'<link rel="(?:module)?preload"[^>]* href="([^"]+)"', markup)
    assert all((site / path / file).is_file() for file in files)
    assert ({"board.css", "mount.js"} == {file.split("/")[-1] for file in files}) == asks


def test_a_link_to_a_search_shows_its_results(page, site_url):
    page.goto(f"{site_url}faq/?q=reserve")
    expect(page.locator(".md-search-result__link").first).to_be_visible(timeout=30_000)


def test_search_is_indexed_only_when_wanted_and_finds_a_page(page, site_url):
    page.goto(f"{site_url}faq/", wait_until="networkidle")
    (worker,) = page.workers
    assert worker.evaluate("new Promise((done) => setTimeout(() => done(held.length), 2000))")
    expect(page.locator(".md-search-result__meta")).to_contain_text("Initializing")
    page.get_by_role("textbox", name="Search").press_sequentially("reserve")
    assert page.locator(".md-search-result__link").first.get_attribute("href").startswith(site_url)


def test_every_page_fits_a_phone_and_axe_finds_nothing_in_light_or_dark(page, site, site_url):
    page.context.route("**/runtime/**", lambda route: None)  # The game has checks of its own.
    page.context.route("**/search_index.json", lambda route: None)
    page.add_init_script(path=AXE)
    faults = []
    for path in page_paths(site):
        page.goto(site_url + path)
        is_whole = path in FRAMED
        for scheme, width in (("default", 1280), ("slate", 320)):
            page.set_viewport_size({"width": width, "height": 800})
            rules = None if is_whole or scheme == "default" else BY_COLOUR_OR_WIDTH
            found = page.evaluate(AUDIT, [scheme, [] if is_whole else FRAME, rules])
            faults += [(path, scheme, *fault) for fault in found]
    assert not faults, "\n".join(map(str, faults))


FRAME = [".md-header", ".md-sidebar", ".md-footer"]
FRAMED = {"", "play/", "faq/", "manual/", "404.html"}
"""The theme's frame is most of an audit's cost, so one page of each layout has it audited."""
BY_COLOUR_OR_WIDTH = [
    "color-contrast",
    "link-in-text-block",
    "scrollable-region-focusable",
    "image-alt",
]
AUDIT = """async ([scheme, exclude, runOnly]) => {
    document.body.dataset.mdColorScheme = scheme;
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    document.getAnimations().filter((a) => a instanceof CSSTransition).forEach((a) => a.finish());
    const options = { preload: false, resultTypes: ["violations"], ...(runOnly && { runOnly }) };
    const { violations } = await axe.run({ include: [document], exclude }, options);
    const faults = violations.map(({ id, nodes }) => [id, nodes[0].html.slice(0, 150)]);
    const { scrollWidth, clientWidth } = document.documentElement;
    return scrollWidth > clientWidth ? [...faults, ["too wide", scrollWidth]] : faults;
}"""


def test_with_instant_navigation_a_link_to_another_deal_opens_it(page, site_url):
    allow_instant_navigation(page, site_url)
    board = Board(page).open(f"{site_url}play/?deal=7")
    link = """() => document.querySelector("article").append(
        Object.assign(document.createElement("a"), { href: "?deal=9", text: "Nine" }))"""
    page.evaluate(link)
    page.get_by_role("link", name="Nine").click()
    expect(board.find(".cf-deal")).to_have_text("Deal #9")


def test_a_diagram_is_not_mirrored_on_a_right_to_left_page(page, site_url):
    page.goto(f"{site_url}how-to-play/")
    page.evaluate("document.body.dir = 'rtl'")
    columns = page.locator(".canfield-felt").first.locator(".is-column").all()
    lefts = [column.bounding_box()["x"] for column in columns]
    assert len(lefts) == 4 and lefts == sorted(lefts)
