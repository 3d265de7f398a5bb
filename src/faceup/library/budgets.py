"""From a caller's `seconds`, `memory` and `states` to what the solver may spend."""

import sys
from functools import cache

from faceup import solver
from faceup.solver import Budget
from faceup.text import sentence

MEMORY = 512
_SECONDS = 10


def budget(seconds: float | None, states: int | None, memory: int = MEMORY) -> Budget:
    """With `states` alone there is no time limit, so every machine gives the same answer."""
    return Budget(_SECONDS if seconds is None and states is None else seconds, memory, states)


@cache
def warn_if_slow() -> None:
    """Say once, on standard error, if the solver is not compiled."""
    if not solver.COMPILED:
        print(sentence("solver_is_slow"), file=sys.stderr)
