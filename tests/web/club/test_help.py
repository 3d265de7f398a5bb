"""Help is one fact about a player and a board, and every result reads it."""

import pytest

from faceup import deal, write_board
from tests.clients import Game, log_in, ok, sign_up
from tests.web.club.test_challenges import challenge, join, rivals

COPY = "c" * 20
TYPED = write_board(deal("bisley", 1))


def hint_offline_in_a_copy(game, ago):
    start = {"game": "bisley", "copy_of": game.view["id"]}
    actions = [{"action": "help", "seconds": 0, "ago": ago}]
    batch = {"id": COPY, "start": start, "version": 0, "actions": actions}
    ok(game.client.post("/api/sync", json={"game": batch}))


@pytest.mark.parametrize(("ago", "helped", "points"), [(90, True, 1), (30, False, 3)])
def test_help_that_arrives_after_a_win_marks_it_if_it_was_taken_before(
    site, client, ago, helped, points
):
    sign_up(client)
    game = Game.daily(client, "bisley")
    site.clock.now += 600
    game.win()
    site.clock.now += 60
    hint_offline_in_a_copy(game, ago), hint_offline_in_a_copy(game, ago)
    assert ok(client.get("/api/daily/bisley"))["result"]["helped"] is helped
    assert game.reload()["helped"] is helped
    for period in ("2026-03", "2026-W13"):
        own = ok(client.get(f"/api/scores/bisley/{period}"))["own"]
        assert (own["points"], own["wins"], own["seconds"]) == (points, 1, 600)
    assert ok(client.get("/api/statistics/bisley"))["won_unaided"] == (not helped)


def test_help_on_a_typed_board_marks_its_challenge_for_maker_and_joiner(site, client):
    sign_up(client)
    joiner, fair = site.browser(), site.browser()
    game = Game.new(client, "bisley", board=TYPED)
    Game.new(client, "bisley", board=TYPED).ask("hint")
    key = challenge(game.win())
    theirs = join(joiner, key, "Bo")
    ok(joiner.post("/api/boards/solve", json={"game": "bisley", "board": TYPED}))
    theirs.win(), join(fair, key, "Cy").win()
    assert sorted(rivals(client, key, "name", "helped")) == [
        ("Ann", True),
        ("Bo", True),
        ("Cy", False),
    ]


def test_help_under_another_games_rules_marks_the_same_cards(client):
    game, other = (Game.new(client, "streets", deal=number) for number in (4, 100))
    Game.new(client, "stronghold", board=write_board(deal("streets", 4))).ask("hint")
    assert game.win().view["helped"] is True
    assert ok(client.get(f"{other.url}/record"))["helped"] is False


def test_earlier_help_is_told_before_a_game_starts(site, client):
    key = challenge(Game.new(site.browser(), "bisley", deal=1))
    won = Game.new(client, "bisley", deal=1).win()
    assert ok(client.get(f"/api/challenges/{key}"))["helped"] is False
    site.clock.now += 1
    won.ask("review")
    assert won.reload()["helped"] is False
    assert ok(client.get(f"/api/challenges/{key}"))["helped"] is True
    assert join(client, key, "Bo").view["helped"] is True
    deals = [ok(client.get(f"/api/deals/bisley/{number}")) for number in (1, 2)]
    assert [each["helped"] for each in deals] == [True, False]


def test_a_guests_help_comes_along_and_changes_no_earlier_result(site, client):
    sign_up(client)
    guest = site.browser()
    Game.new(guest, "bisley", deal=1).ask("hint")
    site.clock.now += 1
    earlier = Game.new(client, "bisley", deal=1).win()
    ok(log_in(guest))
    assert earlier.reload()["helped"] is False
    assert Game.new(client, "bisley", deal=1).win().view["helped"] is True
