import shutil
import sqlite3
import threading
from contextlib import closing

import psycopg
import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import func, select, text

from faceup import InputError, deal
from faceup.site.model.boards import Board
from faceup.site.model.errors import UnavailableError
from faceup.site.services import saved
from faceup.site.services.hosting import back_up, restore
from faceup.site.store import Database, players, tables
from faceup.site.store.connection.upgrade import MIGRATIONS, upgrade

REMAKE_PLAYERS = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "9999", "LATEST"

def upgrade():
    with op.batch_alter_table("players", recreate="always") as batch:
        batch.add_column(sa.Column("extra", sa.Text))
"""


def add_game(database):
    with database.writing() as transaction:
        player = players.add(transaction, "guest", 0)
        saved.start(transaction, player.id, Board(deal("castle", 2), "2"), 0, alone=False)


def scalar(database, query):
    with database.reading() as transaction:
        return transaction.scalar(query)


def count_steps(database):
    return scalar(database, select(func.count()).select_from(tables.steps))


def later_release(monkeypatch, tmp_path, script):
    folder = shutil.copytree(MIGRATIONS, tmp_path / "migrations")
    latest = max(path.name[:4] for path in (folder / "versions").glob("*.py"))
    (folder / "versions/9999_later.py").write_text(script.replace("LATEST", latest))
    monkeypatch.setattr("faceup.site.store.connection.upgrade.MIGRATIONS", folder)


def test_the_migrations_make_the_tables_that_the_code_expects(database_url):
    with closing(Database(database_url)) as database, database.reading() as transaction:
        context = MigrationContext.configure(transaction)
        assert compare_metadata(context, tables.metadata) == []


def test_sqlite_is_durable_and_private(tmp_path):
    path = tmp_path / "a folder 100%/new?.db"
    with closing(Database(str(path))) as database:
        for transaction in (database.reading(), database.writing()):
            with transaction as session:
                pragmas = ("foreign_keys", "synchronous", "journal_mode")
                assert [session.scalar(text(f"PRAGMA {name}")) for name in pragmas] == [1, 2, "wal"]
    assert path.stat().st_size > 0
    assert path.stat().st_mode & 0o077 == 0


def test_a_batch_migration_keeps_the_rows_that_refer_to_its_table(tmp_path, monkeypatch):
    with closing(Database(str(tmp_path / "a.db"))) as database:
        add_game(database)
        later_release(monkeypatch, tmp_path, REMAKE_PLAYERS)
        upgrade(database.engines.writer)
        assert scalar(database, text("SELECT count(*) FROM players WHERE extra IS NULL")) == 1
        assert count_steps(database) == 1


def test_sqlite_is_backed_up_before_a_migration_and_only_then(tmp_path, monkeypatch):
    path = str(tmp_path / "a.db")
    with closing(Database(path)) as database:
        add_game(database)
    with monkeypatch.context() as patch:
        later_release(patch, tmp_path, REMAKE_PLAYERS)
        Database(path).close(), Database(path).close()
    [copy] = tmp_path.glob("a.db?*")
    assert copy.name.startswith("a.db.before-9999-")
    restore(path, copy)  # this release can read the copy, though not what it replaces
    with closing(Database(path)) as database:
        assert count_steps(database) == 1


def test_a_failed_migration_changes_nothing(database_url, tmp_path, monkeypatch):
    script = REMAKE_PLAYERS.replace(', recreate="always"', "") + "    raise KeyError\n"
    Database(database_url).close()
    with monkeypatch.context() as patch, pytest.raises(KeyError):
        later_release(patch, tmp_path, script)
        Database(database_url)
    assert list(tmp_path.glob("*before*")) == []
    test_the_migrations_make_the_tables_that_the_code_expects(database_url)


def test_each_database_keeps_secrets_of_its_own(database_url, tmp_path):
    found = []
    for location in (database_url, database_url, str(tmp_path / "other.db")):
        with closing(Database(location)) as database:
            database.ping()
            found.append({database.daily_secret, database.device_key})
    assert found[0] == found[1]
    assert [len(secret) for secret in found[0] | found[2]] == [64] * 4


def test_only_a_whole_database_of_ours_is_restored(tmp_path):
    live, good = str(tmp_path / "live.db"), tmp_path / "good"
    with closing(Database(live)) as database:
        add_game(database)
    back_up(live, good)
    whole = good.read_bytes()
    (tmp_path / "empty").touch()
    (tmp_path / "text").write_text("not a database " * 100)
    (tmp_path / "short").write_bytes(whole[: len(whole) // 2])
    (tmp_path / "damaged").write_bytes(whole[:8192] + b"\xff" * 4096 + whole[12288:])
    for name, change in [
        ("newer", "UPDATE alembic_version SET version_num = '9999'"),
        ("foreign", "DROP TABLE identity"),
    ]:
        with closing(sqlite3.connect(shutil.copy(good, tmp_path / name))) as connection, connection:
            connection.execute(change)
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    for name, cause in [
        ("absent", "no database"),
        ("empty", "it is empty"),
        ("text", "not a database"),
        ("short", "damaged|malformed"),
        ("damaged", "damaged|malformed"),
        ("newer", "newer release"),
        ("foreign", "another program"),
    ]:
        with pytest.raises(InputError, match=cause):
            restore(live, tmp_path / name)
    assert before == {path: path.read_bytes() for path in tmp_path.iterdir()}

    (tmp_path / "live.db").write_text("ruined " * 100)
    kept = [restore(live, good) for _ in range(2)]
    assert [path.read_bytes()[:6] for path in kept] == [b"ruined", b"SQLite"]
    assert restore(str(tmp_path / "new/a.db"), good) is None


def test_a_database_from_a_newer_release_is_refused_untouched(database_url, tmp_path):
    with closing(Database(database_url)) as database, database.writing() as transaction:
        transaction.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    files = {path: path.read_bytes() for path in tmp_path.iterdir()}
    with pytest.raises(InputError, match="newer release"):
        Database(database_url)
    assert files == {path: path.read_bytes() for path in tmp_path.iterdir()}


def test_unusable_databases_get_one_sentence(tmp_path, postgres):
    notes = tmp_path / "notes.txt"
    notes.write_text("not a database " * 100)
    with closing(sqlite3.connect(tmp_path / "foreign.db")) as connection:
        connection.execute("CREATE TABLE notes (text)")
    for location, cause in [
        (str(tmp_path / "foreign.db"), "another program"),
        (f"postgresql:///x?host={tmp_path}&port=abc", "Can't use"),
        (str(notes), "not a database"),
        (str(tmp_path), "Can't use"),
        (f"{notes}/a.db", "Can't use"),
        ("sqlite://", "SQLite file"),
        ("mysql://localhost/x", "SQLite file"),
        ("postgresql:/faceup:hush@localhost/x", "SQLite file"),
        ("postgres//faceup:hush@localhost/x", "SQLite file"),
        ("faceup:hush@localhost/x", "SQLite file"),
        ("host=localhost password=hush", "SQLite file"),
        (f"postgresql://faceup:hush@127.0.0.1:{postgres.port}/absent", "does not exist"),
    ]:
        with pytest.raises(InputError, match=cause) as refusal:
            Database(location)
        assert str(refusal.value).isprintable() and "hush" not in str(refusal.value)
    assert notes.read_text() == "not a database " * 100


def test_a_backup_during_writes_is_whole(tmp_path):
    live, copy = str(tmp_path / "live.db"), tmp_path / "copy.db"
    with closing(Database(live)) as database:
        add_game(database)
        writer = threading.Thread(target=lambda: [add_game(database) for _ in range(50)])
        writer.start()
        back_up(live, copy)
        writer.join()
    with closing(sqlite3.connect(copy)) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchone() == ("ok",)
        [copied] = connection.execute("SELECT count(*) FROM games").fetchone()
    with closing(Database(str(copy))) as restored:
        assert count_steps(restored) == copied >= 1
    with pytest.raises(InputError, match="already exists"):
        back_up(live, copy)
    for absent in (str(tmp_path / "absent.db"), "~no-such-user/a.db"):
        with pytest.raises(InputError, match="no database"):
            back_up(absent, tmp_path / "other.db")


def test_a_damaged_file_is_unavailable_and_is_not_backed_up(tmp_path):
    path = tmp_path / "a.db"
    with closing(Database(str(path))) as database:
        add_game(database)
        pages = [
            scalar(database, text(f"SELECT rootpage FROM sqlite_master WHERE name = '{name}'"))
            for name in ("steps", "sqlite_autoindex_steps_1")
        ]
    with path.open("r+b") as file:
        for page in pages:
            file.seek((page - 1) * 4096)
            file.write(b"\xff" * 4096)
    with closing(Database(str(path))) as database, pytest.raises(UnavailableError):
        count_steps(database)
    with pytest.raises(InputError, match=r"damaged|malformed"):
        back_up(str(path), tmp_path / "copy.db")
    assert not (tmp_path / "copy.db").exists()


@pytest.mark.parametrize("revision", [None, "0001", "ab12"])
def test_another_programs_postgresql_database_is_left_alone(postgres, revision):
    url = postgres.empty_database()
    with psycopg.connect(url) as connection:
        connection.execute("CREATE TABLE notes (words text)")
        if revision:
            connection.execute(f"CREATE TABLE alembic_version AS SELECT '{revision}' version_num")
    with pytest.raises(InputError, match="another program"):
        Database(url)


def test_a_postgresql_database_with_no_encoding_works(postgres):
    with psycopg.connect(postgres.url, autocommit=True) as connection:
        connection.execute("CREATE DATABASE plain ENCODING SQL_ASCII TEMPLATE template0")
    with closing(Database(postgres.url.removesuffix("postgres") + "plain")) as database:
        add_game(database)
        assert scalar(database, text("SELECT 'Zoë'")) == "Zoë"
