import random

import pytest

from faceup import rules
from faceup.checker import wins
from faceup.problems import IllegalMoveError
from faceup.rules import DECK, Move
from faceup.solver import solve
from tests.solver.plain import VARIANTS, small_positions


def wins_by_the_rules(start, line):
    """The rules read "F" as either foundation, but the solver must name the right one."""
    try:
        positions = rules.replay(start, line)
    except IllegalMoveError:
        return False
    exact = all(rules.resolve(*pair) == pair[1] for pair in zip(positions, line, strict=False))
    return exact and positions[-1].won


def altered(line, places, rng):
    line, index = list(line), rng.randrange(len(line))
    card, place = line[index]
    line[index : index + 1] = rng.choice(
        [
            [],
            [Move(card, rng.choice(places))],
            [Move(rng.choice(DECK), place)],
            [Move(card, rng.choice(places)), Move(card, place)],
        ]
    )
    if rng.random() < 0.2:
        line.insert(index, line.pop())
    return tuple(line)


@pytest.mark.parametrize("game", VARIANTS)
def test_the_referee_agrees_with_the_rules_on_wins_and_near_misses(game):
    rng, verdicts = random.Random(game), set()
    for start in [start for start, verdict in small_positions(game) if verdict == "winnable"][:10]:
        line, places = solve(start).line, [*range(-1, len(start.columns) + 1), *"FKCCC"]
        for tried in line, line[:-1], *(altered(line, places, rng) for _ in range(30)):
            verdict = wins(start, tried)
            assert verdict == wins_by_the_rules(start, tried), (start, tried)
            verdicts.add(verdict)
    assert verdicts == {True, False}
