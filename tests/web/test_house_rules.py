"""Names with options, such as `castle:cells=1`, everywhere on the site."""

from collections import Counter
from functools import partial

import pytest

import faceup
from faceup.coach import dealing
from faceup.rules import GAMES, variant_named
from faceup.rules.figures import FIGURES, Figures
from faceup.rules.variant import known_as
from faceup.site.model.settings import merged
from faceup.surveys.shares import winnable_interval
from tests.clients import Game, ok, refused, sign_up

HOUSE = "castle:cells=2,fill=kings"
HOPELESS = "streets:columns=4,build=none,fill=none"
WINS_ITSELF = "tuxedo:columns=8,cells=0,groups=one,kings=yes,reserve=22"


def test_house_rules_are_dealt_won_shared_and_counted_under_one_spelling(site, client):
    game = Game.new(client, "Castle: fill=kings, cells=2, columns=8")
    assert (game.view["game"], game.view["cells"]) == (HOUSE, [None, None])
    game.win()
    deal, id = game.view["deal"], game.view["id"]
    assert ok(client.get(f"/api/statistics/{HOUSE}"))["won"] == 1
    assert ok(client.get("/api/statistics/castle"))["played"] == 0
    [listed] = ok(client.get("/api/games", params={"game": HOUSE}))["games"]
    assert listed["title"] == "Beleaguered Castle (cells=2,fill=kings)"

    key = ok(client.post(f"/api/games/{id}/replay"))["key"]
    challenge = ok(client.post(f"/api/games/{id}/challenge"))["key"]
    other = site.browser()
    for path in (f"/{HOUSE}/{deal}", f"/{HOUSE}?replay={key}", f"/challenge/{challenge}"):
        page = other.get(path, headers={"Accept-Language": "es"}).text
        assert "Castillo Asediado (2 celdas libres · " in page
        picture = page.split('og:image" content="')[1].split('"')[0]
        assert other.get(picture).headers["content-type"] == "image/png"
    for path in ("statistics?game=", "board?game=", "lessons/", "mistakes/"):
        assert other.get(f"/{path}{HOUSE}").status_code == 200
    assert f"/{HOUSE}/2" in other.get("/account", params={"next": f"/{HOUSE}/2"}).text


def test_rules_that_make_no_sense_are_refused_with_the_reason(client):
    assert "cells" in refused(client.get("/api/rules/eight-off:cells=1"), 422)
    assert "cells" in refused(client.get("/api/deals/castle:cells=99"), 422)
    page = client.get("/castle:cells=99")
    assert page.status_code == 404 and "from 0 to 8" in page.text


def test_house_rules_have_no_daily_board(client):
    sign_up(client)
    assert "no daily board" in refused(client.get(f"/api/daily/{HOUSE}"), 404)
    assert "no daily board" in refused(client.post(f"/api/daily/{HOUSE}"), 404)
    assert client.get(f"/{HOUSE}/daily").status_code == 404


def test_the_search_for_a_winnable_deal_gives_up_and_says_so(client, monkeypatch):
    monkeypatch.setattr(dealing, "winnable_deal", partial(dealing.winnable_deal, seconds=0.05))
    for path in ("table", "deals"):
        assert "may allow none" in refused(client.get(f"/api/{path}/{HOPELESS}"), 422)
    assert len(ok(client.get(f"/api/deals/{HOPELESS}?kind=any"))["deals"]) == 1


def test_own_games_are_kept_one_by_one_and_settings_stay_bounded(client):
    for change in ({"castle:fill=kings,cells=2": "Keep"}, {"fan:cells=1": "A"}, {"fan": "B"}):
        ok(client.patch("/api/settings", json={"own_games": change}))
    kept = ok(client.patch("/api/settings", json={"own_games": {"fan": ""}}))["own_games"]
    assert kept == {HOUSE: "Keep", "fan:cells=1": "A"}
    refused(client.patch("/api/settings", json={"own_games": {"fan": "x" * 41}}), 422)

    many = {"taps": {str(number): "one" for number in range(300)}}
    taps = merged(many, {"taps": {"0": "two", "new": "one"}})["taps"]
    assert len(taps) == 300 and "1" not in taps and taps["0"] == "two"


