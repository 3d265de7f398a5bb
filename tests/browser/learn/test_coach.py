"""Hints, the live verdict, marked moves, Show me and the review."""

import re

from playwright.sync_api import expect

from tests.browser.boards import (
    ONE_MOVE_FROM_FINISH,
    ONE_MOVE_FROM_STUCK,
    SHORT,
    TRAP,
    TRAP_OPENING,
    TRAP_SPRUNG,
)
from tests.browser.table import Table


def lose(table):
    """Plays a harmless move, the losing move and one more."""
    for move in (TRAP_OPENING, TRAP_SPRUNG):
        table.rest().drag(move)
    table.drag(table.rest().view()["legal"][0])
    table.rest()


def button(table, name):
    return table.page.get_by_role("button", name=name, exact=True)


def test_a_hint_shows_on_the_cards_and_says_what_it_is_for(new_table):
    table = new_table().open("castle", deal=2)
    hint = table.ask("hint")
    table.tool("Hint")
    assert table.hinted() == hint["move"]
    table.expect_said(hint["reason"])
    expect(table.page.locator("#arrow > path")).to_be_visible()
    table.drag(hint["move"])
    expect(table.page.locator("#arrow > path")).to_be_hidden()


def test_each_press_of_hint_says_more_and_the_last_plays_the_move(new_table):
    table = new_table().open("castle", deal=6)
    hint, before = table.ask("hint"), table.piles()
    plan, numbers = hint["plan"], table.page.locator("#arrow g:not(.bad) > text")
    steps = [str(number) for number in range(1, len(plan["moves"]) - plan["trips"] + 1)]
    table.press("h")
    table.expect_said(plan["aim"])
    assert (table.marked("aimed"), table.marked("hinted")) == ([plan["card"]], [])
    table.press("h")
    expect(numbers).to_have_text(steps)
    table.expect_said(hint["trap"]["reason"])
    table.press("h")
    assert (table.hinted(), table.piles()) == (hint["move"], before)
    table.press("h")
    assert table.rest().piles() != before
    expect(numbers).to_have_text(steps[:-1])
    table.press("h")
    table.expect_said("Hint:")
    assert table.hinted() == plan["moves"][1]
    table.press("u")
    expect(numbers).to_have_count(0)


def test_a_setting_starts_at_the_move_and_safe_cards_go_home_in_one_step(new_table):
    table = new_table().open("bisley", "QH KH | 3D 2D", first_hint="move")
    table.press("h")
    table.expect_said("Hint again sends all the safe cards home.")
    table.press("h")
    table.expect_won()


def test_a_hint_in_a_lost_game_says_so_without_calling_it_a_dead_end(new_table):
    table = new_table().open("castle", TRAP)
    table.play_elsewhere(TRAP_OPENING, TRAP_SPRUNG)
    table.stored().reload()
    table.rest().press("h")
    table.expect_said("This position is lost")
    assert table.marked("hinted") == []
    expect(table.status).not_to_contain_text("No move is left")


def test_the_live_verdict_is_off_until_set_and_leads_back_to_the_last_winnable_position(new_table):
    table = new_table().open("castle", TRAP)
    verdict = table.page.locator("#verdict")
    expect(verdict).to_be_hidden()
    assert not table.view()["helped"]
    table.choose("Coach", "Live verdict", "switch")
    expect(verdict).to_have_text("Still winnable")
    lose(table)
    expect(verdict).to_have_text("Lost")
    table.offered("Back to last winnable").click()
    expect(verdict).to_have_text("Still winnable")
    assert table.view()["last_move"] == TRAP_OPENING
    expect(table.offered("Back to last winnable")).to_be_hidden()


def test_a_late_answer_opens_no_panel_that_the_player_has_left(new_table):
    table = new_table().open("castle", TRAP).on_bad_line()
    for route, name in [("/line", "Show me"), ("/review", "Review")]:
        table.hold_answers(route)
        table.choose("Coach", name)
        table.expect_said("Thinking")
        table.press("p")
        table.release_answers()
        expect(table.page.locator("#message")).not_to_contain_text("Thinking")
        expect(table.page.locator(".coach:visible")).to_have_count(0)
        table.page.get_by_role("button", name="Resume").click()


def test_a_late_verdict_neither_delays_a_move_nor_labels_a_newer_position(new_table):
    table = new_table().open("castle", TRAP, live_verdict=True).on_bad_line()
    verdict = table.page.locator("#verdict")
    expect(verdict).to_have_text("Still winnable")
    table.hold_answers("/verdict")
    table.drag(TRAP_OPENING)
    table.rest().page.wait_for_function("() => line.waiting.length > 0")
    table.drag(TRAP_SPRUNG)
    assert table.rest().view()["step"] == 2
    verdict.evaluate(
        """(badge) => {
            window.labels = [badge.textContent];
            new MutationObserver(() => labels.push(badge.textContent))
                .observe(badge, {childList: true});
        }"""
    )
    table.release_answers()
    expect(verdict).to_have_text("Lost")
    assert "Still winnable" not in table.page.evaluate("labels")


