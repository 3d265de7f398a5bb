import pytest
from sqlalchemy import update

from faceup import deal, read_board, write_board
from faceup.site.store import tables
from tests.clients import NEARLY_WON, ok, refused
from tests.clients import ProgramsGame as Game


def test_a_numbered_deal_beyond_64_bits(client):
    view = Game.new(client, "Bisley", deal="10000000000000000007").view
    assert (view["game"], view["deal"], view["version"]) == ("bisley", "10000000000000000007", 0)
    assert view["columns"] == list(map(list, deal("bisley", 10**19 + 7).columns))
    assert [pile["next"] for pile in view["foundations"][:2]] == ["2C", "KC"]


def test_moves_undo_redo_restart_and_goto(client):
    game = Game.new(client, deal=2)
    seen = [game.view["columns"], game.move().view["columns"], game.move().view["columns"]]
    for action, body, step in [
        ("undo", {}, 1),
        ("redo", {}, 2),
        ("restart", {}, 0),
        ("goto", {"step": 2}, 2),
        ("undo", {}, 1),
    ]:
        version = game.view["version"]
        view = game.do(action, **body).view
        assert (view["columns"], view["moves"], view["version"]) == (seen[step], step, version + 1)
        assert (view["can_undo"], view["can_redo"]) == (step > 0, step < 2)
        assert view == ok(client.get(game.url))
    assert ok(client.get(f"{game.url}/steps/2"))["columns"] == seen[2]
    assert not game.do("undo").move().view["can_redo"]
    refused(client.get(f"{game.url}/steps/2"), 422)


def test_a_repeated_move_never_plays_twice(client):
    game = Game.new(client, deal=2)
    move = game.view["legal"][0]
    first, again = game.send("moves", move=move), game.send("moves", move=move)
    refused(again, 409)
    assert again.json()["view"] == first.json() == game.reload()


@pytest.mark.parametrize(
    ("action", "body", "cause"),
    [
        ("moves", {"move": "6C:2"}, "one rank higher"),
        ("moves", {"move": "6C"}, "not a move"),
        ("moves", {}, "'move': Field required"),
        ("undo", {}, "no move to undo"),
        ("redo", {}, "no move to redo"),
        ("finish", {}, "won't win"),
        ("goto", {"step": 10**30}, "no step"),
    ],
)
def test_a_refused_change_names_its_cause_and_changes_nothing(client, action, body, cause):
    game = Game.new(client, deal=1)
    before = game.view
    assert cause in refused(game.send(action, **body), 422)
    assert game.reload() == before


def test_the_reason_against_a_move_can_be_asked_for(client):
    game = Game.new(client, deal=1)
    url = f"{game.url}/steps/0/refusal"
    assert "rank higher" in ok(client.get(url, params={"move": "6C:2"}))["reason"]
    assert ok(client.get(url, params={"move": game.view["legal"][0]})) == {"reason": None}


def test_a_bad_new_game_is_refused_and_makes_nothing(client):
    for body, cause in [
        ({"game": "klondike"}, "no game called 'klondike'"),
        ({"deal": "0"}, "deal number"),
        ({"deal": ""}, "deal number"),
        ({"deal": 1.5}, "'deal'"),
        ({"board": ""}, "empty"),
        ({"board": NEARLY_WON.replace("QH", "QX")}, "Line 2: 'QX'"),
        ({"winable": True}, "'winable'"),
        ({"rows": True}, "needs a board"),
        ({"grade": "brutal"}, "'grade'"),
        ({"deal": "1", "winnable": True}, "Choose one"),
    ]:
        assert cause in refused(client.post("/api/games", json={"game": "castle", **body}), 422)
    assert not client.cookies


def test_a_finish_is_one_request_and_one_win(client):
    game = Game.new(client, board=NEARLY_WON)
    assert (game.view["deal"], game.view["imported"], game.view["can_finish"]) == (None, True, True)
    view = game.do("finish").view
    assert (view["status"], view["moves"], view["step"], view["legal"]) == ("won", 3, 1, [])
    assert game.do("undo").view["moves"] == 0


