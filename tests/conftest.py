import os
from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import settings
from playwright.sync_api import expect

from canfield_site.paths import PROJECT
from devtools.chromium import chromium
from devtools.hosting import hosted
from support.board import watch
from support.commands import run
from support.visitors import FORGET_ON_ARRIVAL, SeededBrowser

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=50)
settings.load_profile("seeded")
expect.set_options(timeout=20_000)  # A busy machine must not fail a test.


@pytest.fixture(scope="session")
def shared_folder(tmp_path_factory):
    """One folder for all of a run's workers."""
    own = tmp_path_factory.getbasetemp()
    return own.parent if "PYTEST_XDIST_WORKER" in os.environ else own


@pytest.fixture(scope="session")
def site(shared_folder):
    """The real guide, built once a run with the smallest samples. TEST_SITE names its folder."""
    folder = Path(os.environ.get("TEST_SITE") or shared_folder / "site").resolve()
    with FileLock(shared_folder / "site.lock"):
        if not folder.exists():
            build = ("build", "--profile", "smoke", "--site-dir", folder)
            run(*build, cwd=PROJECT, CANFIELD_SITE_URL="http://127.0.0.1/repo/")
    return folder


@pytest.fixture(scope="session")
def site_url(site):
    """The built site's address, under a sub-path."""
    with hosted(site) as host:
        yield host.url


@pytest.fixture(scope="session")
def browser():
    """Chromium. Without one, the tests fail: they are never skipped."""
    with chromium() as started:
        yield SeededBrowser(started)


@pytest.fixture(scope="session")
def window(browser):
    """One window for a worker's pages. It keeps Python's snapshot, which halves a game's start."""
    options = {"reduced_motion": "reduce", "service_workers": "block"}
    with browser.new_context(viewport={"width": 1280, "height": 900}, **options) as context:
        context.new_page()  # Chromium would close the window with its last tab.
        yield context


@pytest.fixture
def page(window):
    """A new tab with nothing stored. A console error, or a request elsewhere, fails the test.

    Its context is shared: put scripts and listeners on the page. For a first visit, use `browser`.
    """
    with window.new_page() as opened:
        opened.add_init_script(FORGET_ON_ARRIVAL)
        faults = watch(opened)
        yield opened
        seen = faults[:]
        opened.goto("about:blank")  # A game saves as it leaves, which the next test must not find.
    window.unroute_all(behavior="ignoreErrors")
    assert not seen
