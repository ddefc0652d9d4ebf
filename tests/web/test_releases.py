"""A reader who comes back after a release, on each kind of host."""

import json
import os
import shutil
import threading
import wave
from contextlib import suppress
from http.server import SimpleHTTPRequestHandler
from pathlib import Path

import pytest
from playwright.sync_api import Error, expect

from canfield_site.builders.export import export_guide
from canfield_site.builders.mkdocs.build import build_site
from canfield_site.files import files_in
from canfield_site.finish.csp import sha256
from canfield_site.game import runtime
from devtools.hosting import hosted
from support.board import Board
from support.hosts import HOSTS, Habits, served
from support.nginx import nginx

RUNTIME_FILES = 7
DATES = {"First": 1_700_000_000, "Second": 1_700_086_400}
"""A host says "not modified" of a release that is no newer, and a build takes under a second."""
STORED = """async () => {
    const names = (await caches.keys()).filter((name) => name.startsWith("canfield "));
    const stored = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
    return stored.map((requests) => requests.filter(({ url }) => url.includes("/runtime/")).length);
}"""
HAS_PYTHON_STARTED = "async () => (await caches.keys()).some((name) => /-python /.test(name))"
HOLDS = """async (text) => {
    const cache = await caches.open(`canfield ${location.origin}/ site`);
    const pages = (await cache.matchAll())
        .filter((file) => /html/.test(file.headers.get("Content-Type")));
    const files = await Promise.all(pages.map((file) => file.text()));
    const { installing, waiting } = await navigator.serviceWorker.ready;
    return !installing && !waiting && files.filter((file) => file.includes(text)).length;
}"""
SEEK = """async (audio) => {
    if (!audio.readyState) await new Promise((done) => (audio.onloadedmetadata = done));
    audio.currentTime = 20;
    await new Promise((done) => (audio.onseeked = done));
    return audio.currentTime;
}"""
ODD = "q&a, b+c@2x é"
CONFIG = """site_name: Club
theme: {{name: material, font: false}}
use_directory_urls: {folders}
extra_css: [own.css]
plugins: [canfield: {{offline: {offline}}}]
"""


@pytest.fixture(scope="module")
def release(tmp_path_factory):
    """Builds a small site. Each edition has its own pages and its own engine."""
    built, sources = {}, runtime._engine_sources()

    def build(edition, offline=True, folders=True):
        if (key := (edition, offline, folders)) not in built:
            folder = tmp_path_factory.mktemp(edition)
            (folder / "docs").mkdir()
            (folder / "mkdocs.yml").write_text(CONFIG.format(offline=offline, folders=folders))
            home = f'# {edition}\n\n<audio preload="auto" src="talk.wav"></audio>\n'
            (folder / "docs/index.md").write_text(home)
            (folder / f"docs/{ODD}.md").write_text(f"# {edition}\n", encoding="utf-8")
            (folder / "docs/own.css").write_text(f"h1 {{ --edition: {edition} }}")
            (folder / "docs/_redirects").write_text("/old / 301\n")
            with wave.open(str(folder / "docs/talk.wav"), "wb") as talk:
                talk.setparams((1, 1, 8000, 0, "NONE", ""))
                talk.writeframes(bytes(8000 * 30))
            game = "<canfield-game address></canfield-game>"
            (folder / "docs/play.md").write_text(f"# {edition}\n\n{game}\n")
            changed = {} if edition == "First" else {"canfield/edition.py": edition.encode()}
            with pytest.MonkeyPatch.context() as patch:
                patch.setattr(runtime, "_engine_sources", lambda: sources | changed)
                built[key] = build_site(folder / "mkdocs.yml")
            for file in built[key].rglob("*"):
                os.utime(file, (DATES[edition], DATES[edition]))
        return built[key]

    return build


@pytest.fixture
def page(browser):
    with browser.new_context(reduced_motion="reduce") as context:
        yield context.new_page()


def until(page, script, value):
    """Workers act in their own time, and may reload the page meanwhile."""
    for _ in range(600):
        with suppress(Error):
            if page.evaluate(script) == value:
                return
        page.wait_for_timeout(100)
    assert page.evaluate(script) == value


def play_once(page, url):
    Board(page).open(url).click("stock")
    until(page, STORED, [RUNTIME_FILES])
    page.wait_for_function("() => navigator.serviceWorker.controller")


