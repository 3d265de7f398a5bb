"""The games, links and device's store of each release, as `tests/promises` keeps them."""

import json
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.table import Table
from tests.clients import PASSWORD
from tests.shortcuts import ForkedServer

PROMISES = Path(__file__).parents[2] / "promises"


def releases_with(file):
    return sorted(path.parent.name for path in PROMISES.glob(f"release-*/{file}"))


def sample(release, file):
    return json.loads((PROMISES / release / file).read_text())


@pytest.fixture
def log_in(release, new_page, tmp_path):
    """Opens a browser as the player of a release's database, with what it had stored."""
    database = shutil.copy(PROMISES / release / "sqlite.db", tmp_path)
    with ForkedServer(f"sqlite:///{database}") as server:

        def logged_in(*stored):
            state = {"cookies": [], "origins": [each | {"origin": server.url} for each in stored]}
            table = Table(new_page(url=server.url, storage_state=state, failed_requests=True))
            table.call("POST", "/api/login", {"name": "Zoë", "password": PASSWORD})
            return table

        yield logged_in


@pytest.mark.parametrize("release", ["release-1"])
def test_games_from_before_the_devices_store_open_and_play_on(log_in):
    table = log_in()
    games = table.call("GET", "/api/games")["games"]
    assert len(games) > 1
    for game in games:
        before = table.visit(f"/{game['game']}?id={game['id']}").view()
        table.press("u" if before["can_undo"] else "Control+y")
        table.assert_shows_the_servers_cards()
        assert table.view()["version"] == before["version"] + 1


@pytest.mark.parametrize("release", releases_with("links.json"))
def test_links_show_the_same_cards_and_pages(release, log_in):
    table, links = log_in(), sample(release, "links.json")
    table.call("POST", "/api/logout")
    table.call("POST", "/api/accounts", {"name": "Ann", "password": PASSWORD})
    for path, piles in links["tables"].items():
        assert table.visit(path).piles() == piles, path
    for path in links["pages"]:
        assert table.page.request.get(path, max_redirects=0).status == 200, path


@pytest.mark.parametrize("release", releases_with("device.json"))
def test_what_a_device_had_yet_to_send_is_shown_and_sent(release, log_in):
    kept = sample(release, "device.json")
    table = log_in(kept["storage"])
    assert not table.call("GET", "/api/settings")["four_colour"]
    for path, piles in kept["unsent"].items():
        assert table.visit(path).piles() == piles, path
        table.assert_shows_the_servers_cards()
    assert table.call("GET", "/api/settings")["four_colour"]


@pytest.mark.parametrize("release", releases_with("static.json"))
def test_a_file_saved_in_the_static_edition_loads(release, new_page, host):
    kept, table = sample(release, "static.json"), Table(new_page(url=host.root))
    table.page.goto("statistics/")
    file = {"name": "saved.json", "mimeType": "", "buffer": kept["file"].encode()}
    table.page.locator("#file").set_input_files(file)
    expect(table.page.locator("#device .success")).to_contain_text(f"{len(kept['tables'])} games")
    for address, piles in kept["tables"].items():
        assert table.visit(address).piles() == piles, address
