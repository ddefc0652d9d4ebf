"""The coach in Chromium, on positions from real `classic` play.

python scripts/benchmarks/coach.py [--positions 500]
"""

import argparse
import math
import random
import statistics
from collections.abc import Iterator
from itertools import count, islice
from typing import Any, NamedTuple

from playwright.sync_api import Page

from canfield import PRESETS, Game, line_text, numbered_deal, opening, status_of, view_of
from canfield.model.moves import Line
from canfield.players import Memory, TipsPlayer, play_out
from devtools.chromium import chromium
from devtools.measure import verdict
from devtools.plain_site import plain_site

RULES = PRESETS["classic"]
REVIEWED_MOVES = 150

# A job is timed from the page: from the request to the answer, or from the cancel to the worker's
# next answer. The worker reads its messages in order, so by then it has dropped the job.
RUN = """async ({ deal, moves, command, details, cancelAfter }) => {
    const { felt } = await document.querySelector("canfield-game").whenReady();
    await felt.ask("open", { rules: "classic", deal, moves });
    const stop = new AbortController();
    let start = performance.now();
    const job = felt.ask(command, details, { signal: stop.signal });
    if (!cancelAfter) return [await job, performance.now() - start];
    const wait = new Promise((resolve) => setTimeout(resolve, cancelAfter, true));
    if (!(await Promise.race([wait, job.then(() => false)]))) return [false, 0];
    start = performance.now();
    stop.abort();
    await felt.ask("rules");
    return [true, performance.now() - start];
}"""


class Played(NamedTuple):
    """A numbered deal and the start of a game in it."""

    deal: int
    line: Line


def games() -> Iterator[Played]:
    """The tips player's game in each deal from the first."""
    for deal in count(1):
        yield Played(deal, play_out(TipsPlayer(), opening(RULES, numbered_deal(deal))).line)


def positions(size: int) -> list[Played]:
    """One position from each game, chosen evenly among those where play goes on."""
    dice, chosen = random.Random(1), []
    for deal, line in games():
        reached = Game(RULES, numbered_deal(deal), line).positions
        if live := [n for n, position in enumerate(reached) if status_of(position) == "playing"]:
            chosen.append(Played(deal, line[: dice.choice(live)]))
        if len(chosen) == size:
            break
    return chosen


def long_losses() -> Iterator[Played]:
    """The first moves of each long game that was not won."""
    for deal, line in games():
        if len(line) >= REVIEWED_MOVES and not Game(RULES, numbered_deal(deal), line).position.won:
            yield Played(deal, line[:REVIEWED_MOVES])


def run(page: Page, game: Played, verb: str, cancel_after: float = 0, **details: object) -> Any:
    """The answer and its milliseconds; or whether it was still running, and those to stop it."""
    command = verb if "." in verb else f"coach.{verb}"
    request = {"deal": str(game.deal), "moves": line_text(game.line), "command": command}
    return page.evaluate(RUN, {**request, "details": details, "cancelAfter": cancel_after})


def percentile(values: list[float], share: float) -> float:
    """The least value that this share of them do not exceed."""
    return sorted(values)[math.ceil(share * len(values)) - 1]


def time_hints(page: Page, sample: list[Played]) -> None:
    """A hint to look at unseen stock cards needs no search, so the others are also given alone."""
    hints = [run(page, game, "hint") for game in sample]
    times = [time for _, time in hints]
    searched = [time for hint, time in hints if not hint or hint["step"] != ["D"]]
    for name, part in (("Fair hint", times), (f"  the {len(searched)} that play a card", searched)):
        verdict(f"{name}, median ms", statistics.median(part), at_most=100)
        verdict(f"{name}, 95th percentile ms", percentile(part, 0.95), at_most=500)


def time_peeks(page: Page, sample: list[Played]) -> list[Played]:
    """Gives the positions, slowest first."""
    peeks = [run(page, game, "peek") for game in sample]
    decided = sum(peek["verdict"] != "unknown" and time <= 2000 for peek, time in peeks)
    verdict("Peek, % decided within 2 s", 100 * decided / len(peeks), at_least=98)
    print(f"  median {statistics.median(time for _, time in peeks):.0f} ms")
    return [sample[n] for n in sorted(range(len(sample)), key=lambda n: -peeks[n][1])]


def time_reviews(page: Page, size: int) -> None:
    """Only games with a losing move count. One that is left undecided counts as endless."""
    reviews = (run(page, game, "review") for game in long_losses())
    lost = (each for each in reviews if each[0]["finding"] not in ("never_winnable", "winnable"))
    times = [time if found["losingMove"] else math.inf for found, time in islice(lost, size)]
    name = f"Losing move of {size} games of {REVIEWED_MOVES} moves, median ms"
    verdict(name, statistics.median(times), at_most=3000)
    print(f"  {times.count(math.inf)} undecided")


def time_practice(page: Page, size: int) -> None:
    """Whole games are looked through, and the tutor judges each move that shows a card."""
    sample, waits = list(islice(games(), size)), []
    for deal, line in sample:
        memory = Memory()
        for made, position in enumerate(Game(RULES, deal, line).positions):
            unseen = made and memory.unseen
            memory.see(view_of(position))
            if made and memory.unseen != unseen:
                played = Played(deal, line[:made])
                waits.append(run(page, played, "practice.tutor", moves=made - 1)[1])
    verdict(f"Tutor, 95th percentile of {len(waits)} in ms", percentile(waits, 0.95), at_most=300)
    page.reload()
    page.wait_for_selector("[data-state=ready]", timeout=60_000)
    whole = [
        {"rules": "classic", "deal": str(deal), "moves": line_text(line)} for deal, line in sample
    ]
    times = [run(page, sample[0], "practice.mistakes", 0, **each)[1] for each in whole]
    verdict(f"Mistakes of {size} games, median ms", statistics.median(times), at_most=3000)


def time_cancels(page: Page, slowest: list[Played]) -> None:
    """Every kind of job is cancelled at a random moment."""
    dice = random.Random(2)
    times: dict[str, list[float]] = {}
    for game in slowest:
        dealing = {"rules": "classic", "grade": "medium", "seed": game.deal}
        for verb in ("peek", "hint", "review", "chances", "winnable"):
            was_running, time = run(page, game, verb, dice.uniform(5, 120), **dealing)
            if was_running:
                times.setdefault(verb, []).append(time)
    every = [time for part in times.values() for time in part]
    verdict(f"Cancel, slowest of {len(every)} in ms", max(every), at_most=50)
    print(" ", ", ".join(f"{verb} {max(part):.0f} of {len(part)}" for verb, part in times.items()))


def main() -> None:
    """Print each figure beside its target."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=500, help="the sample's size")
    parser.add_argument("--hints", action="store_true", help="time only the hints")
    options = parser.parse_args()
    size = max(10, options.positions)
    sample = positions(size)
    with plain_site() as url, chromium() as browser:
        page = browser.new_page()
        page.goto(url)
        page.wait_for_selector("[data-state=ready]", timeout=60_000)
        print(f"Chromium {browser.version}, {size} positions")
        print(f"First use, which loads the coach: {run(page, Played(1, ()), 'hint')[1]:.0f} ms")
        time_hints(page, sample)
        if options.hints:
            return
        slowest = time_peeks(page, sample)
        time_reviews(page, size // 10)
        time_practice(page, size // 10)
        time_cancels(page, slowest[: max(10, size // 10)])


if __name__ == "__main__":
    main()
