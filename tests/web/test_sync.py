"""The routes of the table that plays by itself."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from faceup import coach, deal, solve
from faceup.play import first_step
from tests.clients import Game, ok, refused, sign_up

ID, COPY = "a" * 20, "b" * 20
START = {"game": "castle", "deal": "2"}
LINE = list(map(str, coach.advise(first_step(deal("castle", 2)).position).moves))


def send(client, version, *actions, id=ID, start=START, seconds=1, **more):
    timed = [{"action": action, "seconds": seconds} for action in actions]
    batch = {"id": id, "start": start, "version": version, "actions": timed}
    return client.post("/api/sync", json={"game": batch, **more})


def receipt(*arguments, **options):
    return ok(send(*arguments, **options))["game"]


def record(client, id=ID):
    return ok(client.get(f"/api/games/{id}/record"))


def test_a_repeated_or_overlapping_batch_plays_nothing_twice(client):
    actions = [*LINE[:3], "undo", "undo", "redo", LINE[2], "goto 1"]
    for first, last in [(0, 2), (0, 2), (0, 5), (1, 6), (6, 8), (2, 8), (8, 8)]:
        sent = receipt(client, first, *actions[first:last])
        assert (sent["outcome"], sent["version"], sent["record"]) == ("saved", last, None)
    assert (record(client)["steps"], record(client)["cursor"]) == (LINE[:3], 1)


def test_one_new_game_sent_from_many_tabs_at_once_is_one_game_of_one_guest(site):
    tabs = [site.browser() for _ in range(4)]
    with ThreadPoolExecutor(4) as pool:
        sent = pool.map(lambda tab: ok(send(tab, 0, *LINE[:2], guest_key="c" * 32)), tabs)
        assert len({(each["player"]["id"], each["game"]["version"]) for each in sent}) == 1
    assert [record(tab)["version"] for tab in tabs] == [2] * 4
    site.clock.now += 601
    refused(send(site.browser(), 0, guest_key="c" * 32), 404)


def test_a_device_learns_that_another_has_played_on(client):
    receipt(client, 0, LINE[0])
    Game(client, ok(client.get(f"/api/games/{ID}"))).move(LINE[1])
    sent = receipt(client, 0, LINE[0])
    assert (sent["outcome"], sent["record"]["steps"]) == ("behind", LINE[:2])


def test_two_devices_that_played_apart_keep_both_games(client):
    receipt(client, 0, LINE[0], "help", "undo")
    for version in (2, 9):
        sent = receipt(client, version, LINE[1])
        assert (sent["outcome"], sent["record"]["cursor"]) == ("diverged", 0)
    receipt(client, 0, *LINE[:2], id=COPY, start={"game": "castle", "copy_of": ID})
    copy = record(client, COPY)
    assert (copy["deal"], copy["cursor"], copy["helped"]) == ("2", 2, True)
    assert record(client)["cursor"] == 0


@pytest.mark.parametrize(
    ("actions", "start", "code"),
    [
        ([LINE[0], "KS:F"], START, "card_is_covered"),
        ([LINE[0], "dance"], START, "not_a_move"),
        (["undo"], START, "nothing_to_undo"),
        (["undo", "redo"] * 251, START, "bad_field"),
        ([], {"game": "castle"}, "start_needs_one"),
        ([], {"game": "klondike", "deal": "2"}, "no_such_game"),
        (
            [],
            {
                "game": "castle",
                "position": dict.fromkeys(("columns", "aces", "kings", "cells"), ()),
            },
            "wrong_column_count",
        ),
    ],
)
def test_a_bad_sync_is_refused_and_changes_nothing(client, actions, start, code):
    answer = send(client, 0, *actions, start=start, settings={"theme": "dark"})
    refused(answer, 422)
    assert (answer.json()["code"], dict(client.cookies)) == (code, {})
    assert receipt(client, 0)["version"] == 0


def test_an_illegal_action_is_named_by_its_number(client):
    receipt(client, 0, LINE[0])
    assert send(client, 0, *LINE[:2], "KS:F").json()["values"]["action_number"] == 2
    assert record(client)["version"] == 1


def test_nothing_played_later_changes_a_first_win(site, client):
    won_at = site.clock.now
    receipt(client, 0, *LINE, seconds=90)
    key = ok(client.post(f"/api/games/{ID}/replay"))["key"]
    site.clock.now += 86_400
    between = Game.new(client, "bisley", deal=1).move()
    site.clock.now += 86_400
    assert receipt(client, len(LINE), "goto 0", seconds=0)["seconds"] == 0
    stray = LINE[0]
    assert receipt(client, len(LINE) + 1, stray, seconds=4)["seconds"] == 4
    assert ok(client.get("/api/table/castle"))["record"]["steps"] == [stray]

    for _ in ("after a stray move", "and after a second win"):
        replay = ok(site.browser().get(f"/api/replays/{key}"))
        assert (replay["steps"], replay["win"]["seconds"]) == (LINE, 90)
        later, won = ok(client.get("/api/games"))["games"]
        assert (later["id"], won["updated"], won["seconds"]) == (between.view["id"], won_at, 90)
        kept = ok(client.get("/api/account/data"))["games"][0]
        assert (kept["history"], kept["step"], kept["since_win"][0]) == (LINE, len(LINE), stray)
        Game(client, ok(client.get(f"/api/games/{ID}"))).do("restart").move(stray).win()
    assert ok(client.get("/api/table/castle"))["record"] is None


@pytest.mark.parametrize("order", [(ID, COPY), (COPY, ID)])
@pytest.mark.parametrize("winners", [{ID}, {COPY}, {ID, COPY}])
def test_a_game_and_its_copies_count_as_one(site, client, order, winners):
    for id in order:
        start = START | {"grade": "hard", "copy_of": ID if id == COPY else None}
        receipt(client, 0, *(LINE if id in winners else LINE[:1]), id=id, start=start)
    receipt(client, 0, LINE[0], id="c" * 20, start={"game": "castle", "copy_of": COPY})
    hard = ok(client.get("/api/progress/castle"))["grades"][-1]
    assert (hard["played"], hard["won"]) == (1, 1)
    site.clock.now += 60
    Game.new(client, deal=2).win()
    figures = ok(client.get("/api/statistics/castle"))
    assert (figures["played"], figures["won"], figures["streak"]) == (2, 2, 2)


def test_a_game_is_never_taken_as_another_players(site, client):
    receipt(client, 0, LINE[0])
    stranger = site.browser()
    refused(send(stranger, 1, LINE[1]), 404)
    refused(send(stranger, 0, id=COPY, start={"game": "castle", "copy_of": ID}), 404)
    assert ok(stranger.get("/api/table/castle", params={"id": ID}))["record"] is None


def test_the_clock_is_the_devices_and_stands_while_the_table_is_closed(site, client):
    receipt(client, 0, LINE[0], seconds=53)
    site.clock.now += 300
    assert record(client)["seconds"] == ok(client.get(f"/api/games/{ID}"))["seconds"] == 53
    assert receipt(client, 1, *LINE[1:], seconds=90)["win"]["seconds"] == 90
    assert ok(client.get("/api/statistics/castle"))["best_seconds"] == 90


@pytest.mark.parametrize(("arrival", "ranked"), [("28T23:59", True), ("29T00:01", False)])
def test_a_daily_win_counts_when_the_server_gets_it(site, client, arrival, ranked):
    sign_up(client)
    game = Game.daily(client, "bisley")
    site.clock.set(f"2026-03-{arrival}")
    line = map(str, coach.advise(game.position).moves)
    assert receipt(client, 0, *line, id=game.view["id"], start=None)["win"]["ranked"] is ranked
    assert game.reload()["ranked"] is ranked
    assert len(ok(client.get("/api/daily/bisley"))["won_dates"]) == ranked


def test_opening_a_table_stores_nothing_and_resumes_what_was_played(client):
    opened = ok(client.get("/api/table/castle"))
    assert (opened["player"], opened["record"], dict(client.cookies)) == (None, None, {})
    assert solve(deal("castle", opened["deal"]["deal"])).verdict == "winnable"
    ok(send(client, 0, LINE[0], settings={"theme": "dark"}))
    opened = ok(client.get("/api/table/castle"))
    assert (opened["record"]["id"], opened["settings"]["theme"]) == (ID, "dark")
    assert ok(client.get("/api/table/castle", params={"deal": "#ms4"}))["deal"]["deal"] == "4"


def test_deals_to_keep_are_proved_and_a_search_for_them_has_a_deadline(client, monkeypatch):
    deals = ok(client.get("/api/deals/freecell", params={"kind": "easy", "count": 3}))["deals"]
    assert {coach.grade_of(deal("freecell", each["deal"])) for each in deals} == {"easy"}
    monkeypatch.setattr(coach, "DEAL_SECONDS", 0)
    assert "no such deal in time" in refused(client.get("/api/deals/castle"), 503)
