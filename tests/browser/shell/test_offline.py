"""The service worker. To be offline here is to have a server that has really stopped."""

import os
import re
import signal

import pytest
from playwright.sync_api import expect

from faceup.rules import GAMES
from tests.clients import PASSWORD
from tests.shortcuts import ForkedServer

KEPT = """async () => (await Promise.all((await caches.keys()).map(async (name) => {
    const cache = await caches.open(name);
    return Promise.all((await cache.keys()).map(async (request) => {
        const answer = await cache.match(request);
        return {path: new URL(request.url).pathname, text: await answer.text()};
    }));
}))).flat()"""
FOLDER = "document.querySelector('script').getAttribute('src').replace('shell/start.js', '')"
# A script that a page fetches only when it needs it, as the table does for an offline hint.
ASK_LATE_SCRIPT = """
window.askLateScript = () => new Promise((answer, fail) => {
  const worker = new Worker(new URL("./late.js", import.meta.url), { type: "module" });
  Object.assign(worker, { onmessage: ({ data }) => answer(data), onerror: fail });
});"""


@pytest.fixture
def server(tmp_path):
    with ForkedServer(f"sqlite:///{tmp_path}/faceup.db") as started:
        yield started


def visit(page, path):
    """Opens a page, and waits until the worker has kept the site."""
    page.goto(path)
    page.wait_for_function("() => navigator.serviceWorker.controller")
    return page


def go_offline(server, page):
    server.kill()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def heading(page):
    return page.get_by_role("heading", level=1)


def test_the_first_games_and_those_once_opened_are_kept_under_any_address(server, new_page):
    page = visit(new_page(url=server.url, worker=True, failed_requests=True), "/penguin/2")
    page.wait_for_function(
        "() => { caches.match('/penguin').then((it) => window.has = it); return window.has }"
    )
    go_offline(server, page)
    missing = []
    page.on("requestfailed", lambda request: missing.append((request.url, request.failure)))

    for name in ("bisley", "castle", "streets", "penguin"):
        page.goto(f"/{name}")
        expect(heading(page)).to_have_text(GAMES[name].title)
    for path in ("/castle/617", "/castle?id=0123456789abcdef0123", "/castle/daily/2026-01-01"):
        page.goto(path)
        expect(heading(page)).to_have_text("Beleaguered Castle")
    page.goto("/statistics")
    expect(heading(page)).to_have_text("This page needs the network")
    page.get_by_role("link", name="Choose a game").click()
    expect(heading(page)).to_have_text("Solitaire with nothing hidden")
    assert [url for url, why in missing if "/static/" in url and "ABORTED" not in why] == []


def test_a_guest_keeps_house_rules_and_plays_them_offline(server, new_page):
    game = "flower-garden:cells=2,wrap=yes"
    page = new_page(url=server.url, worker=True, failed_requests=True)
    visit(page, f"/designer?game={game}").get_by_label("Name your game").fill("Mine")
    with page.expect_response("**/api/sync"):
        page.get_by_role("button", name="Keep").click()
    with page.expect_response("**/api/deals/**"):
        page.get_by_role("link", name="Play", exact=True).click()
    page.wait_for_function(
        "(path) => { caches.match(path).then((it) => window.has = it); return window.has }",
        arg=f"/{game}",
    )
    go_offline(server, page)
    page.goto("/")
    page.locator("#recent").get_by_role("link", name="Mine").click()
    expect(page.locator("[data-card]")).to_have_count(52)
    expect(heading(page)).to_have_text("Mine")


def test_nothing_of_one_players_is_kept(server, new_page):
    page = new_page(url=server.url, worker=True, failed_requests=True)
    assert page.request.post("/api/accounts", data={"name": "Wilhelmina", "password": PASSWORD}).ok
    game = page.request.post("/api/games", data={"game": "castle", "deal": "2"}).json()
    visit(page, "/account")
    for path in ("/account", "/", "/statistics", f"/castle?id={game['id']}", "/api/account"):
        page.goto(path)
    assert "Wilhelmina" in page.content()

    kept = page.evaluate(KEPT)
    pages = {each["path"] for each in kept if not each["path"].startswith("/static/")}
    assert pages == {"/", "/offline", "/bisley", "/castle", "/streets"}
    private = re.compile(f"Wilhelmina|{game['id']}")
    assert [each["path"] for each in kept if private.search(each["text"])] == []
    go_offline(server, page)
    page.goto("/account")
    expect(heading(page)).to_have_text("This page needs the network")


def test_redirects_and_refusals_pass_through_and_are_not_kept(server, new_page):
    page = visit(new_page(url=server.url, worker=True, failed_requests=True), "/")
    page.goto("/castle/daily")
    expect(page).to_have_url(re.compile(r"/account\?next="))
    assert page.goto("/castle/not-a-deal").status == 404

    go_offline(server, page)
    assert page.goto("/castle/daily").status == 200
    expect(heading(page)).to_have_text("Beleaguered Castle")


def test_a_server_that_never_answers_does_not_hold_up_the_table(server, new_page):
    page = visit(new_page(url=server.url, worker=True, failed_requests=True), "/")
    os.kill(server.process.pid, signal.SIGSTOP)
    try:
        page.goto("/castle", wait_until="domcontentloaded")
        expect(heading(page)).to_have_text("Beleaguered Castle")
    finally:
        os.kill(server.process.pid, signal.SIGCONT)


def test_a_new_release_starts_at_the_next_load_and_leaves_open_pages_alone(release, new_page):
    main = "client/table/main.js"
    release.write(main, ASK_LATE_SCRIPT + "\n" + (release.package / main).read_text())
    release.write("client/table/late.js", "postMessage('old');")
    with release.server as server:
        playing = visit(new_page(url=server.url, worker=True, failed_requests=True), "/castle/2")
        old = playing.evaluate(FOLDER)
        playing.evaluate(
            """() => navigator.serviceWorker.addEventListener(
                "controllerchange", () => { window.hasNewWorker = true })"""
        )

        release.upgrade("client/table/late.js", "postMessage('new');")
        other = playing.context.new_page()
        other.request.get("/bisley/1")  # a server's first page is slow, and the worker won't wait
        other.goto("/bisley/1")
        new = other.evaluate(FOLDER)
        assert other.evaluate("askLateScript()") == "new"
        playing.wait_for_function("() => window.hasNewWorker")
        other.reload()  # which would drop the old files, were this the only window

        go_offline(server, playing)
        assert playing.evaluate("askLateScript()") == "old"
        assert other.evaluate("caches.keys()") == [old, new]

        other.close()
        playing.reload()
        assert playing.evaluate("askLateScript()") == "new"
        playing.wait_for_function(
            "(old) => { caches.has(old).then((has) => window.gone = !has); return window.gone }",
            arg=old,
        )
        assert playing.evaluate("caches.keys()") == [new]


def test_a_change_of_language_and_back_keeps_the_pages(server, new_page):
    page = visit(new_page(url=server.url, worker=True, failed_requests=True), "/")
    for tag in ("fr", "en"):
        page.context.add_cookies([{"name": "faceup_language", "value": tag, "url": server.url}])
        page.reload()
        page.wait_for_function(
            "(tag) => navigator.serviceWorker.controller.scriptURL.endsWith(tag)", arg=tag
        )
    go_offline(server, page)
    page.goto("/castle")
    expect(heading(page)).to_have_text("Beleaguered Castle")
