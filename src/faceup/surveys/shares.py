"""The share of deals that can be won."""

import math
from collections import Counter

from faceup.rules.figures import Z, interval
from faceup.solver import Verdict


def winnable_interval(verdicts: Counter[Verdict]) -> tuple[float, float]:
    return interval(verdicts.total(), verdicts["winnable"], verdicts["unknown"])


def paired_interval(pairs: Counter[tuple[Verdict, Verdict]]) -> tuple[float, float]:
    """Agresti and Min's 95% interval for the second share less the first, on the same deals.

    Each end counts every undecided deal in the way that is furthest in its direction.
    """

    def end(first: Verdict, second: Verdict, z: float) -> float:
        """With the undecided deals of each game taken as given."""
        deals, gained, lost = pairs.total() + 2, 0.5, 0.5
        for (one, other), count in pairs.items():
            one, other = first if one == "unknown" else one, second if other == "unknown" else other
            gained += count * ((one, other) == ("lost", "winnable"))
            lost += count * ((one, other) == ("winnable", "lost"))
        spread = math.sqrt(gained + lost - (gained - lost) ** 2 / deals)
        return min(1.0, max(-1.0, (gained - lost + z * spread) / deals))

    return end("winnable", "lost", -Z), end("lost", "winnable", Z)


def percent(share: float) -> str:
    """To two decimals, or more where a rare loss or win would be rounded away."""
    decimals = next((n for n in range(2, 8) if 0 < round(100 * share, n) < 100), 2)
    return f"{share:.{decimals}%}"
