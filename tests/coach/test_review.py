import random
from itertools import product

import pytest

import faceup
from faceup import rules
from faceup.coach import review_positions
from faceup.rules import read_move
from faceup.solver import Result
from tests.positions import FIRST_GAMES, wander


@pytest.mark.parametrize("game", FIRST_GAMES)
def test_the_losing_move_is_the_one_found_by_solving_every_position(game):
    rng, outcomes = random.Random(7), []
    for number in range(100, 130):
        positions, line = wander(faceup.deal(game, number), rng, 25, runs=False)
        verdicts = [faceup.solver.solve(at).verdict for at in positions]
        assert "unknown" not in verdicts
        lost_at = verdicts.index("lost") if "lost" in verdicts else None
        found = faceup.review(positions[0], map(str, line))
        assert (found.deal_verdict, found.verdict) == (verdicts[0], verdicts[-1])
        assert found.losing_move == (lost_at or None)
        if lost_at:
            better = rules.play(positions[lost_at - 1], read_move(found.better), runs=False)
            assert faceup.solver.solve(better).verdict == "winnable"
            assert found.range == (lost_at, lost_at)
        else:
            assert (found.better, found.range) == (None, None)
        outcomes.append(lost_at)
    assert any(outcomes) and 0 in outcomes


def review_with(monkeypatch, answers):
    """Review steps that stand for positions, with a solver that gives set answers."""
    asked = []

    def solve(step, budget, shorten=False):
        asked.append(step)
        return Result({"W": "winnable", "L": "lost", "?": "unknown"}[answers[step]], (), 0, 0)

    monkeypatch.setattr("faceup.coach.review.solve", solve)
    return review_positions(range(len(answers))), asked


def test_undecided_positions_give_the_tightest_range_and_never_a_guess(monkeypatch):
    for lost_at, hidden in product(range(8), product((False, True), repeat=7)):
        truth = "W" * lost_at + "L" * (7 - lost_at)
        answers = "".join("?" if hide else known for known, hide in zip(truth, hidden, strict=True))
        timeline, _ = review_with(monkeypatch, answers)
        assert timeline.winnable_to == answers.rfind("W")
        assert timeline.lost_from == (answers + "L").find("L")
        assert timeline.losing_move == (lost_at if "WL" in answers else None)
        if 0 < lost_at < 7:
            assert timeline.losing_range[0] <= lost_at <= timeline.losing_range[1]


def test_a_few_searches_are_enough(monkeypatch):
    timeline, asked = review_with(monkeypatch, "W" * 700 + "L" * 300)
    assert timeline.losing_move == 700
    assert len(asked) <= 13
