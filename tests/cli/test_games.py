import json

from faceup.rules import GAMES


def test_the_games_are_listed_a_line_each_and_as_json(faceup):
    assert [line.split()[0] for line in faceup("games").splitlines()] == list(GAMES)
    listed = {game["name"]: game for game in json.loads(faceup("games", "--json"))}
    assert len(listed) == 43
    wanted = {"title": "King Albert", "family": "garden", "reserve": 7, "build": "alternate"}
    assert listed["king-albert"].items() >= wanted.items()
