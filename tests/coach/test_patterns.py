import random

import pytest

from faceup.coach.losses.patterns import PATTERNS, Sighting, pattern_of, patterns_in
from faceup.coach.puzzles import shipped
from faceup.coach.puzzles.collection import puzzle_game_for
from faceup.rules import GAMES, read_move
from faceup.web.help import patterns
from tests.positions import position, random_rules

FULL = ["5C 9C", "5D 9D", "5H 9H", "5S 9S", "3D JC"]


@pytest.mark.parametrize(
    ("game", "columns", "move", "seen"),
    [
        ("bisley", ["TD KS 8D", "5C 9D", "2D"], "9D:1", ("stranded", "9D")),
        ("bisley", ["JH 7H", "8H", "2H KC", "9H KD", "6H KS"], "8H:1", ("wrong-way", "8H 7H JH")),
        ("bisley", ["JH 7H", "8H", "2H KC", "9H KD", "6H KS"], "7H:2", None),
        ("castle", [*FULL, "3C KS", "QC 8H"], "KS:8", ("last-column", "KS")),
        ("castle", [*FULL, "3C KS", "QC 8H"], "8H:8", None),
        ("castle", ["7D", "3C 6S", "3H 6H"], "6H:1", ("stolen-place", "7D 6S")),
        ("castle", ["7D", "3C 6S", "3H 6H", "7C"], "6H:1", None),
        ("castle", ["7D", "KC 6S", "3H 6H"], "6H:1", None),
    ],
)
def test_a_pattern_is_seen_where_its_shape_is_and_not_beside_it(game, columns, move, seen):
    found = pattern_of(position(game, *columns, aces=(1, 1, 1, 1)), read_move(move))
    assert found == (seen and Sighting(seen[0], tuple(seen[1].split())))


def test_under_any_rules_each_pattern_has_a_picture_and_puzzles_to_practise_on():
    rng = random.Random(5)
    for variant in [*GAMES.values(), *(random_rules(rng) for _ in range(200))]:
        shown = patterns(variant)
        assert len(shown) == len(patterns_in(variant)) > 0
        for each in shown:
            cards = [card for pile in each.example.piles for card in pile]
            assert len(cards) == len(set(cards)) > 0, (variant.name, each.title)
    for name in PATTERNS:
        assert any(each.pattern == name for each in shipped(puzzle_game_for(name, "fan")).values())
