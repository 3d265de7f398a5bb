"""The novice's effort in winnable deals: python -m benchmarks.efforts [GAME...]

For each game it prints the efforts that part 90 deals into thirds, for `coach/grading.py`, and the
share of tries that the novice won, for `rules/figures.tsv`.
"""

import itertools
import sys

from faceup import rules
from faceup.coach.grading import efforts
from faceup.solver import Budget, solve

DEALS, LONGEST_WIN = 90, 48

for game in sys.argv[1:] or rules.GAMES:
    dealt = (rules.deal(rules.GAMES[game], number) for number in itertools.count(300_001))
    winnable = (each for each in dealt if solve(each, Budget(None, states=20_000)).line)
    tries = [efforts(each) for each in itertools.islice(winnable, DEALS)]
    totals = sorted(map(sum, tries))
    won = [effort <= LONGEST_WIN for effort in itertools.chain(*tries)]
    print(
        game, totals[DEALS // 3], totals[2 * DEALS // 3], f"{sum(won) / len(won):.2f}", flush=True
    )
