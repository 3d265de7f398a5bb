import pytest

from faceup import write_board
from faceup.site.services import hosting
from faceup.site.services.site import prune
from tests.clients import NEARLY_WON, PASSWORD, Game, log_in, ok, refused, sign_up


def challenge(game):
    return ok(game.client.post(f"{game.url}/challenge"))["key"]


def join(client, key, nickname=None):
    return Game(client, ok(client.post(f"/api/contests/{key}/join", json={"nickname": nickname})))


def rivals(client, key, *fields):
    shown = ok(client.get(f"/api/challenges/{key}"))["rivals"]
    return [tuple(rival[field] for field in fields) for rival in shown]


def test_a_friend_plays_the_same_board_and_both_see_how_far_the_other_is(site, client):
    sign_up(client)
    game = Game.new(client, board=NEARLY_WON)
    key, friend = challenge(game), site.browser()
    assert (challenge(game), len(key)) == (key, 20)
    assert "nickname" in refused(friend.post(f"/api/contests/{key}/join", json={}), 422)
    refused(friend.post(f"/api/contests/{key}/join", json={"nickname": "Admin 1"}), 409)
    theirs = join(friend, key, "<b>Bo")
    assert (theirs.position, join(friend, key).url) == (game.position, theirs.url)
    theirs.move("KS:F")
    assert sorted(rivals(client, key, "name", "cards_home", "guest")) == [
        ("<b>Bo", 50, True),
        ("Ann", 49, False),
    ]
    game.ask("hint")
    game.win(), theirs.win()
    assert rivals(friend, key, "name", "helped", "you") == [
        ("<b>Bo", False, True),
        ("Ann", True, False),
    ]


def test_a_win_can_be_the_challenge_and_a_guests_entry_survives_signing_up(client):
    game = Game.new(client, "bisley", deal=1).win()
    key = challenge(game)
    sign_up(client)
    assert rivals(client, key, "name", "state", "moves") == [("Ann", "won", game.view["moves"])]
    assert ok(client.get("/api/account/data"))["games"][0]["contest"]["id"] == key


def test_rivals_games_can_be_watched_only_after_winning_or_giving_up(site, client):
    game = Game.new(client, board=NEARLY_WON).do("finish")
    key, friend = challenge(game), site.browser()
    theirs, replay = join(friend, key, "Bo"), f"/api/replays/{game.view['id']}"
    assert rivals(friend, key, "replay") == [(None,), (None,)]
    refused(friend.get(replay), 404)
    ok(friend.post(f"/api/challenges/{key}/give-up"))
    watched = ok(friend.get(replay))
    assert (watched["steps"], watched["rival"]) == (["finish"], {"name": None, "challenge": key})
    refused(site.browser().get(replay), 404)
    assert theirs.do("finish").view["ranked"] is False
    assert rivals(friend, key, "state") == [("won",), ("gave_up",)]


def test_a_replay_link_works_until_it_is_taken_back(site, client):
    game, stranger = Game.new(client, deal=2).move(), site.browser()
    refused(stranger.get(f"/api/replays/{game.view['id']}"), 404)
    refused(stranger.post(f"{game.url}/replay"), 404)
    key = ok(client.post(f"{game.url}/replay"))["key"]
    watched = stranger.get(f"/api/replays/{key}")
    assert ok(watched)["steps"] == [game.view["last_move"]]
    assert game.view["id"] not in watched.text and ok(watched)["rival"] is None
    ok(client.post(f"{game.url}/replay/take-back"))
    refused(stranger.get(f"/api/replays/{key}"), 404)


def test_todays_board_leaks_through_no_challenge_and_no_replay(site, client):
    sign_up(client)
    game = Game.daily(client, "bisley").win()
    replay = f"/api/replays/{ok(client.post(f'{game.url}/replay'))['key']}"
    refused(client.post(f"{game.url}/challenge"), 422)
    refused(site.browser().get(replay), 422)
    refused(client.get(f"/api/challenges/{game.view['contest']['id']}"), 404)
    site.clock.now += 86_400
    assert ok(site.browser().get(replay))["deal"] == game.reload()["deal"]
    key = challenge(game)
    assert (challenge(game), rivals(client, key, "name", "state")) == (key, [("Ann", "playing")])
    assert join(client, key).url != game.url


