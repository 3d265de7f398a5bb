"""From a position to a verdict and a replayed line."""

import time
from collections.abc import Iterable
from dataclasses import dataclass

from faceup.checker import wins
from faceup.rules import Move, Position, check, replay
from faceup.solver.budget import Budget, checkpoint
from faceup.solver.kernels.beam import Beam
from faceup.solver.kernels.bits import HOME
from faceup.solver.kernels.numbered import NumberedPosition, numbered
from faceup.solver.lines import Edge, line_of
from faceup.solver.portfolios import BeamPass, portfolio_for
from faceup.solver.race import Race, Verdict
from faceup.solver.tidy import tidied

_DEFAULT_BUDGET = Budget()
_BEAM_TURN = 2048
"""How many positions are expanded between two looks at the clock."""


@dataclass(frozen=True, slots=True)
class Result:
    verdict: Verdict
    line: tuple[Move, ...]
    """If winnable, a win in the bare rules, down to the last card."""
    states: int
    seconds: float
    promising: tuple[Move, ...] = ()
    """If unknown, a line to the position that seemed closest to a win."""


def solve(position: Position, budget: Budget = _DEFAULT_BUDGET, *, shorten: bool = False) -> Result:
    """Find out whether a position can be won. Several threads may do so at once.

    With `shorten`, some of the time that is left goes to a line fit for a person.
    """
    check(position)
    return solve_checked(position, budget, shorten=shorten)


def solve_checked(position: Position, budget: Budget, *, shorten: bool = False) -> Result:
    """As `solve`, for a position that is known to be one deck."""
    started = time.perf_counter()
    portfolio, start, race = portfolio_for(position.variant), numbered(position), Race(budget)
    for weights, most in () if shorten else portfolio.sprints:
        if path := race.sprint(start, weights, most):
            won = winning_line(position, path, tidy=False)
            return Result("winnable", won, race.states, time.perf_counter() - started)
    verdict, search = race.run(start, portfolio.searches)
    line: tuple[Move, ...] = ()
    promising: tuple[Move, ...] = ()
    if verdict == "winnable":
        path = search.path_to(search.winner)
        del search  # the beams need its memory
        if shorten:
            path = shortened(start, path, portfolio.beam_passes, race)
        line = winning_line(position, path, tidy=shorten)
    elif verdict == "unknown":
        promising = line_of(position, search.path_to(search.best))
        replay(position, promising)
    return Result(verdict, line, race.states, time.perf_counter() - started, promising)


def winning_line(position: Position, path: list[Edge], *, tidy: bool = True) -> tuple[Move, ...]:
    """Spell out a kernel's win, and have the checker replay it."""
    line = line_of(position, path)
    if tidy:
        line = tidied(position, line)
    if not wins(position, line):
        raise AssertionError("a kernel's line does not win")
    return line


def shortened(
    start: NumberedPosition, path: list[Edge], passes: Iterable[BeamPass], race: Race
) -> list[Edge]:
    """The shortest win that beams find in the time and the memory that the race has left."""
    for kernel, weights, width in passes:
        search = kernel(start, weights)
        beam = Beam(search, path, width)
        while not search.winner:
            checkpoint.get()()
            if race.is_late() or (
                search.is_full() and not search.nodes.grow(race.most_bytes - search.nodes.size())
            ):
                return path
            beam.run(_BEAM_TURN)
        path = min(path, search.path_to(search.winner), key=_length)
    return path


def _length(path: list[Edge]) -> int:
    """How many of a path's moves don't go to a foundation."""
    return sum(place != HOME for _, place, _ in path[1:])
