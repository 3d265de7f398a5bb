from collections import deque

import pytest

from faceup import rules
from faceup.coach import plan_from_line
from faceup.coach.par import Par, par
from faceup.play import first_step, next_step
from faceup.play.counting import column_moves, single_moves
from faceup.rules import GAMES, Move
from faceup.solver import Budget, shortest
from tests.positions import position
from tests.solver.plain import every_move


def test_par_says_whether_it_is_proved():
    assert par(rules.deal(GAMES["castle"], 2), Budget(None)) == Par(25, True)
    rough = par(rules.deal(GAMES["castle"], 6), Budget(None, states=60_000))
    assert rough.moves >= 39
    assert not rough.proved
    assert par(rules.deal(GAMES["castle"], 1)) is None


def test_a_players_win_is_par_if_the_solver_finds_none_shorter():
    start = rules.deal(GAMES["castle"], 6)
    assert par(start, Budget(None, states=10), won_in=39) == Par(39, False)
    assert par(rules.deal(GAMES["castle"], 2), Budget(None), won_in=39) == Par(25, True)


@pytest.mark.parametrize(
    ("game", "deal"), [("bisley", 1), ("castle", 2), ("streets", 8), ("freecell", 3)]
)
def test_a_player_who_follows_the_shortest_line_makes_par(game, deal):
    steps = [first_step(rules.deal(GAMES[game], deal))]
    start = steps[0].position
    line = shortest(start, Budget(None)).result.line
    for move in plan_from_line(start, line).moves:
        steps.append(next_step(steps[-1], move))
    assert steps[-1].position.won
    assert Par(column_moves(steps), True) == par(start, Budget(None))


def fewest_single_moves(start, end, cards):
    """Breadth first, moving only the given cards."""
    queue, seen = deque([(0, start)]), set()
    while True:
        moves, at = queue.popleft()
        if at.columns[:2] == end.columns[:2]:
            return moves
        for move in every_move(at):
            child = rules.play(at, move)
            key = child.columns[:2], frozenset(child.columns), frozenset(child.cells)
            if move.card in cards and not move.goes_home and key not in seen:
                seen.add(key)
                queue.append((moves + 1, child))


@pytest.mark.parametrize(("cells", "empty"), [(0, 1), (0, 2), (1, 0), (1, 1), (2, 1), (1, 2)])
def test_a_run_counts_as_the_fewest_single_moves_that_carry_it(cells, empty):
    game = rules.vary("bakers-game", cells=cells, columns=empty + 4).name
    for size in range(1, min((cells + 1) << empty, 6) + 1):
        run = [rank + "C" for rank in "T98765"[:size]]
        start = position(game, " ".join(["KD", *run]), "JC", "KH", "KS")
        move = Move("TC", 1)
        assert single_moves(start, move) == fewest_single_moves(start, rules.play(start, move), run)


def test_a_run_into_an_empty_column_cannot_also_wait_in_it():
    start = position("castle:columns=5", "KD TC 9C 8C 7C", "JC")
    assert [single_moves(start, Move("TC", to)) for to in (1, 2)] == [7, 9]
