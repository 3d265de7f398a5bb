import sqlite3
import threading
from contextlib import closing, contextmanager
from functools import partial

import pytest
from sqlalchemy import event

from faceup.site.model.errors import ConflictError, UnavailableError
from faceup.site.store import Database, logins, players
from faceup.site.store.connection import sqlite_writer


@pytest.fixture
def database(tmp_path):
    with closing(Database(str(tmp_path / "a.db"))) as database:
        yield database


def on_disk(database):
    with closing(sqlite3.connect(database.engines.writer.url.database)) as other:
        return {int(name) for (name,) in other.execute("SELECT id FROM players")}


def add(number, transaction):
    players.add(transaction, str(number), 0)
    if number < 0:
        raise KeyError
    return number


def submit(database, number):
    return database.submit(partial(add, number))


@contextmanager
def held_up(database):
    """The jobs that are submitted in the block queue behind a slow one."""
    started, released = threading.Event(), threading.Event()
    database.submit(lambda _: (started.set(), released.wait(60)))
    assert started.wait(60)
    yield
    released.set()


def test_jobs_that_share_a_commit_keep_or_lose_only_their_own_changes(database):
    commits, seen_when_answered = [], []
    event.listen(database.engines.writer, "commit", commits.append)
    with held_up(database):
        first, failing, given_up, last = (submit(database, number) for number in (1, -2, 3, 4))
        first.add_done_callback(lambda _: seen_when_answered.append(on_disk(database)))
        given_up.cancel()
    assert (last.result(60), first.result(), type(failing.exception())) == (4, 1, KeyError)
    assert (seen_when_answered, len(commits)) == ([{1, 4}], 2)


def test_a_queue_longer_than_a_group_is_all_written(database):
    with held_up(database):
        jobs = [submit(database, number) for number in range(100)]
    assert {job.result(60) for job in jobs} == on_disk(database) == set(range(100))


def test_no_job_is_told_yes_if_a_shared_commit_is_lost(database):
    def fill_the_disk(transaction):
        transaction.exec_driver_sql("ROLLBACK")  # as SQLite then does

    with held_up(database):
        jobs = [
            submit(database, 1),
            database.submit(fill_the_disk),
            submit(database, 2),
        ]
    assert [type(job.exception(60)) for job in jobs] == [UnavailableError] * 3
    assert submit(database, 3).result(60) == 3
    assert on_disk(database) == {3}


def test_jobs_are_refused_if_their_transaction_cannot_begin(database):
    with database.writing() as transaction:
        transaction.exec_driver_sql("PRAGMA query_only = ON")
    jobs = [submit(database, number) for number in range(3)]
    assert [type(job.exception(60)) for job in jobs] == [UnavailableError] * 3


def test_a_queue_that_never_empties_lets_another_writer_in(database):
    written, running = threading.Event(), threading.Event()

    def queue_again(_transaction):
        running.set()
        if not written.is_set():
            database.submit(queue_again)

    database.submit(queue_again)
    assert running.wait(60)
    try:
        for number in range(5):
            with database.writing() as transaction:
                add(number, transaction)
    finally:
        written.set()
    assert on_disk(database) == set(range(5))


def test_the_next_job_is_written_after_a_commit_has_failed(database):
    def break_a_link(transaction):
        transaction.exec_driver_sql("PRAGMA defer_foreign_keys = ON")  # so that COMMIT refuses it
        logins.begin(transaction, "nobody", 0)

    assert type(database.submit(break_a_link).exception(60)) is ConflictError
    assert submit(database, 1).result(60) == 1
    assert on_disk(database) == {1}


def test_in_a_crowd_a_patient_job_waits_for_company_and_no_other_does(database, monkeypatch):
    monkeypatch.setattr(sqlite_writer, "_CROWD_SECONDS", 60)
    assert database.submit(partial(add, 1), patient=True).result(30) == 1  # it is alone
    with held_up(database):
        crowd = [submit(database, number) for number in (2, 3)]
    assert [job.result(30) for job in crowd] == [2, 3]
    patient = database.submit(partial(add, 4), patient=True)
    with pytest.raises(TimeoutError):
        patient.result(0.1)
    assert (submit(database, 5).result(30), patient.result(30)) == (5, 4)
    submit(database, 6).result(30)  # which ends the wait that 4 and 5 began
