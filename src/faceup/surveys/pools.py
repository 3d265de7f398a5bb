"""Solve batches in processes of this machine."""

import contextlib
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple, Protocol

from faceup.problems import Problem
from faceup.surveys.batches import Entry, Settings, SurveyRow, solve_batch

_POLL_SECONDS = 0.25
"""On Windows, Ctrl-C doesn't interrupt a wait."""


class WorkerStoppedError(Problem, ChildProcessError):
    pass


class Pending(Protocol):
    """A batch being solved: a future, of Python's or of Dask's."""

    def result(self, timeout: float) -> list[SurveyRow]: ...


class Pool(NamedTuple):
    submit: Callable[[Settings, Sequence[Entry]], Pending]
    wait: Callable[[Pending], list[SurveyRow]]
    workers: int


class _Later(NamedTuple):
    """A batch that is solved in this process, once its rows are wanted."""

    settings: Settings
    entries: Sequence[Entry]

    def result(self, timeout: float) -> list[SurveyRow]:
        return solve_batch(*self)


def _usable_cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@contextlib.contextmanager
def local_pool(jobs: int | None) -> Iterator[Pool]:
    """Start up to `jobs` processes, each fed by a thread of its own. One job needs none.

    `multiprocessing` would run the caller's script again in every worker, or fork its threads.
    """
    jobs = jobs or _usable_cores()
    if jobs == 1:
        yield Pool(_Later, _wait, 1)
        return
    processes: list[subprocess.Popen[bytes]] = []
    mine = threading.local()
    starting, closed = threading.Lock(), threading.Event()

    def ask(*batch: object) -> list[SurveyRow]:
        with starting:
            if closed.is_set():
                return []
            if not hasattr(mine, "process"):
                mine.process = _start_worker()
                processes.append(mine.process)
        try:
            mine.process.stdin.write(pickle.dumps(batch))
            mine.process.stdin.flush()
            rows: list[SurveyRow] = pickle.load(mine.process.stdout)
        except (EOFError, OSError, pickle.UnpicklingError):
            raise WorkerStoppedError("worker_stopped") from None
        return rows

    threads = ThreadPoolExecutor(jobs)
    try:
        yield Pool(lambda *batch: threads.submit(ask, *batch), _wait, jobs)
    finally:
        with starting:
            closed.set()
        for process in processes:
            process.kill()
        threads.shutdown(cancel_futures=True)
        for process in processes:
            process.communicate()


def _wait(pending: Pending) -> list[SurveyRow]:
    while True:
        with contextlib.suppress(TimeoutError):
            return pending.result(_POLL_SECONDS)


def _start_worker() -> "subprocess.Popen[bytes]":
    """Start it in a process group of its own: Ctrl-C is for the parent, which stops the rest."""
    try:
        return subprocess.Popen(
            [sys.executable, "-P", "-m", "faceup.surveys.worker"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**os.environ, "PYTHONPATH": os.pathsep.join(map(str, sys.path))},
            process_group=0,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),  # on Windows
        )
    except OSError as error:
        raise WorkerStoppedError("cant_start_worker", reason=error.strerror) from None