def test_a_game_is_lost_reviewed_played_on_from_the_losing_move_and_won(new_table):
    table = new_table().open("castle", TRAP)
    lose(table)
    table.choose("Coach", "Review")
    table.expect_said("Move 2 lost the game")
    stretches = table.page.locator(".stretches span")
    expect(stretches).to_have_class(["winnable", "winnable", "lost turning", "lost"])
    assert TRAP_SPRUNG[:2] in table.marked("hinted")

    button(table, "Show it").click()
    table.expect_said("would have kept the win")
    assert table.view()["step"] == 3
    button(table, "Play on").click()
    assert table.rest().view()["step"] == 2
    table.follow_hints(table.drag)

    button(table, "Review").click()
    table.expect_said(re.compile(rf"You won in {table.view()['moves']} moves\. .* Par is \d+, "))
    expect(table.page.locator("#win")).to_be_hidden()
    table.press("Escape")
    table.expect_won()


def test_the_review_steps_through_the_game_by_keyboard_and_changes_nothing(new_table):
    table = new_table().open("castle", TRAP)
    dealt = table.piles()
    lose(table)
    lost, before = table.piles(), table.view()
    table.visit(f"/castle?id={before['id']}&review=1")
    button(table, "Take help").click()
    table.expect_said("Move 2 lost the game")
    table.press("ArrowLeft")
    table.expect_said("The deal: still winnable.")
    assert table.piles() == dealt
    table.press("End")
    table.expect_said("After move 3")
    assert table.piles() == lost
    button(table, "Previous move").click()
    expect(table.page.get_by_role("slider")).to_have_attribute(
        "aria-valuetext", re.compile("After move 2, .*: lost")
    )
    table.press("Escape")
    assert table.piles() == lost
    assert table.view()["version"] == before["version"]


def test_the_player_can_try_to_find_the_better_move(new_table):
    table = new_table().open("castle", TRAP)
    lose(table)
    better = table.ask("review")["better"]
    table.choose("Coach", "Review")
    button(table, "Find a better move").click()
    table.expect_said("Can you find")
    before = table.piles()
    table.drag(TRAP_SPRUNG)
    table.expect_said("loses. Try another.")
    assert table.piles() == before
    table.drag(better)
    table.expect_said("Yes!")
    assert table.view()["step"] == 3
    button(table, "Play on").click()
    table.assert_shows_the_servers_cards()
    assert (table.view()["step"], table.view()["last_move"]) == (2, better)


def test_the_review_of_a_deal_that_could_never_be_won_says_so(new_table):
    table = new_table().open("castle", ONE_MOVE_FROM_STUCK)
    table.drag("9H:F")
    table.offered("Review").click()
    table.expect_said("could never be won")
    expect(button(table, "Show it")).to_be_hidden()


def test_where_the_solver_cannot_decide_the_table_shows_a_range_and_no_guess(new_table):
    table = new_table().open("castle", TRAP)
    lose(table)
    # No small board defeats the solver, so its real answer is blurred on the way.
    blurred = table.ask("review") | {
        "losing_move": None,
        "better": None,
        "range": [1, 3],
        "verdicts": ["winnable", "unknown", "unknown", "lost"],
    }
    table.page.route("**/review", lambda route: route.fulfill(json=blurred))
    table.choose("Coach", "Review")
    table.expect_said("One of moves 1 to 3 lost the game.")
    expect(table.page.locator(".stretches .unknown")).to_have_count(2)
    expect(button(table, "Show it")).to_be_hidden()
    assert table.marked("hinted") == []


def test_every_legal_move_is_marked_and_the_marks_follow_the_game(new_table):
    table = new_table().open("castle", TRAP)
    table.choose("Coach", "Mark every move")
    listed = table.page.get_by_role("group", name="Legal moves").get_by_role("button")
    expect(listed).to_have_count(len(table.view()["legal"]))
    table.rest().drag(TRAP_OPENING)
    verdicts = list(table.rest().ask("options")["moves"].values())
    for verdict, words in (("winnable", "keeps the win"), ("lost", "loses")):
        assert verdict in verdicts
        expect(listed.filter(has_text=words)).to_have_count(verdicts.count(verdict))
    table.click(TRAP_SPRUNG[:2])
    expect(table.pile(TRAP_SPRUNG[3:]).locator("[data-verdict=lost]")).to_be_visible()
    listed.filter(has_text="loses").first.click()
    assert table.rest().ask("verdict")["verdict"] == "lost"
    button(table, "Stop marking moves").click()
    expect(table.page.locator("#board [data-verdict]")).to_have_count(0)