def read_once(page, url):
    page.goto(url)
    page.wait_for_function("() => navigator.serviceWorker.controller")


def shows(page, edition):
    expect(page.locator("h1")).to_contain_text(edition, timeout=30_000)


def is_styled(page, edition):
    expect(page.locator("h1")).to_have_css("--edition", edition)


def test_after_one_visit_the_site_and_game_work_with_no_network_and_can_be_installed(page, site):
    with hosted(site) as host:
        play_once(page, f"{host.url}play/")
        devtools = page.context.new_cdp_session(page)
        errors = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {error["errorId"] for error in errors} <= {"in-incognito"}
        assert devtools.send("Page.getAppManifest")["manifest"]["id"].startswith(host.url)
        host.is_up = False
        page.goto(f"{host.url}tips/")
        expect(page.locator("h1")).to_contain_text("tips", ignore_case=True)
        board = Board(page).open(f"{host.url}play")
        assert board.click("stock")["line"] == "D D"


def test_offline_an_address_may_lack_its_html(page, release):
    with hosted(release("First", folders=False)) as host:
        read_once(page, host.url)
        assert page.evaluate(STORED) == [0]
        host.is_up = False
        page.goto(f"{host.url}play")
        expect(page.locator("canfield-game")).to_be_attached()


def holds(page, edition, pages=3):
    until(page, f"({HOLDS})('>{edition}</h1>')", pages)


@pytest.mark.parametrize("name", HOSTS)
def test_on_each_host_the_next_visit_has_the_release_and_then_needs_no_network(page, release, name):
    with served(release("First"), HOSTS[name]) as host:
        play_once(page, f"{host.url}play/")
        host.folder = release("Second")
        host.requests.clear()
        assert page.goto(host.url).headers["x-frame-options"] == "DENY"
        shows(page, "Second")
        is_styled(page, "Second")
        holds(page, "Second")
        until(page, STORED, [RUNTIME_FILES])
        assert not [path for path in host.requests if "pyodide" in path]
        host.trouble = "down"
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")
        assert page.goto(f"{host.url}{ODD}/").headers["x-frame-options"] == "DENY"
        shows(page, "Second")
        board = Board(page).open(f"{host.url}play?from=a-link#place")
        assert board.line == "D"
        if name == "IIS":  # The solver has a file of its own.
            board.tool("Hint")
            board.button("Play it").wait_for()


def test_a_return_visit_asks_for_no_style_unless_the_stored_one_is_wrong(page, release, tmp_path):
    lagging = shutil.copytree(release("First"), tmp_path / "lagging")
    with served(lagging, Habits()) as host:
        (lagging / "own.css").write_text("h1 { --edition: Stale }")
        read_once(page, host.url)
        holds(page, "First")
        host.folder = release("First")
        host.requests.clear()
        page.reload()
        is_styled(page, "First")
        asked = [path for path in host.requests if path.endswith((".css", "offline.js"))]
        assert asked == ["/own.css"]


def test_a_reader_who_holds_the_worker_of_version_1_is_freed(page, release, tmp_path):
    old = shutil.copytree(release("First"), tmp_path / "old")
    files = {name: sha256(path.read_bytes()) for name, path in files_in(old).items()}
    del files["sw.js"]
    listing = json.dumps({"id": "1", "game": "assets/canfield/", "files": files})
    worker = (Path(__file__).parents[1] / "fixtures/sw-1.js").read_text()
    (old / "sw.js").write_text(f"self.release = {listing};\n{worker}")
    with served(old, Habits()) as host:
        play_once(page, f"{host.url}play/")
        assert page.evaluate(f"caches.has('canfield {host.url} 1')")
        page.context.new_page().goto(host.url)  # That worker gave way only to a lone tab.
        host.folder, host.habits = release("Second"), HOSTS["Netlify"]
        page.goto(host.url)
        until(page, f"caches.has('canfield {host.url} 1')", False)
        assert Board(page).open(f"{host.url}play/").line == "D"
        shows(page, "Second")


def test_a_missing_file_costs_only_itself_and_a_recording_can_be_sought(page, release):
    with served(release("First"), Habits(withholds="^play/")) as host:
        read_once(page, host.url)
        holds(page, "First", pages=2)
        host.habits = Habits()
        for host.trouble in (503, "down", None):
            page.reload()
            shows(page, "First")
            assert page.locator("audio").evaluate(SEEK) == 20
        holds(page, "First")