@pytest.mark.parametrize(
    ("rules", "known"),
    [
        ("castle:cells=1", "siegecraft"),
        ("streets:groups=run", "canister"),
        ("freecell:build=suit", "bakers-game"),
        ("delta-star:groups=suit", "alpha-star"),
        ("black-hole:cells=1,wrap=yes", "worm-hole"),
        ("castle:cells=2", None),
        ("bakers-dozen:fill=any", None),
    ],
)
def test_the_rules_of_a_named_game_are_recognised(rules, known):
    assert known_as(variant_named(rules)) == GAMES.get(known)


def test_no_two_named_games_are_the_same_and_each_has_figures():
    assert all(known_as(game) is game for game in GAMES.values())
    assert list(FIGURES) == list(GAMES)


@pytest.mark.parametrize(
    ("won", "percent"),
    [(68_088, 68), (99_690, 99.7), (99_949, 99.95), (99_999, 99.99), (10**5, 100)],
)
def test_a_share_is_100_percent_only_if_every_deal_was_won(won, percent):
    assert Figures(10**5, won, 10**5 - won, 0, 0).percent == percent


def test_the_estimate_adds_small_batches_that_agree_with_the_solver(client):
    rules, so_far, sizes = "bisley:cells=1,columns=10", {}, [0]
    for _ in range(2):
        answer = ok(client.post(f"/api/rules/{rules}/estimate", json=so_far))
        so_far = {key: answer[key] for key in ("winnable", "lost", "undecided", "casual")}
        sizes.append(answer["deals"])
    assert 0 < sizes[1] <= 25 and sizes[1] < sizes[2] <= 50 and not answer["done"]
    deals = (faceup.deal(rules, number + 1) for number in range(answer["deals"]))
    verdicts = Counter(faceup.solve(deal, seconds=None, states=50_000).verdict for deal in deals)
    assert (answer["winnable"], answer["lost"]) == (verdicts["winnable"], verdicts["lost"])
    assert (answer["low"], answer["high"]) == winnable_interval(verdicts)
    assert 0 < answer["casual"] < 1

    last = ok(client.post(f"/api/rules/{HOPELESS}/estimate", json={"lost": 399}))
    assert (last["deals"], last["done"], last["difficulty"]) == (400, True, None)
    refused(client.post(f"/api/rules/{rules}/estimate", json={"lost": -1}), 422)


def test_the_estimate_has_a_rate_of_its_own(site):
    site.configure(solver_limit="1 per minute")
    client = site.browser()
    game = Game.new(client, deal="2")
    path = f"/api/rules/{HOPELESS}/estimate"
    assert [client.post(path, json={"lost": 399}).status_code for _ in range(2)] == [200, 429]
    assert game.ask("hint")["move"]


def test_the_statistics_of_all_games_add_up(client):
    Game.new(client, "castle", deal="2").win()
    for deal in "12":
        Game.new(client, HOUSE, deal=deal).move()
    found = ok(client.get("/api/statistics"))
    assert (found["together"]["played"], found["together"]["won"]) == (3, 1)
    assert found["games"] == [
        {"game": HOUSE, "played": 2, "won": 0},
        {"game": "castle", "played": 1, "won": 1},
    ]


def test_every_game_has_a_daily_board_and_takes_challenges(client):
    sign_up(client)
    for number, name in enumerate(GAMES):
        game = Game.daily(client, name)
        assert game.view["game"] == name and game.view["legal"]
        if number % 6 == 0:
            other = Game.new(client, name, deal="1").view["id"]
            id = ok(client.post(f"/api/games/{other}/challenge"))["key"]
            assert ok(client.get(f"/api/challenges/{id}"))["game"] == name


def test_a_deal_whose_cards_all_go_home_by_themselves_is_won_but_not_played(site, client):
    game = Game.new(client, WINS_ITSELF, deal=1)
    assert (game.view["status"], game.view["moves"]) == ("won", 0)
    assert ok(client.get(f"{game.url}/record"))["win"]["moves"] == 0
    assert ok(client.get(f"/api/statistics/{WINS_ITSELF}"))["played"] == 0
    assert ok(client.get(f"/api/table/{WINS_ITSELF}"))["record"] is None
    assert ok(client.get(f"/api/table/{WINS_ITSELF}?deal=1"))["record"]["id"] == game.view["id"]

    key = ok(client.post(f"{game.url}/challenge"))["key"]
    joined = ok(site.browser().post(f"/api/contests/{key}/join", json={"nickname": "Robin"}))
    assert joined["ranked"] is True
    rivals = ok(client.get(f"/api/challenges/{key}"))["rivals"]
    assert [(each["state"], each["moves"]) for each in rivals] == [("won", 0)] * 2
