import pytest

from faceup import coach, deal, solve
from faceup.coach import budgets
from faceup.play import after
from faceup.rules import read_move
from faceup.solver import Budget
from tests.clients import Game, ok, refused


@pytest.mark.parametrize(
    ("kind", "database_url"),
    [("bisley", "postgresql"), ("castle", "sqlite"), ("streets", "sqlite")],
    indirect=["database_url"],
)
def test_following_hints_wins_with_one_search(client, searches, kind):
    game = Game.new(client, kind, deal=4)
    line = game.ask("line")["moves"]
    assert game.ask("verdict")["verdict"] == "winnable"
    for expected in line:
        hint = game.ask("hint")
        assert (hint["verdict"], hint["move"]) == ("winnable", expected)
        assert hint["version"] == game.view["version"]
        assert expected in game.view["legal"]
        game.move(expected)
    assert (game.view["status"], game.ask("hint")["move"]) == ("won", None)
    assert game.do("restart").ask("hint")["move"] == line[0]
    assert searches == ["line"]


def test_in_a_lost_game_the_hint_and_the_review_say_so(client):
    game = Game.new(client, deal=1).move()
    assert game.ask("hint") == {
        "version": 1,
        "verdict": "lost",
        "move": None,
        "reason": None,
        "purpose": None,
        "plan": None,
        "only": None,
        "trap": None,
    }
    review = game.ask("review")
    assert (review["verdicts"], review["losing_move"]) == (["lost", "lost"], None)
    assert (review["last_winnable"], review["range"]) == (None, None)


def test_unproved_hints_say_so_and_never_go_round_in_a_circle(client, monkeypatch):
    monkeypatch.setattr(budgets, "HINT", Budget(seconds=None, states=1))
    game = Game.new(client, deal=2)
    seen = [sorted(game.view["columns"])]
    while len(seen) < 12 and (hint := game.ask("hint"))["move"]:
        assert hint["verdict"] == "unknown"
        assert sorted(game.move(hint["move"]).view["columns"]) not in seen
        seen.append(sorted(game.view["columns"]))
    assert len(seen) > 3


def test_lose_review_go_back_and_win(client):
    game = Game.new(client, deal=2)
    while "lost" not in (options := game.ask("options")["moves"]).values():
        game.move(game.ask("hint")["move"])
    assert set(options) == set(game.view["legal"])
    step, before = game.view["step"], game.position
    blunder = next(move for move, verdict in options.items() if verdict == "lost")
    assert game.move(blunder).ask("verdict")["verdict"] == "lost"
    review = game.ask("review")
    assert (review["losing_move"], review["played"][-1]) == (step + 1, blunder)
    assert review["verdicts"] == ["winnable"] * (step + 1) + ["lost"]
    assert solve(after(before, read_move(review["better"]))).verdict == "winnable"
    assert game.ask(f"steps/{step}/try", move=blunder)["verdict"] == "lost"
    assert game.ask(f"steps/{step}/try", move=review["better"])["verdict"] == "winnable"
    refused(game.send(f"steps/{step}/try", move="AH:1"), 422)
    review = game.do("goto", step=review["last_winnable"]).win().ask("review")
    assert (review["verdict"], review["moves"]) == ("winnable", game.view["moves"])
    assert review["solver_moves"] == len(game.do("restart").ask("line")["moves"])


def test_graded_and_winnable_deals(client):
    for options in ({"winnable": True}, {"grade": "hard"}):
        view = Game.new(client, "streets", **options).view
        assert solve(deal("streets", view["deal"])).verdict == "winnable"
        assert view["grade"] and view["grade"] == options.get("grade", view["grade"])
        assert not view["helped"]
    assert coach.grade_of(deal("streets", view["deal"])) == "hard"


def test_every_question_counts_as_help(client):
    for question in ("hint", "line", "verdict", "options", "review", "steps/0/try"):
        game = Game.new(client, "bisley", deal=1)
        game.ask(question, move=game.view["legal"][0])
        assert (game.reload()["helped"], game.view["version"]) == (True, 0), question


def test_a_question_can_be_about_an_earlier_step(client):
    game = Game.new(client, "streets", deal=8).move("TH:4").move("5D:1").move("7S:3")
    assert game.ask("hint")["verdict"] == "lost"
    step = game.ask("review")["last_winnable"]
    hint = game.ask(f"hint?step={step}")
    assert (hint["verdict"], hint["reason"]) == ("winnable", f"It {hint['purpose']}.")
    assert hint["move"] in ok(client.get(f"{game.url}/steps/{step}"))["legal"]
