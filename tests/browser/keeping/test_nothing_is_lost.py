"""Slow and broken lines, reloads, second tabs and devices, refused storage and restarts."""

import random
import re

import pytest
from playwright.sync_api import expect

from tests.browser.boards import BISLEY_DEAL, ONE_MOVE_FROM_FINISH, SHORT, winning_line
from tests.browser.storm import FAULTS, Storm
from tests.browser.table import SEND_NOW, SHOWN, WOULD_WARN, Table
from tests.shortcuts import ForkedServer

BISLEY = f"/bisley/{BISLEY_DEAL}"
LINE = winning_line("bisley", BISLEY_DEAL)

PLAIN_HTTP = "delete Navigator.prototype.locks; delete Crypto.prototype.randomUUID"
REFUSED_STORAGE = """for (const name of ["indexedDB", "localStorage", "sessionStorage"])
    Object.defineProperty(window, name, {get() { throw new DOMException("", "SecurityError") }})"""
FULL_STORAGE = """window.realPut = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError") }; 0"""
CLOSING_STORAGE = """const transaction = IDBDatabase.prototype.transaction;
    IDBDatabase.prototype.transaction = function (...given) {
        window.connection = this;
        return transaction.apply(this, given);
    }"""

SLOW_STORAGE = """const open = indexedDB.open.bind(indexedDB);
    indexedDB.open = (...given) => {
        const late = {};
        window.wakeStorage = () => {
            const request = open(...given);
            request.onsuccess = () => Object.assign(late, {result: request.result}).onsuccess();
        };
        return late;
    }"""

COUNT_ROUNDS = """async () => {
    window.rounds = 0;
    (await faceupModules["sync/index.js"]).device.sender.done.listen(() => window.rounds++);
}"""


def slow_down(table, milliseconds):
    devtools = table.page.context.new_cdp_session(table.page)
    unlimited = {"offline": False, "downloadThroughput": -1, "uploadThroughput": -1}
    devtools.send("Network.emulateNetworkConditions", {"latency": milliseconds, **unlimited})
    return devtools


def cut_line(table):
    """Until the next page load. Playwright's routes would miss what a page sends as it goes."""
    table.on_bad_line().page.evaluate("line.loss = 1")


def drag(table, moves):
    for move in moves:
        table.drag(move)


def games_on_server(table):
    return table.sent().call("GET", "/api/games")["games"]


def test_moves_on_a_slow_line_offline_and_online_are_all_there_after_the_tab_closes(new_page):
    table = Table(new_page("phone", failed_requests=True)).visit(BISLEY)
    context, devtools = table.page.context, slow_down(table, 600)
    drag(table, LINE[:20])
    devtools.detach()
    context.set_offline(True)
    drag(table, LINE[20:28])
    context.set_offline(False)
    drag(table, LINE[28:31])
    played = table.piles()
    table.stored().page.close()

    later = Table(context.new_page()).visit(BISLEY)
    expect(later.status).to_contain_text("31 moves")
    assert later.piles() == played
    assert later.view()["moves"] == 31


def test_a_reload_after_quick_drags_and_quick_settings_keeps_them_all(new_table):
    table = new_table(failed_requests=True).visit(BISLEY)
    cut_line(table)
    drag(table, LINE[:20])
    table.tool("Settings")
    for name in ("Dark", "Light", "System", "Dark", "Light"):
        table.page.get_by_role("radio", name=name).click()
    table.stored().reload()
    expect(table.status).to_contain_text("20 moves")
    expect(table.page.locator("html")).to_have_attribute("data-theme", "light")
    assert table.view()["moves"] == 20
    assert table.call("GET", "/api/settings")["theme"] == "light"


def test_moves_go_in_batches_and_at_once_when_the_page_is_hidden(new_page):
    table = Table(new_page("phone"))
    table.page.clock.install()
    table.visit(BISLEY).drag(LINE[0])
    route = table.route
    table.page.clock.pause_at(table.page.evaluate("Date.now() / 1000 + 1"))
    batches = []
    table.page.on(
        "request", lambda sent: "/sync" in sent.url and batches.append(sent.post_data_json)
    )
    drag(table, LINE[1:6])
    expect(table.unsent).to_be_visible()
    table.page.clock.run_for(5000)
    expect(table.unsent).to_be_hidden()
    drag(table, LINE[6:8])
    table.set_hidden(True)
    expect(table.unsent).to_be_hidden()
    sizes = [len(batch["game"]["actions"]) for batch in batches]
    assert [size for size in sizes if size] == [5, 2]
    assert table.call("GET", route)["moves"] == 8


