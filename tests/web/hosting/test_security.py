import re
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from faceup import InputError, coach
from faceup.site.config import read_config
from tests.clients import PASSWORD, Game, log_in, ok, refused, sign_up

NEW = {"game": "castle", "deal": "2"}


def test_a_write_from_another_origin_gets_403(client):
    game = Game.new(client, deal=2)
    for headers in [
        {"Origin": "https://evil.example"},
        {"Origin": "http://localhost:81"},
        {"Origin": "http://localhost.evil.example"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "same-site"},
    ]:
        refused(client.post(f"{game.url}/restart", json={"version": 0}, headers=headers), 403)
        refused(client.patch("/api/settings", json={}, headers=headers), 403)
        assert ok(client.get(game.url, headers=headers))["version"] == 0
    ok(client.post("/api/games", json=NEW, headers={"Origin": "http://localhost"}))


def test_the_host_header_is_checked(site):
    site.configure(allowed_hosts=("Cards.example:8443", "Bücher.example"))
    client = site.browser()
    for host in ("evil.example", "localhost.evil.example", "localhost:80@evil.example", ""):
        assert "--allowed-hosts" in refused(client.get("/", headers={"Host": host}), 400)
    page = client.get("/", headers={"Host": "evil.example", "Accept": "text/html"})
    assert (page.status_code, page.text[:11]) == (400, "This server")
    for host in ("cards.example:8443", "xn--bcher-kva.example", "127.0.0.1:8052", "[::1]:8052"):
        ok(client.get("/healthz", headers={"Host": host}))


def test_cookie_flags_and_forwarded_headers(site):
    site.configure(trusted_proxies=("192.0.2.0/28",))

    def flags(address, base_url="http://localhost"):
        headers = {"X-Forwarded-Proto": "https"}
        response = site.browser(address, base_url).post("/api/games", json=NEW, headers=headers)
        return set(response.headers["set-cookie"].split("; "))

    assert {"HttpOnly", "SameSite=lax", "Secure"} <= flags("192.0.2.1")
    assert "Secure" not in flags("192.0.2.99")
    assert "Secure" in flags("192.0.2.99", "https://localhost")


@pytest.mark.parametrize(
    ("named", "peer", "trusted"),
    [
        *(((), peer, True) for peer in ("127.0.0.1", "::1", "::ffff:127.0.0.1")),
        *(((), peer, False) for peer in ("192.0.2.1", "::ffff:192.0.2.1", "2001:db8::1")),
        (("192.0.2.0/28",), "::ffff:192.0.2.1", True),
        (("192.0.2.0/28",), "::ffff:192.0.2.99", False),
        (("192.0.2.0/28",), "127.0.0.1", False),
    ],
)
@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_only_a_proxy_may_say_who_calls_and_how(site, named, peer, trusted):
    site.configure(trusted_proxies=named, sign_up_limit="1 per hour")

    def sign_up_from(name, chain):
        headers = {"X-Forwarded-Proto": "https", "X-Forwarded-For": chain}
        body = {"name": name, "password": PASSWORD}
        return site.browser(peer).post("/api/accounts", json=body, headers=headers)

    assert ("Secure" in sign_up_from("Ann", "198.51.100.1").headers["set-cookie"]) == trusted
    assert sign_up_from("Bo", "198.51.100.2").status_code == (200 if trusted else 429)
    throttled(sign_up_from("Cy", "198.51.100.3, 198.51.100.1"))  # the proxy adds the true one last


def test_every_answer_has_the_content_security_policy(client):
    for path in ("/", "/castle", "/nowhere", "/api/settings", "/static/icons/icon.svg"):
        policy = client.get(path).headers["content-security-policy"]
        assert "default-src 'self'" in policy and "frame-ancestors 'none'" in policy
        assert re.findall(r"[\w-]*unsafe[\w-]*", policy) == ["wasm-unsafe-eval"]  # for the engine


def test_bodies_that_are_too_large_or_not_json(client):
    def post(content):
        return client.post(
            "/api/games", content=content, headers={"Content-Type": "application/json"}
        )

    padded = b'{"game": "castle"}'.ljust(128 * 1024)
    ok(post(padded))
    assert "128 KiB" in refused(post(padded + b" "), 413)
    assert "128 KiB" in refused(post(iter([padded, b" "])), 413)  # with no stated length
    for content in (b"", b"{", b"[]", b"[" * 100_000, b"\xff", b"9" * 9000):
        response = post(content)
        assert response.status_code in (400, 422)
        assert "JSON object" in response.json()["detail"]
    refused(post(b'{"game": "castle", "board": "\\ud800 \\u0000"}'), 422)
    refused(client.get("/api/games/%00"), 404)


def throttled(response):
    assert int(response.headers["retry-after"]) > 0
    return refused(response, 429)


