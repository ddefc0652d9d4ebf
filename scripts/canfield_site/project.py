"""Finds a guide's settings without starting MkDocs, for commands that build no site.

What reads them is slow to import, so it waits until a command needs more than a preset.
"""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from canfield import PRESETS, Rules, parse_rules
from canfield_site.errors import BuildError
from canfield_site.paths import user_cache

if TYPE_CHECKING:
    from canfield_site.settings import Settings

CONFIG = Path("mkdocs.yml")


def read_config(file: Path) -> dict[str, Any]:
    """mkdocs.yml as MkDocs reads it, with `plugins` as a mapping."""
    from mkdocs.exceptions import ConfigurationError
    from mkdocs.utils.yaml import yaml_load

    from canfield_site.originals import refuse_conflicts

    refuse_conflicts(file.parent)
    try:
        with file.open("rb") as text:
            config = yaml_load(text)
    except FileNotFoundError:
        raise BuildError(f"there is no {file}: start a guide with `canfield new DIR`") from None
    except (ConfigurationError, TypeError) as error:
        raise BuildError(f"{file}: {error}") from None
    if not isinstance(config, dict):
        raise BuildError(f"{file} should hold settings, one `name: value` a line")
    listed = config.get("plugins") or []
    plugins: dict[str, Any] = {}
    for plugin in listed if isinstance(listed, list) else [listed]:
        plugins |= plugin if isinstance(plugin, dict) else {str(plugin): None}
    return {**config, "plugins": {name: options or {} for name, options in plugins.items()}}


def settings_in(file: Path, **overrides: Any) -> "Settings":
    """The plugin's settings in a configuration file."""
    from canfield_site.settings import read_settings

    written = read_config(file)["plugins"].get("canfield", {})
    if not isinstance(written, dict):
        raise BuildError(f"{file}: the canfield plugin's settings are `name: value` pairs")
    return read_settings(written, **overrides)


def local_settings(**overrides: Any) -> "Settings":
    """The settings of the guide in this folder. Where there is none, the defaults."""
    from canfield_site.settings import read_settings

    if CONFIG.exists():
        return settings_in(CONFIG, **overrides)
    return read_settings({"cache_dir": user_cache()}, **overrides)


def local_rules(text: str) -> Rules:
    """A preset, or a rule set of the guide in this folder."""
    is_preset = text.partition(",")[0] in PRESETS
    return parse_rules(text, PRESETS if is_preset else local_settings().all_rule_sets())
