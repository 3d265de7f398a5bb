import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from faceup import deal
from faceup.site.model.errors import UnavailableError
from faceup.site.services.pool import FairQueue, SolverPool
from faceup.solver import Budget, solve
from tests.solver.test_budgets import HARD


def patient():
    pass


def test_one_player_never_takes_every_worker(monkeypatch):
    monkeypatch.setattr("faceup.site.services.pool._LONGEST_WAIT", 0)
    queue = FairQueue(workers=2, waiting=4)
    with queue.turn("greedy", patient):
        with pytest.raises(UnavailableError), queue.turn("greedy", patient):
            pass
        with (
            queue.turn("other", patient),
            pytest.raises(UnavailableError),
            queue.turn("third", patient),
        ):
            pass
    with queue.turn("greedy", patient):
        pass


def test_a_quick_question_passes_endless_ones_which_end_when_their_askers_leave():
    pool, left, begun = SolverPool(workers=1, waiting=8), threading.Event(), threading.Semaphore(0)

    def check():
        if left.is_set():
            raise UnavailableError("stopping")

    def endless():
        begun.release()
        while True:
            solve(HARD, Budget(None, states=100_000))

    with ThreadPoolExecutor(3) as threads:
        hard = [threads.submit(pool.run, asker, endless, check) for asker in "abc"]
        try:
            assert all(begun.acquire(timeout=60) for _ in range(4))  # one has begun again
            assert pool.run("d", lambda: solve(deal("castle", 2)), patient).verdict == "winnable"
        finally:
            left.set()
        assert [type(asked.exception(60)) for asked in hard] == [UnavailableError] * 3
