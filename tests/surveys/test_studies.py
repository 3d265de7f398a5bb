import json
import subprocess
import sys
from collections import Counter

import pytest

import faceup
from faceup.surveys.shares import paired_interval


def test_a_survey_gives_the_par_and_the_first_moves_that_solve_and_analyse_give():
    command = [sys.executable, "-m", "faceup", "survey", "fortress", "1", "12", "--states", "20000"]
    printed = subprocess.run([*command, "--par", "--first-moves"], capture_output=True, check=True)
    rows = [json.loads(line) for line in printed.stdout.splitlines()]
    assert {row["verdict"] for row in rows} == {"winnable", "lost"}
    for row in rows:
        position = faceup.deal("fortress", row["deal"])
        if row["verdict"] == "lost":
            assert row["par"] is row["lower_bound"] is row["winning_first_moves"] is None
            continue
        shortest = faceup.solve(position, states=20_000, shortest=True)
        assert (row["par"], row["lower_bound"]) == (shortest.column_moves, shortest.lower_bound)
        verdicts = Counter(faceup.analyse(position, states=20_000).moves.values())
        assert row["first_moves"] == len(position.legal_moves())
        assert row["winning_first_moves"] == verdicts["winnable"] > 0
        assert row["unknown_first_moves"] == verdicts["unknown"]


def test_a_cell_wins_castle_deals_and_loses_none():
    found = faceup.compare("castle", "castle:cells=1", 1, 60, jobs=1)
    lost = sum(row.verdict == "lost" for row in faceup.survey("castle", 1, 60, jobs=1))
    assert (found.deals, found.only_first, found.undecided) == (60, 0, 0)
    assert lost - 3 <= found.only_second <= lost
    assert 0 < found.interval[0] < found.difference == found.only_second / 60 < found.interval[1]


def test_the_paired_interval_is_agresti_and_mins_and_widens_for_undecided_deals():
    pairs = Counter({("winnable", "winnable"): 53, ("winnable", "lost"): 8})
    pairs.update({("lost", "winnable"): 16, ("lost", "lost"): 9})
    low, high = paired_interval(pairs)
    assert (low, high) == pytest.approx((-0.019, 0.201), abs=0.001)
    pairs["winnable", "winnable"] -= 10
    pairs["unknown", "unknown"] += 10
    wider = paired_interval(pairs)
    assert wider[0] < low - 0.1 and wider[1] > high + 0.1
