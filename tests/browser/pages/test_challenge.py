"""Two players, each in a browser of their own."""

import re

from playwright.sync_api import expect

from tests.browser.chromium import axe_violations
from tests.browser.pages.checks import HOSTILE_NAME, assert_accessible
from tests.browser.table import Table
from tests.clients import NEARLY_WON, PASSWORD, Game, ok

CLIPBOARD = ["clipboard-read", "clipboard-write"]


def copied(page):
    expect(page.locator("#share-said")).to_have_text("Copied.")
    return page.evaluate("navigator.clipboard.readText()")


def close_dialog(page):
    page.locator("#sharing").get_by_role("button", name="Close").click()


def test_two_guests_play_one_board_see_each_other_and_compare(new_page, site):
    ann = Table(new_page(permissions=CLIPBOARD))
    ann.open("castle", "KH QH | KS")
    ann.choose("Deal options", "Challenge a friend")
    link = copied(ann.page)
    assert re.fullmatch(f"{site.url}/challenge/[0-9a-f]{{20}}", link)
    assert axe_violations(ann.page) == []
    ann.page.get_by_label("Your nickname").fill("Ann")
    ann.page.get_by_role("button", name="Save").click()
    expect(ann.page.locator("#share-said")).to_have_text("Your nickname is saved.")
    close_dialog(ann.page)
    expect(ann.page.locator(".heading .rivals")).to_have_text("Nobody else has joined yet")

    page = new_page("phone", failed_requests=True, permissions=CLIPBOARD)
    page.goto(link)
    expect(page.locator("#ranking tbody tr")).to_have_text(["–Ann Guest49 cards home"])
    expect(page.get_by_text("can watch your game once they have won")).to_be_visible()
    assert_accessible(page)
    page.get_by_label("Your nickname").fill("Admin")
    page.get_by_role("button", name="Join and play").click()
    expect(page.locator("#join .problem")).to_contain_text("can't be used")
    page.get_by_label("Your nickname").fill(HOSTILE_NAME)
    page.get_by_role("button", name="Join and play").dblclick()
    page.wait_for_url("**/castle?id=*")
    bo = Table(page).rest()
    bo.expect_said("This is a challenge.")
    expect(page.locator(".heading .rivals")).to_have_text("Ann: 49 cards home")
    bo.drag("KS:F")
    expect(ann.page.locator(".heading .rivals")).to_have_text(f"{HOSTILE_NAME}: 50 cards home")

    ann.tool("Hint")
    expect(ann.page.locator("#consent-text")).to_contain_text("marked as helped")
    ann.page.get_by_role("button", name="Take help").click()
    ann.hinted()
    for player in (ann, bo):
        player.offered("Auto-finish").click()
        player.expect_won()
        expect(player.page.locator("#win-rank")).to_contain_text("is in the challenge's results")
    assert axe_violations(page) == []
    page.get_by_role("button", name="Share my result").click()
    board, result, shared = copied(page).splitlines()
    assert (board, shared) == ("Beleaguered Castle · Your board", link)
    assert re.fullmatch(r"Won in 3 moves and 0:\d\d, without help", result)
    close_dialog(page)

    page.locator("#win").get_by_role("link", name="Results").click()
    expect(page.locator("#ranking tbody th")).to_have_text(
        [f"{HOSTILE_NAME} You", "Ann Guest Helped Watch"]
    )
    assert_accessible(page)
    page.get_by_role("link", name="Watch Ann").click()
    page.locator("#replay").get_by_role("button", name="Play").click()
    bo.expect_said("with help")


def test_a_win_of_a_deal_is_shared_and_then_becomes_a_challenge(new_page, site):
    page = new_page("sideways", permissions=CLIPBOARD)
    game = Game.new(site.account("Ann", page), "bisley", deal=1).bring_to_the_finish()
    table = Table(page).visit("/bisley/1")
    table.offered("Auto-finish").click()
    table.expect_won()
    page.get_by_role("button", name="Share my result").click()
    assert copied(page).splitlines()[::2] == ["Bisley · Deal 1", f"{site.url}/bisley/1"]
    close_dialog(page)
    page.get_by_role("button", name="Challenge a friend").click()
    assert copied(page).endswith(game.reload()["contest"]["id"])
    expect(page.get_by_label("Your nickname")).to_be_hidden()
    close_dialog(page)
    expect(page.locator("#win-rank")).to_have_text("This win is in the challenge's results.")
    expect(page.locator(".counters .rivals")).to_be_visible()
    expect(page.locator("#win")).to_be_in_viewport(ratio=1)


def test_giving_up_opens_the_others_games_and_a_later_win_does_not_count(new_page, site):
    game = Game.new(site.account("Ann"), board=NEARLY_WON).do("finish")
    page = new_page("phone")
    site.account("Bo", page)
    page.goto(f"/challenge/{game.ask('challenge')['key']}")
    expect(page.locator(".account-link")).to_have_text("Bo")
    expect(page.get_by_label("Your nickname")).to_be_hidden()
    page.get_by_role("button", name="Join and play").click()
    page.wait_for_url("**/castle?id=*")
    table = Table(page).rest()
    table.choose("Deal options", "Results", role="link")
    expect(page.locator("#ranking tbody th")).to_have_text(["Ann", "Bo You"])
    page.get_by_role("button", name="Give up").click()
    assert_accessible(page)
    page.get_by_role("dialog").get_by_role("button", name="Give up").click()
    expect(page.locator("#ranking tbody th")).to_have_text(["Ann Watch", "Bo You"])
    page.get_by_role("link", name="See your board").click()
    table.rest().offered("Auto-finish").click()
    expect(page.locator("#win-rank")).to_have_text("This win is not in the challenge's results.")


