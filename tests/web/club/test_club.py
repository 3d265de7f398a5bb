"""Rankings over time, events, and what a host allows."""

import csv
import io

import pytest

from faceup import InputError
from faceup.site.services import hosting
from tests.clients import PASSWORD, Game, log_in, ok, refused, sign_up


@pytest.fixture
def ann_and_bo(site):
    clients = site.browser(), site.browser()
    sign_up(clients[0]), sign_up(clients[1], "=Bo")
    return clients


def scores(client, period):
    shown = ok(client.get(f"/api/scores/bisley/{period}"))["scores"]
    return [(score["name"], score["points"], score["wins"]) for score in shown]


def test_past_days_weeks_and_months_and_a_struck_result(site, ann_and_bo, database_url):
    ann, bo = ann_and_bo
    for day in (29, 30):  # a Sunday and a Monday
        site.clock.set(f"2026-03-{day}T12:00")
        Game.daily(ann, "bisley").win()
    helped = Game.daily(bo, "bisley")
    helped.ask("hint"), helped.win(), Game.daily(bo, "bisley/2026-03-29").win()
    site.clock.set("2026-04-02T12:00")
    day = ok(bo.get("/api/daily/bisley/2026-03-30"))
    assert (day["players"], day["result"]["rank"], day["ranking"][0]["name"]) == (2, 2, "Ann")
    assert ok(bo.get("/api/daily/bisley"))["late_dates"] == ["2026-03-29"]
    assert scores(bo, "2026-03") == [("Ann", 6, 2), ("=Bo", 1, 1)]
    assert scores(bo, "2026-W13") == [("Ann", 3, 1)]
    text = bo.get("/api/scores/bisley/2026-03/csv").content.decode("utf-8-sig")
    assert [row["name"] for row in csv.DictReader(io.StringIO(text))] == ["Ann", "'=Bo"]
    refused(bo.get("/api/scores/bisley/March"), 404)

    hosting.strike(database_url, "ann", "bisley-2026-03-30")
    with pytest.raises(InputError, match="no result"):
        hosting.strike(database_url, "ann", "bisley-2026-03-30")
    assert ok(bo.get("/api/daily/bisley/2026-03-30"))["result"]["rank"] == 1
    assert (scores(bo, "2026-W14"), scores(bo, "2026-03")[0]) == ([("=Bo", 1, 1)], ("Ann", 3, 1))


def test_a_ranking_comes_in_pages_with_the_players_own_place(ann_and_bo, site, monkeypatch):
    monkeypatch.setattr("faceup.site.store.rankings.PAGE", 1)
    for client in ann_and_bo:
        Game.daily(client, "bisley").win()
        site.clock.now += 1
    page = ok(ann_and_bo[0].get("/api/daily/bisley/2026-03-28", params={"page": 2}))
    assert [(row["rank"], row["name"]) for row in page["ranking"]] == [(2, "=Bo")]
    assert page["result"]["rank"] == 1


def test_an_event_is_ranked_only_between_its_times(site, ann_and_bo, database_url):
    (ann, bo), opens = ann_and_bo, 4_000_000_000
    event = hosting.open_event(database_url, "Club night", "Bisley", ["1", "2"], opens, opens + 60)
    site.clock.now = opens - 1
    ok(log_in(ann)), ok(log_in(bo, "=Bo"))
    assert [each["id"] for each in ok(ann.get("/api/events"))["events"]] == [event]
    first, second = (board["id"] for board in ok(ann.get(f"/api/events/{event}"))["boards"])

    def join(client, contest):
        return client.post(f"/api/contests/{contest}/join", json={})

    assert "not open yet" in refused(join(ann, first), 422)
    site.clock.now = opens
    refused(join(site.browser(), first), 401)
    games = [Game(who, ok(join(who, board))) for who, board in [(ann, first), (ann, second)]]
    late = Game(bo, ok(join(bo, first)))
    site.clock.now += 30
    assert [game.win().view["deal"] for game in games] == [None, None]
    site.clock.now += 30
    assert (late.win().view["ranked"], late.view["deal"]) == (False, "1")
    [score] = ok(bo.get(f"/api/events/{event}"))["scoreboard"]["scores"]
    assert (score["name"], score["points"], score["seconds"]) == ("Ann", 6, 60)
    hosting.remove_event(database_url, event)
    refused(bo.get(f"/api/events/{event}"), 404)
    assert late.reload()["status"] == "won"


def test_a_hosts_argument_that_is_not_text_finds_nothing(client, database_url):
    undecodable = "caf\udce9"  # as Python reads a Latin-1 argument
    sign_up(client)
    assert hosting.list_accounts(database_url, undecodable) == []
    with pytest.raises(InputError, match="no event"):
        hosting.remove_event(database_url, undecodable)
    with pytest.raises(InputError, match="no result"):
        hosting.strike(database_url, "Ann", undecodable)


def signing_up(site, name, **more):
    return site.browser().post("/api/accounts", json={"name": name, "password": PASSWORD, **more})


def test_sign_up_can_be_closed_or_by_invitation_for_a_whole_club(site):
    site.configure(sign_up="closed")
    refused(signing_up(site, "Ann"), 403)
    site.configure(sign_up="invitation", invitation_code="Oak-Tree", sign_up_limit="2 per hour")
    assert "invitation" in refused(signing_up(site, "Ann"), 403)
    for name in ("Ann", "Bo", "Cy"):
        ok(signing_up(site, name, invitation="oak tree"))
    refused(signing_up(site, "Di", invitation="elm"), 403)
    refused(signing_up(site, "Di", invitation="oak tree"), 429)


def test_reserved_and_blocked_names_and_a_suspended_account(site, client, database_url):
    site.configure(site_name="Oak Club")
    hosting.block_name(database_url, "Rude", True)
    for name in ("Admin", "ádmin_1", "oak club", "R.U.D.E"):
        assert "can't be used" in refused(signing_up(site, name), 409)
    hosting.block_name(database_url, "rude", False)
    sign_up(client, "Rude")
    hosting.suspend(database_url, "rude", True)
    assert ok(client.get("/api/account"))["name"] is None
    refused(log_in(client, "Rude", "a wrong password"), 401)
    assert "suspended" in refused(log_in(client, "Rude"), 403)
    hosting.suspend(database_url, "rude", False)
    ok(log_in(client, "Rude"))


def test_metrics_are_off_unless_asked_for_and_hold_no_ids(site, client):
    assert client.get("/metrics").status_code == 404
    site.configure(metrics=True)
    game = Game.new(site.browser()).move()
    shown = game.client.get("/metrics").text
    assert 'faceup_request_seconds_count{route="sync_game",status="200"} 1' in shown
    assert game.view["id"] not in shown