def test_a_game_is_visible_only_to_its_player(site, client):
    game = Game.new(client)
    stranger = site.browser()
    for _ in range(2):  # without a cookie, then as a guest
        refused(stranger.get(game.url), 404)
        for path in ("steps/0", "steps/0/refusal?move=2H:F", "board"):
            refused(stranger.get(f"{game.url}/{path}"), 404)
        for path in ("moves", "restart", "hint", "verdict", "options", "review", "steps/0/try"):
            body = {"version": 0, "move": "2H:F"}
            refused(stranger.post(f"{game.url}/{path}", json=body), 404)
        Game.new(stranger)
    assert ok(stranger.get("/api/games"))["games"] == []


def test_resuming(site, client):
    first = Game.new(client, deal=2, resume=True).move()
    site.clock.now += 1
    second = Game.new(client, deal=4, resume=True)
    assert second.url != first.url
    assert Game.new(client, deal=2, resume=True).view["moves"] == 1
    assert Game.new(client, resume=True, winnable=True).url == first.url
    assert Game.new(client, "streets", deal=2, resume=True).view["moves"] == 0
    site.clock.now += 1
    won = Game.new(client, board=NEARLY_WON).do("finish")
    assert Game.new(client, resume=True).url not in (won.url, second.url)


def test_the_clock_skips_breaks_and_never_runs_backwards(site, client):
    game = Game.new(client, deal=2)
    site.clock.now += 600  # a deal that is only looked at
    assert game.move().view["seconds"] == 0
    for wait, seconds in [(20, 20), (86_400, 320), (-3600, 320), (5, 325)]:
        site.clock.now += wait
        assert game.do("restart").view["seconds"] == seconds
    game.win()
    site.clock.now += 50
    assert (game.reload()["seconds"], game.view["clock_runs_for"]) == (325, 0)


def test_a_game_past_20000_moves_is_refused(site, client):
    game = Game.new(client, deal=2)
    with site.database.writing() as transaction:
        transaction.execute(update(tables.steps).values(moves=19_999))
    game.move()
    assert "20,000 moves" in refused(game.send("moves", move=game.view["legal"][0]), 422)
    assert game.do("undo").view["moves"] == 19_999


def test_an_exported_position_loads_again(client):
    game = Game.new(client, "bisley", deal=2).move().move()
    for form in ("text", "json"):
        text = client.get(f"{game.url}/board", params={"format": form}).text
        assert read_board("bisley", text) == game.position
        assert Game.new(client, "bisley", board=text).position == game.position


def test_checking_a_board_lists_missing_and_repeated_cards(client):
    def check(board):
        return ok(client.post("/api/boards/check", json={"game": "castle", "board": board}))

    whole = write_board(deal("castle", 1))
    assert check(whole)["problem"] is None
    slip = check(whole.replace("9S", "JD"))
    assert (slip["missing"], slip["repeated"], len(slip["columns"])) == (["9S"], ["JD"], 8)
    assert "JD" in slip["problem"]
    begun = check("JD KD\nJD 9X")
    assert (begun["columns"], begun["repeated"], len(begun["missing"])) == (None, ["JD"], 46)


def test_settings_change_one_at_a_time(client):
    defaults = ok(client.get("/api/settings"))
    assert defaults["taps"].items() >= {"bisley": "one", "castle": "two", "streets": "two"}.items()
    assert "penguin" not in defaults["taps"]
    ok(client.patch("/api/settings", json={"taps": {"bisley": "drag"}}))
    ok(client.patch("/api/settings", json={"theme": "dark", "taps": {"castle": "one"}}))
    for bad in ({"theme": "pink"}, {"taps": {"klondike": "one"}}, {"colour": 1}):
        refused(client.patch("/api/settings", json=bad), 422)
    taps = defaults["taps"] | {"bisley": "drag", "castle": "one"}
    assert ok(client.get("/api/settings")) == defaults | {"theme": "dark", "taps": taps}


