"""The static edition, and the same engine on the hosted site."""

import json
import re
import shutil
import time
from pathlib import Path

import pytest
from playwright.sync_api import expect

from faceup import coach
from faceup.coach.puzzles import answer, shipped
from faceup.coach.questions import KINDS
from faceup.rules import GAMES, deal, legal_moves, variant_named
from tests.browser.boards import SHORT, board
from tests.browser.chromium import axe_violations
from tests.browser.table import Table
from tests.shortcuts import ForkedServer
from tests.static import questions
from tests.static.hosts import ENGINE_IS_KEPT, ENGINES

STORED = """async () => {
    const { device } = await faceupModules["sync/index.js"];
    await device.load();
    return Object.fromEntries(device.store.entries());
}"""


@pytest.fixture
def new_device(new_page, host):
    """Opens a table as a new player, and fails the test if it asks for anything but the export."""
    asked = []

    def open_table(path, **options):
        page = new_page(url=host.root, **options)
        page.context.on("request", lambda request: asked.append(request.url))
        page.goto(path)
        return Table(page)

    yield open_table
    assert [url for url in asked if not url.startswith((f"{host.url}/my/", "blob:"))] == []


def wait_until(page, promise):
    """Playwright's own wait takes a promise for true."""
    end = time.monotonic() + 60
    while not page.evaluate(promise):
        assert time.monotonic() < end, promise
        page.wait_for_timeout(100)


def columns_on(table):
    return [tuple(cards) for pile, cards in table.piles().items() if pile.isdigit()]


def play_the_first_deal(table):
    game, number = re.search(r"(\w+)/\?deal=(\d+)", table.rest().page.url).groups()
    table.type(str(legal_moves(deal(GAMES[game], number))[0]))
    return table.stored().piles()


def win_bisley_3(table):
    table.visit("bisley/?deal=3")
    for move in coach.advise(deal(GAMES["bisley"], 3)).moves:
        if table.page.locator("#offers [data-action=finish]").is_visible():
            table.offered("Auto-finish").click()
        if not any(columns_on(table)):
            break
        table.type(str(move))


def test_both_builds_of_the_coach_give_the_same_answers(new_page, host, exported):
    ask = questions.in_page(new_page(url=host.root), host.root, exported)
    variants = [*GAMES.values(), variant_named("streets:columns=9,build=other,groups=run")]
    every_kind = ["line", "verdict", "try", "rescue", "options", "review", "explanation", "par"]
    asked = [each for variant in variants for each in questions.about_a_game(variant, 2, ["hint"])]
    for game in ("bisley", "castle", "freecell"):
        asked += questions.about_a_game(GAMES[game], 6, [*every_kind, "grade"])
    asked += questions.about_no_game("castle")
    assert {each["ask"] for each in asked} >= KINDS.keys() - questions.AT_RANDOM

    answers = [json.loads(json.dumps(coach.ask(each))) for each in asked]
    assert {"winnable", "lost"} <= {each.get("verdict") for each in answers}
    for question, native, in_browser in zip(asked, answers, ask(asked), strict=True):
        assert in_browser == native, question


def test_a_lost_game_becomes_a_mistake_and_a_won_one_a_record(new_device):
    table = new_device("castle/?deal=6")
    page = table.page
    table.rest().press("p")
    page.get_by_role("button", name="Resume").click()
    assert columns_on(table) == list(deal(GAMES["castle"], 6).columns)
    table.type("6S:2")
    table.type("review")
    table.expect_said("Move 1 lost the game")
    assert axe_violations(page) == []

    win_bisley_3(table)
    expect(page.locator("#win-par")).to_contain_text("Par is 5")
    expect(page.locator("#win-best")).to_contain_text("first")

    page.goto("statistics/")
    expect(page.locator("#won-unaided")).to_have_text("1")
    expect(page.locator("#against-par")).to_be_visible()
    assert axe_violations(page) == []
    page.get_by_role("button", name="Play again").click()
    expect(page.locator("#moves")).to_have_text("0 moves")
    table.type("review")
    table.expect_said("can still be won")
    games = [game for key, game in page.evaluate(STORED).items() if key.startswith("game/")]
    assert [game["helped"] for game in games if game["deal"] == "3"] == [True, True]

    page.goto("mistakes/?game=castle")
    expect(page.get_by_label("Your task")).to_contain_text("6 of spades")
    table.type("6D:2")
    table.expect_said("keeps the win")


