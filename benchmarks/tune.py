"""Fit rows of `solver/tuning.py`: python -m benchmarks.tune SECONDS MOST_POSITIONS SEARCH:GAME...

Each deal is searched twice, with the weights nudged in opposite random directions, and the weights
then take a small step towards the quicker search.
"""

import itertools
import math
import random
import sys
import time

from faceup.rules import deal, variant_named
from faceup.solver import Budget
from faceup.solver.kernels.backward import BackwardSearch
from faceup.solver.kernels.numbered import numbered
from faceup.solver.kernels.sprint import Sprint
from faceup.solver.kernels.weights import Weights
from faceup.solver.portfolios import _KERNELS
from faceup.solver.race import Race
from faceup.solver.tuning import _HEAD, weights_for

NAMES = _HEAD[2:]
NUDGE, SHIFT = 0.35, 2
"""Weights are tuned as log(weight + SHIFT), so that one can leave 0 and come back to it."""


def weights_at(logs):
    values = (min(max(round(math.exp(each) - SHIFT), 0), 500) for each in logs)
    return Weights(**dict(zip(NAMES, values, strict=True)))


def effort(search, start, weights, most):
    """The logarithm of the positions that a search takes; None for a loss."""
    if search == "sprint":
        tried = Sprint(start, weights, most)
        return math.log((tried.count if tried.run() else 2 * most) + most / 5)
    tried = {**_KERNELS, "backward": BackwardSearch}[search](start, weights)
    positions = Race(Budget(None, states=most)).resume(tried)
    return None if tried.exhausted else math.log(positions + most / 20)


def fit(search, game, seconds, most):
    variant, rng = variant_named(game), random.Random()
    logs = [math.log(getattr(weights_for(search, variant), name) + SHIFT) for name in NAMES]
    started, typical, pairs = time.process_time(), 1.0, 0
    for number in itertools.count(rng.randrange(200_001, 10**9)):
        if (done := (time.process_time() - started) / seconds) >= 1:
            return weights_at(logs)
        start, signs, costs = (
            numbered(deal(variant, number)),
            rng.choices([-1, 1], k=len(NAMES)),
            [],
        )
        for way in NUDGE, -NUDGE:
            nudged = [each + way * sign for each, sign in zip(logs, signs, strict=True)]
            costs.append(effort(search, start, weights_at(nudged), most))
            if costs[-1] is None:
                break
        else:
            gain = costs[1] - costs[0]
            typical += (gain * gain - typical) / 50
            # Noise alone then moves a weight about as far, however many deals the time allows.
            pairs += 1
            step = 2 * (1.1 - done) * gain / math.sqrt((typical + 1e-4) * max(pairs / done, 1000))
            logs = [max(each + step * sign, 0.4) for each, sign in zip(logs, signs, strict=True)]
    return None


if __name__ == "__main__":
    for row in sys.argv[3:]:
        search, game = row.split(":", 1)
        weights = fit(search, game, float(sys.argv[1]), int(sys.argv[2]))
        print(
            f"{search:7} {game:17}", *(f"{getattr(weights, name):3}" for name in NAMES), flush=True
        )