def test_a_rival_with_a_long_name_is_followed_and_watched_until_they_leave(new_page, site):
    name = "Maximiliane von Hohenzollern-Sigmaringen"
    game = Game.new(site.account(name), board=NEARLY_WON).move("KS:F")
    key, page = game.ask("challenge")["key"], new_page("phone", failed_requests=True)
    own = site.account("Bo", page)
    joined = ok(own.post(f"/api/contests/{key}/join", json={}))
    table = Table(page).visit(f"/castle?id={joined['id']}")
    rivals = page.locator(".heading .rivals")
    expect(rivals).to_have_text(f"{name}: 50 cards home")
    assert rivals.evaluate("line => line.scrollWidth <= line.clientWidth")

    ok(own.post(f"/api/challenges/{key}/give-up"))
    page.goto(f"/challenge/{key}")
    watch = page.get_by_role("link", name="Watch")
    assert min(map(watch.bounding_box().get, ("width", "height"))) >= 44
    watch.click()
    expect(page.locator(".heading .deal-name")).to_have_text(f"Replay · {name}")
    page.get_by_role("link", name="Back to the results").click()
    watch.click()
    table.expect_said("This is a replay.")
    ok(game.client.post("/api/account/delete", json={"password": PASSWORD}))
    page.reload()
    table.offered("Back to the results").click()
    expect(page.locator("#ranking tbody th")).to_have_text(["Bo You"])


def test_earlier_help_is_told_before_joining_and_before_the_first_move(new_page, site):
    key = Game.new(site.account("Ann"), board=NEARLY_WON).ask("challenge")["key"]
    page = new_page("phone")
    Game.new(site.account("Bo", page), board=NEARLY_WON).do("finish").ask("review")
    page.goto(f"/challenge/{key}")
    warning = page.get_by_text("You have had help on this board")
    expect(warning).to_be_visible()
    page.get_by_role("button", name="Join and play").click()
    page.wait_for_url("**/castle?id=*")
    table = Table(page).rest()
    expect(warning).to_be_visible()
    table.drag("KS:F")
    expect(warning).to_be_hidden()


def test_a_deal_that_was_reviewed_says_so_as_it_is_dealt_again(new_page, site):
    page = new_page()
    Game.new(site.account("Bo", page), "bisley", deal=1).move().ask("review")
    table = Table(page).visit("/bisley/2")
    warning = page.get_by_text("You have had help on this board")
    table.tool("Hint")
    table.hinted()
    expect(warning).to_be_hidden()
    page.get_by_role("button", name="Deal options").click()
    page.get_by_text("Choose a board").click()
    page.locator("#deal-number input").fill("1")
    page.keyboard.press("Enter")
    expect(warning).to_be_visible()


def test_a_copy_of_todays_board_offers_no_link_and_no_challenge(new_page, site):
    page = new_page()
    daily, copy = Game.daily(site.account("Ann", page), "bisley"), "c" * 20
    start = {"game": "bisley", "copy_of": daily.view["id"]}
    batch = {"id": copy, "start": start, "version": 0, "actions": []}
    ok(daily.client.post("/api/sync", json={"game": batch}))
    for offered in (0, 1):
        Table(page).visit(f"/bisley?id={copy}")
        page.get_by_role("button", name="Deal options").click()
        page.get_by_text("Share or export").click()
        for action in ("copy-link", "challenge"):
            expect(page.locator(f"dialog [data-action={action}]:visible")).to_have_count(offered)
        site.clock.now += 86_400


def test_a_replay_is_watched_without_a_trace_until_its_link_is_taken_back(new_page, site):
    owner = Table(new_page("phone", permissions=CLIPBOARD)).visit("/castle/2")
    move = Game.new(site.client(), deal=2).view["legal"][0]
    owner.drag(move)
    owner.choose("Deal options", "Replay link")
    link = copied(owner.page)

    page = new_page("phone", failed_requests=True)
    watcher = Table(page).visit(link)
    watcher.expect_said("This is a replay.")
    start = watcher.piles()
    watcher.drag(move)
    watcher.expect_said("its cards can't be moved")
    assert watcher.rest().piles() == start
    watcher.press("h")
    watcher.tool("Redo")
    page.evaluate("location.hash = 'help'; history.back()")
    page.wait_for_url(link)
    assert watcher.rest().piles() == owner.piles()
    assert axe_violations(page) == []
    kept = "async () => (await faceupModules['sync/index.js']).device.games.all"
    assert (page.evaluate(kept), page.context.cookies(), page.url) == ([], [], link)
    expect(page.get_by_role("link", name="Play this board")).to_have_attribute("href", "/castle/2")

    owner.page.goto("/statistics?game=castle")
    expect(owner.page.get_by_text("Shared", exact=True)).to_be_visible()
    owner.page.get_by_role("button", name="Replay link").click()
    assert copied(owner.page) == link
    assert_accessible(owner.page)
    owner.page.get_by_role("button", name="Take the link back").click()
    expect(owner.page.get_by_text("Shared", exact=True)).to_be_hidden()
    page.reload()
    watcher.expect_said("Its link may have been taken back.")
    watcher.offered("New deal").click()
    page.wait_for_url(re.compile(r"/castle/\d+$"))
