"""Par, perfect games and explanations."""

from faceup import coach
from faceup.rules import GAMES, deal
from faceup.solver import Budget, shortest
from tests.clients import Game, ok, refused


def play_the_shortest_win(game):
    line = shortest(game.position, Budget(None)).result.line
    for move in coach.plan_from_line(game.position, line).moves:
        if game.view["can_finish"]:
            break
        game.move(str(move))
    return game.do("finish")


def statistics(client):
    return ok(client.get("/api/statistics/bisley"))


def test_a_perfect_game_is_counted_once_its_par_is_known(client, searches):
    game = Game.new(client, "bisley", deal=3).move().do("undo")
    play_the_shortest_win(game).do("undo").do("restart").move()
    assert (statistics(client)["perfect"], statistics(client)["awaiting_par"]) == (
        0,
        [game.view["id"]],
    )
    expected = {"par": 5, "proved": True, "column_moves": 5, "perfect": True}
    assert game.ask("par") == game.ask("par") == expected | {"version": game.view["version"]}
    assert searches == ["par"]
    assert (statistics(client)["perfect"], statistics(client)["awaiting_par"]) == (1, [])


def test_par_is_help_only_before_a_win(client):
    play_the_shortest_win(Game.new(client, "bisley", deal=3)).ask("par")
    assert play_the_shortest_win(Game.new(client, "bisley", deal=3)).ask("par")["perfect"]

    game = Game.new(client, "bisley", deal=3)
    answer = game.ask("par")
    assert (answer["par"], answer["column_moves"], game.reload()["helped"]) == (5, None, True)
    answer = play_the_shortest_win(game).ask("par")
    assert (answer["column_moves"], answer["perfect"]) == (5, False)


def test_a_longer_win_is_not_perfect(client):
    game = Game.new(client, "freecell", deal=3).move("4S:8").move("4S:C").move("4S:8")
    for move in coach.advise(game.position).plan.moves:
        game.move(str(move))
    answer = game.ask("par")
    assert answer["column_moves"] > answer["par"] >= 21
    assert not answer["perfect"]


def test_a_win_with_no_move_to_save_is_not_perfect(client):
    game = Game.new(client, "black-hole", deal=3)
    for move in coach.advise(deal(GAMES["black-hole"], 3)).plan.moves:
        game.move(str(move))
    answer = game.ask("par")
    assert (answer["par"], answer["column_moves"], answer["perfect"]) == (0, 0, False)
    assert ok(client.get("/api/progress/black-hole"))["against_par"] == []


def test_a_lost_deal_has_no_par_but_a_reason_and_a_goal(client):
    game = Game.new(client, deal=1)
    found = game.ask("explanation")
    assert game.reload()["helped"]
    assert (found["knot"], found["tries"][-1]) == (None, {"move": "8D:6", "knot_in": 0})
    assert len(game.ask("explanation", moves=["8D:6"])["knot"]) == 8
    refused(client.post(f"{game.url}/explanation", json={"moves": ["KC:1"]}), 422)
    assert (found["verdict"], found["goal"]) == ("lost", "At best 6 cards get home.")
    for move in found["line"]:
        game.move(move)
    assert game.position.cards_left == 52 - found["most_home"] == 46
    assert game.ask("explanation")["goal"] == "No further card can get home."
    assert game.ask("par")["par"] is None


def test_a_review_says_what_the_move_shut_off_and_what_the_better_one_is_for(client):
    game = Game.new(client, deal=6).move("6S:2")
    review = game.ask("review")
    assert (review["losing_move"], review["better"]) == (1, "6D:2")
    assert review["better_reason"].startswith("It ")
    assert game.ask("explanation?step=1")["reasons"][0].startswith("Stolen place: this move covers")
    assert game.ask("explanation?step=0")["reasons"] == ["This position can still be won."]
    refused(client.post(f"{game.url}/explanation?step=9"), 422)


def test_another_players_par_is_not_given(site, client):
    game = play_the_shortest_win(Game.new(client, "bisley", deal=3))
    refused(site.browser().post(f"{game.url}/par"), 404)
