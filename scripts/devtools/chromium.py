"""Starts Chromium."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, sync_playwright

NAMES = ("chromium", "google-chrome", "google-chrome-stable", "chromium-browser", "chrome")
_OFF = "WebUIOmniboxPopup,WebUIOmniboxAimPopup,PaintHolding,MediaRouter,OptimizationHints"
"""The omnibox's hidden pages cost most of a window's start. This list replaces Playwright's."""
QUIET = ["--disable-background-networking", "--disable-sync", f"--disable-features={_OFF}"]
QUIET += ["--disable-component-update"]


def on_path() -> str | None:
    """The browser named by CHROMIUM, or else the first on PATH."""
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)


@contextmanager
def chromium() -> Iterator[Browser]:
    """A headless browser: the one on PATH, or else Playwright's own."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=on_path(), args=QUIET)
        try:
            yield browser
        finally:
            browser.close()
