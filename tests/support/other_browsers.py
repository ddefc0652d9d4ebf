"""Firefox and WebKit, each with the few commands that a short game needs."""

import json
import os
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager

from selenium import webdriver


def wait_for(look, what):
    for _ in range(1200):
        if found := look():
            return found
        time.sleep(0.05)
    raise AssertionError(f"no {what} in a minute")


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


class Marionette:
    """Firefox's own protocol, since Debian has no geckodriver. It answers to Selenium's names."""

    def __init__(self, connection):
        self._stream = connection.makefile("rwb")
        self._read()
        self._ask("NewSession")

    def _read(self):
        length = b"".join(iter(lambda: self._stream.read(1) or b":", b":"))
        return json.loads(self._stream.read(int(length)))

    def _ask(self, command, **details):
        message = json.dumps([0, 1, f"WebDriver:{command}", details]).encode()
        self._stream.write(b"%d:%b" % (len(message), message))
        self._stream.flush()
        *_, error, result = self._read()
        assert not error, error
        return result.get("value") if result else None

    def get(self, url):
        self._ask("Navigate", url=url)

    def execute_script(self, script, *args):
        return self._ask("ExecuteScript", script=script, args=args)

    def execute(self, _, details):
        self._ask("PerformActions", **details)


@contextmanager
def firefox(folder):
    (folder / "user.js").write_text('user_pref("marionette.port", 0);')
    program, port = shutil.which("firefox-esr") or "firefox", folder / "MarionetteActivePort"
    with running(program, "--headless", "--marionette", "--no-remote", "--profile", folder):
        number = int(wait_for(lambda: port.exists() and port.read_text(), "Firefox"))
        with socket.create_connection(("127.0.0.1", number), timeout=60) as connection:
            yield Marionette(connection)


@contextmanager
def webkit(folder):
    with running("Xvfb", "-displayfd", "1", stdout=subprocess.PIPE) as screen:
        display = f":{int(screen.stdout.readline())}"
        environment = {**os.environ, "DISPLAY": display, "XDG_CACHE_HOME": str(folder)}
        service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=environment)
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
            yield driver