def test_a_reader_who_never_played_can_play_after_the_engine_changes(page, release):
    with hosted(release("First")) as host:
        read_once(page, host.url)
        host.folder = release("Second")
        page.goto(f"{host.url}play/")
        shows(page, "Second")
        assert Board(page).ready().click("stock")["line"] == "D"


def test_the_offline_worker_passes_a_slow_download_on_as_it_comes(page, release, monkeypatch):
    is_seen = threading.Event()

    def hold_the_end(_, source, target):
        target.write(source.read(2_000_000))
        if rest := source.read():
            is_seen.wait(60)
            target.write(rest)

    with hosted(release("First")) as host:
        read_once(page, host.url)
        monkeypatch.setattr(SimpleHTTPRequestHandler, "copyfile", hold_the_end)
        page.goto(f"{host.url}play/")
        page.wait_for_function("() => document.querySelector('progress')?.value > 0.5")
        is_seen.set()
        until(page, STORED, [RUNTIME_FILES])


def test_turning_offline_off_frees_its_readers(page, release):
    with hosted(release("First")) as host:
        read_once(page, host.url)
        host.folder = release("Second", offline=False)
        page.evaluate("location.reload()")  # Not awaited: the retiring worker may cut it short.
        shows(page, "Second")
        until(page, "navigator.serviceWorker.getRegistrations()", [])
        until(page, STORED, [])


def test_an_export_has_the_worker_that_retires(release, tmp_path):
    export_guide(release("First").with_name("mkdocs.yml"), tmp_path / "plain")
    retiring = release("Second", offline=False) / "sw.js"
    assert (tmp_path / "plain/docs/sw.js").read_text() == retiring.read_text()


def test_nginx_as_it_comes_sends_a_small_game_and_its_cache_mixes_no_releases(
    page, release, tmp_path
):
    root, log = tmp_path / "html", tmp_path / "log"
    root.symlink_to(release("First", offline=False))
    with nginx(root, log, "expires 10m;") as url:
        board = Board(page).open(f"{url}play/")
        board.click("stock")
        sent = [line.split() for line in log.read_text().splitlines()]
        assert 3e6 < sum(int(size) for size, path in sent if "/canfield/" in path) <= 4.5e6

        root.unlink()
        root.symlink_to(release("Second", offline=False))
        board.open(f"{url}play/")
        shows(page, "First")
        board.find(".cf-toolbar").get_by_role("button", name="Menu").click()
        shows(page, "Second")
        assert board.ready().line == "D"
        expect(board.menu("Settings")).to_be_visible()


def test_the_game_runs_under_the_hosts_own_strict_policy(page, release, tmp_path):
    policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'"
    header = f'add_header Content-Security-Policy "{policy}";'
    with nginx(release("First", offline=False), tmp_path / "log", header) as url:
        assert Board(page).open(f"{url}play/").click("stock")["line"] == "D"
    assert "/pyodide.asm.js\n" in (tmp_path / "log").read_text()


def test_a_page_opened_from_a_file_says_so(page, release):
    page.goto((release("First", folders=False) / "play.html").as_uri())
    shown = page.locator("canfield-game").evaluate("""(game) => {
        document.getAnimations().forEach((animation) => animation.finish());
        const { content, visibility } = getComputedStyle(game, "::after");
        return visibility === "visible" && content;
    }""")
    assert "web server" in shown


def test_a_slow_theme_still_hears_the_game_start_and_the_runtime_is_kept(page, site):
    held = []
    page.add_init_script("performance.getEntriesByName = () => []")  # The link counts as fast.
    page.route("**/bundle.*.js", lambda route: held.append(route))
    listen = "addEventListener('canfield-ready', () => (window.wasHeard = true))"
    with hosted(site) as host:
        page.goto(f"{host.url}play/", wait_until="commit")
        while not held:
            page.wait_for_timeout(50)
        until(page, HAS_PYTHON_STARTED, True)
        held[0].fulfill(body=f"{listen}; document$ = {{ subscribe() {{}} }}")
        page.wait_for_function("() => window.wasHeard")
        until(page, STORED, [RUNTIME_FILES])