def test_a_linked_puzzle_is_rated_in_the_players_language(new_device):
    name, puzzle = next(iter(shipped("streets").items()))
    table = new_device(f"puzzles/?game=streets&id={name}", locale="de-AT")
    expect(table.page.locator("#standing")).to_have_text("Wertung 1000")
    for move in answer(puzzle):
        table.type(str(move))
    expect(table.page.locator("#standing")).not_to_have_text("Wertung 1000")
    rating = table.stored().page.locator("#standing").inner_text()
    table.page.reload()
    expect(table.page.locator("#standing")).to_have_text(rating)

    table.page.locator("footer summary").click()
    table.page.locator("footer").get_by_role("button", name="English").click()
    expect(table.page.locator("#standing")).to_have_text(rating.replace("Wertung", "Rating"))


def test_a_typed_board_is_solved_and_the_day_has_its_board(new_device, host):
    table = new_device("board/?game=castle", timezone_id="Pacific/Kiritimati")
    page = table.page
    page.get_by_label("Paste or open a file").first.check()
    file = {"name": "a.txt", "mimeType": "", "buffer": board("castle", SHORT).encode("utf-16")}
    page.locator("#file").set_input_files(file)
    expect(page.locator("#board-link")).to_contain_text(f"{host.root}castle/?board=")
    page.get_by_role("button", name="Solve").click()
    page.get_by_role("link", name="Show me on the table").click()
    expect(page.locator("#line-left")).to_contain_text("moves to the win")

    today = page.evaluate("new Date().toLocaleDateString('sv')")
    number = coach.ask({"ask": "daily_deal", "game": "castle", "day": today})["deal"]
    page.goto("castle/?deal=daily")
    expect(page.locator(".heading .deal-name")).to_contain_text("Daily")
    assert columns_on(table) == list(deal(GAMES["castle"], number).columns)


def test_house_rules_are_designed_kept_played_and_counted_offline(new_device, host):
    table = new_device("games/", worker=True, failed_requests=True)
    page = table.page
    wait_until(page, ENGINE_IS_KEPT)
    host.is_away = True
    page.goto("designer/?game=flower-garden:cells=1")
    expect(page.locator("#share")).to_contain_text("of deals can be won")
    page.get_by_label("Name your game").fill("Moat & 100%")
    page.get_by_role("button", name="Keep").click()
    page.get_by_role("link", name="Play", exact=True).click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Moat & 100%")
    expect(page.locator("#help")).to_contain_text("House rules: 1 free cell")
    table.rest().type("review")
    table.expect_said("can still be won")
    dealt = table.piles()
    page.reload()
    expect(page.get_by_role("heading", level=1)).to_have_text("Moat & 100%")
    assert table.piles() == dealt
    table.type(f"{columns_on(table)[0][-1]} c")
    table.stored().page.goto("statistics/?game=all")
    expect(page.locator("#by-game tbody th")).to_have_text(["Moat & 100%"])


@pytest.mark.parametrize("part", ["pyodide.asm.wasm", "faceup.zip"])
def test_without_its_engine_the_table_plays_on_and_says_so(new_device, host, part):
    host.withholds = lambda path: path.endswith(part)
    table = new_device("castle/", quiet=False)
    expect(table.notices).to_contain_text("The coach could not run")
    played = play_the_first_deal(table)
    table.page.reload()
    assert table.piles() == played
    table.tool("New deal")
    assert table.piles() != played
    table.tool("Deal options")
    table.page.get_by_text("Choose a board").click()
    table.page.get_by_label("Deal number").fill("6")
    table.press("Enter")
    assert columns_on(table) == list(deal(GAMES["castle"], 6).columns)
    assert columns_on(table.visit("castle/?deal=2")) == list(deal(GAMES["castle"], 2).columns)
    expect(table.notices).to_contain_text("The coach could not run")

    host.withholds = lambda path: False
    table.type("review")
    table.expect_said("can still be won")
    expect(table.notices).to_be_empty()
    grade = coach.grade_of(deal(GAMES["castle"], 2))
    expect(table.page.locator(".heading .deal-name")).to_have_text(f"Deal 2 · {grade.title()}")


def test_an_engine_that_runs_out_of_memory_says_so(new_page, host, exported):
    [worker] = exported.glob("static/*/bundles/wasm/worker.js")
    no_more = """addEventListener("message", ({data}) => {
        if (!data.request?.path.endsWith("review")) return;
        WebAssembly.Memory.prototype.grow = () => { throw new RangeError() };
        while (python._module._malloc(4096));
    });"""
    script = worker.read_text().replace(
        "python.unpackArchive", "(self.python = python).unpackArchive"
    )
    page = new_page(url=host.root, quiet=False)
    page.context.route(
        "**/wasm/worker.js",
        lambda route: route.fulfill(body=no_more + script, content_type="text/javascript"),
    )
    table = Table(page).visit("castle/?deal=6")
    table.type("review")
    table.expect_said("The coach could not run")
    table.type("6S:2")
    table.tool("Hint")
    table.expect_said("This position is lost")


