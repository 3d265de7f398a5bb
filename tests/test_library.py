import random
import subprocess
import sys

import pytest

import faceup
from faceup import InputError, analyse, deal, grade, review, solve, variant
from faceup.coach import grade_of
from faceup.library import boards
from faceup.library.budgets import budget
from tests.positions import VARIANTS, ending
from tests.solver.plain import scattered


@pytest.mark.parametrize("game", VARIANTS)
def test_analyse_agrees_with_solving_each_move_apart(game):
    rng = random.Random(5)
    for _ in range(4):
        start = scattered(game, rng, 9)
        expected = {move: solve(start.play(move)).verdict for move in start.legal_moves()}
        assert analyse(start, states=10**6) == faceup.Analysis(solve(start).verdict, expected)


def test_analyse_at_the_end_of_a_game_and_of_its_budget():
    assert analyse(ending("castle")) == faceup.Analysis("winnable", {})
    found = analyse(deal("streets", 4), states=2)
    assert {found.verdict, *found.moves.values()} == {"unknown"}


def test_states_alone_set_no_time_limit():
    assert budget(None, 5).seconds is None
    assert budget(10, 5).seconds == budget(None, None).seconds == 10
    start = deal("streets", 4)
    needed = solve(start).states
    assert [solve(start, states=n).verdict for n in (5, needed + 100)] == ["unknown", "winnable"]
    assert review(start, [], states=5).verdict == "unknown"
    with pytest.raises(InputError, match="seconds"):
        solve(start, seconds=0)


def test_only_what_is_proved_winnable_has_a_grade():
    assert grade(deal("castle", 2)) == grade_of(deal("castle", 2))
    assert grade(deal("castle", 1)) is grade(deal("streets", 4), states=5) is None


def test_a_variant_goes_wherever_a_name_does():
    roomy = variant("Beleaguered Castle", cells=1)
    start = deal(roomy, faceup.find_deal(roomy))
    assert faceup.read_board(roomy, faceup.write_board(start)) == start
    assert variant(roomy, cells=0) == variant("castle")


def test_the_search_for_a_deal_ends_under_rules_that_allow_none(monkeypatch):
    monkeypatch.setattr(boards, "_SECONDS_TO_FIND", 0.05)
    with pytest.raises(InputError, match="may allow none"):
        faceup.find_deal(variant("streets", columns=4, build="suit", fill="none"))
    assert solve(deal("castle", 2)).verdict == "winnable"


def test_the_package_loads_the_solver_only_on_first_use():
    script = (
        "import sys, faceup; print('faceup.solver' in sys.modules, 'solve' in dir(faceup));"
        "from faceup import *; print('faceup.solver' in sys.modules, hasattr(faceup, 'shuffle'))"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.stdout == "False True\nTrue False\n"


def test_a_win_in_one_move_is_said_in_the_singular():
    assert faceup.verify(ending("castle", "KH"), ["KH:F"]).reason == "The line wins in 1 move."