@pytest.mark.parametrize("made", ["by sync", "by typing"])
def test_a_copy_of_todays_board_is_as_secret_as_the_board(site, client, made):
    sign_up(client)
    daily = Game.daily(client, "bisley")
    if made == "by sync":
        start = {"game": "bisley", "copy_of": daily.view["id"]}
        batch = {"id": "c" * 20, "start": start, "version": 0, "actions": []}
        copy = Game(client, ok(client.post("/api/sync", json={"game": batch}))["game"])
    else:
        copy = Game.new(client, "bisley", board=write_board(daily.move().position))
    key = copy.ask("replay")["key"]
    assert "ranking has closed" in refused(client.post(f"{copy.url}/challenge"), 422)
    assert "ranking has closed" in refused(site.browser().get(f"/api/replays/{key}"), 422)
    assert ok(client.get(f"{copy.url}/record"))["code"] is None
    challenge(Game.new(client, "bisley", deal=1))
    site.clock.now += 86_400
    assert ok(site.browser().get(f"/api/replays/{key}"))["code"]
    challenge(copy)


def test_a_challenge_is_listed_before_its_first_move(site, client):
    key = challenge(Game.new(site.browser(), deal=2))
    Game.new(client, deal=3), join(client, key, "Bo")
    [listed] = ok(client.get("/api/games?unfinished=true"))["games"]
    assert listed["contest"]["id"] == key


def play_to(game, key, stage):
    if stage == "helped win":
        game.ask("hint")
    if stage.endswith("win"):
        game.win()
    elif stage == "a move":
        game.move("KS:F")
    elif stage == "gave up":
        ok(game.client.post(f"/api/challenges/{key}/give-up"))
    return game


@pytest.mark.parametrize(
    ("accounts", "guests", "stays"),
    [
        ("joined", "win", "guest's"),
        ("gave up", "win", "guest's"),
        ("helped win", "win", "guest's"),
        ("joined", "a move", "guest's"),
        ("win", "helped win", "account's"),
        ("win", "a move", "account's"),
        ("joined", "gave up", "account's"),
    ],
)
def test_logging_in_keeps_both_games_and_the_better_result(site, client, accounts, guests, stays):
    sign_up(client)
    own, guest = Game.new(client, board=NEARLY_WON), site.browser()
    key = challenge(own)
    games = {
        "account's": play_to(own, key, accounts),
        "guest's": play_to(join(guest, key, "Bo"), key, guests),
    }
    facts = "state", "moves", "helped", "cards_home"
    [before] = (row[1:] for row in rivals(games[stays].client, key, "you", *facts) if row[0])
    ok(log_in(guest))
    assert rivals(guest, key, "name", *facts) == [("Ann", *before)]
    assert ok(guest.get(f"/api/challenges/{key}"))["own_game"] == games[stays].view["id"]
    for game in games.values():
        assert ok(guest.get(game.url))["status"] == game.view["status"]


def test_a_struck_result_is_not_mended_by_a_guests_win(site, client, database_url):
    sign_up(client)
    key, guest = challenge(Game.new(client, board=NEARLY_WON).win()), site.browser()
    hosting.strike(database_url, "Ann", key)
    join(guest, key, "Bo").win()
    ok(log_in(guest))
    assert rivals(guest, key, "name") == []


def test_making_challenges_is_throttled_and_one_lasts_as_long_as_its_players(site):
    site.configure(challenge_limit="2 per hour")
    sign_up(client := site.browser())
    games = [Game.new(client, board=NEARLY_WON) for _ in range(3)]
    left, joined = map(challenge, games[:2])
    refused(client.post(f"{games[2].url}/challenge"), 429)
    join(site.browser(), joined, "Bo").win()
    ok(client.post("/api/account/delete", json={"password": PASSWORD}))
    site.clock.now += 1000 * 86_400
    prune(site.services)
    refused(client.get(f"/api/challenges/{left}"), 404)
    assert rivals(client, joined, "name", "state") == [("Bo", "won")]
