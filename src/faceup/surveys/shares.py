"""The share of deals that can be won."""

from collections import Counter

from faceup.rules.figures import interval
from faceup.solver import Verdict


def winnable_interval(verdicts: Counter[Verdict]) -> tuple[float, float]:
    return interval(verdicts.total(), verdicts["winnable"], verdicts["unknown"])


def percent(share: float) -> str:
    """To two decimals, or more where a rare loss or win would be rounded away."""
    decimals = next((n for n in range(2, 8) if 0 < round(100 * share, n) < 100), 2)
    return f"{share:.{decimals}%}"
