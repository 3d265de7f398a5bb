"""The table without a server."""

import re

from playwright.sync_api import expect

from tests.browser.boards import BISLEY_DEAL, SHORT, TRAP, TRAP_OPENING, TRAP_SPRUNG, winning_line
from tests.browser.table import SHOWN, Table, pile_of

BISLEY = f"/bisley/{BISLEY_DEAL}"
IN_STOCK = "([{device}, count]) => device.store.all('deals/').flat().length >= count"


def offline(table):
    table.page.context.set_offline(True)
    return table


def with_stock(table, path):
    """Two deals at least. A visit gets only one if that was slow to find."""
    stock = []
    while len(stock) < 2:
        with table.page.expect_response("**/api/deals/*") as answer:
            table.visit(path)
        stock += [deal["deal"] for deal in answer.value.json()["deals"]]
        sync = table.page.evaluate_handle("faceupModules['sync/index.js']")
        table.page.wait_for_function(IN_STOCK, arg=[sync, len(stock)])
        sync.evaluate("({device}) => device.store.settled()")
    return stock


def dealt_from(stock, table):
    """Any deal of the stock may come next, since a newcomer gets the easy ones first."""
    expect(table.page).to_have_url(re.compile(f"/castle/({'|'.join(map(str, stock))})$"))
    return next(deal for deal in stock if table.page.url.endswith(f"/{deal}"))


def test_five_taps_are_five_moves_at_once_and_the_mark_stays(new_table):
    table = offline(new_table(failed_requests=True).visit(BISLEY))
    for count, move in enumerate(winning_line("bisley", BISLEY_DEAL)[:5], 1):
        before = table.page.evaluate(SHOWN)
        table.tap(table.at(move[:2]))
        assert table.page.evaluate(SHOWN) != before
        assert table.page.locator("#moves").inner_text().split()[0] == str(count)
    table.tap(table.at("AH"))
    table.expect_said("The hearts foundation needs")
    expect(table.unsent.get_by_text("Not sent")).to_be_in_viewport(ratio=1)
    table.page.context.set_offline(False)
    expect(table.unsent).to_be_hidden()
    assert table.view()["moves"] == 5


def test_illegal_moves_are_refused_and_twos_go_up(new_table):
    table = offline(new_table(failed_requests=True).visit(BISLEY))
    dealt = table.piles()
    table.drag(f"5D:{next(pile for pile, cards in dealt.items() if cards[-1:] == ['7C'])}")
    table.expect_said("The 5 of diamonds can't go on the 7 of clubs")
    table.drag(f"{dealt['5'][0]}:F")
    table.expect_said("is covered by")
    assert table.piles() == dealt
    expect(table.status).to_contain_text("0 moves")

    table.page.context.set_offline(False)
    offline(table.open("castle", "2H 3H | 4H | KH QH JH TH 9H 8H 7H 6H 5H")).drag("3H:2")
    table.expect_card("2H", "HF")


def test_a_reload_shows_the_game_and_new_deal_and_hint_work(new_page):
    table = Table(new_page("phone", failed_requests=True, worker=True))
    stock = with_stock(table, "/castle/2")
    table.page.wait_for_function("navigator.serviceWorker.ready.then(() => true)")
    offline(table).drag(move := winning_line("castle", 2)[0])
    table.stored().page.reload()
    table.rest().expect_card(move[:2], pile_of(move))
    table.press("h")
    table.hinted()
    table.press("n")
    stock.remove(dealt_from(stock, table))
    table.page.goto("/castle/3")
    table.expect_said("this device has no such deal")
    table.offered("New deal").click()
    assert dealt_from(stock, table) in stock


def test_a_return_draws_the_game_and_its_settings_without_waiting_for_the_server(new_table):
    table = new_table(failed_requests=True).visit("/castle/2")
    table.choose("Settings", "Traditional rows", "radio")
    table.drag(winning_line("castle", 2)[0])
    played = table.sent().piles()
    table.page.route("**/api/**", lambda route: None)
    assert table.visit("/castle").piles() == played
    assert table.page.locator(".edge-left").count() > 0


def test_hints_win_a_game_offline_and_count_as_help(new_table):
    table = new_table(failed_requests=True).open("castle", SHORT)
    table.page.route("**/api/**", lambda route: route.abort())
    table.follow_hints(table.drag)
    expect(table.page.locator("#win")).to_contain_text("With help")
    table.page.unroute_all()
    assert table.call("GET", f"{table.route}/record")["win"]["helped"]


def test_the_device_never_says_lost_and_the_rest_of_the_coach_needs_the_server(new_table):
    table = new_table(failed_requests=True).open("castle", TRAP)
    table.page.route("**/api/**", lambda route: route.abort())
    for move in (TRAP_OPENING, TRAP_SPRUNG):
        table.drag(move)
    table.press("h")
    table.expect_said("Not known")
    for name in ("Review", "Mark every move", "Show me"):
        table.choose("Coach", name)
        table.expect_said("This needs the server")
        table.press("u")
    table.page.unroute_all()
    assert not table.view()["helped"]


def test_a_slow_new_deal_is_asked_for_once_and_a_failed_one_says_so(new_table):
    table, held = new_table(failed_requests=True), []
    table.page.route("**/api/deals/*", lambda route: held.append(route))
    first = table.visit("/castle/2").id

    def asked_by_player():
        while not (asked := [route for route in held if route.request.url.endswith("count=1")]):
            table.page.wait_for_timeout(20)
        held.clear()
        return asked

    table.press("n", "n", "n")
    table.expect_said("Dealing")
    [request] = asked_by_player()
    request.abort("timedout")
    table.expect_said("can't be reached")
    assert table.id == first
    table.offered("Try again").click()
    [request] = asked_by_player()
    request.continue_()
    expect(table.page).not_to_have_url(re.compile("/castle/2$"))
    assert table.rest().id != first
