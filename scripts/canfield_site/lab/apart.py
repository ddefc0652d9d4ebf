"""Runs a publisher's code in a process of its own, here or on a cluster's worker.

There it cannot touch our results, end the build or print into its output, and it can be stopped.
A process serves one function in one build, so it remembers nothing that its `Watch` has not seen.
"""

import os
import pickle
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from typing import IO, Any, NamedTuple, TypeVar, cast

from canfield_site.errors import BuildError
from canfield_site.lab import own_code
from canfield_site.lab.readings import Watch

T = TypeVar("T")

_PROGRAM = f"import sys; sys.path[:] = sys.argv[1:]; from {__name__} import serve; serve()"


class Errand(NamedTuple):
    """What a process is for."""

    build: str
    functions: str
    time_limit: float
    folder: str
    """The guide's, in full."""


_processes: dict[int, tuple[Errand, "subprocess.Popen[bytes]"]] = {}
"""By the thread that waits for each."""


def run_apart(errand: Errand, work: Callable[[], T]) -> tuple[T, bytes]:
    """What the work gives, and the record of all that its process has read."""
    thread = threading.get_ident()
    last, process = _processes.get(thread, (None, None))
    if last != errand or not process:
        _end(thread)
        command, pipe = [sys.executable, "-B", "-c", _PROGRAM, *sys.path], subprocess.PIPE
        process = subprocess.Popen(command, stdin=pipe, stdout=pipe, start_new_session=True)
        _processes[thread] = errand, process
    try:
        _send(cast(IO[bytes], process.stdin), (errand, pickle.dumps(work)))
        answer = pickle.load(cast(IO[bytes], process.stdout))
    except (EOFError, OSError, ValueError):
        answer = died(f" while running {errand.functions}")
    if isinstance(answer, BaseException):
        _end(thread)
        raise answer
    return cast(tuple[T, bytes], answer)


def died(doing: str) -> BuildError:
    """What to say when a process ends in the middle of its work."""
    return BuildError(f"a worker process died{doing}: it crashed, exited or ran out of memory")


def end_processes(build: str) -> None:
    """End those that this process has started for a build."""
    for thread, (errand, _) in list(_processes.items()):
        if errand.build == build:
            _end(thread)


def _end(thread: int) -> None:
    if started := _processes.pop(thread, None):
        with suppress(OSError), started[1] as process:
            process.kill()


def _send(pipe: IO[bytes], message: object) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()


def serve() -> None:
    """Answer requests until the process that sends them ends, or a call outlasts the limit."""
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    errand, first = pickle.load(requests)
    own_code.guide_folder = Path(errand.folder)
    waiting: SimpleQueue[Any] = SimpleQueue()
    work, watch = pickle.loads(first), Watch(errand.build, errand.folder)

    def listen() -> None:
        with suppress(EOFError):
            while True:
                waiting.put(pickle.load(requests)[1])
        os._exit(0)

    def keep_time() -> None:
        while not (fault := own_code.overdue(threading.main_thread(), errand.time_limit)):
            time.sleep(min(1, errand.time_limit / 4))
        _send(answers, BuildError(fault))

    for duty in (listen, keep_time):
        threading.Thread(target=duty, daemon=True).start()
    while True:
        try:
            _send(answers, (work(), watch.record()))
        except Exception as error:
            _send(answers, error)
        work = pickle.loads(waiting.get())