def test_pages(client):
    for path in ("/", "/castle", "/bisley/617", "/daily", "/account", "/statistics", "/board"):
        assert client.get(path).headers["content-type"].startswith("text/html"), path
        assert client.get(path).status_code == 200
    assert ok(client.get("/healthz")) == {"status": "ok"}
    assert client.head("/healthz").status_code == 200
    assert client.get("/klondike").status_code == 404
    bad_deal = client.get("/castle/<b>x")
    assert (bad_deal.status_code, "<b>x" in bad_deal.text) == (404, False)
    assert "A deal number is" in bad_deal.text


def test_a_refusal_has_a_code_and_values(client):
    answer = Game.new(client, deal=1).send("moves", move="6C:2").json()
    assert (answer["code"], answer["values"]["card"]) == ("needs_higher_rank", "6C")
    assert client.get("/api/no/such/thing").json()["code"] == "no_such_page"


def test_a_stored_setting_that_this_release_does_not_know_is_passed_over_and_kept(site, client):
    ok(client.patch("/api/settings", json={}))
    stored = {"sparkle": 1, "theme": "pink", "face": "large", "taps": {"x": 1, "castle": "drag"}}
    with site.database.writing() as transaction:
        transaction.execute(update(tables.players).values(settings=stored))
    shown = ok(client.patch("/api/settings", json={"mark_next": True}))
    assert (shown["theme"], shown["face"], shown["taps"]["castle"]) == ("system", "large", "drag")
    with site.database.reading() as transaction:
        assert transaction.execute(tables.players.select()).one().settings.items() > stored.items()


def test_a_won_game_stays_won_after_an_undo(client):
    game = Game.new(client, board=NEARLY_WON).do("finish").do("undo")
    assert ok(client.get("/api/games", params={"unfinished": True}))["games"] == []
    assert Game.new(client, resume=True).url != game.url


def test_cells_are_stored_and_safe_cards_follow_only_if_the_player_likes(client):
    for safe_moves, followers in [(True, ["AC:F", "AS:F"]), (False, [])]:
        ok(client.patch("/api/settings", json={"safe_moves": safe_moves}))
        game = Game.new(client, "freecell", deal=1).move("3D:C")
        assert game.reload()["cells"] == ["3D", None, None, None]
        assert game.move("2C:C").view["followers"][:2] == followers
        for move in game.ask("line")["moves"]:
            game.move(move)
        assert game.view["status"] == "won"


def test_a_typed_board_has_a_link_that_gives_anyone_its_start(site, client):
    body = {"game": "castle", "board": NEARLY_WON}
    link = ok(client.post("/api/boards/check", json=body))["link"]
    game = Game.new(client, board=NEARLY_WON).move()
    assert client.get(f"{game.url}/board", params={"step": 0}).text == NEARLY_WON
    assert link == f"/castle?board={ok(client.get(f'{game.url}/record'))['code']}"
    opened = ok(site.browser().get(f"/api/table{link}"))["deal"]
    assert opened["position"]["columns"][:2] == [["KH", "QH"], ["KS"]]
    other = ok(
        client.post("/api/boards/check", json={"game": "bisley", "board": str(deal("castle", 1))})
    )
    assert (other["game"], other["link"]) == ("castle", None)


def test_a_files_bytes_become_text(client):
    def post(content):
        headers = {"Content-Type": "application/octet-stream"}
        return client.post("/api/boards/text", content=content, headers=headers)

    assert ok(post(NEARLY_WON.encode("utf-16")))["text"] == NEARLY_WON
    assert "not text" in refused(post(b"\x89PNG\r\n\x1a\n\0\0\0"), 422)
    assert "64 KiB" in refused(post(b" " * 70_000), 422)
