"""The share of deals that can be won."""

import math
from collections import Counter

from faceup.solver import Verdict

_Z = 1.959964
"""Standard deviations that hold 95% of a normal distribution."""


def winnable_interval(verdicts: Counter[Verdict]) -> tuple[float, float]:
    """Wilson's 95% interval, from all the undecided deals being lost to all being winnable."""
    deals, won = verdicts.total(), verdicts["winnable"]
    return _wilson(won, deals, -_Z), _wilson(won + verdicts["unknown"], deals, _Z)


def percent(share: float) -> str:
    """To two decimals, or more where a rare loss or win would be rounded away."""
    decimals = next((n for n in range(2, 8) if 0 < round(100 * share, n) < 100), 2)
    return f"{share:.{decimals}%}"


def _wilson(won: int, deals: int, z: float) -> float:
    spread = math.sqrt(won * (deals - won) / deals + z * z / 4)
    return min(1.0, max(0.0, (won + z * z / 2 + z * spread) / (deals + z * z)))
