"""The game's folder in a site: its modules and styles, the runtime, and a catalog of both."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from canfield import PRESETS, Rules, rules_text
from canfield.bridge.scene import opening_layout
from canfield.model.rules import MAIN_GAMES
from canfield.text.rule_sets import name_label, rules_difference
from canfield.words import as_data
from canfield_site.files import digest, files_in
from canfield_site.game.bundles import bundled, with_imports_inlined
from canfield_site.game.own_tips import tip_sources
from canfield_site.game.runtime import Files, licence_files, runtime_files
from canfield_site.game.runtime.archive import ENVIRONMENT
from canfield_site.lab.own_code import Code
from canfield_site.languages import Catalogues, Text
from canfield_site.paths import PROJECT

FOLDER = "assets/canfield"
ENTRIES = {"canfield-game.js": "{ CanfieldGame }", "guide/index.js": "{}"}
"""The modules whose names never change, and what they pass on from namesakes in `app_folder`."""
BOARD = ("styles/board.css", "mount.js")
"""All that the element fetches before its first card shows, but for its language."""

_BUNDLES = ("canfield-game.js", "mount.js", "coach/index.js", "engine/worker.js")


@dataclass(frozen=True)
class Edition:
    """What a publisher has made their own."""

    catalogues: Catalogues = field(default_factory=Catalogues)
    titles: Mapping[str, str] = field(default_factory=dict)
    """By rule set, the id of a title in those catalogues."""
    menu: Sequence[str] | None = None
    tips: Mapping[str, Code] = field(default_factory=dict)


def game_files(
    rule_sets: Mapping[str, Rules] = PRESETS,
    local_runtime: Path | None = None,
    edition: Edition | None = None,
) -> Files:
    """Everything that `<canfield-game>` needs, by its name within the game's folder.

    All but the entries are in folders named by their content, so no cache can mix two releases.
    """
    edition = edition or Edition()
    runtime = runtime_files(local_runtime, tip_sources(edition.tips))
    words = {code: edition.catalogues.for_page(code) for code in edition.catalogues.codes}
    paths = {name: f"runtime/{_short([content])}/{name}" for name, content in runtime.items()}
    listing = {name: {"path": paths[name], "size": len(runtime[name])} for name in runtime}
    modules = {**_sources(".js"), "catalog.js": _catalog(rule_sets, listing, edition)}
    texts = {
        **bundled(modules, _BUNDLES),
        **with_imports_inlined(_sources(".css")),
        **{f"words/{code}.js": _words(words[code]) for code in words},
    }
    texts["canfield.css"] += "".join(_unstarted(code, words[code]) for code in words)
    app = {name: text.encode() for name, text in texts.items()}
    folder = f"app-{_short([*app, *app.values()])}"
    return {
        **{name: _entry(name, folder) for name in ENTRIES},
        "canfield.css": app["canfield.css"],
        **{f"{folder}/{name}": content for name, content in app.items()},
        **{paths[name]: content for name, content in runtime.items()},
        **{f"licences/{name}": content for name, content in licence_files().items()},
    }


def app_folder(names: Iterable[str]) -> str:
    """The folder that holds this release's modules, given the names of the game's files."""
    return next(name.removesuffix("/mount.js") for name in names if name.endswith("/mount.js"))


def _sources(suffix: str) -> dict[str, str]:
    files = files_in(PROJECT / "game_web")
    return {name: files[name].read_text("utf-8") for name in files if name.endswith(suffix)}


def _short(parts: Iterable[bytes | str]) -> str:
    return digest(parts)[:10]


def _entry(name: str, folder: str) -> bytes:
    top = "../" * name.count("/") or "./"
    return f'export {ENTRIES[name]} from "{top}{folder}/{name}";\n'.encode()


def _unstarted(code: str, texts: Mapping[str, Text]) -> str:
    """The words that the stylesheet shows when no script runs."""
    text = json.dumps(texts["load.unstarted"], ensure_ascii=False)
    selector = "canfield-game" if code == "en" else f"canfield-game:lang({code})"
    return f"{selector} {{ --cf-unstarted: {text}; }}\n"


def _words(texts: Mapping[str, Text]) -> str:
    data = json.dumps(texts, ensure_ascii=False, separators=(",", ":"))
    return f"export default {data};\n"


def _catalog(
    rule_sets: Mapping[str, Rules], runtime: Mapping[str, object], edition: Edition
) -> str:
    menu = edition.menu or list(rule_sets)
    listed = {name: rule_sets[name] for name in [*menu, *rule_sets]}
    titles = {name: {"id": title} for name, title in edition.titles.items()}
    exports = {
        "runtimeFiles": runtime,
        "environment": ENVIRONMENT,
        "languages": edition.catalogues.codes,
        "titles": {rules_text(rule_sets[name]): titles[name] for name in titles},
        "ruleSets": {
            name: {
                "text": rules_text(rules),
                "label": titles.get(name) or name_label(name, rules),
                **({} if name in menu else {"hidden": True}),
                "differs": rules_difference(rules),
                "isFamily": PRESETS.get(name) == rules and name not in MAIN_GAMES,
                "layout": opening_layout(rules),
            }
            for name, rules in listed.items()
        },
    }
    lines = (f"export const {name} = {json.dumps(as_data(exports[name]))};\n" for name in exports)
    return "".join(lines)
