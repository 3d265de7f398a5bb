import json
from contextlib import closing

import pytest
from fastapi.testclient import TestClient
from sqlalchemy import func, select

from faceup.site.config import Config
from faceup.site.model.errors import UnavailableError
from faceup.site.services import site as services
from faceup.site.store import Database, logins, tables
from faceup.web.app import create_app
from faceup.web.middleware.dependencies import cookie_name
from tests.clients import NEARLY_WON, PASSWORD, Game, log_in, ok, refused, sign_up

NEW_PASSWORD = "walnut ferry lantern"


def name_of(client):
    return ok(client.get("/api/account"))["name"]


def test_a_guests_games_and_settings_come_along(site, client):
    first = Game.new(client, deal=2).move()
    ok(client.patch("/api/settings", json={"theme": "dark"}))
    sign_up(client)
    phone = site.browser()
    second = Game.new(phone, deal=4).move()
    ok(phone.patch("/api/settings", json={"four_colour": True}))
    assert ok(log_in(phone, " aNN "))["name"] == "Ann"
    for browser in (client, phone):
        assert [ok(browser.get(game.url))["moves"] for game in (first, second)] == [1, 1]
        settings = ok(browser.get("/api/settings"))
        assert (settings["theme"], settings["four_colour"]) == ("dark", True)


def test_one_accounts_games_do_not_pass_to_the_next(client):
    sign_up(client)
    game = Game.new(client)
    sign_up(client, "Bo")
    refused(client.get(game.url), 404)
    ok(log_in(client))
    game.reload()


def test_the_token_is_new_at_login_and_dead_after_logout(site, client):
    game = Game.new(client)
    ok(client.post("/api/logout"))  # a guest has nothing to log out of, and keeps their games
    game.reload()
    tokens = [client.cookies[cookie_name(site.services)]]
    sign_up(client)
    tokens.append(client.cookies[cookie_name(site.services)])
    ok(log_in(client))
    tokens.append(client.cookies[cookie_name(site.services)])
    ok(client.post("/api/logout"))
    assert (len(set(tokens)), name_of(client)) == (3, None)
    for token in tokens:
        refused(
            site.browser().get(
                game.url, headers={"Cookie": f"{cookie_name(site.services)}={token}"}
            ),
            404,
        )


@pytest.mark.parametrize("stand_ins", [False])
def test_no_secret_is_stored_in_the_clear(site, client):
    code = sign_up(client)["recovery_code"]
    with site.database.reading() as transaction:
        dump = str(
            [transaction.execute(table.select()).all() for table in tables.metadata.tables.values()]
        )
    assert "$argon2id$v=19$m=65536,t=3,p=4$" in dump
    for secret in (
        PASSWORD,
        code,
        code.replace("-", ""),
        client.cookies[cookie_name(site.services)],
    ):
        assert secret not in dump


def test_a_wrong_name_and_a_wrong_password_get_the_same_answer(site, client):
    sign_up(client)
    tries = [("Ann", "wrong"), ("Nobody", PASSWORD), ("\0", PASSWORD), ("", "")]
    assert len({refused(log_in(site.browser(), *pair), 401) for pair in tries}) == 1


def test_bad_names_and_passwords_are_refused(client):
    sign_up(client)
    for name, password, status, cause in [
        ("ANN", PASSWORD, 409, "taken"),
        ("\uff21nn", PASSWORD, 409, "taken"),
        ("Ann\ufe0f", PASSWORD, 409, "taken"),
        ("Bo", "".join(chr(ord(c) + 0xFEE0) for c in "password"), 422, "too common"),
        (" ", PASSWORD, 422, "A name is"),
        ("a" * 41, PASSWORD, 422, "A name is"),
        ("Ann\u200b", PASSWORD, 422, "A name is"),
        ("a\0", PASSWORD, 422, "A name is"),
        ("Bo", "x7#kq", 422, "at least 8"),
        ("Bo", "x7#kq" * 300, 422, "at most 1,024"),
        ("Bo", "password123", 422, "too common"),
        ("Bo", "qwertyuiop", 422, "too common"),
        ("Bo", "a" * 33, 422, "too common"),
        ("Bo", "password" * 100, 422, "too common"),
        ("A\u200dnn", PASSWORD, 409, "taken"),
        ("\u200d", PASSWORD, 422, "A name is"),
        ("plum kettle orbit", PASSWORD, 422, "too common"),
    ]:
        response = client.post("/api/accounts", json={"name": name, "password": password})
        assert cause in refused(response, status)
    assert name_of(client) == "Ann"


