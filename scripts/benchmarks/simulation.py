"""The study runner on one core: `hard` deals a second, and time and memory as the sample grows.

Usage: python scripts/benchmarks/simulation.py
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from canfield.players.registry import ENTRIES
from devtools.measure import verdict


def simulate(deals: int) -> tuple[float, float]:
    """CPU seconds and peak megabytes of the whole command, with nothing cached."""
    program = str(Path(sys.executable).with_name("canfield"))
    command = [program, "simulate", "--rules", "hard", "--jobs", "1", "--deals", f"1-{deals}"]
    with tempfile.TemporaryDirectory() as folder:
        os.environ["CANFIELD_CACHE"] = folder
        with subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL) as process:
            _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit("The command failed")
    unit = 1e6 if sys.platform == "darwin" else 1e3
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / unit


if __name__ == "__main__":
    quick = ENTRIES["baseline"].sample.quick
    (start_up, _), costs = simulate(1), {n: simulate(n) for n in (quick, 10 * quick, 30 * quick)}
    for deals, (cpu, megabytes) in costs.items():
        each = (cpu - start_up) / deals
        print(f"{deals:7,} deals: {cpu:5.1f} s, {1e6 * each:.0f} µs, {megabytes:.0f} MB")
    verdict("hard deals a second", 10 * quick / costs[10 * quick][0], at_least=1500)
    growth = costs[30 * quick][1] / costs[quick][1]
    verdict("memory at 30 times the deals, as a ratio", growth, at_most=1.05)
