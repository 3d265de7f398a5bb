"""Bring a database up to this release's tables, in one transaction."""

import logging
import os
import sqlite3
from contextlib import ExitStack, suppress
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, Engine, NullPool, create_engine, inspect
from sqlalchemy.exc import DBAPIError

from faceup.problems import InputError
from faceup.site.store.connection import backup
from faceup.site.store.connection.engines import reason_of, shown, sqlite_path

MIGRATIONS = Path(__file__).parents[1] / "migrations"
_UPGRADE_LOCK = 0xFACE

_log = logging.getLogger("faceup")


def upgrade(engine: Engine) -> None:
    """Run the migrations that it lacks. Of servers that start at once, each waits its turn."""
    with engine.connect() as connection:
        if path := sqlite_path(engine.url):
            _upgrade_sqlite(connection, path)
        else:
            with connection.begin():
                connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
                connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_UPGRADE_LOCK})")
                _migrate(connection, *_revisions(connection))


def check_backup(path: Path) -> None:
    """Refuse a file unless it is a database of this release or an earlier one."""
    if not os.path.isfile(path):  # noqa: PTH113 (it takes any text without raising)
        raise InputError("database_missing", name=path)
    engine = create_engine(URL.create("sqlite", database=str(path)), poolclass=NullPool)
    try:
        with engine.connect() as connection:
            if _revisions(connection)[0] is None:
                raise InputError("restore_failed", path=path, reason="it is empty")
    except DBAPIError as error:
        raise InputError("restore_failed", path=path, reason=reason_of(error)) from None


def _upgrade_sqlite(connection: Connection, path: Path) -> None:
    # A batch migration drops and remakes a table, and the drop would cascade to other tables.
    # These pragmas work only outside a transaction, so they go straight to the driver.
    driver = connection.connection.cursor()
    driver.execute("PRAGMA foreign_keys = OFF")
    try:
        with ExitStack() as on_failure, connection.begin():
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            current, newest = _revisions(connection)
            if current not in (None, newest):
                copy = backup.name_beside(path, f"before-{newest}")
                backup.back_up(path, copy)
                on_failure.callback(copy.unlink)  # or a service that restarts would fill the disk
                _log.info("Backed up the database to %s", copy)
            _migrate(connection, current, newest)
            if current != newest and connection.exec_driver_sql("PRAGMA foreign_key_check").first():
                raise InputError("upgrade_breaks_links", name=path)
            on_failure.pop_all()
    finally:
        driver.execute("PRAGMA foreign_keys = ON")
    # Last, so that a refused database is untouched. It fails while another server is starting
    # on the same file, which then does it.
    with suppress(sqlite3.OperationalError):
        driver.execute("PRAGMA journal_mode = WAL")
    driver.close()


def _revisions(connection: Connection) -> tuple[str | None, str]:
    """The database's revision, None if it is empty, and this release's. Refuses a stranger's."""
    known = [script.revision for script in ScriptDirectory(MIGRATIONS).walk_revisions()]
    current = MigrationContext.configure(connection).get_current_heads()
    tables = set(inspect(connection).get_table_names())
    if tables and not (current and {"identity", "players"} <= tables):
        raise InputError("database_foreign", name=shown(connection.engine.url))
    if not set(current) <= set(known):
        raise InputError("database_too_new", name=shown(connection.engine.url))
    return max(current, default=None), known[0]


def _migrate(connection: Connection, current: str | None, newest: str) -> None:
    if current != newest:
        _log.info("Upgrading the database from %s to %s", current or "nothing", newest)
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
        command.upgrade(config, "head")