def test_a_long_password_counts_to_its_last_letter(client):
    long = "é" + PASSWORD * 50
    ok(client.post("/api/accounts", json={"name": "Ann", "password": long}))
    refused(log_in(client, password=long[:-1]), 401)
    ok(log_in(client, password=long.replace("é", "e\u0301")))


@pytest.mark.parametrize(
    "name",
    [
        "<script>alert(1)</script>",
        "x'); DROP TABLE games;--",
        "雪 %s",
        "علی\u200cرضا",
        "👨\u200d👩\u200d👧",
    ],
)
def test_names_stay_text(client, name):
    assert sign_up(client, name)["name"] == name_of(client) == name
    assert "<script>alert" not in client.get("/account").text
    assert ok(client.get("/api/account/data"))["name"] == name


def test_changing_the_password_logs_out_other_browsers(site, client):
    sign_up(client)
    phone = site.browser()
    ok(log_in(phone))
    change = {"password": "wrong", "new_password": NEW_PASSWORD}
    refused(client.post("/api/account/password", json=change), 422)
    ok(client.post("/api/account/password", json=change | {"password": PASSWORD}))
    assert (name_of(client), name_of(phone)) == ("Ann", None)
    refused(log_in(phone), 401)
    ok(log_in(phone, password=NEW_PASSWORD))
    ok(phone.post("/api/account/logout-everywhere"))
    assert (name_of(client), name_of(phone)) == (None, None)


def test_a_recovery_code_works_once(site, client):
    code = sign_up(client)["recovery_code"]
    phone = site.browser()

    def recover(code, password=NEW_PASSWORD):
        body = {"name": "Ann", "recovery_code": code, "password": password}
        return phone.post("/api/recover", json=body)

    refused(recover("AAAAA-AAAAA-AAAAA-AAAAA"), 401)
    refused(recover(code, "password"), 422)
    next_code = ok(recover(code.lower().replace("-", " ")))["recovery_code"]
    assert (name_of(client), name_of(phone)) == (None, "Ann")
    refused(recover(code), 401)
    ok(recover(next_code))


def test_downloading_my_data(client):
    sign_up(client)
    game = Game.new(client, deal=2)
    move = game.view["legal"][0]
    game.move(move).do("undo")
    response = client.get("/api/account/data")
    assert response.headers["content-disposition"].startswith("attachment")
    [saved] = ok(response)["games"]
    assert (saved["deal"], saved["history"], saved["step"]) == ("2", [move], 0)
    assert "argon2" not in json.dumps(response.json())


def test_the_download_reads_a_page_of_games_at_a_time(site, client, monkeypatch):
    assert ok(client.get("/api/account/data"))["games"] == []
    for number in range(1, 6):
        site.clock.now += 1
        Game.new(client, deal=number).move()
    whole = ok(client.get("/api/account/data"))
    assert [(game["deal"], len(game["history"])) for game in whole["games"]] == [
        (number, 1) for number in "54321"
    ]
    monkeypatch.setattr("faceup.site.services.players._PAGE", 2)
    assert ok(client.get("/api/account/data")) == whole


