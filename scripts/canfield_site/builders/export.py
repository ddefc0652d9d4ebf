"""Writes the plain guide into a folder, for any builder."""

from pathlib import Path
from typing import Any

from canfield_site.builders.plain import plain_guide
from canfield_site.builders.shared_folder import update_folder
from canfield_site.builders.staging import check_replaceable
from canfield_site.errors import BuildError
from canfield_site.finish.page import scripts
from canfield_site.project import read_config, settings_in

_RECORD = ".canfield-export"


def export_guide(config_file: Path, target: Path, **overrides: Any) -> None:
    """Write `docs/` and `mkdocs.yml` into the target, with any overrides of the theme."""
    config, folder = read_config(config_file), config_file.resolve().parent
    docs = folder / config.get("docs_dir", "docs")
    if target.resolve().is_relative_to(docs.resolve()) or target.resolve() == folder:
        raise BuildError(f"{target} is the guide itself, or its docs: export to somewhere else")
    check_replaceable(target, _RECORD)
    plain = plain_guide(folder, config, settings_in(config_file, **overrides))
    modules = [{"path": script, "type": "module"} for script in scripts(plain.assets)]
    plain.config["extra_javascript"] = [*modules, *config.get("extra_javascript", [])]
    update_folder(target, _RECORD, plain.all_files())