def test_a_legal_move_an_illegal_one_and_undo_leave_one_of_two_moves(new_table):
    table = new_table().open("castle", SHORT).on_bad_line()
    table.hold_answers()
    drag(table, ["JS:3", "KS:7", "KD:1"])
    table.expect_said("it needs a card one rank higher")
    table.press("u")
    table.expect_said("Took back King of spades")
    table.release_answers()
    table.assert_shows_the_servers_cards()
    assert (table.view()["step"], table.view()["last_move"]) == (1, "JS:3")


@pytest.mark.parametrize("fault", ["server error", "dropped answer"])
def test_a_failed_batch_is_sent_again_unasked_and_played_once(new_table, fault):
    table = new_table().open("castle", SHORT).on_bad_line()
    table.page.evaluate("(fault) => line.faults.push(fault)", fault)
    drag(table, ["JS:3", "TC:F"])
    expect(table.unsent).to_be_hidden()
    assert table.page.evaluate("line.faults") == []
    assert (table.view()["step"], table.view()["version"]) == (2, 2)


def test_a_portal_that_answers_200_with_nothing_is_asked_again_only_after_a_pause(new_page):
    table = Table(new_page("phone"))
    table.page.clock.install()
    table.open("castle", SHORT).on_bad_line()
    table.page.clock.pause_at(table.page.evaluate("Date.now() / 1000 + 60"))
    table.page.evaluate("line.faults.push('empty answer', 'empty object', 'empty answer')")
    table.page.evaluate(COUNT_ROUNDS)
    table.drag("JS:3")
    for rounds, milliseconds in enumerate([10, 1100, 2100], 1):
        table.page.clock.run_for(milliseconds)
        table.page.wait_for_function("(least) => window.rounds >= least", arg=rounds)
        assert table.page.evaluate("line.faults.length") == 3 - rounds
        expect(table.unsent).to_have_attribute("data-state", "held")
    assert table.view()["version"] == 1


def test_the_browser_is_asked_to_keep_storage_once_there_is_a_move_to_lose(new_page):
    page = new_page("phone")
    page.add_init_script("window.asked = 0; navigator.storage.persist = async () => ++asked")
    table = Table(page).visit(BISLEY)
    assert page.evaluate("asked") == 0
    drag(table, LINE[:2])
    assert page.evaluate("asked") == 1


def test_a_refused_batch_is_kept_and_explained_and_goes_at_the_next_load(new_table):
    table = new_table(failed_requests=True).open("castle", SHORT)

    def spoil(route):
        route.continue_(post_data=route.request.post_data.replace("JS:3", "JS:1"))

    table.page.route("**/api/sync", spoil)
    table.drag("JS:3")
    expect(table.notices).to_contain_text(re.compile("refused your moves.*one rank higher"))
    table.drag("TC:F")
    expect(table.notices).to_contain_text("refused your moves")
    expect(table.unsent).to_have_attribute("data-state", "held")
    assert table.call("GET", f"/api/games/{table.id}")["step"] == 0
    table.page.unroute_all()
    assert table.stored().reload().view()["step"] == 2


def test_a_storm_of_faults_ends_with_the_server_holding_what_the_player_saw(new_page, tmp_path):
    with ForkedServer(f"sqlite:///{tmp_path / 'faceup.db'}") as server:
        context = new_page("phone", url=server.url, failed_requests=True, worker=True).context
        storm = Storm(context, server, seed=1)
        storm.blow(len(FAULTS))
        assert storm.differences() == {}
        assert storm.game.actions > len(FAULTS)