def test_with_save_data_the_engine_waits_for_a_question(new_page, host):
    page = new_page(url=host.root, worker=True)
    page.add_init_script("Object.defineProperty(navigator.connection, 'saveData', {value: true})")
    win_bisley_3(table := Table(page))
    expect(page.locator("html")).to_have_attribute("data-engine", "")
    page.wait_for_function("() => navigator.serviceWorker.controller")
    table.stored().visit("castle/").tool("New deal")
    assert [path for path, _ in host.answered if "/engine/py" in path] == []
    table.type("review")
    wait_until(page, ENGINE_IS_KEPT)
    assert sum(path.endswith(".wasm") for path, _ in host.answered) == 1


def test_a_device_is_saved_and_loaded_and_a_bad_file_changes_nothing(new_device, host):
    host.withholds = lambda path: "/engine/" in path  # neither needs it
    first, second = (new_device("bisley/", quiet=False) for _ in range(2))
    played, _ = play_the_first_deal(first), play_the_first_deal(second)
    address = f"bisley/?id={first.id}"
    first.page.goto("statistics/")
    with first.page.expect_download() as download:
        first.page.get_by_role("button", name="Save to a file").click()
    saved = Path(download.value.path()).read_text()

    def load(text):
        file = {"name": "a.json", "mimeType": "", "buffer": text.encode()}
        second.page.locator("#file").set_input_files(file)

    second.page.goto("statistics/")
    before = second.page.evaluate(STORED)
    for text, cause in [
        (saved[:-9], "damaged"),
        ("[]", "not saved from this page"),
        (saved.replace('"cursor":1', '"cursor":9'), "damaged"),
        (saved.replace('"version":1', '"version":2', 1), "newer version"),
    ]:
        load(text)
        expect(second.page.locator("#device .problem")).to_contain_text(cause)
    assert second.page.evaluate(STORED) == before

    for text in (saved, "\ufeff" + json.dumps(json.loads(saved), indent=2).replace("\n", "\r\n")):
        with second.page.expect_navigation(url=re.compile("#device"), wait_until="load"):
            load(text)
        expect(second.page.locator("#device .success")).to_contain_text("with 1 game.")
        expect(second.page.locator("#past-games li")).to_have_count(2)
    assert second.visit(address).piles() == played


def test_a_new_export_keeps_the_games_and_another_leaves_them_alone(new_page, host, exported):
    host.withholds = lambda path: "/engine/" in path
    other = host.serve(exported, "my/other")
    page = new_page(url=host.root, worker=True, quiet=False)
    table = Table(page).visit("castle/")
    played, game = play_the_first_deal(table), table.id
    page.wait_for_function("() => navigator.serviceWorker.controller")
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert manifest["errors"] == [] and manifest["manifest"]["id"] == host.root
    assert table.visit(f"{other}castle/").id != game
    page.wait_for_function("() => navigator.serviceWorker.controller")

    [old] = (path.name for path in (exported / "static").iterdir())
    (site := host.folder / "my/cards").unlink()
    shutil.copytree(exported / "static" / old, site / "static/0123456789ab")
    for path in [
        *exported.glob("**/making/*"),
        exported / "castle/index.html",
        exported / "service-worker.js",
    ]:
        (copy := site / path.relative_to(exported)).parent.mkdir(parents=True, exist_ok=True)
        copy.write_text(path.read_text().replace(old, "0123456789ab"))
    assert table.visit("castle/").piles() == played
    assert "0123456789ab" in page.evaluate("document.documentElement.dataset.files")
    kept = [f"/my/other/static/{old}/", "/my/cards/static/0123456789ab/"]
    wait_until(page, f"async () => String(await caches.keys()) === {','.join(kept)!r}")

    host.is_away = True
    assert table.visit("castle/").piles() == played


def test_the_hosted_site_coaches_and_deals_offline_and_counts_the_help(
    new_page, exported, tmp_path
):
    with ForkedServer(f"sqlite:///{tmp_path}/db", {"FACEUP_ENGINE_FOLDER": str(ENGINES)}) as server:
        page = new_page(url=server.url, worker=True, failed_requests=True)
        table = Table(page).visit("/castle")
        wait_until(page, ENGINE_IS_KEPT)
        server.kill()

        assert columns_on(table.visit("/castle/6")) == list(deal(GAMES["castle"], 6).columns)
        table.type("6S:2")
        table.tool("Hint")
        table.offered("Why?").click()
        table.expect_said("7 of diamonds")
        server.start()
        assert table.view()["helped"]
