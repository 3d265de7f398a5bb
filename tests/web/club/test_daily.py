import re
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import date

import pytest

from faceup import coach, deal, write_board
from faceup.play import first_step
from faceup.rules import GAMES
from tests.clients import DAILY_SECRET, Game, ok, refused, sign_up


@pytest.fixture
def player(site):
    def signed_up(name):
        client = site.browser()
        sign_up(client, name)
        return client

    return signed_up


def todays_deal(game):
    return coach.daily_deal(GAMES[game], date(2026, 3, 28), DAILY_SECRET)


def today(client, game="bisley"):
    return ok(client.get(f"/api/daily/{game}"))


def test_a_guest_is_sent_to_log_in_and_back(client):
    assert "needs an account" in refused(client.post("/api/daily/castle"), 401)
    assert client.get("/castle/daily").url.params["next"] == "/castle/daily"
    for elsewhere in ("//evil.example", "https://evil.example", "/\\evil.example"):
        assert "evil.example" not in client.get("/account", params={"next": elsewhere}).text


def test_first_requests_at_once_make_one_board_and_one_game_each(player):
    ann, bo = player("Ann"), player("Bo")
    with ThreadPoolExecutor(4) as pool:
        views = [game.view for game in pool.map(Game.daily, (ann, bo, ann, bo))]
    assert len({str(view["columns"]) for view in views}) == 1
    assert views[0]["id"] == views[2]["id"] != views[1]["id"] == views[3]["id"]


def test_without_a_hosts_secret_the_board_comes_from_the_databases_own(site, player):
    site.configure(daily_secret="")
    number = coach.daily_deal(GAMES["castle"], date(2026, 3, 28), site.database.daily_secret)
    assert number != coach.daily_deal(GAMES["castle"], date(2026, 3, 28), "")
    assert Game.daily(player("Ann")).position == first_step(deal("castle", number)).position


def test_the_board_comes_from_the_date_and_secret_and_then_never_changes(site, player):
    number = todays_deal("castle")
    game = Game.daily(player("Ann"))
    assert game.position == first_step(deal("castle", number)).position
    assert game.view["grade"] == coach.grade_of(deal("castle", number))
    site.configure(daily_secret="another")
    assert Game.daily(player("Bo")).position == game.position


@pytest.mark.parametrize("zone", ["Europe/London", "Pacific/Kiritimati"])
def test_the_day_turns_at_midnight_utc_whatever_the_zone(site, player, monkeypatch, zone):
    """London's clocks go forward on 29 March 2026."""
    with monkeypatch.context() as patch:
        patch.setenv("TZ", zone)
        time.tzset()
        ann, seen = player("Ann"), []
        for moment in ("28T23:59:59", "29T00:00:00", "29T23:59:59", "30T00:00:00"):
            site.clock.set(f"2026-03-{moment}")
            seen.append((Game.daily(ann).view["daily_date"], today(ann)["seconds_left"]))
    time.tzset()
    days = ["2026-03-28", "2026-03-29", "2026-03-29", "2026-03-30"]
    assert seen == list(zip(days, [1, 86_400, 1, 86_400], strict=True))


def test_the_number_is_hidden_until_the_day_ends(site, player):
    ann, number = player("Ann"), str(todays_deal("castle"))
    game = Game.daily(ann).move()
    paths = [game.url, f"{game.url}/board", "/api/games", "/api/account/data", "/api/daily/castle"]
    assert not any(number in ann.get(path).text for path in (*paths, "/", "/castle/daily"))
    site.clock.set("2026-03-29T00:00")
    assert game.reload()["deal"] == number


def test_the_ranking_puts_unaided_first_then_moves_then_time(site, player):
    games = {
        name: Game.daily(player(name), "bisley") for name in ("Helped", "Long", "Quick", "Slow")
    }
    games["Helped"].ask("hint")
    detour = next(move for move in games["Long"].view["legal"] if move[-1].isdigit())
    games["Long"].move(detour)
    for game in games.values():
        site.clock.now += 100
        game.win()
    shown = today(games["Slow"].client)
    assert games["Long"].view["moves"] > games["Slow"].view["moves"]
    assert [(row["name"], row["seconds"], row["helped"]) for row in shown["ranking"]] == [
        ("Quick", 300, False),
        ("Slow", 400, False),
        ("Long", 200, False),
        ("Helped", 100, True),
    ]
    assert (shown["result"]["rank"], shown["players"]) == (2, 4)
    assert today(site.browser())["result"] is None


def test_time_runs_from_the_first_opening_and_the_first_win_is_frozen(site, player):
    ann = player("Ann")
    Game.daily(ann, "bisley").move()
    site.clock.now += 7200
    game = Game.daily(ann, "bisley").do("restart")
    site.clock.now -= 3600  # the machine's clock is set back
    game.do("restart")
    site.clock.now += 30
    result = {"rank": 1, "name": "Ann", "moves": game.win().view["moves"], "seconds": 7230}
    game.ask("review")
    site.clock.now += 30
    game.do("undo").do("finish")
    assert today(ann)["ranking"] == [result | {"helped": False}]
    assert game.view["helped"] is False


@pytest.mark.parametrize(
    "way", ["by number", "imported later on", "cards swapped", "suits swapped", "another board"]
)
def test_help_on_the_board_in_any_game_marks_the_result(player, way):
    ann = player("Ann")
    game = Game.daily(ann, "bisley")
    if way == "by number":
        copy = Game.new(ann, "bisley", deal=todays_deal("bisley"))
        copy.win()
    elif way == "imported later on":
        heading, *columns = write_board(game.move().position).partition("\n")[::2]
        copy = Game.new(ann, "bisley", board="\n".join([heading, *columns[0].splitlines()[::-1]]))
        game.do("restart")
    elif way.endswith("swapped"):
        swaps = {"KS": "KC", "KC": "KS"} if way == "cards swapped" else {"S": "D", "D": "S"}
        columns = write_board(game.position).partition("\n")[2]
        board = re.sub("|".join(swaps), lambda found: swaps[found[0]], columns)
        copy = Game.new(ann, "bisley", board=board)
    else:
        copy = Game.new(ann, "bisley", board=write_board(deal("bisley", 1)))
    copy.ask("review")
    game.win()
    assert today(ann)["result"]["helped"] == (way != "another board")


def test_streaks_and_past_days(site, player):
    ann = player("Ann")
    for day, streak in [(24, 1), (26, 1), (27, 2)]:
        site.clock.set(f"2026-03-{day}T12:00")
        Game.daily(ann, "bisley").win()
        assert today(ann)["streak"] == streak
    site.clock.set("2026-03-28T23:59")
    late = Game.daily(ann, "bisley")
    assert (today(ann)["streak"], late.view["contest"]["ranked"]) == (2, True)
    site.clock.set("2026-03-29T00:01")
    past = Game.daily(ann, "bisley/2026-03-25")
    assert (past.view["daily_date"], past.view["contest"]["ranked"]) == ("2026-03-25", False)
    late.win(), past.win()
    assert today(ann)["won_dates"] == ["2026-03-24", "2026-03-26", "2026-03-27"]
    assert (today(ann)["streak"], today(ann, "castle")["won_dates"]) == (0, [])
    for day in ("2026-03-30", "1999-01-01", "tomorrow"):
        refused(ann.post(f"/api/daily/bisley/{day}"), 404)
