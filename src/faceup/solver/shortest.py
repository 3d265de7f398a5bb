"""The shortest win, in moves that don't go to a foundation."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from faceup.rules import Move, Position
from faceup.solver.budget import Budget, RunningBudget
from faceup.solver.kernels.numbered import numbered
from faceup.solver.kernels.shortest import ShortestSearch
from faceup.solver.portfolios import portfolio_for
from faceup.solver.race import Race
from faceup.solver.solving import Result, shortened, solve, winning_line

_MEMORY_FOR_NODES = 0.95
"""The rest holds their depths."""
_FIRST_TRY = 400_000
"""In positions. If they don't settle it, wider beams get a turn."""
_WIDER = 4, 16
"""How many times as wide as the solver's last beam those are."""


@dataclass(frozen=True, slots=True)
class Shortest:
    result: Result
    """Its line is the shortest that was found."""
    lower_bound: int | None
    """No win has fewer moves. None unless the verdict is "winnable"."""


def length(line: Iterable[Move]) -> int:
    """The moves that don't go to a foundation."""
    return sum(not move.goes_home for move in line)


def shortest(position: Position, budget: Budget) -> Shortest:
    """Solve, then spend the rest of the budget on a shorter win or a proof that there is none."""
    running = RunningBudget(budget)
    result = solve(position, budget, shorten=True)
    running.states += result.states
    if result.verdict != "winnable":
        return Shortest(result, None)
    line = result.line
    search = ShortestSearch(numbered(position), length(line))
    memory = max(int(budget.memory * _MEMORY_FOR_NODES), 1)
    running.states += Race(replace(running.part(1 / 2, _FIRST_TRY), memory=memory)).resume(search)
    if not (search.winner or search.exhausted):
        line = min(line, _from_wider_beams(position, running) or line, key=length)
        search.to_beat = min(search.to_beat, length(line))
        running.states += Race(replace(running.part(), memory=memory)).resume(search)
    if search.winner:
        line = winning_line(position, search.path_to(search.winner))
        if length(line) != search.lower_bound:
            raise AssertionError("the shortest line is not what the search proved")
    result = replace(result, line=line, states=running.states, seconds=running.seconds)
    return Shortest(result, search.lower_bound)


def _from_wider_beams(position: Position, running: RunningBudget) -> tuple[Move, ...]:
    """A shorter line is the answer if A* can't finish, and spares it the positions beyond."""
    budget = running.part(1 / 4)
    if budget.states and budget.states < _FIRST_TRY:
        return ()  # beams don't count their positions, so a small budget gets none
    portfolio, start = portfolio_for(position.variant), numbered(position)
    race = Race(replace(budget, memory=max(budget.memory // 2, 1)))
    verdict, search = race.run(start, portfolio.searches)
    running.states += race.states
    if verdict != "winnable":
        return ()
    path, passes = search.path_to(search.winner), portfolio.beam_passes
    del search
    wider = [last._replace(width=last.width * times) for last in passes[-1:] for times in _WIDER]
    return winning_line(position, shortened(start, path, [*passes, *wider], race))
