"""Where chunks of work run: in this process, on this machine's cores, or on a Dask cluster."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import (
    BrokenExecutor,
    Executor,
    Future,
    ProcessPoolExecutor,
    ThreadPoolExecutor,
)
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from types import ModuleType
from typing import Any, ParamSpec, TypeVar

from canfield_site.errors import BuildError
from canfield_site.lab.apart import died, end_processes

P = ParamSpec("P")
T = TypeVar("T")

Opened = tuple[Executor, int]
"""An executor, and how many chunks it runs at once."""

_MOST_ON_WINDOWS = 61
_AHEAD = 8
"""Chunks under way for each worker: enough to outlast a slow one, and few, so memory stays flat."""


class Workers(ExitStack):
    """A context manager. The workers start when they are first needed.

    They are the cluster at `scheduler`, or else `jobs` processes: by default, one for each core.
    Those for a publisher's code are given the `build`, and only wait for `run_apart`.
    """

    def __init__(self, jobs: int | None, scheduler: str | None = None, build: str = "") -> None:
        super().__init__()
        self._jobs, self._scheduler, self._build = jobs or usable_cores(), scheduler, build
        self._executor: Executor | None = None
        self._size = 1

    def __exit__(self, *failure: Any) -> None:
        super().__exit__(*failure)
        if is_death(failure[1]):
            raise died("") from None

    def submit(self, work: Callable[..., T], *arguments: Any) -> Future[T]:
        """Start one piece of work."""
        if self._executor is None:
            self._executor, self._size = self.enter_context(self._open())
        return self._executor.submit(work, *arguments)

    def in_order(self, started: Iterable[T]) -> Iterator[T]:
        """The items of an iterable that starts work, taken far enough ahead to fill the workers."""
        ahead: deque[T] = deque()
        for item in started:
            ahead.append(item)
            if self._size == 1 or len(ahead) > _AHEAD * self._size:
                yield ahead.popleft()
        yield from ahead

    def _open(self) -> AbstractContextManager[Opened]:
        if self._scheduler:
            return _cluster(self._scheduler, self._build)
        if self._build:
            return _threads(self._jobs, self._build)
        return nullcontext((_InProcess(), 1)) if self._jobs == 1 else _processes(self._jobs)


def usable_cores() -> int:
    """The cores that this process may run on."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def is_death(error: BaseException | None) -> bool:
    """Whether this is how a pool, or Dask, says that a worker ended in the middle of its work."""
    return isinstance(error, BrokenExecutor) or type(error).__name__ == "KilledWorker"


class _InProcess(Executor):
    def submit(self, fn: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        future: Future[T] = Future()
        future.set_result(fn(*args, **kwargs))
        return future


class _Pool(ProcessPoolExecutor):
    def submit(self, fn: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        """A new worker would run the caller's script again, and needs nothing from it."""
        script, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
        try:
            return super().submit(fn, *args, **kwargs)
        finally:
            sys.modules["__main__"] = script


@contextmanager
def _processes(jobs: int) -> Iterator[Opened]:
    jobs = min(jobs, _MOST_ON_WINDOWS) if sys.platform == "win32" else jobs
    others = set(multiprocessing.active_children())
    pool = _Pool(jobs, multiprocessing.get_context("spawn"), _serve_parent)
    try:
        yield pool, jobs
    except BaseException:
        for worker in set(multiprocessing.active_children()) - others:
            worker.kill()
        raise
    finally:
        pool.shutdown(cancel_futures=True)


def _serve_parent() -> None:
    """Leave Ctrl-C to the parent, and end when it does, even if it is killed."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()


@contextmanager
def _threads(jobs: int, build: str) -> Iterator[Opened]:
    pool = ThreadPoolExecutor(jobs)
    try:
        yield pool, jobs
    finally:
        for wait in (False, True):  # A thread may start its process just after the first round.
            pool.shutdown(wait, cancel_futures=True)
            end_processes(build)


@contextmanager
def _cluster(address: str, build: str) -> Iterator[Opened]:
    try:
        from distributed import Client
        from distributed.comm.addressing import parse_address
        from distributed.comm.registry import get_backend
    except ImportError:
        raise BuildError("--scheduler needs Dask: install this package with [dask]") from None
    try:
        get_backend(parse_address(address)[0])  # A client takes 10 s to refuse a wrong scheme.
        client = Client(address, timeout=5, set_as_default=False)
    except (OSError, ValueError) as error:
        raise BuildError(f"no Dask scheduler answers at {address}: {error}") from None
    with client:
        try:
            client.wait_for_workers(1, timeout=60)
        except TimeoutError:
            raise BuildError(f"the Dask scheduler at {address} has no workers") from None
        try:
            yield client.get_executor(pure=False), sum(client.nthreads().values())
        finally:
            if build:
                client.run(end_processes, build, on_error="ignore")
