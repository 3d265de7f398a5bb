"""An exact search takes turns with others, until there is an answer or the budget is spent."""

import math
import sys
import time
from collections.abc import Sequence
from typing import Literal, TypeAlias

from faceup.solver.budget import Budget, checkpoint
from faceup.solver.kernels.nodes import NODE_BYTES
from faceup.solver.kernels.numbered import NumberedPosition
from faceup.solver.kernels.search import Search
from faceup.solver.kernels.sprint import Sprint
from faceup.solver.kernels.weights import Weights
from faceup.solver.lines import Edge
from faceup.solver.portfolios import SearchSpec

Verdict: TypeAlias = Literal["winnable", "lost", "unknown"]

_INTERPRETER_MB = 32
"""Room for what Python and the command line take before any search."""

# In positions. They depend on nothing but the count so far, so every machine searches alike.
_SHORTEST_TURN = 64
_LONGEST_TURN = 4096


class Race:
    def __init__(self, budget: Budget) -> None:
        self.deadline = time.perf_counter() + (budget.seconds or math.inf)
        self.most_states = budget.states or sys.maxsize
        self.most_bytes = max(budget.memory - _INTERPRETER_MB, budget.memory // 4, 1) << 20
        self.states = 0

    def sprint(self, start: NumberedPosition, weights: Weights, most: int) -> list[Edge]:
        """The path of an easy win, or an empty one. It may take an eighth of the positions."""
        checkpoint.get()()
        search = Sprint(start, weights, min(most, self.most_states // 8))
        path = search.run()
        self.states += search.count
        return path

    def run(self, start: NumberedPosition, specs: Sequence[SearchSpec]) -> tuple[Verdict, Search]:
        """Give the verdict and the search that found it, or the exact search if there is none."""
        first, *later = specs
        return self._race(self._enter(start, first), first.share, start, later)

    def resume(self, search: Search) -> int:
        """Let a search go on until it ends or has spent the budget. Gives `states`."""
        self.states += 1
        self._race(search, 16, None, [])
        return self.states

    def _race(
        self, exact: Search, share: int, start: NumberedPosition | None, waiting: list[SearchSpec]
    ) -> tuple[Verdict, Search]:
        other = None
        while True:
            checkpoint.get()()
            if start and waiting and not other and waiting[0].start <= self.states:
                other = self._enter(start, waiting[0])
            turn = min(max(_SHORTEST_TURN, self.states // 32), _LONGEST_TURN)
            if other:
                before = self.states
                work = min(turn * waiting[0].share, waiting[0].most or sys.maxsize)
                if not self._give_turn(other, work, beside=exact):
                    other, waiting = None, []  # the later ones would be larger still
                elif other.exhausted:
                    return "lost", other
                elif other.winner and waiting[0].most:
                    return "winnable", other
                elif self._is_spent():
                    return "unknown", exact
                elif other.winner or other.stalled or 0 < waiting[0].most <= other.nodes.count:
                    turn = (self.states - before) // waiting[0].share + 1  # it was cut short
                    other, waiting = None, waiting[1:]
            if not self._give_turn(exact, turn * share, beside=other):
                if not other:
                    return "unknown", exact
                other, waiting = None, []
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

    def _enter(self, start: NumberedPosition, spec: SearchSpec) -> Search:
        self.states += 1
        return spec.kernel(start, spec.weights)

    def _give_turn(self, search: Search, work: int, beside: Search | None) -> bool:
        """Let a search go on. False means that it lacks the memory."""
        goal = min(self.states + work, self.most_states)
        while True:
            work = goal - self.states
            used = search.nodes.size() + (beside.nodes.size() if beside else 0)
            spare = self.most_bytes - used - work * NODE_BYTES
            if spare <= 0 or (search.is_full() and not search.nodes.grow(spare)):
                return False
            before = search.nodes.count
            search.run(work)
            self.states += search.nodes.count - before
            if search.winner or self.states >= goal or not search.is_full():
                return True
