"""An open database, and its transactions."""

import secrets
import sqlite3
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager
from functools import cache
from typing import Any, TypeAlias

from sqlalchemy import Connection, Insert, Table, exc
from sqlalchemy.dialects import postgresql, sqlite

from faceup.problems import InputError
from faceup.site.store.connection.engines import (
    as_problem,
    database_url,
    postgres_engines,
    reason_of,
    shown,
    sqlite_engines,
    sqlite_path,
)
from faceup.site.store.connection.sqlite_writer import Answer, Job, SqliteWriter
from faceup.site.store.connection.upgrade import upgrade
from faceup.site.store.tables import identity

Transaction: TypeAlias = Connection

_WRITERS = 10
"""For PostgreSQL. More would only fight over the GIL, and run short of connections."""


class Database:
    def __init__(self, location: str | None, *, create: bool = True) -> None:
        """Open it and run any migrations that it lacks."""
        url = database_url(location)
        path = sqlite_path(url)
        try:
            if path and not create and not path.exists():
                raise InputError("database_missing", name=str(path))
            self.engines = sqlite_engines(url, path) if path else postgres_engines(url)
            try:
                upgrade(self.engines.writer)
                with self.engines.reader.connect() as connection:
                    row = connection.execute(identity.select()).one()
            except BaseException:
                self.engines.writer.dispose()
                raise
            self.id, self.daily_secret, self.device_key = map(str, row)
            self._sqlite = SqliteWriter(self.engines.writer) if path else None
            self._threads = ThreadPoolExecutor(_WRITERS)
        except (OSError, sqlite3.Error, exc.SQLAlchemyError) as error:
            raise InputError(
                "database_unusable", name=shown(url), reason=reason_of(error)
            ) from None

    def reading(self) -> AbstractContextManager[Transaction]:
        """A transaction that sees one state of the database."""
        return _transaction(self.engines.reader.begin)

    def autocommit(self) -> AbstractContextManager[Transaction]:
        """For a single query, which needs no transaction and costs less without one."""
        return _transaction(self.engines.autocommit.connect)

    def writing(self) -> AbstractContextManager[Transaction]:
        """A transaction that is on disk when the block ends, or changes nothing."""
        return _transaction((self._sqlite or self.engines.writer).begin)

    def submit(self, job: Job[Answer], *, patient: bool = False) -> Future[Answer]:
        """Queue a short job, whose changes are on disk or undone by the time that it is answered.

        On SQLite, jobs that queue share a commit, so a job must use the transaction that it gets.
        A `patient` one may wait a moment for company.
        """
        if self._sqlite:
            return self._sqlite.submit(job, patient)

        def run() -> Answer:
            with self.writing() as transaction:
                return job(transaction)

        return self._threads.submit(run)

    def ping(self) -> None:
        """Raise unless the database takes a write that needs as much room as a long sync."""
        probe = {"id": secrets.token_hex(), "daily_secret": secrets.token_hex(16 * 1024)}
        with self.writing() as transaction:
            transaction.execute(identity.insert(), probe)
            transaction.execute(identity.delete().filter_by(id=probe["id"]))

    def close(self) -> None:
        self._threads.shutdown()
        if self._sqlite:
            self._sqlite.close()
        self.engines.writer.dispose()  # the three share one pool


def insert_if_absent(transaction: Transaction, table: Table, row: dict[str, Any]) -> None:
    transaction.execute(_quiet_insert(transaction.dialect.name, table), row)


@cache
def _quiet_insert(dialect: str, table: Table) -> Insert:
    return (sqlite if dialect == "sqlite" else postgresql).insert(table).on_conflict_do_nothing()  # type: ignore[no-any-return]


@contextmanager
def _transaction(begin: Callable[[], AbstractContextManager[Connection]]) -> Iterator[Transaction]:
    try:
        with begin() as connection:
            yield connection
    except Exception as error:
        raise as_problem(error) from error.__cause__