@pytest.mark.parametrize(("game", "deal"), [("bisley", 1), ("castle", 2)])
def test_a_storm_of_input_on_a_bad_line_ends_on_the_servers_cards(new_table, game, deal):
    table = new_table(motion=True).open(game, deal=deal)
    line = table.ask("line")["moves"]
    table.play_elsewhere(*line[: len(line) // 4])
    start = table.reload().on_bad_line().view()
    table.page.evaluate("Object.assign(line, {delay: 30, loss: 0.3})")
    dice = random.Random(deal)
    mouse = table.page.mouse

    def any_card():
        piles = table.page.evaluate(SHOWN).items()
        return table.at(
            dice.choice([cards[-1] for pile, cards in piles if cards and pile.isdigit()])
        )

    def second_finger():
        table.touch("touchStart", any_card())
        table.touch("touchMove", first := any_card())
        table.touch("touchStart", first, any_card())
        table.touch("touchEnd")

    def any_drag():
        mouse.move(*any_card())
        mouse.down()
        mouse.move(*any_card())
        mouse.up()

    gusts = [
        any_drag,
        second_finger,
        lambda: table.page.evaluate(SEND_NOW),
        lambda: mouse.click(*any_card()),
        lambda: mouse.dblclick(*any_card()),
        lambda: table.tap(any_card()),
        lambda: table.press(*["u"] * dice.randint(1, 3)),
        lambda: table.press("Control+y"),
    ]
    for _ in range(56):
        dice.choice(gusts)()
    assert table.page.evaluate("line.lost") > 0
    table.page.evaluate("line.loss = 0")
    table.assert_shows_the_servers_cards()
    assert table.view()["version"] > start["version"] + 5


def test_a_game_and_its_history_survive_the_help_another_page_and_a_closed_tab(new_page):
    table = Table(new_page("phone")).visit("/castle/2")
    dealt = table.piles()
    table.drag(winning_line("castle", 2)[0])
    played = table.piles()
    assert played != dealt

    table.page.get_by_role("button", name="Games and pages").click()
    table.page.get_by_role("dialog").get_by_role("link", name="How to play").click()
    expect(table.page.get_by_role("heading", name="How to play")).to_be_in_viewport()
    table.page.goto("/")
    table.page.get_by_role("link", name="Deal 2").click()
    assert table.piles() == played

    later = Table(table.page.context.new_page())
    table.page.close()
    assert later.visit("/castle").piles() == played
    later.press("u")
    assert later.piles() == dealt


def test_two_tabs_show_the_same_game_even_offline(new_page):
    first = Table(new_page("phone", failed_requests=True)).open("castle", SHORT)
    second = Table(first.page.context.new_page()).visit(first.page.url)
    first.page.context.set_offline(True)
    first.drag("JS:3")
    second.expect_card("JS", 3)
    second.rest().press("u")
    first.expect_card("JS", 4)
    first.page.context.set_offline(False)
    assert first.view()["version"] == 2


def test_two_games_in_new_tabs_on_a_first_visit_belong_to_one_guest(new_page):
    context = new_page("phone").context
    tabs = [Table(context.new_page()).visit(f"/{game}/2") for game in ("castle", "bisley")]
    held = []
    context.route("**/api/sync", lambda route: held.append(route))
    for tab, game in zip(tabs, ("castle", "bisley"), strict=True):
        tab.drag(winning_line(game, 2)[0])
    while len(held) < 2:
        tabs[0].page.wait_for_timeout(20)
    answers = [route.fetch(headers=route.request.headers | {"cookie": ""}) for route in held[:2]]
    assert len({answer.json()["player"]["id"] for answer in answers}) == 1
    for route, answer in zip(held, answers, strict=False):
        route.fulfill(response=answer)
    context.unroute_all()
    assert {game["id"] for game in games_on_server(tabs[1])} == {tab.id for tab in tabs}


def test_a_game_that_another_device_played_on_is_caught_up_with(new_table):
    table = new_table().open("castle", SHORT)
    table.play_elsewhere("KS:7")
    table.set_hidden(False)
    table.expect_card("KS", 7)
    table.expect_said("another device")


def test_a_hand_that_returns_to_the_table_catches_up_before_it_plays(new_page):
    table = Table(new_page("phone"))
    table.page.clock.install()
    table.open("castle", SHORT).play_elsewhere("KS:7")
    table.page.clock.fast_forward(60_000)
    table.page.mouse.move(5, 5)
    table.expect_card("KS", 7)


def test_undo_on_a_device_that_missed_the_win_shows_the_win_and_makes_no_copy(new_table):
    table = new_table().visit(BISLEY)
    drag(table, LINE[:2])
    table.play_elsewhere(*LINE[2:])
    table.press("u")
    table.sent().expect_won()
    assert [game["won"] for game in games_on_server(table)] == [True]


def test_a_game_restarted_after_its_win_has_a_new_clock_resumes_and_keeps_the_win(new_page):
    table = Table(new_page("phone"))
    table.page.clock.install()
    table.open("castle", ONE_MOVE_FROM_FINISH, auto_complete=False).drag("KH:3")
    table.page.clock.fast_forward(600_000)
    table.offered("Auto-finish").click()
    table.expect_won()
    table.choose("Deal options", "Restart")
    table.rest().drag("QS:F")
    played, timer = table.sent().id, table.page.get_by_role("timer")
    expect(timer).to_have_text(re.compile("^0:"))
    assert table.visit("/castle").id == played
    expect(timer).to_have_text(re.compile("^0:"))
    key = table.ask("replay")["key"]
    replay = table.call("GET", f"/api/replays/{key}")
    assert (replay["steps"], replay["win"]["seconds"] // 60) == (["KH:3", "finish"], 10)


def test_a_game_played_apart_on_two_devices_is_kept_as_two(new_table):
    table = new_table().open("castle", SHORT)
    first = table.id
    table.play_elsewhere("KS:7")
    table.drag("JS:3")
    expect(table.notices).to_contain_text("Both games are kept")
    table.drag("TC:F")
    expect(table.notices).to_contain_text("Both games are kept")
    assert table.id != first
    assert table.id in table.page.url
    table.assert_shows_the_servers_cards()
    assert sorted(game["moves"] for game in games_on_server(table)) == [1, 2]
    table.offered("Open the other").click()
    table.expect_card("KS", 7)
    expect(table.notices).to_be_hidden()


def test_a_guest_whose_cookie_is_gone_keeps_the_game(new_table):
    table = new_table(failed_requests=True).open("castle", SHORT)
    table.drag("JS:3")
    table.sent().page.context.clear_cookies()
    table.drag("TC:F")
    assert [game["moves"] for game in games_on_server(table)] == [2]
    table.assert_shows_the_servers_cards()


def test_over_plain_http_a_game_is_kept_across_a_closed_storage_connection(new_page):
    page = new_page("phone", failed_requests=True)
    page.context.add_init_script(f"{PLAIN_HTTP}; {CLOSING_STORAGE}")
    table = Table(page).visit(BISLEY)
    cut_line(table)
    table.drag(LINE[0])
    table.stored().page.evaluate("connection.close()")
    table.drag(LINE[1])
    expect(table.stored().reload().status).to_contain_text("2 moves")
    assert table.view()["moves"] == 2


def test_with_storage_refused_play_goes_on_and_leaving_warns_until_the_moves_are_sent(new_page):
    page = new_page("phone", failed_requests=True)
    page.context.add_init_script(REFUSED_STORAGE)
    table = Table(page).visit(BISLEY)
    page.context.set_offline(True)
    drag(table, LINE[:3])
    expect(table.notices).to_contain_text("can't store your moves")
    assert page.evaluate(WOULD_WARN)
    page.context.set_offline(False)
    assert not table.sent().page.evaluate(WOULD_WARN)
    expect(table.notices).to_be_hidden()
    expect(table.reload().status).to_contain_text("3 moves")


def test_moves_made_while_storage_was_full_are_stored_once_there_is_room(new_table):
    table = new_table(failed_requests=True).visit(BISLEY)
    cut_line(table)
    table.page.evaluate(FULL_STORAGE)
    drag(table, LINE[:2])
    expect(table.notices).to_contain_text("can't store your moves")
    table.page.evaluate("IDBObjectStore.prototype.put = realPut; 0")
    table.drag(LINE[2])
    expect(table.stored().reload().status).to_contain_text("3 moves")


def test_a_game_in_storage_that_answers_late_replaces_the_fresh_deal(new_page):
    table = Table(new_page("phone", failed_requests=True)).visit(BISLEY)
    cut_line(table)
    drag(table, LINE[:2])
    table.stored().page.add_init_script(SLOW_STORAGE)
    expect(table.reload().status).to_contain_text("0 moves")
    table.page.evaluate("wakeStorage()")
    expect(table.status).to_contain_text("2 moves")


def test_storage_that_answers_late_still_gives_a_way_back_to_the_last_game(new_page):
    table = Table(new_page("phone")).visit(BISLEY)
    drag(table, LINE[:2])
    table.tool("New deal")
    table.rest().stored().page.add_init_script(SLOW_STORAGE)
    expect(table.reload().status).to_contain_text("0 moves")
    table.page.evaluate("wakeStorage()")
    table.choose("Deal options", "Back to last game")
    expect(table.status).to_contain_text("2 moves")
