"""Runs MkDocs into a draft folder, so that a failed build leaves the previous site whole."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from mkdocs.commands.build import build
from mkdocs.commands.serve import serve
from mkdocs.config import load_config
from mkdocs.exceptions import MkDocsException

from canfield_site.builders.mkdocs.plugin import CanfieldPlugin
from canfield_site.builders.staging import replacing
from canfield_site.errors import BuildError
from canfield_site.project import read_config, settings_in


def build_site(config_file: Path, site_dir: Path | None = None, **overrides: Any) -> Path:
    """Build the guide strictly, and say where it is. `overrides` replace the plugin's settings."""
    settings = settings_in(config_file, **overrides)
    site = site_dir or config_file.parent / str(read_config(config_file).get("site_dir", "site"))
    with replacing(site) as draft, _faults_as_one_error():
        config = load_config(str(config_file), site_dir=str(draft), strict=True)
        plugin = config.plugins.get("canfield")
        if not isinstance(plugin, CanfieldPlugin):
            raise BuildError(f"{config_file} does not list canfield under plugins: add it")
        plugin.settings = settings
        config.plugins.on_startup(command="build", dirty=False)
        try:
            build(config)
        finally:
            config.plugins.on_shutdown()
    return site


def serve_site(config_file: Path, address: str) -> None:
    """Preview the guide until Ctrl-C, rebuilding as its files change."""
    logging.getLogger("mkdocs").setLevel(logging.INFO)
    try:
        serve(str(config_file), livereload=True, dev_addr=address, watch=[])
    except MkDocsException as error:
        raise BuildError(error.format_message()) from None


class _Faults(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.messages: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.messages.append(record.getMessage())


@contextmanager
def _faults_as_one_error() -> Iterator[None]:
    """MkDocs logs each cause and then aborts with none. This gives the causes to the error."""
    logger, faults = logging.getLogger("mkdocs"), _Faults()
    logger.addHandler(faults)
    logger.propagate = False
    try:
        yield
    except MkDocsException as error:
        raise BuildError("; ".join(faults.messages[:5]) or error.format_message()) from None
    finally:
        logger.removeHandler(faults)
        logger.propagate = True
