"""Builds the solver's kernel, for this machine and for the browser.

Hatchling runs this as a build hook. `python hatch_build.py` rebuilds in place.
"""

import platform
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

SOLVER = Path(__file__).parent / "engine" / "canfield" / "solver"
BUILT = SOLVER / "built"
LIBRARY = {"win32": "kernel.dll", "darwin": "kernel.dylib"}.get(sys.platform, "kernel.so")
OLDEST_MACOS = 13
"""What the library is compiled for, and the wheel claims. Zig itself needs macOS 15 to run."""

WARNINGS = ["-std=c11", "-Wall", "-Wextra", "-Wconversion", "-Wshadow", "-Werror"]
COMMON = [*WARNINGS, "-O2", "-s", "-ffreestanding", "-fno-stack-protector", "-fvisibility=hidden"]
WASM = [
    "-target",
    "wasm32-freestanding",
    "-mcpu=lime1",
    "-Wl,--no-entry",
    "-Wl,-z,stack-size=65536",
]


def host_flags() -> list[str]:
    """Flags for a library that runs on any processor of this machine's family.

    On x86 that is any since 2008, as counting bits in one instruction is much of the search.
    """
    is_x86 = platform.machine().lower() in ("x86_64", "amd64")
    flags = ["-shared", "-fPIC", "-mcpu=baseline+popcnt" if is_x86 else "-mcpu=baseline"]
    if sys.platform == "darwin":
        processor = platform.machine().replace("arm64", "aarch64")
        flags += ["-target", f"{processor}-macos.{OLDEST_MACOS}.0"]
    return [*flags, "-nostdlib"] if sys.platform == "linux" else flags


def compile_kernel(name: str, flags: list[str]) -> None:
    """Compile one target and move it into place, so that a running process keeps its old copy."""
    BUILT.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=BUILT) as scratch:
        output = Path(scratch) / name
        source = SOLVER / "kernel" / "kernel.c"
        zig = [sys.executable, "-m", "ziglang", "cc"]
        subprocess.run([*zig, *COMMON, *flags, str(source), "-o", str(output)], check=True)
        output.replace(BUILT / name)


def build_kernels() -> None:
    """Compile the host library and kernel.wasm."""
    compile_kernel(LIBRARY, host_flags())
    compile_kernel("kernel.wasm", WASM)


def platform_tag() -> str:
    """The wheel's platform. A macOS Python may be universal and older, but the library is not."""
    if sys.platform == "darwin":
        return f"macosx_{OLDEST_MACOS}_0_{platform.machine()}"
    return sysconfig.get_platform().replace("-", "_").replace(".", "_")


class KernelHook(BuildHookInterface[Any]):
    """Puts both kernels in wheels and editable installs."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        """Compile before the wheel's files are gathered."""
        if self.target_name != "wheel":
            return
        build_kernels()
        build_data["pure_python"] = False
        build_data["tag"] = f"py3-none-{platform_tag()}"
        if version != "editable":
            for name in (LIBRARY, "kernel.wasm"):
                build_data["force_include"][str(BUILT / name)] = f"canfield/solver/built/{name}"


if __name__ == "__main__":
    build_kernels()
