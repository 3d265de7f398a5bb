"""The table exports the board files that Python would."""

import json
from random import Random

from faceup.formats import write_board
from faceup.rules import GAMES, Position, deal, position_json
from tests.client.node import run_script
from tests.positions import random_rules, wander


def test_both_write_the_same_files():
    positions = [
        position
        for variant in [*GAMES.values(), *map(random_rules, map(Random, range(30)))]
        for position in wander(deal(variant, 1), Random(1), 30)[0][::5]
    ]
    positions += [Position("simple-simon", ((),) * 10, (13,) * 4)]
    assert any(any(p.kings) for p in positions) and any(any(p.cells) for p in positions)
    given = [{"variant": p.variant.as_json(), "position": position_json(p)} for p in positions]
    files = run_script("board_files.js", given)
    for position, (text, as_json) in zip(positions, files, strict=True):
        assert text == write_board(position, "text")
        assert json.loads(as_json) == json.loads(write_board(position, "json"))
