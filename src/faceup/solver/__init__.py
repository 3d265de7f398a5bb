"""The exact solver: `solve(position, budget)` gives a verdict and a line."""

from faceup.solver.budget import Budget, RunningBudget, checkpoint
from faceup.solver.kernels.nodes import COMPILED
from faceup.solver.race import Verdict
from faceup.solver.reach import Reach, reach
from faceup.solver.shortest import Shortest, length, shortest
from faceup.solver.solving import Result, solve

__all__ = [
    "COMPILED",
    "Budget",
    "Reach",
    "Result",
    "RunningBudget",
    "Shortest",
    "Verdict",
    "checkpoint",
    "length",
    "reach",
    "shortest",
    "solve",
]
