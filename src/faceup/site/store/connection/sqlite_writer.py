"""The one connection that writes to SQLite, and the jobs that queue for it and share a commit.

A commit waits for the disk, and each change of thread waits for the GIL. With both shared, a job
costs less as the queue grows.
"""

import sqlite3
import threading
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager
from functools import partial
from typing import Any, TypeAlias, TypeVar, cast

from sqlalchemy import Connection, Engine, exc

Answer = TypeVar("Answer")
Job: TypeAlias = Callable[[Connection], Answer]

_LARGEST_GROUP = 32


class SqliteWriter:
    def __init__(self, engine: Engine, patience: float) -> None:
        self._engine, self._patience = engine, patience
        self._next_in_line = threading.Lock()

    @contextmanager
    def begin(self) -> Iterator[Connection]:
        """As `Engine.begin`, but first come, first served."""
        # The pool alone would let a busy thread take the connection back before others woke.
        if not self._next_in_line.acquire(timeout=self._patience):
            raise exc.TimeoutError("other writers hold the database")
        try:
            connection = self._engine.connect()
        finally:
            self._next_in_line.release()
        with connection, connection.begin():
            connection.connection.cursor().execute("BEGIN IMMEDIATE")
            yield connection
            _unbroken(connection)


class GroupCommit:
    def __init__(self, writing: Callable[[], AbstractContextManager[Connection]]) -> None:
        self._writing = writing
        self._waiting: deque[tuple[Future[Any], Job[Any]]] = deque()
        self.thread = ThreadPoolExecutor(1)

    def submit(self, job: Job[Answer]) -> Future[Answer]:
        """Run the job in a savepoint beside others that wait, and answer once that is on disk."""
        future: Future[Answer] = Future()
        self._waiting.append((future, job))
        self.thread.submit(self._run_group)
        return future

    def _run_group(self) -> None:
        group = [self._waiting.popleft() for _ in range(min(len(self._waiting), _LARGEST_GROUP))]
        if all(future.cancelled() for future, _ in group):  # or an earlier call took them along
            return
        try:
            with self._writing() as connection:
                answers = [
                    _run(job, connection, future)
                    for future, job in group
                    if future.set_running_or_notify_cancel()
                ]
        except Exception as error:
            answers = [
                partial(future.set_exception, error)
                for future, _ in group
                if future.running() or (not future.done() and future.set_running_or_notify_cancel())
            ]
        for answer in answers:
            answer()


def _run(job: Job[Any], connection: Connection, future: Future[Any]) -> Callable[[], None]:
    """Do the job now, and give the function that tells its future how it went."""
    _unbroken(connection).execute("SAVEPOINT job")
    try:
        answer = partial(future.set_result, job(connection))
    except Exception as error:
        answer = partial(future.set_exception, error)
        _unbroken(connection).execute("ROLLBACK TO job")
    _unbroken(connection).execute("RELEASE job")
    return answer


def _unbroken(connection: Connection) -> sqlite3.Connection:
    driver = cast("sqlite3.Connection", connection.connection.driver_connection)
    if not driver.in_transaction:  # a full disk makes SQLite roll all of it back
        raise sqlite3.OperationalError("the transaction was rolled back")
    return driver