def test_show_me_pauses_steps_and_plays_to_the_win(new_page):
    table = Table(new_page("phone"))
    table.page.clock.install()
    table.open("castle", SHORT)
    line = table.ask("line")["moves"]
    table.page.clock.pause_at(table.page.evaluate("Date.now() / 1000 + 60"))
    table.choose("Coach", "Show me")
    button(table, "Pause").click()
    table.page.clock.resume()
    table.page.clock.fast_forward(10_000)
    assert table.rest().view()["step"] == 0
    button(table, "Step").click()
    assert table.rest().view()["last_move"] == line[0]
    button(table, "Play").click()
    for _ in line:
        table.rest().page.clock.fast_forward(1000)
    table.expect_won()


def test_show_me_stops_when_the_player_takes_over(new_table):
    table = new_table().visit("/castle/2?show=1")
    table.page.get_by_role("button", name="Pause").click()
    button(table, "Step").click()
    table.rest().press("u")
    expect(table.page.locator("#show-me")).to_be_hidden()


def test_hint_and_undo_in_a_review_act_on_the_position_shown(new_table):
    table = new_table().visit("/streets/8")
    for move in ("TH:4", "5D:1", "7S:3"):
        table.drag(move)
    table.choose("Coach", "Review")
    button(table, "Find a better move").click()
    table.press("h")
    table.drag(table.hinted())
    table.expect_said("Yes!")
    tried = table.piles()
    table.press("u")
    assert table.piles() != tried
    expect(table.page.locator("#review")).to_be_visible()
    assert (table.view()["step"], table.view()["version"]) == (3, 3)


def test_a_dropped_request_is_no_verdict_and_is_repeated(new_table):
    table = new_table(failed_requests=True).open("castle", TRAP, live_verdict=True)
    verdict = table.page.locator("#verdict")
    table.choose("Coach", "Mark every move")
    table.expect_said("Moves that keep the win")
    expect(verdict).to_have_text("Still winnable")
    table.page.route(re.compile("/(verdict|options)$"), lambda route: route.abort())
    table.drag(TRAP_OPENING)
    expect(verdict).to_have_text("No answer yet")
    expect(table.page.locator("#move-list")).to_contain_text("Trying again")
    table.page.unroute_all()
    expect(verdict).to_have_text("Still winnable")
    expect(table.page.locator("#move-list")).to_contain_text("keeps the win")


def test_a_deal_that_never_could_be_won_offers_no_way_back(new_table):
    table = new_table().open("castle", deal=1)
    table.drag(table.view()["legal"][0])
    table.press("h")
    table.expect_said("This position is lost")
    expect(table.offered("New deal")).to_be_visible()
    expect(table.offered("Back to last winnable")).to_be_hidden()


def test_one_undecided_move_is_no_range_and_play_on_takes_nothing_back(new_table):
    table = new_table().open("castle", TRAP)
    lose(table)
    blurred = table.ask("review") | {
        "deal_verdict": "unknown",
        "losing_move": None,
        "better": None,
        "range": [1, 1],
        "verdicts": ["unknown", "lost", "lost", "lost"],
    }
    table.page.route("**/review", lambda route: route.fulfill(json=blurred))
    table.choose("Coach", "Review")
    table.expect_said("If a move lost the game, it is move 1.")
    button(table, "Play on").click()
    assert table.rest().view()["step"] == 3


def test_a_won_games_review_counts_moves_one_way(new_table):
    table = new_table().open("castle", ONE_MOVE_FROM_FINISH)
    table.drag("KH:3")
    table.offered("Auto-finish").click()
    button(table, "Review").click()
    table.expect_said("You won in 5 moves.")
    expect(table.page.locator("#step-count")).to_have_text("5 / 5")


def test_a_review_from_a_link_asks_before_it_counts_as_help(new_table):
    table = new_table().open("castle", TRAP)
    table.drag(TRAP_OPENING)
    table.visit(f"/castle?id={table.sent().id}&review=1")
    expect(table.page.get_by_role("dialog")).to_contain_text("marked as helped")
    button(table, "Play unaided").click()
    assert not table.rest().view()["helped"]


def test_a_double_click_on_a_marked_move_plays_one(new_table):
    table = new_table().open("castle", TRAP)
    table.choose("Coach", "Mark every move")
    first = table.page.locator("#move-list button").first
    first.click()
    first.dispatch_event("click", {"detail": 2})
    assert table.rest().view()["step"] == 1
