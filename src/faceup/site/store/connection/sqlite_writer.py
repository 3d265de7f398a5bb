"""The one connection that writes to SQLite, and the jobs that queue for it and share a commit.

A commit waits for the disk, and each change of thread waits for the GIL. With both shared, a job
costs less as the queue grows.
"""

import sqlite3
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any, TypeAlias, TypeVar, cast

from sqlalchemy import Connection, Engine, exc

from faceup.site.store.connection.engines import PATIENCE_SECONDS, as_problem

Answer = TypeVar("Answer")
Job: TypeAlias = Callable[[Connection], Answer]

_LARGEST_GROUP = 32
_CROWD_SECONDS = 0.05
"""While patient jobs overlap, a group starts only this often. One that is alone never waits."""


class SqliteWriter:
    def __init__(self, engine: Engine) -> None:
        self._connection = engine.connect()
        self._driver = cast("sqlite3.Connection", self._connection.connection.dbapi_connection)
        self._next_in_line, self._in_use = threading.Lock(), threading.Lock()
        self._waiting: deque[tuple[Future[Any], Job[Any]]] = deque()
        self._hurry = threading.Event()
        self._thread = ThreadPoolExecutor(1)

    @contextmanager
    def begin(self) -> Iterator[Connection]:
        """As `Engine.begin`, but first come, first served."""
        # With one lock, a busy thread would take it back before the others woke.
        _acquire(self._next_in_line)
        try:
            _acquire(self._in_use)
        finally:
            self._next_in_line.release()
        try:
            with self._connection.begin():
                self._driver.execute("BEGIN IMMEDIATE")
                yield self._connection
                self._unbroken()
        finally:
            with suppress(sqlite3.Error):
                self._driver.rollback()  # a commit that fails may leave the transaction open
            self._in_use.release()

    def submit(self, job: Job[Answer], patient: bool) -> Future[Answer]:
        """Run the job in a savepoint beside others that wait, and answer once that is on disk."""
        future: Future[Answer] = Future()
        self._waiting.append((future, job))
        if not patient:
            self._hurry.set()
        self._thread.submit(self._run_group)
        return future

    def close(self) -> None:
        self._thread.shutdown()
        self._connection.close()

    def _run_group(self) -> None:
        self._hurry.clear()
        group = [self._waiting.popleft() for _ in range(min(len(self._waiting), _LARGEST_GROUP))]
        if all(future.cancelled() for future, _ in group):  # or an earlier call took them along
            return
        next_start = time.monotonic() + _CROWD_SECONDS
        try:
            with self.begin():
                answers = [
                    self._run(job, future)
                    for future, job in group
                    if future.set_running_or_notify_cancel()
                ]
        except Exception as error:
            problem = as_problem(error)
            answers = [
                partial(future.set_exception, problem)
                for future, _ in group
                if future.running() or (not future.done() and future.set_running_or_notify_cancel())
            ]
        is_crowded = len(group) + len(self._waiting) > 1
        for answer in answers:
            answer()
        if is_crowded and len(self._waiting) < _LARGEST_GROUP:
            self._hurry.wait(next_start - time.monotonic())

    def _run(self, job: Job[Any], future: Future[Any]) -> Callable[[], None]:
        """Do the job now, and give the function that tells its future how it went."""
        self._driver.execute("SAVEPOINT job")
        try:
            answer = partial(future.set_result, job(self._connection))
        except Exception as error:
            answer = partial(future.set_exception, as_problem(error))
            self._unbroken().execute("ROLLBACK TO job")
        self._unbroken().execute("RELEASE job")
        return answer

    def _unbroken(self) -> sqlite3.Connection:
        if not self._driver.in_transaction:  # a full disk makes SQLite roll all of it back
            raise sqlite3.OperationalError("the transaction was rolled back")
        return self._driver


def _acquire(lock: threading.Lock) -> None:
    if not lock.acquire(timeout=PATIENCE_SECONDS):
        raise exc.TimeoutError("other writers hold the database")
