"""Solve batches on a Dask cluster."""

import contextlib
import hashlib
import logging
import pkgutil
from collections.abc import Iterator, Sequence
from concurrent.futures import CancelledError
from pathlib import Path
from typing import TYPE_CHECKING

from faceup.problems import InputError, Problem
from faceup.surveys.batches import Entry, Settings, SurveyRow, solve_batch
from faceup.surveys.pools import Pending, Pool, WorkerStoppedError

if TYPE_CHECKING:
    from distributed import Client

_CONNECT_SECONDS = 10
_POLL_SECONDS = 2
_REPLACEMENT_SECONDS = 60
"""How long a survey under way waits for a worker, once the last has gone."""

_SOURCES = (path for path in Path(__file__).parents[1].rglob("*") if path.suffix in (".py", ".pxd"))
RELEASE = hashlib.sha256(
    "".join(sorted(path.read_text("utf-8") for path in _SOURCES)).encode()
).hexdigest()
"""Taken on import, so a worker that wasn't restarted after an upgrade still gives the old one."""
_PROBE = f"{__name__}:RELEASE"


class SchedulerLostError(Problem, ConnectionError):
    pass


@contextlib.contextmanager
def cluster_pool(address: str) -> Iterator[Pool]:
    """Connect to a cluster and check it. Dask gives a stopped worker's batches to another."""
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        raise InputError("no_dask") from None

    def submit(settings: Settings, batch: Sequence[Entry]) -> Pending:
        pending: Pending = client.submit(solve_batch, settings, batch, pure=False)
        return pending

    def wait(pending: Pending) -> list[SurveyRow]:
        while True:
            with contextlib.suppress(TimeoutError):
                return pending.result(_POLL_SECONDS)
            _await_worker(client, _REPLACEMENT_SECONDS)

    with _without_dask_tracebacks():
        try:
            client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError, TypeError, RuntimeError):
            raise InputError("no_scheduler", address=address) from None
        try:
            _check(client)
            yield Pool(submit, wait, max(1, sum(client.nthreads().values())))
        except KilledWorker:
            raise WorkerStoppedError("worker_stopped") from None
        except Exception as error:
            # Dask raises errors of many kinds, plain `Exception` too, once it has no scheduler.
            if client.status != "running" or isinstance(error, OSError | CancelledError):
                raise SchedulerLostError("scheduler_lost", address=address) from None
            raise
        finally:
            with contextlib.suppress(OSError):
                client.close()


def _check(client: "Client") -> None:
    """Ask with a function of Python's own: a worker that can't unpickle a task shuts down."""
    try:
        on_scheduler = client.run_on_scheduler(pkgutil.resolve_name, _PROBE)
    except (ImportError, AttributeError):
        on_scheduler = None
    if on_scheduler != RELEASE:
        raise InputError("scheduler_lacks_faceup")
    _await_worker(client, _CONNECT_SECONDS)
    for worker, answer in client.run(pkgutil.resolve_name, _PROBE, on_error="return").items():
        if answer != RELEASE:
            raise InputError("worker_lacks_faceup", address=worker)


def _await_worker(client: "Client", seconds: float) -> None:
    try:
        client.wait_for_workers(1, timeout=seconds)
    except TimeoutError:
        raise InputError("no_workers", seconds=seconds) from None


@contextlib.contextmanager
def _without_dask_tracebacks() -> Iterator[None]:
    """Dask's client logs at length each fault that we report in a sentence."""
    loggers = [logging.getLogger(f"distributed.{name}") for name in ("client", "batched")]

    def drop(_: logging.LogRecord) -> bool:
        return False

    for logger in loggers:
        logger.addFilter(drop)
    try:
        yield
    finally:
        for logger in loggers:
            logger.removeFilter(drop)
