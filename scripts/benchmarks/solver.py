"""The solver on presets alone, or against Solvitaire on the same deals, on one core.

    python scripts/benchmarks/solver.py [PRESET ...] [--deals N]
    python scripts/benchmarks/solver.py [PRESET ...] [--deals N] --solvitaire PATH

Both sides are whole commands, timed in CPU seconds. Ours includes starting Python and replaying
each line. Alone, each deal has a second by the clock, so run it on an idle machine.
"""

import argparse
import json
import resource
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from canfield import PRESETS
from canfield.model.deals import cards_text
from canfield_site.cli.solvitaire import deal_from_solvitaire
from devtools.measure import verdict

CANFIELD = str(Path(sys.executable).with_name("canfield"))
FIRST_DEAL = 800_001
"""The search was tuned on none from here on."""

HARD_RULES = {
    "tableau piles": {"count": 4, "build policy": "red-black", "spaces policy": "kings"},
    "stock": {"size": 35, "deal type": "tableau piles"},
    "reserve": {"size": 13, "stacked": True},
}
PEER_VERDICTS = {"solved": "winnable", "unsolvable": "unwinnable"}


class Race(NamedTuple):
    """Solvitaire's seeds from 0, and how many times faster we aim to be."""

    rules: str
    peer_type: str | None
    deals: int
    target: int


RACES = [
    Race("research", "canfield", 500, 300),
    Race("whole-pile", "canfield-strict", 100, 100),
    Race("hard", None, 3000, 10),
]


class Run(NamedTuple):
    """What one solver said of each deal, and the CPU time it took."""

    verdicts: list[str]
    seconds: float
    lengths: tuple[int, ...] = ()

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {dict(Counter(self.verdicts))}"


def timed(command: list[str]) -> tuple[str, float]:
    """A command's output and CPU time."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    output = subprocess.check_output(command, text=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return output, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def run_ours(rules: str, *flags: str) -> Run:
    """Run `canfield solve`."""
    output, seconds = timed([CANFIELD, "solve", *flags, "--rules", rules, "--jobs=1", "--json"])
    answers = [json.loads(line) for line in output.splitlines()]
    lengths = tuple(len(each["line"].split()) for each in answers if each["line"])
    return Run([each["verdict"] for each in answers], seconds, lengths)


def run_peer(peer: list[str], deals: int) -> Run:
    """Run Solvitaire with the options that its authors use, and ten seconds a deal."""
    limits = ["--streamliners", "smart-solvability", "--timeout", "10000", "--cores", "1"]
    output, seconds = timed([*peer, "--solvability", str(deals), *limits])
    rows = [line.split(", ") for line in output.splitlines() if line[:1].isdigit()]
    return Run([PEER_VERDICTS.get(row[-1], "unknown") for row in rows], seconds)


def peer_deal(peer: list[str], rules: str, seed: int) -> str:
    """One of Solvitaire's deals, as 52 cards."""
    piles = json.loads(subprocess.check_output([*peer, "--random", str(seed), "--deal-only"]))
    return cards_text(deal_from_solvitaire(piles, PRESETS[rules]).cards)


def run_race(race: Race, solvitaire: Path, folder: Path) -> None:
    """Run both solvers on Solvitaire's deals."""
    rules, deals = folder / "rules.json", folder / "deals.txt"
    rules.write_text(json.dumps(HARD_RULES))
    game = ["--type", race.peer_type] if race.peer_type else ["--custom-rules", str(rules)]
    peer = [str(solvitaire.resolve()), *game]
    deals.write_text("\n".join(peer_deal(peer, race.rules, seed) for seed in range(race.deals)))
    theirs, ours = run_peer(peer, race.deals), run_ours(race.rules, "--file", str(deals))
    pairs = zip(theirs.verdicts, ours.verdicts, strict=True)
    allowed = 0 if race.rules == "research" else theirs.verdicts.count("unknown")
    print(f"{race.rules}, {race.deals} deals: Solvitaire {theirs}; ours {ours}")
    verdict("  Times faster", theirs.seconds / ours.seconds, at_least=race.target)
    bare = run_ours(race.rules, "--file", str(deals), "--no-shorten")
    verdict("  For verdicts alone", theirs.seconds / bare.seconds, at_least=race.target)
    verdict("  Undecided", ours.verdicts.count("unknown"), at_most=allowed)
    if any({a, b} == {"winnable", "unwinnable"} for a, b in pairs):
        sys.exit("The solvers disagree")


def run_alone(rules: str, deals: int) -> None:
    """How many fresh deals are decided in a second each, and how long their wins are."""
    run = run_ours(rules, f"--deals={FIRST_DEAL}-{FIRST_DEAL + deals - 1}", "--seconds=1")
    print(f"{rules}, {deals} deals: {run}")
    decided = 100 - 100 * run.verdicts.count("unknown") / deals
    verdict("  % decided", decided, at_least={"rainbow": 85, "chameleon": 80}.get(rules, 99))
    if wins := sorted(run.lengths):
        print(f"  Moves in a win: median {wins[len(wins) // 2]}, longest {wins[-1]}")
        for moves, percent in ((250, 90), (600, 99)):
            within = 100 * sum(length <= moves for length in wins) / len(wins)
            verdict(f"  % within {moves} moves", within, at_least=percent)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("presets", nargs="*")
    parser.add_argument("--deals", type=int, help="500, or as many as the race has")
    parser.add_argument("--solvitaire", type=Path, help="Solvitaire's binary")
    options = parser.parse_args()
    races = {race.rules: race for race in RACES}
    if unknown := set(options.presets) - set(races if options.solvitaire else PRESETS):
        parser.error(f"cannot run {', '.join(sorted(unknown))}")
    if options.solvitaire:
        with tempfile.TemporaryDirectory() as scratch:
            for name in options.presets or races:
                race = races[name]._replace(deals=options.deals or races[name].deals)
                run_race(race, options.solvitaire, Path(scratch))
    else:
        for name in options.presets or PRESETS:
            run_alone(name, options.deals or 500)
