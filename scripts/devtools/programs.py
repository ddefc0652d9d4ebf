"""Installs the programs that the tests need, from the system's packages."""

import os
import shutil
import subprocess
import sys

from devtools.chromium import NAMES

PATH = os.pathsep.join([os.environ.get("PATH", ""), "/usr/sbin"])
_PACKAGES = {
    "chromium": [os.environ.get("CHROMIUM", ""), *NAMES],
    "nginx": ["nginx"],
    "firefox-esr": ["firefox-esr", "firefox"],
    "webkit2gtk-driver": ["WebKitWebDriver"],
    "xvfb": ["Xvfb"],
}
"""By Debian's name, the programs of which one will do."""


def _missing() -> list[str]:
    return [
        package
        for package, programs in _PACKAGES.items()
        if not any(shutil.which(program, path=PATH) for program in programs)
    ]


def install() -> None:
    """This takes root, or a sudo with no password."""
    if _missing() and shutil.which("apt-get"):
        apt = ["sudo", "-n"] * (os.geteuid() != 0) + ["apt-get", "-yqq"]
        subprocess.run([*apt, "update"])
        subprocess.run([*apt, "install", "--no-install-recommends", *_missing()])
    if missing := ", ".join(_missing()):
        sys.exit(f"The tests need {missing}, which could not be installed. Do so, and run again.")


if __name__ == "__main__":
    install()
