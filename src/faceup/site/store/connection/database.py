"""An open database, and its transactions."""

import logging
import secrets
import sqlite3
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import cache
from typing import Any, TypeAlias

from sqlalchemy import Connection, Insert, Table, exc
from sqlalchemy.dialects import postgresql, sqlite

from faceup.problems import InputError
from faceup.site.model.errors import ConflictError, UnavailableError
from faceup.site.store.connection.engines import (
    PATIENCE_SECONDS,
    database_url,
    postgres_engines,
    reason_of,
    shown,
    sqlite_engines,
    sqlite_path,
)
from faceup.site.store.connection.sqlite_writer import Answer, GroupCommit, Job, SqliteWriter
from faceup.site.store.connection.upgrade import upgrade
from faceup.site.store.tables import identity

Transaction: TypeAlias = Connection

_WRITERS = 10
"""For PostgreSQL. More would only fight over the GIL, and run short of connections."""

_log = logging.getLogger("faceup")


class Database:
    def __init__(self, location: str | None, *, create: bool = True) -> None:
        """Open it and run any migrations that it lacks."""
        url = database_url(location)
        path = sqlite_path(url)
        try:
            if path and not create and not path.exists():
                raise InputError("database_missing", name=str(path))
            self.engines = sqlite_engines(url, path) if path else postgres_engines(url)
            writer = self.engines.writer
            self._sqlite = SqliteWriter(writer, PATIENCE_SECONDS) if path else None
            self._group = GroupCommit(self.writing) if path else None
            self._threads = self._group.thread if self._group else ThreadPoolExecutor(_WRITERS)
            try:
                upgrade(writer)
                with self.engines.reader.connect() as connection:
                    row = connection.execute(identity.select()).one()
                self.id, self.daily_secret, self.device_key = map(str, row)
            except BaseException:
                self.close()
                raise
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

    def submit(self, job: Job[Answer]) -> Future[Answer]:
        """Queue a short job, whose changes are on disk or undone by the time that it is answered.

        On SQLite, jobs that queue share a commit, so a job must use the transaction that it gets.
        """

        def run(begin: Callable[[], AbstractContextManager[Connection]]) -> Answer:
            with _transaction(begin) as transaction:
                return job(transaction)

        if self._group:
            return self._group.submit(lambda shared: run(lambda: nullcontext(shared)))
        return self._threads.submit(run, self.engines.writer.begin)

    def ping(self) -> None:
        """Raise unless the database takes a write that needs as much room as a long sync."""
        probe = {"id": secrets.token_hex(), "daily_secret": secrets.token_hex(16 * 1024)}
        with self.writing() as transaction:
            transaction.execute(identity.insert(), probe)
            transaction.execute(identity.delete().filter_by(id=probe["id"]))

    def close(self) -> None:
        self._threads.shutdown()
        self.engines.reader.dispose()
        self.engines.writer.dispose()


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
    except exc.IntegrityError:
        raise ConflictError("changed_meanwhile") from None
    except (exc.DataError, exc.ProgrammingError):
        raise  # our own mistakes
    except (exc.DBAPIError, exc.TimeoutError, sqlite3.Error) as error:
        _log.warning("Database unavailable: %s", reason_of(error))
        raise UnavailableError("database_away") from None
