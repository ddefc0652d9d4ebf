"""What a publisher does, each time as far as a move in a browser."""

import json
import re
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from canfield_site.paths import PROJECT
from devtools.hosting import hosted
from support.board import Board
from support.commands import CANFIELD, run, run_json, write_guide

MATERIAL = {"name": "material", "font": False}
ZENSICAL = {"builder": "zensical", "self_contained": True}
FAULTS = {"another origin": "![A](https://example.org/a.png)", "nowhere.md": "[A](nowhere.md)"}
UV = CANFIELD.with_name("uv")


def draws(page, url):
    return Board(page).open(url).click("stock")["line"] == "D"


def test_the_wheel_made_from_the_sdist_starts_and_builds_a_guide(page, site, tmp_path):
    """On the oldest Python supported, where the machine has it."""
    oldest = subprocess.run(
        [UV, "python", "find", "--system", "--no-project", "3.11"], capture_output=True, text=True
    )
    python = oldest.stdout.strip() or sys.executable
    run(
        "build",
        "--no-build-isolation",
        "--python",
        sys.executable,
        "-o",
        tmp_path,
        program=UV,
        cwd=PROJECT,
    )
    run("venv", "--python", python, "env", program=UV, cwd=tmp_path)
    wheel, pins = next(tmp_path.glob("*.whl")), tmp_path / "pins.txt"
    pins.write_text(re.sub(r" *\\\n *--hash=\S+", "", (PROJECT / "requirements.txt").read_text()))
    run("pip", "install", "--python", "env", "-c", pins, wheel, program=UV, cwd=tmp_path)

    installed, guide = tmp_path / "env" / "bin" / "canfield", tmp_path / "my-guide"
    run("new", guide, program=installed, cwd=tmp_path)
    assert wheel.name in (guide / "requirements.txt").read_text()
    workflow = (guide / ".github" / "workflows" / "deploy.yml").read_text()
    assert "release:" in workflow and "-r requirements.txt" in workflow
    shutil.copytree(PROJECT / ".canfield", guide / ".canfield")  # Spares simulating it all again.
    run("build", "--profile", "smoke", program=installed, cwd=guide, PATH="")
    theirs, ours = ((each / "data/results.json").read_text() for each in (guide / "site", site))
    assert json.loads(theirs) == json.loads(ours)
    with hosted(guide / "site") as host:
        assert draws(page, f"{host.url}play/")


def test_the_example_has_its_own_rules_player_tip_and_colours(page, tmp_path):
    club = shutil.copytree(PROJECT / "examples" / "club", tmp_path / "club")
    run("build", "--jobs", 1, cwd=club)
    compared = run_json(
        "compare", "baseline", "hasty", "--rules", "club", "--deals", "1-40", "--jobs", 1, cwd=club
    )
    assert compared["deals"] == 40
    with hosted(club / "site") as host:
        for path in ("plain.html", ""):
            board = Board(page).open(host.url + path)
            board.tool("New Game")
            board.click("stock")
            assert len(board.piles["waste"]) == 2
        text = page.locator("body").inner_text()
        assert "you have three redeals" in text and "300 deals" not in text and "100 deals" in text
        felt = board.element.evaluate("game => getComputedStyle(game).backgroundColor")
        assert felt == "rgb(74, 29, 63)"
        for link, title, rule, refusal in [
            ("Deutsch", "Clubregeln", "drei weitere Durchgänge", "passt nur auf eine rote 9"),
            ("简体中文", "俱乐部规则", "可以重翻三次", "黑色的 8 要接在红色的 9 上"),
        ]:
            page.get_by_role("link", name=link).click()
            board = Board(page).ready()
            text = page.locator("body").inner_text()
            assert title in board.element.inner_text() and rule in text
            board.element.evaluate("game => game.setAttribute('deal', 86)")
            expect(board.card("8C")).to_be_visible()
            assert refusal in board.drag("8C", "column-1")["say"]


def test_zensical_builds_the_same_guide(page, site, tmp_path):
    for name in ("docs", "overrides", ".canfield"):
        shutil.copytree(PROJECT / name, tmp_path / name)
    config = (PROJECT / "mkdocs.yml").read_text()
    (tmp_path / "mkdocs.yml").write_text(
        config.replace("offline:", "builder: zensical\n      offline:")
    )
    run("build", "--profile", "smoke", cwd=tmp_path)
    built = tmp_path / "site"
    for name in ("*.html", "charts/*", "data/*", "manifest.*"):
        assert {file.relative_to(built) for file in built.rglob(name)} == {
            file.relative_to(site) for file in site.rglob(name)
        }
    faq = (built / "faq" / "index.html").read_text()
    assert all(part in faq for part in ("zensical-", "Content-Security-Policy", '"FAQPage"'))
    assert "late-search" not in faq  # Nothing there would wake it.
    assert "faq/index.html" in (built / "sw.js").read_text()
    with hosted(built) as host:
        assert draws(page, f"{host.url}play/")
    for fault in FAULTS:
        write_guide(tmp_path / "small", f"# A\n\n{FAULTS[fault]}", ZENSICAL, theme=MATERIAL)
        assert fault in run("build", cwd=tmp_path / "small", status=2).stderr


def test_an_export_needs_no_plugin_of_ours(page, tmp_path):
    write_guide(tmp_path, "# A\n\n{{ game() }}\n", theme=MATERIAL)
    run("export", "plain", cwd=tmp_path)
    run("build", program=CANFIELD.with_name("zensical"), cwd=tmp_path / "plain")
    with hosted(tmp_path / "plain" / "site") as host:
        assert draws(page, host.url)


@pytest.mark.parametrize(
    ("program", "builder"), [("canfield", "mkdocs"), ("canfield", "zensical"), ("mkdocs", "mkdocs")]
)
def test_the_preview_plays_and_follows_an_edit(page, tmp_path, program, builder):
    with hosted(tmp_path) as host:  # Only to find a free port.
        address = host.url.split("/")[2]
    config = {"settings": {"self_contained": True, "builder": builder}, "theme": MATERIAL}
    write_guide(tmp_path, "# First\n\n{{ game() }}\n", **config)
    options = (
        ["--address", address, "--profile", "quick"]
        if program == "canfield"
        else ["--livereload", "-a", address]
    )
    with subprocess.Popen(
        [CANFIELD.with_name(program), "serve", *options],
        cwd=tmp_path,
        stderr=subprocess.PIPE,
        text=True,
    ) as server:
        try:
            assert any("Serving on" in line for line in server.stderr)
            assert draws(page, f"http://{address}/")
            (tmp_path / "docs" / "index.md").write_text("# Second {{ profile }}\n")
            page.get_by_role(
                "heading", name=f"Second {'quick' if program == 'canfield' else 'smoke'}"
            ).wait_for()
        finally:
            page.goto("about:blank")
            server.terminate()