def test_deleting_an_account_leaves_nothing_of_it(site, client):
    refused(client.post("/api/account/delete", json={"password": PASSWORD}), 401)
    sign_up(client)
    Game.daily(client, "bisley").win()
    refused(client.post("/api/account/delete", json={"password": "wrong"}), 422)
    ok(client.post("/api/account/delete", json={"password": PASSWORD}))
    with site.database.reading() as transaction:
        rows = {
            name: transaction.scalar(select(func.count()).select_from(table))
            for name, table in tables.metadata.tables.items()
        }
    assert {name for name, count in rows.items() if count} == {"contests", "identity"}


def test_use_renews_the_cookie_and_disuse_ends_it(site, client):
    game = Game.new(client)
    for _ in range(3):
        site.clock.now += 300 * 86_400
        assert "Max-Age=34560000" in client.get(game.url).headers["set-cookie"]
    with site.database.reading() as transaction:
        assert transaction.scalar(select(tables.players.c.last_seen)) == site.clock.now
    site.clock.now += 401 * 86_400
    refused(client.get(game.url), 404)


def test_a_refused_sign_up_or_recovery_changes_nothing(site, client, monkeypatch):
    def fail(*arguments):
        raise UnavailableError("database_away")

    recovery = {"name": "Ann", "recovery_code": sign_up(client)["recovery_code"]}
    requests = [
        ("/api/accounts", {"name": "Bo", "password": PASSWORD}),
        ("/api/recover", recovery | {"password": NEW_PASSWORD}),
        ("/api/account/password", {"password": NEW_PASSWORD, "new_password": PASSWORD}),
    ]
    for path, body in requests:
        with monkeypatch.context() as patch:
            patch.setattr(logins, "begin", fail)
            refused(client.post(path, json=body), 503)
        ok(client.post(path, json=body))


def test_a_server_on_another_database_leaves_a_guests_cookie_alone(client, tmp_path):
    game = Game.new(client)
    with closing(Database(str(tmp_path / "other.db"))) as other:
        same_browser = TestClient(
            create_app(services.Site(other, Config())), "http://localhost:8053"
        )
        same_browser.cookies.jar = client.cookies.jar
        Game.new(same_browser)
    assert len(client.cookies) == 2
    game.reload()


@pytest.mark.parametrize("password", ["121990\nabcd", "İİİİİİİİ qz7 walnut", "\0\t1/2/1990\r\n"])
def test_no_password_is_a_server_error(client, password):
    answer = client.post("/api/accounts", json={"name": "Ann", "password": password})
    assert answer.status_code in (200, 422)


def test_a_recovery_code_can_be_replaced(site, client):
    old = sign_up(client)["recovery_code"]
    refused(client.post("/api/account/recovery-code", json={"password": "wrong"}), 422)
    new = ok(client.post("/api/account/recovery-code", json={"password": PASSWORD}))
    recovery = {"name": "Ann", "password": NEW_PASSWORD}
    refused(site.browser().post("/api/recover", json=recovery | {"recovery_code": old}), 401)
    ok(site.browser().post("/api/recover", json=recovery | {"recovery_code": new["recovery_code"]}))


def test_a_request_that_names_its_account_never_acts_on_another(client):
    as_ann = {"Faceup-Player": sign_up(client)["id"]}
    sign_up(client, "Bo")
    for path in ("account/delete", "logout", "account/logout-everywhere"):
        answer = client.post(f"/api/{path}", json={"password": PASSWORD}, headers=as_ann)
        assert (answer.status_code, answer.json()["code"]) == (409, "other_player")
    assert name_of(client) == "Bo"
    ok(client.post("/api/logout"))
    assert "You were logged out" in refused(client.get("/api/account/data", headers=as_ann), 401)


def test_logging_in_never_hides_the_game_under_way(site, client):
    sign_up(client)
    game = Game.new(client, deal=2).move()
    site.clock.now += 60
    phone = site.browser()
    Game.new(phone, deal=2, resume=True)
    ok(phone.post("/api/boards/solve", json={"game": "castle", "board": NEARLY_WON}))
    ok(log_in(phone))
    for options in ({"deal": 2}, {}):
        assert Game.new(phone, resume=True, **options).url == game.url
