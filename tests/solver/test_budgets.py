import contextvars
import math
import re
import signal
import subprocess
import sys

import pytest

from faceup import rules
from faceup.problems import InputError
from faceup.rules import GAMES
from faceup.solver import Budget, checkpoint, solve
from faceup.solver.kernels import memory
from faceup.solver.solving import shortened

HARD_DEAL = 305138
"""Of Castle. Many millions of positions don't decide it."""
HARD = rules.deal(GAMES["castle"], HARD_DEAL)
PRELUDE = f"""
from faceup import rules
from faceup.rules import GAMES
from faceup.solver import Budget, solve
hard = rules.deal(GAMES["castle"], {HARD_DEAL})
"""


@pytest.mark.parametrize(
    "nonsense",
    [{"seconds": value} for value in (0, -1, math.nan, math.inf, 10**400, "1", True)]
    + [{"memory": value} for value in (0, -1, 1.5, None)]
    + [{"states": value} for value in (0, -1, 1.5)],
)
def test_a_nonsense_budget_is_refused(nonsense):
    with pytest.raises(InputError):
        Budget(**nonsense)


def test_a_huge_budget_is_no_harm():
    budget = Budget(1e300, memory=10**30, states=10**30)
    assert solve(rules.deal(GAMES["streets"], 36), budget).verdict == "winnable"


@pytest.mark.parametrize(
    "budget", [Budget(0.01), Budget(None, memory=1), Budget(None, states=1), Budget(states=5000)]
)
def test_a_spent_budget_gives_unknown(budget):
    result = solve(HARD, budget)
    assert (result.verdict, result.line) == ("unknown", ())
    assert result.states < (budget.states or math.inf) + 64


def test_shortening_stops_when_the_time_is_up(monkeypatch):
    start = rules.deal(GAMES["castle"], 2)
    short = moves_between_columns(start, shorten=True)
    monkeypatch.setattr("faceup.solver.solving.shortened", lambda _, path, *rest: path)
    found = moves_between_columns(start, shorten=True)

    def too_late(start, path, passes, race):
        race.deadline = 0
        return shortened(start, path, passes, race)

    monkeypatch.setattr("faceup.solver.solving.shortened", too_late)
    assert moves_between_columns(start, shorten=True) == found > short


def moves_between_columns(start, shorten):
    return sum(not move.goes_home for move in solve(start, shorten=shorten).line)


def test_shortening_can_be_cancelled():
    start, calls = rules.deal(GAMES["castle"], 2), []
    context = contextvars.copy_context()
    context.run(checkpoint.set, lambda: calls.append(None))
    context.run(solve, start)
    while_searching = len(calls)
    context.run(solve, start, shorten=True)
    assert len(calls) > 2 * while_searching + 10


def test_where_memory_cannot_be_reserved_it_is_taken_as_needed(monkeypatch):
    budget = Budget(None, states=300_000)
    expected = solve(HARD, budget)
    monkeypatch.setattr(memory, "CAN_RESERVE", False)
    monkeypatch.delattr(memory, "reserved")
    result = solve(HARD, budget)
    assert (result.states, result.promising) == (expected.states, expected.promising)


def test_unknown_comes_with_a_line_that_makes_progress():
    promising = solve(HARD, Budget(None, states=50_000)).promising
    assert rules.replay(HARD, promising)[-1].cards_left < HARD.cards_left


@pytest.mark.skipif(sys.platform != "linux", reason="reads Linux's account of the process")
@pytest.mark.parametrize("most", [48, 72])
def test_memory_holds_for_the_whole_process(most):
    script = f"print(solve(hard, Budget(None, {most})).states, open('/proc/self/status').read())"
    words = subprocess.check_output([sys.executable, "-c", PRELUDE + script], text=True).split()
    assert int(words[0]) > 300_000
    assert int(words[words.index("VmHWM:") + 1]) <= most * 1024


@pytest.mark.skipif(sys.platform != "linux", reason="limits the address space")
def test_a_system_out_of_memory_gives_unknown():
    script = """
import resource
size = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (size + 30_000_000,) * 2)
print(solve(hard, Budget(None, 4000)).verdict)
"""
    assert subprocess.check_output([sys.executable, "-c", PRELUDE + script]) == b"unknown\n"


@pytest.mark.skipif(sys.platform == "win32", reason="sends a POSIX signal")
def test_ctrl_c_stops_a_search():
    """The signal comes from a thread, which can only run because the search lets go of the GIL."""
    script = """
import signal, threading
signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Timer(0.05, signal.raise_signal, [signal.SIGINT]).start()
print(solve(hard, Budget(None)).verdict)
"""
    done = subprocess.run([sys.executable, "-c", PRELUDE + script], capture_output=True)
    assert (done.returncode, done.stdout) == (-signal.SIGINT, b"")
    assert re.search(rb'race\.py", line \d+, in run\n', done.stderr)
