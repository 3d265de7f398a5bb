"""The home page, and the help under each table."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.table import Table

NO_SUCH_PILES = "stock|waste|free cell|reserve|talon"


@pytest.mark.parametrize(
    ("game", "foreign", "own"),
    [
        ("bisley", r"\bruns?\b|takes any card", "King foundations"),
        ("castle", "King foundation|never filled|Aces go home", "The Aces start there"),
        ("streets", "King foundation|never filled|The Aces start there", "Aces go home"),
    ],
)
def test_the_help_is_in_the_served_page_and_fits_the_game(new_page, game, foreign, own):
    page = new_page(java_script_enabled=False)
    page.goto(f"/{game}")
    text = page.locator("#help").inner_text()
    for part in ("How to play", "Strategy", "Can every deal be won?", own):
        assert part in text
    assert re.search(r"won \d\d% of them", text)
    assert re.findall(f"{NO_SUCH_PILES}|{foreign}", text) == []


def test_the_home_page_leads_to_a_game_and_loads_nothing_from_another_host(new_page, site):
    table = Table(new_page("phone"))
    asked = []
    table.page.on("request", lambda request: asked.append(request.url))
    table.page.goto("/")
    for title in ("Bisley", "Beleaguered Castle", "Streets and Alleys"):
        expect(table.page.get_by_role("heading", name=title)).to_be_in_viewport(ratio=1)
        expect(table.page.get_by_role("link", name=f"Today's {title}")).to_be_visible()
    table.page.get_by_role("heading", name="Streets and Alleys").click()
    expect(table.rest().page.locator("[data-card]")).to_have_count(52)
    assert [url for url in asked if not url.startswith(site.url)] == []


def test_the_manifest_and_its_icons_are_served(new_table):
    table = new_table()
    manifest = table.call("GET", "/static/manifest.webmanifest")
    served = [table.page.request.get(f"/static/{icon['src']}") for icon in manifest["icons"]]
    assert [icon.headers["content-type"] for icon in served] == [
        icon["type"] for icon in manifest["icons"]
    ]
