from tests.clients import NEARLY_WON, Game, ok, sign_up


def statistics(client, game="bisley"):
    return ok(client.get(f"/api/statistics/{game}"))


def test_wins_never_exceed_games_under_undo_restart_and_replay(client):
    game = Game.new(client, "bisley", deal=1).win()
    game.do("undo").do("redo").do("undo").do("finish").do("restart").win()
    assert (statistics(client)["played"], statistics(client)["won"]) == (1, 1)
    Game.new(client, "bisley", deal=1).win()
    Game.new(client, "bisley", deal=2)  # dealt and never touched
    assert (statistics(client)["played"], statistics(client)["won"]) == (2, 2)


def test_streaks_records_and_days(site, client):
    for number, outcome, seconds in [
        (1, "won", 90),
        (2, "won", 60),
        (3, "left", 5),
        (4, "helped", 9),
    ]:
        site.clock.now += 30_000
        game = Game.new(client, "bisley", deal=number).move().do("undo")
        site.clock.now += seconds
        if outcome == "helped":
            game.ask("hint")
        game.move() if outcome == "left" else game.win()
    site.clock.now += 1
    Game.new(client, "bisley", deal=5).move()  # still in progress, so it ends no streak
    listed = ok(client.get("/api/games", params={"game": "bisley", "limit": 4, "offset": 1}))
    assert ([game["deal"] for game in listed["games"]], listed["more"]) == (list("4321"), False)
    figures = statistics(client)
    assert len(figures.pop("awaiting_par")) == 2
    assert figures == {
        "perfect": 0,
        "played": 5,
        "won": 3,
        "won_unaided": 2,
        "streak": 1,
        "best_streak": 2,
        "best_seconds": 60,
        "best_moves": min(game["moves"] for game in listed["games"][2:]),
        "days": [
            {"date": "2026-03-28", "played": 1, "won": 1},
            {"date": "2026-03-29", "played": 4, "won": 2},
        ],
    }
    unfinished = ok(client.get("/api/games", params={"unfinished": True}))["games"]
    assert [game["deal"] for game in unfinished] == ["5", "3"]


def test_imported_boards_set_no_records(client):
    Game.new(client, board=NEARLY_WON).do("finish")
    shown = statistics(client, "castle")
    assert (shown["won"], shown["best_streak"], shown["best_moves"]) == (0, 0, None)


def test_a_deal_that_is_played_again_keeps_its_grade(client):
    number = Game.new(client, grade="easy").view["deal"]
    assert Game.new(client, deal=number).view["grade"] == "easy"
    assert Game.new(client, "streets", deal=number).view["grade"] is None


def test_what_is_past_never_changes(site, client):
    sign_up(client)
    for day in (20, 21, 22, 23, 24):
        site.clock.set(f"2026-03-{day}T12:00")
        game = Game.daily(client, "bisley")
        if day != 21:
            game.win()
    before = statistics(client)
    site.clock.set("2026-03-25T12:00")
    Game.daily(client, "bisley/2026-03-21").move()
    assert statistics(client)["best_streak"] == before["best_streak"] == 4
    assert statistics(client)["days"] == [
        *before["days"],
        {"date": "2026-03-25", "played": 1, "won": 0},
    ]


def test_the_page_counts_moves_only_where_wins_can_differ_in_them(client):
    for game, differ in [("black-hole", False), ("black-hole:cells=2", True), ("bisley", True)]:
        page = client.get("/statistics", params={"game": game}).text
        assert ('id="perfect"' in page, 'id="best-moves"' in page) == (differ, differ)
        assert 'id="best-time"' in page
