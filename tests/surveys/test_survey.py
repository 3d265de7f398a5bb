import itertools
import multiprocessing
import subprocess
import sys
from collections import Counter

import pytest
from distributed import LocalCluster

from faceup import deal, grade, rules, survey, survey_list, variant
from faceup.problems import InputError
from faceup.rules import GAMES, LAST_DEAL
from faceup.solver import solve
from faceup.surveys.shares import percent, winnable_interval
from tests.solver.plain import reference


def test_rows_come_in_order_with_the_solvers_answers():
    rows = list(survey("Beleaguered Castle", 1, 60, seconds=None, jobs=2, moves=True))
    assert [row.deal for row in rows] == list(range(1, 61))
    for row in rows:
        result = solve(rules.deal(GAMES["castle"], row.deal))
        assert (row.verdict, row.states) == (result.verdict, result.states)
        assert row.moves == tuple(map(str, result.line))


def test_a_list_of_deals_and_boards_under_other_rules_with_grades():
    roomy = variant("castle", cells=1)
    rows = list(survey_list(roomy, iter([2, "#ms40000", deal("castle", 1), "2"]), grades=True))
    assert [row.deal for row in rows] == [2, "ms40000", None, 2]
    assert [row.board for row in rows] == [None, None, deal(roomy, 1), None]
    assert {(row.game, row.verdict) for row in rows} == {("castle:cells=1", "winnable")}
    assert [row.grade for row in rows] == [
        grade(row.board or deal(roomy, row.deal)) for row in rows
    ]
    assert list(survey_list("castle", [])) == []
    for deals, cause in (("12", "a list"), ([0], "deal number"), ([deal("bisley", 1)], "columns")):
        with pytest.raises(InputError, match=cause):
            survey_list("castle", deals)


def test_a_budget_in_states():
    [row] = survey("streets", 4, 4, states=5, grades=True)
    assert (row.verdict, row.grade) == ("unknown", None)


def test_the_widest_survey_starts_at_once_and_can_be_dropped():
    rows = survey("bisley", 1, LAST_DEAL, jobs=1)
    assert [(row.deal, row.moves) for row in itertools.islice(rows, 2)] == [(1, None), (2, None)]
    rows.close()


def test_a_script_needs_no_main_guard(tmp_path):
    script = tmp_path / "study.py"
    script.write_text(
        f"import faceup\nprint(len(list(faceup.survey('bisley', {LAST_DEAL - 4}, {LAST_DEAL}))))"
    )
    done = subprocess.run([sys.executable, "-X", "dev", script], capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("5\n", "")


@pytest.mark.parametrize(
    ("arguments", "options", "cause"),
    [
        (("poker", 1, 2), {}, "no game"),
        (("castle", 0, 2), {}, "deal number"),
        (("castle", 3, 2), {}, "comes after"),
        (("castle", 1, 2), {"seconds": 0}, "seconds"),
        (("castle", 1, 2), {"jobs": 0}, "jobs"),
        (("castle", 1, 2), {"jobs": 10**6}, "jobs"),
        (("castle", 1, 2), {"jobs": 1, "scheduler": "x"}, "not both"),
        (("castle", 1, 2), {"scheduler": "nonsense://"}, "No Dask scheduler"),
        (("castle", 1, 2), {"scheduler": ""}, "No Dask scheduler"),
    ],
)
def test_bad_arguments_are_refused_at_the_call(arguments, options, cause):
    with pytest.raises(InputError, match=cause):
        survey(*arguments, **options)


def test_a_cluster_that_loses_a_worker_gives_the_same_verdicts():
    expected, others = reference("castle"), set(multiprocessing.active_children())
    with LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
    ) as cluster:
        rows = survey("castle", 1, 500, seconds=60, scheduler=cluster.scheduler_address)
        early = list(itertools.islice(rows, 10))
        assert any(worker.processing for worker in cluster.scheduler.workers.values())
        (set(multiprocessing.active_children()) - others).pop().kill()
        verdicts = [(row.deal, row.verdict) for row in itertools.chain(early, rows)]
    expected[239] = "winnable"  # the reference gave up on it
    assert verdicts == list(expected.items())


def test_the_interval_counts_the_undecided_both_ways():
    assert winnable_interval(Counter(winnable=50, lost=50)) == pytest.approx(
        (0.4038, 0.5962), abs=1e-4
    )
    low, high = winnable_interval(Counter(winnable=40, lost=50, unknown=10))
    assert (low, high) == pytest.approx((0.3094, 0.5962), abs=1e-4)
    assert winnable_interval(Counter(unknown=3)) == pytest.approx((0, 1))


def test_a_share_is_never_rounded_to_all_or_none():
    shares = [0, 1, 0.5, 31_999 / 32_000, 1 / 1_000_000, 1 - 1e-16]
    expected = ["0.00%", "100.00%", "50.00%", "99.997%", "0.0001%", "100.00%"]
    assert list(map(percent, shares)) == expected
