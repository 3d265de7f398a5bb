import threading
from concurrent.futures import ThreadPoolExecutor, as_completed

import pytest
from sqlalchemy import select

from faceup.site.model.errors import UnavailableError
from faceup.site.services.site import prune
from faceup.site.store import logins, tables
from tests.clients import ENDLESS, Game, ok, refused, sign_up


def limit_sqlite_pages(database, most):
    """SQLite then fails as it does on a full disk."""
    with database.writing() as transaction:
        transaction.exec_driver_sql(f"PRAGMA max_page_count = {most}")


def test_a_full_or_unreachable_database_gives_503_and_play_goes_on(
    site, client, database_url, request
):
    game = Game.new(client, board=ENDLESS)
    if database_url.startswith("sqlite"):
        limit_sqlite_pages(site.database, 1)
        for _ in range(200):
            response = game.send("moves", move=game.view["legal"][0])
            if response.status_code != 200:
                break
            game.view = response.json()
        refused(client.get("/healthz"), 503)
        limit_sqlite_pages(site.database, 10**6)
    else:
        postgres = request.getfixturevalue("postgres")
        postgres.stop()
        try:
            response = game.send("moves", move=game.view["legal"][0])
            refused(client.get("/healthz"), 503)
            assert client.get("/account").status_code == 503
            assert client.get("/castle").status_code == 200
        finally:
            postgres.start()
    assert "database is full or can't be reached" in refused(response, 503)
    assert game.view == ok(client.get(game.url))
    game.move()


def test_moves_that_queue_behind_a_hung_database_are_told_to_try_again(site, client, monkeypatch):
    monkeypatch.setattr("faceup.web.middleware.thread_pools._LONGEST_WAIT", 0.1)
    game = Game.new(client, board=ENDLESS)
    with ThreadPoolExecutor(11) as pool, site.database.writing() as transaction:
        transaction.execute(tables.games.select().with_for_update())
        sent = [pool.submit(game.send, "moves", move=game.view["legal"][0]) for _ in range(11)]
        assert "try again" in refused(next(as_completed(sent, timeout=30)).result(), 503)
    statuses = [request.result().status_code for request in sent]
    assert statuses.count(200) == game.reload()["version"] <= 1


@pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)
def test_a_locked_game_holds_up_nobody_else(site, client):
    locked, other = Game.new(client, board=ENDLESS), Game.new(client, board=ENDLESS)
    with ThreadPoolExecutor(12) as pool, site.database.writing() as transaction:
        transaction.execute(tables.games.select().filter_by(id=locked.view["id"]).with_for_update())
        sent = [pool.submit(locked.send, "moves", move=locked.view["legal"][0]) for _ in range(12)]
        assert [request.result(30).status_code for request in sent[:1]] == [503]
        other.move()
        assert [request.result(30).status_code for request in sent] == [503] * 12
    locked.move()


@pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)
@pytest.mark.parametrize("kind", ["autocommit", "reading", "writing"])
def test_a_connection_that_is_cut_is_dropped_without_a_traceback(site, kind, caplog):
    with pytest.raises(UnavailableError), getattr(site.database, kind)() as transaction:
        transaction.exec_driver_sql("SELECT pg_terminate_backend(pg_backend_pid())")
    site.database.ping()
    assert not any(record.exc_info for record in caplog.records)


def test_a_sync_renews_the_login_in_its_own_transaction(site, client):
    game = Game.new(client, board=ENDLESS)
    site.clock.now += 7200
    assert "set-cookie" in client.post("/api/sync", json={}).headers
    assert "set-cookie" not in client.get(game.url).headers


def test_a_database_that_can_only_be_read_is_not_healthy(site, client, database_url):
    is_sqlite = database_url.startswith("sqlite")
    statement = "PRAGMA query_only = ON" if is_sqlite else "SET default_transaction_read_only = on"
    with site.database.writing() as transaction:
        transaction.exec_driver_sql(statement)
    refused(client.get("/healthz"), 503)


def test_idle_guests_are_pruned_only_on_request(site):
    idle, active, member = (Game.new(site.browser()) for _ in range(3))
    sign_up(member.client)
    site.clock.now += 20 * 86_400
    active.reload()
    site.clock.now += 20 * 86_400
    prune(site.services)
    assert len(guests(site)) == 2
    site.configure(prune_guests=30)
    prune(site.services)
    statuses = [game.client.get(game.url).status_code for game in (idle, active, member)]
    assert statuses == [404, 200, 200]


def guests(site):
    with site.database.reading() as transaction:
        return transaction.scalars(select(tables.players.c.id).filter_by(name=None)).all()


def test_a_slow_look_up_of_one_login_holds_up_no_other(site, monkeypatch):
    games, together = [Game.new(site.browser()) for _ in range(2)], threading.Barrier(2)
    find = logins.find
    monkeypatch.setattr(logins, "find", lambda *asked: (together.wait(30), find(*asked))[1])
    with ThreadPoolExecutor(2) as pool:
        assert [view["step"] for view in pool.map(Game.reload, games)] == [0, 0]
