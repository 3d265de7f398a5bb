"""An exact search and a relaxed one take turns, until there is an answer or the budget is spent."""

import math
import sys
import time
from collections.abc import Sequence

from faceup.rules import Position
from faceup.solver.kernels.nodes import NODE_BYTES
from faceup.solver.kernels.numbered import numbered
from faceup.solver.kernels.search import Search
from faceup.solver.portfolios import SearchSpec
from faceup.solver.terms import Budget, Verdict, checkpoint

_INTERPRETER_MB = 32
"""Room for what Python and the command line take before any search."""

# In positions. They depend on nothing but the count so far, so every machine searches alike.
_SHORTEST_TURN = 64
_LONGEST_TURN = 4096


class Race:
    def __init__(self, position: Position, budget: Budget) -> None:
        self.start = numbered(position)
        self.deadline = time.perf_counter() + (budget.seconds or math.inf)
        self.most_states = budget.states or sys.maxsize
        self.most_bytes = max(budget.memory - _INTERPRETER_MB, budget.memory // 4, 1) << 20
        self.states = 0

    def run(self, specs: Sequence[SearchSpec]) -> tuple[Verdict, Search]:
        """Give the verdict and the search that found it, or the exact search if there is none."""
        first, *waiting = specs
        exact, relaxed = self._enter(first), None
        while True:
            checkpoint.get()()
            if not relaxed and waiting and waiting[0].start <= self.states:
                relaxed = self._enter(waiting[0])
            turn = min(max(_SHORTEST_TURN, self.states // 32), _LONGEST_TURN)
            if relaxed:
                if not self._give_turn(relaxed, turn * waiting[0].share, beside=exact):
                    relaxed, waiting = None, []  # the later ones would be larger still
                elif relaxed.exhausted:
                    return "lost", relaxed
                elif self._is_spent():
                    return "unknown", exact
                elif relaxed.winner or relaxed.stalled:
                    relaxed, waiting = None, waiting[1:]
                    continue
            if not self._give_turn(exact, turn * first.share, beside=relaxed):
                if not relaxed:
                    return "unknown", exact
                relaxed, waiting = None, []
            elif exact.exhausted:
                return "lost", exact
            elif exact.winner:
                return "winnable", exact
            elif exact.stalled or self._is_spent():
                return "unknown", exact

    def is_late(self) -> bool:
        return time.perf_counter() > self.deadline

    def _is_spent(self) -> bool:
        return self.states >= self.most_states or self.is_late()

    def _enter(self, spec: SearchSpec) -> Search:
        self.states += 1
        return spec.kernel(self.start, spec.weights)

    def _give_turn(self, search: Search, work: int, beside: Search | None) -> bool:
        """Let a search go on. False means that it lacks the memory."""
        work = min(work, self.most_states - self.states)
        used = search.nodes.size() + (beside.nodes.size() if beside else 0)
        spare = self.most_bytes - used - work * NODE_BYTES
        if spare <= 0 or (search.is_full() and not search.nodes.grow(spare)):
            return False
        before = search.nodes.count
        search.run(work)
        self.states += search.nodes.count - before
        return True
