"""Which code may know of which. The layers are import-linter's contracts, in pyproject.toml."""

import re
import sys

from canfield.model.rules import CHOICES
from canfield_site.files import files_in
from canfield_site.lab.imports import imported_names, package_name
from canfield_site.paths import ENGINE, PACKAGE, PROJECT

IN_A_PAGE = {"canfield_kernel", "pyodide"}


def imports_by_file(folder):
    files = {name: path for name, path in files_in(folder).items() if name.endswith(".py")}
    assert len(files) > 10
    return {
        name: imported_names(path.read_bytes(), package_name(f"{folder.name}/{name}"))
        for name, path in files.items()
    }


def packages(names):
    return {name.partition(".")[0] for name in names}


def test_the_engine_imports_only_itself_and_the_standard_library():
    for file, names in imports_by_file(ENGINE).items():
        assert packages(names) <= {"canfield", *sys.stdlib_module_names, *IN_A_PAGE}, file


def test_only_the_plugin_and_its_callers_know_mkdocs():
    imports = imports_by_file(PACKAGE)
    knowing = {file for file, names in imports.items() if "mkdocs" in packages(names)}
    its_parts = {f"builders/mkdocs/{name}.py" for name in ("plugin", "preview", "neighbours")}
    its_server = {"builders/following.py", "builders/zensical/build.py"}
    assert knowing == {*its_parts, *its_server, "builders/mkdocs/build.py", "project.py"}
    assert not any({"devtools", "benchmarks"} & packages(names) for names in imports.values())


def test_only_the_rules_words_and_the_kernels_encoder_look_at_an_option():
    pattern = re.compile(rf"\brules\.({'|'.join(CHOICES)})\b|getattr\(rules")
    files = [*ENGINE.rglob("*.py"), *PACKAGE.rglob("*.py")]
    looking = {file.name for file in files if pattern.search(file.read_text(encoding="utf-8"))}
    assert looking == {"rule_sets.py", "encoding.py"}


def test_the_game_imports_only_its_own_modules():
    modules = (PROJECT / "game_web").rglob("*.js")
    pattern = r"""^(?:import|export|\}) .*?from "(.+?)";|\bimport\("(.+?)"\)"""
    imported = [
        "".join(found)
        for path in modules
        for found in re.findall(pattern, path.read_text(), re.MULTILINE)
    ]
    assert imported and all(name.startswith(("./", "../")) for name in imported)