def test_logins_are_throttled_without_locking_the_owner_out(site, monkeypatch):
    monkeypatch.setenv("FACEUP_LOGIN_LIMIT", "2 per hour")
    site.configure()
    owner, guesser = site.browser(), site.browser("2001:db8::1")
    recovery = {"name": "Ann", "recovery_code": sign_up(owner)["recovery_code"]}
    for _ in range(3):  # a weak new password is no wrong guess
        refused(owner.post("/api/recover", json=recovery | {"password": "password"}), 422)
    for _ in range(2):
        refused(log_in(guesser, password="guess"), 401)
    guesser.headers["X-Forwarded-For"] = "192.0.2.77"
    assert "try again in 60 minutes" in throttled(log_in(guesser, "ANN"))
    throttled(log_in(site.browser("2001:db8::2")))
    for _ in range(3):
        ok(log_in(owner))
    recovery |= ok(guesser.post("/api/recover", json=recovery | {"password": PASSWORD}))
    wrong = recovery | {"recovery_code": "AAAAA", "password": PASSWORD}
    for _ in range(2):
        refused(guesser.post("/api/recover", json=wrong), 401)
    throttled(guesser.post("/api/recover", json=recovery | {"password": PASSWORD}))


def test_a_crowd_of_guessers_keeps_out_no_browser_that_has_logged_in_before(site):
    site.configure(login_limit="2 per hour")
    shared, older, stranger = site.browser(), site.browser(), site.browser()
    sign_up(shared), sign_up(shared, "Bo"), sign_up(stranger, "Cy"), ok(log_in(older))
    older.cookies.delete(f"faceup_device_{site.database.id}")
    for browser in (shared, older):
        ok(browser.post("/api/logout"))
    for number in range(40):  # the first address is theirs too
        log_in(site.browser(f"192.0.2.{1 + number // 2}"), password="guess")
    for name in range(20):
        log_in(stranger, f"Nobody {name}")
    throttled(log_in(site.browser("192.0.2.200")))
    throttled(log_in(stranger))  # its proof is for another account
    ok(log_in(shared)), ok(log_in(older))
    for _ in range(2):
        refused(log_in(shared, password="guess"), 401)
    throttled(log_in(shared))
    ok(log_in(older))


def test_a_password_is_not_rated_for_a_sign_up_that_is_refused(site, monkeypatch):
    weak = {"name": "Al", "password": "password123"}
    site.configure(sign_up_limit="1 per hour")
    refused(site.browser().post("/api/accounts", json=weak), 422)
    monkeypatch.setattr("faceup.site.services.identity.passwords.zxcvbn", None)
    throttled(site.browser().post("/api/accounts", json=weak))
    site.configure(sign_up="invitation", invitation_code="walnut")
    refused(site.browser().post("/api/accounts", json=weak), 403)


def test_sign_ups_are_throttled(site, monkeypatch):
    monkeypatch.setenv("FACEUP_SIGN_UP_LIMIT", "1 per hour")
    site.configure()
    refused(site.browser().post("/api/accounts", json={"name": "Al", "password": "x"}), 422)
    sign_up(site.browser())
    throttled(site.browser().post("/api/accounts", json={"name": "Bo", "password": PASSWORD}))
    sign_up(site.browser("192.0.2.2"), "Bo")


def test_new_games_are_throttled_even_without_a_cookie(site, monkeypatch):
    monkeypatch.setenv("FACEUP_NEW_GAME_LIMIT", "1 per hour")
    site.configure()
    client = site.browser()
    Game.new(client), Game.new(client, deal=2)
    throttled(client.post("/api/games", json=NEW))
    Game.new(client, deal=2, resume=True).move()
    for _ in range(8):
        client.cookies.clear()
        Game.new(client)
    client.cookies.clear()
    throttled(client.post("/api/games", json=NEW))


def test_searches_are_throttled_but_play_and_known_hints_are_not(site, monkeypatch):
    monkeypatch.setenv("FACEUP_SOLVER_LIMIT", "1 per hour")
    site.configure()
    client = site.browser()
    game, other = Game.new(client, deal=2), Game.new(client, deal=4)
    for _ in range(5):
        game.move(game.ask("hint")["move"]).do("undo").do("redo")
    for question in ("hint", "verdict", "options", "review"):
        throttled(other.send(question))
    throttled(client.post("/api/games", json={"game": "castle", "winnable": True}))
    assert other.reload()["helped"] is False


def test_a_full_solver_says_busy_while_play_goes_on(site, monkeypatch):
    monkeypatch.setenv("FACEUP_SOLVER_WORKERS", "1")
    monkeypatch.setenv("FACEUP_SOLVER_QUEUE", "0")
    site.configure()
    working, release, ask = threading.Event(), threading.Event(), coach.ask

    def slowly(question):
        working.set()
        release.wait(60)
        return ask(question)

    monkeypatch.setattr(coach, "ask", slowly)
    first, second = Game.new(site.browser(), deal=2), Game.new(site.browser(), deal=2)
    with ThreadPoolExecutor(1) as pool:
        hint = pool.submit(first.ask, "hint")
        assert working.wait(60)
        assert "busy" in refused(second.send("hint"), 503)
        first.move(), second.move().do("undo")
        release.set()
        assert hint.result()["version"] == 0
    assert second.ask("hint")["verdict"] == "winnable"


@pytest.mark.parametrize(
    ("variable", "value"),
    [
        ("FACEUP_LOGIN_LIMIT", "lots"),
        ("FACEUP_LOGIN_LIMIT", "9 per 0 minutes"),
        ("FACEUP_LOGIN_LIMIT", "9/minute;99/hour"),
        ("FACEUP_SOLVER_WORKERS", "0"),
    ],
)
def test_a_bad_limit_is_refused_at_start(monkeypatch, variable, value):
    monkeypatch.setenv(variable, value)
    with pytest.raises(InputError, match=variable):
        read_config()
