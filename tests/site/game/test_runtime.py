import pytest

from canfield_site.errors import BuildError
from canfield_site.game.runtime import runtime_files
from canfield_site.game.runtime.archive import archive, can_compile, unzipped
from canfield_site.game.runtime.download import TARBALL, stock_runtime
from canfield_site.game.runtime.prune import pruned_stdlib
from canfield_site.paths import user_cache


@pytest.fixture
def genuine():
    stock_runtime()
    return user_cache() / TARBALL


@pytest.fixture
def fake_npm(genuine, tmp_path, monkeypatch):
    """An empty cache, and a PATH with nothing on it but an `npm` that runs the given script."""
    monkeypatch.setenv("CANFIELD_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PATH", str(tmp_path))

    def install(script):
        (tmp_path / "npm").write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / "npm").chmod(0o755)

    return install


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        (None, "install Node.js"),
        ("echo no route >&2; exit 1", r"could not download Pyodide \(no route\)"),
        (f"echo junk > {TARBALL}", "wrong checksum"),
    ],
)
def test_a_failed_download_says_what_to_do_and_caches_nothing(fake_npm, script, cause):
    if script:
        fake_npm(script)
    with pytest.raises(BuildError, match=f"{cause}.*CANFIELD_RUNTIME"):
        stock_runtime()
    assert not (user_cache() / TARBALL).exists()


def test_a_damaged_copy_is_downloaded_again_and_then_npm_is_not_needed(genuine, fake_npm):
    user_cache().mkdir()
    (user_cache() / TARBALL).write_text("junk")
    fake_npm(f"/bin/cp '{genuine}' .")
    downloaded = stock_runtime()
    fake_npm("exit 1")
    assert stock_runtime() == downloaded


def test_a_local_copy_needs_no_npm_and_is_checked(genuine, fake_npm, tmp_path):
    assert "pyodide.asm.wasm" in stock_runtime(genuine.parent)
    (tmp_path / TARBALL).write_text("junk")
    with pytest.raises(BuildError, match="wrong checksum"):
        stock_runtime(tmp_path / TARBALL)


def test_the_library_is_pruned_and_the_engine_is_whole():
    files = runtime_files()
    suffix = ".pyc" if can_compile() else ".py"
    library, engine = (unzipped(files[name]) for name in ("python_stdlib.zip", "engine.zip"))
    assert f"dataclasses{suffix}" in library and f"canfield/model/position{suffix}" in engine
    assert not [name for name in library if name.startswith(("email", "unittest", "ctypes"))]


def test_a_module_that_a_tip_imports_is_whole_and_no_stand_in(genuine):
    stdlib = stock_runtime(genuine.parent)["python_stdlib.zip"]
    assert b"SourceLoader" not in pruned_stdlib(stdlib, [])["importlib/abc.py"]
    assert b"SourceLoader" in pruned_stdlib(stdlib, ["importlib.abc"])["importlib/abc.py"]


def test_the_same_sources_give_the_same_archive():
    sources = {"a/b.py": b"def f(x): return x in {'p', 'q', 'r'}"}
    assert archive(sources) == archive(sources)
