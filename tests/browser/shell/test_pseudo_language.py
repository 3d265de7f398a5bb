"""All text goes through the catalogue, and a language may run from right to left."""

import re
import time

import httpx2
import pytest
from playwright.sync_api import expect

from faceup.rules import GAMES
from faceup.site.services import hosting
from tests.browser.boards import SHORT
from tests.browser.shell import pseudo
from tests.browser.table import Table
from tests.clients import NEARLY_WON, PASSWORD, Game, sign_up
from tests.releases import Release

# Hidden text counts too. Keys, samples of files and the names of languages are never translated.
TEXTS = """() => [...document.querySelectorAll("title, meta[name=description], body *")]
    .filter((part) => !part.closest("script, noscript, code, kbd, body [lang], [translate=no]"))
    .flatMap((part) => [
        ...[...part.childNodes].filter((node) => node instanceof Text).map((node) => node.data),
        ...["aria-label", "title", "alt", "content"].map((name) => part.getAttribute(name) ?? ""),
        part.matches("input") ? part.placeholder : "",
    ])"""
LINKS = "() => [...document.querySelectorAll('a[href^=\"/\"]')].map((link) => link.pathname)"
NOT_WORDS = re.compile(r"Face Up|Ctrl|https?://\S+|[0-9TJQKA][CDHS]\b")


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    release = Release(tmp_path_factory.mktemp("pseudo"))
    release.write(f"locales/{pseudo.TAG}.po", pseudo.po_file())
    with release.server as started:
        yield started


@pytest.fixture
def page(server, new_page):
    language = {"locale": pseudo.TAG, "extra_http_headers": {"Accept-Language": pseudo.TAG}}
    return new_page("phone", url=server.url, failed_requests=True, **language)


def english_in(page):
    texts = (NOT_WORDS.sub("", text).strip() for text in page.evaluate(TEXTS))
    return {text for text in texts if re.search("[A-Za-z]{2}", text)}


def test_every_page_that_has_a_link(page):
    assert page.request.post("/api/accounts", data={"name": "Зоя", "password": PASSWORD}).ok
    Table(page).open("castle", deal=2).press("h")
    paths, found = ["/", "/offline", "/nowhere", "/statistics?game=all"], {}
    alike = {f"/{game}" for game in GAMES} - {"/bisley", "/castle", "/seahaven", "/black-hole"}
    for path in paths:
        page.goto(path, wait_until="networkidle")
        found[path] = english_in(page)
        if page.evaluate("document.documentElement.scrollWidth > innerWidth"):
            found[path].add("wider than the screen")
        paths += {link for link in page.evaluate(LINKS) if link.count("/") == 1} - {*paths, *alike}
    assert {"/board", "/account", "/seahaven"} <= set(paths)
    assert {path: texts for path, texts in found.items() if texts} == {}

    page.context.clear_cookies()
    page.goto("/account")
    assert english_in(page) == set()


def test_a_game_with_its_hints_refusals_and_review(page):
    table, found = Table(page).open("castle", SHORT), set()
    assert table.on("1")[0] < table.on("2")[0]
    table.drag("QC:2")
    found |= english_in(page)
    while not page.locator("#win").is_visible():
        if page.locator("#offers [data-action=finish]").is_visible():
            table.press("f")
            expect(page.locator("#win")).to_be_visible()
        else:
            table.press("h")
            page.locator(".aimed, .hinted").first.wait_for()
            while not page.locator(".hinted").count():
                found |= english_in(page)
                table.press("h")
            card = page.locator(".hinted").first.get_attribute("data-card")
            found |= english_in(page)
            target = page.locator(".hint-target").evaluate("(pile) => ({...pile.dataset})")
            table.drag(f"{card}:{target.get('column', 'F')}")
        table.rest()
        found |= english_in(page)
    page.locator("#win [data-action=review]").click()
    expect(page.locator("#review input[type=range]")).to_be_enabled()
    assert found | english_in(page) == set()


def test_the_pages_that_only_a_shared_link_leads_to(page, server):
    with httpx2.Client(base_url=server.url, timeout=60, trust_env=False) as client:
        sign_up(client, "Юля")
        game = Game.new(client, board=NEARLY_WON)
        challenge = game.ask("challenge")["key"]
        replay = game.win().ask("replay")["key"]
    now = time.time()
    event = hosting.open_event(server.database_url, "Кубок", "castle", ["2"], now, now + 3600)
    found = {}
    for path, last_drawn in {
        f"/challenge/{challenge}": "#ranking tbody tr",
        f"/events/{event}": "#boards li",
        f"/castle?replay={replay}": "#board [data-card]",
    }.items():
        page.goto(path)
        page.wait_for_selector(last_drawn)
        found[path] = english_in(page)
    assert {path: texts for path, texts in found.items() if texts} == {}
