"""Find the database that a host names, and connect so that an answered move is on disk."""

import logging
import os
import re
import sqlite3
from pathlib import Path
from typing import NamedTuple

import platformdirs
from sqlalchemy import URL, Connection, Engine, create_engine, event, exc, make_url
from sqlalchemy.engine.interfaces import DBAPIConnection

from faceup.problems import InputError
from faceup.site.model.errors import ConflictError, UnavailableError

PATIENCE_SECONDS = 10

# A host's own values in the URL win. The time limits keep a dead network from hanging requests.
_POSTGRES_DEFAULTS = {
    "client_encoding": "utf8",  # or a SQL_ASCII database would answer in bytes
    "connect_timeout": "5",
    "tcp_user_timeout": f"{PATIENCE_SECONDS * 1000}",
    "keepalives_idle": f"{PATIENCE_SECONDS}",
}
_MEANT_AS_ADDRESS = re.compile(
    r"^\s*postgres[\w+]*(:|;|//)|:[^\\]*@|\b(host|hostaddr|dbname|user|password)\s*=", re.IGNORECASE
)


def database_url(location: str | None) -> URL:
    """A URL, the path of a SQLite file, or None for the file in the user's data folder."""
    if not location:
        location = str(platformdirs.user_data_path("faceup", appauthor=False) / "faceup.db")
    # A mistyped address must not become the name of a file, with its password in it.
    is_file = os.path.isfile(location)  # noqa: PTH113 (it takes any text without raising)
    if "://" not in location and _MEANT_AS_ADDRESS.search(location) and not is_file:
        raise InputError("database_kind")
    try:
        url = make_url(location) if "://" in location else URL.create("sqlite", database=location)
    except (exc.ArgumentError, ValueError):
        raise InputError("database_kind") from None
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() == "sqlite" and url.database and url.database != ":memory:":
        # Unlike `Path.expanduser`, this leaves an unknown user's name alone.
        return URL.create("sqlite", database=os.path.expanduser(url.database))  # noqa: PTH111
    raise InputError("database_kind")


def sqlite_path(url: URL) -> Path | None:
    return Path(url.database or "") if url.get_backend_name() == "sqlite" else None


def shown(url: URL) -> str:
    """The location for a message, without any password."""
    return str(sqlite_path(url) or url.set(drivername="postgresql", query={}))


def reason_of(error: BaseException) -> str:
    cause = getattr(error, "orig", None) or getattr(error, "strerror", None) or error
    return str(cause).strip().partition("\n")[0].rstrip(".")


def as_problem(error: Exception) -> Exception:
    """Give what a failure of the database means for the caller. Any other stays as it is."""
    if isinstance(error, exc.IntegrityError):
        return ConflictError("changed_meanwhile")
    is_our_mistake = isinstance(error, exc.DataError | exc.ProgrammingError)
    if is_our_mistake or not isinstance(error, exc.DBAPIError | exc.TimeoutError | sqlite3.Error):
        return error
    logging.getLogger("faceup").warning("Database unavailable: %s", reason_of(error))
    return UnavailableError("database_away")


class Engines(NamedTuple):
    autocommit: Engine
    """Runs each query by itself, with no transaction around it."""
    reader: Engine
    """Its transactions see one state of the database."""
    writer: Engine
    """On SQLite, its user sends BEGIN IMMEDIATE, as a listener would slow every statement."""


def sqlite_engines(url: URL, path: Path) -> Engines:
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        path.touch(mode=0o600)  # it holds password hashes
    engine = create_engine(
        url,
        pool_size=11,  # the writer keeps one
        max_overflow=0,
        pool_use_lifo=True,
        pool_timeout=PATIENCE_SECONDS,
        hide_parameters=True,
        connect_args={"timeout": PATIENCE_SECONDS, "isolation_level": None},
    )
    reader = engine.execution_options()

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _record: object) -> None:
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA fullfsync = ON")  # macOS flushes the disk's cache only with this

    @event.listens_for(reader, "begin")
    def begin(connection: Connection) -> None:
        connection.connection.cursor().execute("BEGIN")

    return Engines(engine, reader, engine)


def postgres_engines(url: URL) -> Engines:
    try:
        engine = create_engine(
            url.update_query_dict(_POSTGRES_DEFAULTS | dict(url.query)),
            pool_size=10,
            max_overflow=5,
            pool_pre_ping=True,
            pool_timeout=PATIENCE_SECONDS,
            hide_parameters=True,
        )
    except ImportError:
        raise InputError("database_driver") from None

    @event.listens_for(engine, "connect")
    def configure(connection: DBAPIConnection, _record: object) -> None:
        # Without a bound, requests for one locked row would take up every thread.
        connection.cursor().execute("SET lock_timeout = '1s'")
        connection.commit()

    return Engines(
        engine.execution_options(isolation_level="AUTOCOMMIT"),
        engine.execution_options(isolation_level="REPEATABLE READ"),
        engine,
    )
