"""CHANGELOG.md's upgrade step for a publisher's names that have since become ours."""

import json
import re

NAMES = {"pysol": "private", "acme": "annex", "starter": "stopper", "lookahead": "lingerer"}


def read_renamed(file):
    """A fixture's JSON, with the names that tests/compat/publisher now gives its own things."""
    text = re.sub("|".join(NAMES), lambda name: NAMES[name[0]], file.read_text())
    return json.loads(re.sub("(with[=-])reserve-first", r"\1restless", text))
