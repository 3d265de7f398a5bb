"""How far positions are from a goal. Budgets count positions, so every machine answers alike."""

from collections.abc import Hashable

from faceup.coach.budgets import MEMORY
from faceup.coach.puzzles.puzzle import Goal
from faceup.rules import Position, replay, unordered
from faceup.solver import Budget, RunningBudget, solve
from faceup.solver.kernels.numbered import numbered
from faceup.solver.kernels.shortest import EMPTY_COLUMN, ShortestSearch
from faceup.solver.lines import line_of
from faceup.solver.race import Race

_KERNEL_GOALS = {"win": 52, "empty-column": EMPTY_COLUMN}

PATIENT = 2_000_000
"""Far more than any one search that a mined puzzle needed."""


class UndecidedError(Exception):
    """The budget ran out before an answer was proved."""


class Examiner:
    """It remembers its answers, so one examiner serves all the positions of one puzzle."""

    def __init__(self, goal: Goal, each: int = PATIENT, total: int = 50 * PATIENT) -> None:
        """It may store `each` positions in one search, and `total` in all of them."""
        self.goal = goal
        self._each, self._left = each, total
        self._winnable: dict[Hashable, bool] = {}
        self._distances: dict[Hashable, int] = {}
        self._further_than: dict[Hashable, int] = {}

    def is_winnable(self, position: Position) -> bool:
        key = unordered(position)
        if key not in self._winnable:
            result = solve(position, self._budget())
            self._left -= result.states
            if result.verdict == "unknown":
                raise UndecidedError
            self._winnable[key] = result.verdict == "winnable"
        return self._winnable[key]

    def distance(self, position: Position, most: int) -> int | None:
        """The fewest moves that reach the goal, or None if that takes more than `most`."""
        key = unordered(position)
        if key not in self._distances and self._further_than.get(key, -1) < most:
            found = self._search(position, most)
            if found is None:
                self._further_than[key] = most
            else:
                self._distances[key], self._winnable[key] = found, True
        known = self._distances.get(key)
        return known if known is not None and known <= most else None

    def _search(self, position: Position, most: int) -> int | None:
        """Go through the positions that look like the goal, nearest first, until one is."""
        if self._winnable.get(unordered(position)) is False:
            return None
        running = RunningBudget(self._budget())
        search = ShortestSearch(numbered(position), most + 1, _KERNEL_GOALS[self.goal])
        try:
            while not running.spent:
                running.states += Race(running.part()).resume(search)
                if search.exhausted:
                    return None
                if not search.winner:
                    break
                if self.goal == "win" or self._keeps_the_win(position, search):
                    return int(search.lower_bound)
                if not self.is_winnable(position):  # spares a search of each other empty column
                    return None
                search.winner = 0
        finally:
            self._left -= running.states
        raise UndecidedError

    def _keeps_the_win(self, position: Position, search: ShortestSearch) -> bool:
        line = line_of(position, search.path_to(search.winner))
        return self.is_winnable(replay(position, line)[-1])

    def _budget(self) -> Budget:
        if self._left <= 0:
            raise UndecidedError
        return Budget(None, MEMORY, min(self._each, self._left))
