"""Solve a position, judge each of its moves, and grade it."""

from dataclasses import dataclass, field
from typing import Literal

from faceup import rules, solver
from faceup.library.budgets import MEMORY, budget, warn_if_slow
from faceup.rules import Position
from faceup.solver import Verdict


@dataclass(frozen=True, slots=True)
class Solution:
    verdict: Verdict
    moves: tuple[str, ...]
    """A winning line in the bare rules; empty unless the verdict is "winnable"."""
    states: int
    seconds: float
    column_moves: int | None = field(default=None, kw_only=True)
    """With `shortest`, how many of the moves don't go to a foundation..."""
    lower_bound: int | None = field(default=None, kw_only=True)
    """...and the fewest that any win could have. They are equal if the line is proved shortest."""
    proof: str | None = field(default=None, kw_only=True, repr=False)
    """With `proof`, the content of a file that proves a loss."""


@dataclass(frozen=True, slots=True)
class Analysis:
    verdict: Verdict
    moves: dict[str, Verdict]
    """The verdict after each legal move in the bare rules."""


def solve(
    position: Position,
    *,
    seconds: float | None = None,
    memory: int = MEMORY,
    states: int | None = None,
    shortest: bool = False,
    proof: bool = False,
) -> Solution:
    """Search within a budget of time, of memory in MB, and of positions.

    With `shortest`, the rest of the budget goes to the shortest win. With `proof`, a loss gets
    its proof, which is limited by its own size and not by the budget.
    """
    limits, position = budget(seconds, states, memory), rules.normalised(position)
    warn_if_slow()
    if shortest:
        found = solver.shortest(position, limits)
        result, lower_bound = found.result, found.lower_bound
    else:
        result, lower_bound = solver.solve(position, limits, shorten=True), None
    proof_text = None
    if proof and result.verdict == "lost":
        from faceup.coach.losses.proving import proof_of_loss

        proof_text = proof_of_loss(position)
    return Solution(
        result.verdict,
        tuple(map(str, result.line)),
        result.states,
        result.seconds,
        column_moves=None if lower_bound is None else solver.length(result.line),
        lower_bound=lower_bound,
        proof=proof_text,
    )


def grade(
    position: Position,
    *,
    seconds: float | None = None,
    memory: int = MEMORY,
    states: int | None = None,
) -> Literal["easy", "medium", "hard"] | None:
    """How hard a position is for a person; None unless it is proved winnable within the budget."""
    from faceup import coach

    limits, position = budget(seconds, states, memory), rules.normalised(position)
    warn_if_slow()
    winnable = solver.solve(position, limits).verdict == "winnable"
    return coach.grade_of(position) if winnable else None


def analyse(
    position: Position,
    *,
    seconds: float | None = None,
    memory: int = MEMORY,
    states: int | None = None,
) -> Analysis:
    """Give a verdict for a position and for each of its moves.

    All the searches share `seconds`, and each may store `states` positions.
    """
    from faceup.coach.hints import verdicts_after

    limits, start = budget(seconds, states, memory), rules.normalised(position)
    warn_if_slow()
    children = {move: rules.play(start, move) for move in rules.legal_moves(start, runs=False)}
    verdict, moves = verdicts_after(start, children, limits)
    return Analysis(verdict, {str(move): each for move, each in moves.items()})
