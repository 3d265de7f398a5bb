"""Copy a SQLite database while a server is using it, and put a copy back."""

import os
import shutil
import sqlite3
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from faceup.problems import InputError
from faceup.site.store.connection.engines import database_url, reason_of, sqlite_path


def file_at(location: str | None) -> Path:
    """The SQLite file that a host names."""
    if path := sqlite_path(database_url(location)):
        return path
    raise InputError("backup_only_sqlite")


def back_up(source: Path, target: Path) -> None:
    """Copy a database. `target` appears whole or not at all, and never replaces a file."""
    try:
        if not source.is_file():
            raise InputError("database_missing", name=source)
        if os.path.lexists(target):
            raise InputError("backup_exists", path=target)
        with _checked_copy(source, target.parent) as copy:
            copy.rename(target)
    except (OSError, sqlite3.Error) as error:
        raise InputError("backup_failed", path=target, reason=reason_of(error)) from None


def restore(source: Path, target: Path) -> Path | None:
    """Make a copy of `source` the database. Tells where the one that it replaces is kept."""
    try:
        target = target.resolve()
        target.parent.mkdir(parents=True, exist_ok=True)
        with _checked_copy(source, target.parent) as copy:
            kept = None
            if target.exists():
                _refuse_if_open(target)
                with suppress(OSError, AttributeError):  # root may restore for a service's user
                    shutil.chown(copy, target.stat().st_uid, target.stat().st_gid)
            # SQLite would play a log that was left behind into the restored file.
            Path(f"{target}-shm").unlink(missing_ok=True)  # only the log's index
            for suffix in ("", "-wal", "-journal"):
                if (part := Path(f"{target}{suffix}")).exists():
                    kept = kept or name_beside(target, "replaced")
                    part.rename(f"{kept}{suffix}")
            copy.rename(target)
            return kept
    except (OSError, sqlite3.Error) as error:
        raise InputError("restore_failed", path=source, reason=reason_of(error)) from None


def name_beside(database: Path, label: str) -> Path:
    """An unused name, such as faceup.db.replaced-20270108-193000."""
    path = Path(f"{database}.{label}-{time.strftime('%Y%m%d-%H%M%S', time.gmtime())}")
    while os.path.lexists(path):
        path = Path(f"{path}x")
    return path


@contextmanager
def _checked_copy(source: Path, folder: Path) -> Iterator[Path]:
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        path = Path(scratch) / "copy"
        path.touch(mode=0o600)
        with closing(sqlite3.connect(source)) as original, closing(sqlite3.connect(path)) as copy:
            original.backup(copy)
            if copy.execute("PRAGMA integrity_check").fetchone() != ("ok",):
                raise sqlite3.DatabaseError("the database is damaged")
            copy.execute("PRAGMA journal_mode = DELETE")  # one file, with no log beside it
        yield path


def _refuse_if_open(path: Path) -> None:
    """Even an idle server holds a shared lock, as every connection in WAL mode does."""
    try:
        with closing(sqlite3.connect(path, timeout=0)) as connection:
            connection.execute("PRAGMA locking_mode = EXCLUSIVE")
            connection.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        if error.sqlite_errorname.startswith("SQLITE_BUSY"):
            raise InputError("database_in_use", name=path) from None
        if not error.sqlite_errorname.startswith(("SQLITE_NOTADB", "SQLITE_CORRUPT")):
            raise  # whereas damage is the usual reason to restore
