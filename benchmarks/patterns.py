"""Measure the patterns: how many losing moves they cover, and what a casual player gains by them.

python -m benchmarks.patterns [GAME…] [--deals N] plays winnable deals from 1,000,001 on. The
patterns were chosen on deals 1 to 2,000.
"""

import argparse
import itertools
import math
from bisect import bisect_left
from collections import Counter
from random import Random

from faceup.coach.budgets import QUICK
from faceup.coach.losses.knots import has_knot
from faceup.coach.losses.patterns import pattern_of, patterns_in
from faceup.coach.losses.refutations import tried
from faceup.coach.puzzles import PUZZLE_GAMES
from faceup.coach.puzzles.casual import casual_game
from faceup.rules import GAMES, deal
from faceup.solver import solve

FIRST_DEAL = 1_000_001


def verdict(position):
    return solve(position, QUICK).verdict


def name_of(position, move):
    seen = pattern_of(position, move)
    return seen and seen.pattern


def fear(position, move):
    """A knot is sure to lose, and any other pattern is a warning."""
    return 2 if has_knot(tried(position, move)) else bool(pattern_of(position, move))


def moves_kept(positions):
    """How many moves were played before one that lost, or left the verdict unknown."""
    return bisect_left(positions, True, key=lambda at: verdict(at) != "winnable") - 1


def measure(game: str, count: int) -> None:
    deals = (deal(GAMES[game], number) for number in itertools.count(FIRST_DEAL))
    winnable = (dealt for dealt in deals if verdict(dealt) == "winnable")
    losing, keeping, wins = Counter(), Counter(), Counter()
    lasted = 0
    for seed, dealt in enumerate(itertools.islice(winnable, count)):
        positions, moves = casual_game(dealt, Random(seed))
        taught, _ = casual_game(dealt, Random(seed), fear=fear)
        wins[positions[-1].won, taught[-1].won] += 1
        kept = moves_kept(positions)
        lasted += moves_kept(taught)
        keeping.update(map(name_of, positions[:kept], moves))
        if kept < len(moves) and verdict(positions[kept + 1]) == "lost":
            losing[name_of(positions[kept], moves[kept])] += 1

    print(f"{game}: {losing.total()} losing moves, and {keeping.total()} that keep the win")
    for name in patterns_in(GAMES[game]):
        shares = losing[name] / losing.total(), keeping[name] / keeping.total()
        print("  {:14} {:4.0%} {:4.0%}".format(name, *shares))
    shares = 1 - losing[None] / losing.total(), 1 - keeping[None] / keeping.total()
    print("  {:14} {:4.0%} {:4.0%}".format("any", *shares))
    print(f"  moves before a mistake: {keeping.total() / count:.1f}, and then {lasted / count:.1f}")
    gained, lost, both = wins[False, True], wins[True, False], wins[True, True]
    gain = (gained - lost) / count
    margin = 1.96 * math.sqrt(((gained + lost) / count - gain**2) / count)
    print(
        f"  wins of {count} winnable deals: {(lost + both) / count:.1%} without the patterns, "
        f"{(gained + both) / count:.1%} with them; gain {gain:.1%} ± {margin:.1%}",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=PUZZLE_GAMES)
    parser.add_argument("--deals", type=int, default=500)
    arguments = parser.parse_args()
    for game in arguments.games:
        measure(game, arguments.deals)


if __name__ == "__main__":
    main()
