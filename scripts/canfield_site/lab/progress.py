"""One progress display for all of a build's studies, and what came of them."""

import time
from dataclasses import dataclass, field
from datetime import timedelta
from functools import cached_property
from typing import TYPE_CHECKING

if TYPE_CHECKING:  # Rich is slow to import, so that waits until there is something to show.
    from rich.console import Console
    from rich.live import Live

_SECONDS_BETWEEN_LINES = 20
"""In a log, where nothing can be redrawn."""


@dataclass
class Job:
    """One task's deals: how many are yet to be simulated, and how fast that has gone."""

    title: str
    left: int = 0
    simulated: int = 0
    reused: int = 0
    seconds: float = 0


@dataclass
class Meter:
    """It writes to standard error, and only once there is work to wait for."""

    jobs: dict[str, Job] = field(default_factory=dict)
    _line: "Live | None" = None
    _marked: float = field(default_factory=time.monotonic)
    _printed: float = float("-inf")

    @cached_property
    def _console(self) -> "Console":
        from rich.console import Console

        return Console(stderr=True, markup=False, highlight=False)

    def start(self, key: str, title: str, missing: int) -> Job:
        """Note that a task begins, with so many deals not in the cache."""
        job = self.jobs.setdefault(key, Job(title))
        job.left, self._marked = missing, time.monotonic()
        if missing:
            self._show(job)
        return job

    def advance(self, job: Job, deals: int) -> None:
        """Note that a chunk has been simulated."""
        now = time.monotonic()
        job.left, job.simulated = max(0, job.left - deals), job.simulated + deals
        job.seconds, self._marked = job.seconds + now - self._marked, now
        self._show(job)

    def stop(self) -> None:
        """Clear the display."""
        if self._line:
            self._line.stop()

    def summary(self) -> str | None:
        """What was simulated and what was reused. None if no study ran."""
        fresh = [job for job in self.jobs.values() if job.simulated]
        kept = [job for job in self.jobs.values() if job.reused]
        if not fresh and not kept:
            return None
        simulated = _deals_of(sum(job.simulated for job in fresh), fresh)
        spent = f" in {_clock(sum(job.seconds for job in fresh))}" if fresh else ""
        reused = _deals_of(sum(job.reused for job in kept), kept)
        return f"Simulated {simulated}{spent}. Reused {reused}."

    def _show(self, job: Job) -> None:
        now, done = time.monotonic(), job.simulated + job.reused
        left = job.left * job.seconds / job.simulated if job.simulated else 0
        text = f"{job.title}: {done:,} of {done + job.left:,} deals"
        text += f", about {_clock(left)} left in this study" if left >= 1 else ""
        if self._console.is_terminal and not job.left:
            self.stop()  # The command may print its answer now.
        elif self._console.is_terminal:
            from rich.live import Live

            line = self._line or Live(console=self._console, transient=True, redirect_stdout=False)
            self._line = line
            line.start()
            line.update(text, refresh=True)
        elif now - self._printed >= _SECONDS_BETWEEN_LINES:
            self._printed = now
            self._console.out(text)


def _deals_of(deals: int, jobs: list[Job]) -> str:
    studies = len({job.title for job in jobs})
    if not studies:
        return "nothing"
    return f"{deals:,} deal{'s' * (deals != 1)} of {studies} stud{'y' if studies == 1 else 'ies'}"


def _clock(seconds: float) -> str:
    return str(timedelta(seconds=round(seconds))).removeprefix("0:")
