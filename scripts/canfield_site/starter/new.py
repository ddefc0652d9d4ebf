"""Starts a guide of one's own, from a copy of this one."""

import json
from importlib.metadata import distribution
from pathlib import Path

from canfield_site.errors import BuildError
from canfield_site.files import files_in, write_file
from canfield_site.originals import remember
from canfield_site.paths import PACKAGE, PROJECT

_OWN = PACKAGE / "starter" / "files"
_REQUIREMENTS = "requirements.txt"
_WORKFLOW = ".github/workflows/deploy.yml"
_IN_THEIR_WORKFLOW = {
    "  workflow_call:\n": "  release:\n    types: [published]\n",
    "make setup": "python -m venv .venv && .venv/bin/pip install -r requirements.txt",
}


def new_guide(folder: Path) -> None:
    """Copy the pages, theme and configuration, and add a workflow that deploys them."""
    if folder.exists() and (not folder.is_dir() or any(p.name != ".git" for p in folder.iterdir())):
        raise BuildError(f"{folder} already exists and is not an empty folder: name a new one")
    files = starter_files()
    for name, content in files.items():
        write_file(folder / name, content)
    remember(folder, files)
    write_file(folder / _REQUIREMENTS, (_OWN / _REQUIREMENTS).read_bytes() + requirement().encode())


def starter_files() -> dict[str, bytes]:
    """What a new guide gets and an upgrade renews, by name."""
    paths = {
        f"{top}/{name}": path
        for top in ("docs", "overrides")
        for name, path in files_in(PROJECT / top).items()
        if not name.startswith("manual/")
    }
    paths |= {"README.md": _OWN / "README.md", ".gitignore": _OWN / "gitignore"}
    paths["mkdocs.yml"] = PROJECT / "mkdocs.yml"
    workflow = (PROJECT / _WORKFLOW).read_text(encoding="utf-8")
    for ours, theirs in _IN_THEIR_WORKFLOW.items():
        workflow = workflow.replace(ours, theirs)
    return {name: path.read_bytes() for name, path in paths.items()} | {
        _WORKFLOW: workflow.encode()
    }


def requirement() -> str:
    """Where this package was installed from. It is on no index, so its name alone will not do."""
    origin = json.loads(distribution("canfield").read_text("direct_url.json") or "{}")
    address = origin.get("url", "git+https://example.org/canfield.git")
    if vcs := origin.get("vcs_info"):
        address = f"{vcs['vcs']}+{address}@{vcs['commit_id']}"
    return f"canfield @ {address}\n"
