import csv
from collections import deque
from contextvars import copy_context
from functools import partial
from pathlib import Path

import pytest

from faceup import rules
from faceup.rules import GAMES
from faceup.solver import Budget, checkpoint, length, shortest, solve
from faceup.solver.kernels.numbered import numbered
from faceup.solver.kernels.shortest import LONGEST, ShortestSearch
from faceup.solver.lines import line_of
from tests.positions import ending
from tests.solver.plain import VARIANTS, every_move, small_positions, unordered

with (Path(__file__).parents[1] / "data/shortest.tsv").open() as file:
    REFERENCE = list(csv.DictReader(file, delimiter="\t"))


def plain_shortest(start, most=300):
    """Breadth first over every legal move, with those to a foundation free. None if too large."""
    queue, seen = deque([(0, start)]), set()
    while len(seen) + len(queue) < most:
        moves, position = queue.popleft()
        if position.won:
            return moves
        if unordered(position) not in seen:
            seen.add(unordered(position))
            for move in every_move(position):
                child = rules.play(position, move)
                if move.goes_home:
                    queue.appendleft((moves, child))
                else:
                    queue.append((moves + 1, child))
    return None


@pytest.mark.parametrize("game", ["bisley", "castle", "streets"])
def test_the_shortest_wins_match_another_solver(game):
    for row in REFERENCE[::4]:  # the benchmark takes them all
        if row["game"] == game:
            start = rules.deal(GAMES[game], row["deal"])
            found = shortest(start, Budget(None))
            assert rules.replay(start, found.result.line)[-1].won
            assert length(found.result.line) == found.lower_bound == int(row["column_moves"])


@pytest.mark.parametrize("game", VARIANTS)
def test_the_cuts_and_the_bound_keep_the_shortest_win(game):
    compared = 0
    winnable = [position for position, verdict in small_positions(game) if verdict == "winnable"]
    for position in sorted(winnable, key=lambda position: position.cards_left)[:10]:
        if (fewest := plain_shortest(position)) is not None:
            search = ShortestSearch(numbered(position), LONGEST)
            assert search.lower_bound <= fewest
            while not search.winner:
                assert not search.is_full() or search.nodes.grow(1 << 29)
                search.run(1000)
            line = line_of(position, search.path_to(search.winner))
            assert length(line) == search.lower_bound == fewest
            compared += 1
    assert compared


@pytest.mark.parametrize(
    ("game", "columns", "bound"),
    [
        ("castle", ["QS KS"], 1),
        ("castle", ["QS KH", "QH KS"], 1),
        ("castle", ["QS KH", "QH KS", "QC KD", "QD KC"], 2),
        ("castle", ["QS QH KD", "QD KS KH"], 1),
        ("bisley", ["QS KS"], 0),
        ("bisley", ["JS KS QS"], 1),
    ],
)
def test_the_bound_counts_cards_that_block_their_suit_or_each_other(game, columns, bound):
    assert ShortestSearch(numbered(ending(game, *columns)), LONGEST).lower_bound == bound


def test_out_of_budget_there_is_still_a_line_and_a_true_bound():
    found = shortest(rules.deal(GAMES["castle"], 6), Budget(None, states=60_000))
    assert 19 <= found.lower_bound < 39 <= length(found.result.line)
    assert found.result.states < 61_000


def test_there_is_no_bound_without_a_win():
    found = shortest(rules.deal(GAMES["castle"], 1), Budget())
    assert (found.result.verdict, found.lower_bound) == ("lost", None)


def test_the_search_can_be_stopped_between_its_turns():
    position, calls = rules.deal(GAMES["castle"], 6), []

    def count_turns(search):
        calls.clear()
        checkpoint.set(lambda: calls.append(1))
        search(position, Budget(None, states=200_000))
        return len(calls)

    solving = copy_context().run(count_turns, partial(solve, shorten=True))
    assert copy_context().run(count_turns, shortest) > solving
