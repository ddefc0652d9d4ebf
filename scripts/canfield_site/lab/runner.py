"""Runs work over many deals in cached chunks, with the same results on any number of workers."""

import json
import logging
from collections.abc import Iterator
from concurrent.futures import Future, wait
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Any, TypeVar
from uuid import uuid4

from canfield_site.cache import Cache
from canfield_site.errors import BuildError
from canfield_site.lab.apart import Errand, died, run_apart
from canfield_site.lab.chunks import Chunks
from canfield_site.lab.executors import Workers, is_death
from canfield_site.lab.progress import Meter
from canfield_site.lab.readings import still_hold
from canfield_site.lab.tasks import Task, span, split
from canfield_site.settings import Settings

log = logging.getLogger(__name__)

T = TypeVar("T")

Made = tuple[bytes, bytes]
"""A chunk, and the record of what a publisher's code read to make it."""

_PATIENCE = 20
"""Seconds that a chunk of a publisher's code may take before the wait is mentioned."""


class Runner(ExitStack):
    """A context manager, for one build. Its workers start only when there is work for them."""

    def __init__(self, settings: Settings, folder: Path, meter: Meter | None = None) -> None:
        super().__init__()
        self.meter = meter or Meter()
        self._cache = Cache(folder / settings.cache_dir / "chunks")
        self._errand = Errand(uuid4().hex, "", settings.time_limit, str(folder.absolute()))
        self.callback(self._cache.prune)
        self._chunks: dict[str, Chunks] = {}
        self.records: set[bytes] = set()
        """What a publisher's code has read, for a preview to follow."""
        build = self._errand.build
        self._ours = self.enter_context(Workers(settings.jobs, settings.scheduler))
        self._theirs = self.enter_context(Workers(settings.jobs, settings.scheduler, build))
        self.callback(self.meter.stop)

    def run(self, task: Task[T], deals: range) -> Iterator[T]:
        """What the work gives for each chunk of the deals, in order."""
        fingerprint, own = task.fingerprint, task.own
        if fingerprint not in self._chunks:
            self._chunks[fingerprint] = Chunks(self._cache, task, self._holds)
        chunks, key = self._chunks[fingerprint], f"{fingerprint}/{deals}"
        workers = self._theirs if own else self._ours
        errand = self._errand._replace(functions=own)

        def start(part: range) -> Future[Made] | bytes:
            def keep(done: Future[Made]) -> None:
                if not done.cancelled() and not done.exception():
                    chunks.write(part, *done.result())

            if stored := chunks.read(part):
                return stored
            future = workers.submit(_run_chunk, task, part, fingerprint, errand)
            future.add_done_callback(keep)
            return future

        # A task that is read again in one build is not counted again.
        is_new = not ((job := self.meter.jobs.get(key)) and (job.simulated or job.reused))
        job = self.meter.start(key, task.title, chunks.missing(deals))
        try:
            for part, chunk in workers.in_order((p, start(p)) for p in split(deals, task.chunk)):
                if isinstance(chunk, bytes):
                    job.reused += len(part) * is_new
                else:
                    doing = f"{own or task.title}, deals {span(part)}"
                    chunk, record = _awaited(chunk, doing, bool(own))
                    self.records.add(record)
                    self.meter.advance(job, len(part))
                    if not chunks.read(part):  # `keep` may come late, and the task be read again.
                        chunks.write(part, chunk, record)
                yield json.loads(chunk)
        except Exception as error:
            if is_death(error):
                raise died(f" while running {own or task.title}") from None
            raise

    def _holds(self, record: bytes) -> bool:
        """It is asked where the code would run, since a cluster has files of its own."""
        self.records.add(record)
        errand = self._errand
        return self._theirs.submit(still_hold, record, errand.build, errand.folder).result()


def _run_chunk(task: Task[Any], deals: range, fingerprint: str, errand: Errand) -> Made:
    if task.fingerprint != fingerprint:
        raise BuildError("a worker has other code than this process: install one version on all")
    work = partial(_as_json, task, deals)
    return run_apart(errand, work) if errand.functions else (work(), b"")


def _as_json(task: Task[Any], deals: range) -> bytes:
    return json.dumps(task.work(deals, **task.parameters)).encode()


def _awaited(future: Future[T], doing: str, is_own: bool) -> T:
    """The result. A long silence is reported, as not every worker can be watched from within."""
    waited, patience = 0, _PATIENCE * (1 if is_own else 15)
    while not wait([future], patience).done:
        waited += patience
        log.warning("%s: no answer after %d s. It may be stuck; Ctrl-C stops it", doing, waited)
        patience = waited
    return future.result()
