"""What a preview watches, besides the pages and the configuration."""

import sysconfig
from pathlib import Path

from mkdocs.livereload import LiveReloadServer

from canfield_site.lab.lab import Lab
from canfield_site.lab.readings import paths_in
from canfield_site.paths import ENGINE, PACKAGE


def follow(server: LiveReloadServer, lab: Lab, began: float) -> None:
    """Watch the catalogues, the publisher's code and what it read, but for installed libraries.

    What the build itself may change is left out, or the preview would never rest.
    """
    sources = [file for code in lab.roster.read.values() for file, _ in code["sources"].values()]
    paths = {lab.folder / str(name) for name in (*sources, *lab.settings.catalogues.values())}
    installed = {Path(sysconfig.get_path("stdlib")), ENGINE, PACKAGE}
    for path in set[Path]().union(*map(paths_in, filter(None, lab.runner.records))):
        is_installed = "-packages" in str(path) or installed & set(path.parents)
        is_old = path.exists() and path.stat().st_mtime < began
        if is_old and not is_installed and not lab.folder.is_relative_to(path):
            paths.add(path)
    for path in paths:
        server.watch(str(path), recursive=False)
