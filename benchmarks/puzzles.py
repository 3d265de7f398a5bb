"""Check every shipped puzzle, and show how their difficulty is spread.

python -m benchmarks.puzzles [GAME…] exits with status 1 if a puzzle is faulty. With --mine it
writes the files anew, and a puzzle that is not found again loses its link and its rating.
"""

import argparse
import itertools
import statistics
import sys
import time
from collections import Counter
from collections.abc import Iterable

from faceup.coach.losses.patterns import patterns_in
from faceup.coach.puzzles import PUZZLE_GAMES, Puzzle, mine, shipped
from faceup.coach.puzzles.collection import file_of
from faceup.coach.puzzles.puzzle import FORKS
from faceup.formats import board_code
from faceup.rules import GAMES
from tests.coach.puzzle_checks import fault_of

COUNT = 1_100
FORKS_OF_A_THEME = 40
SEED = 1


def forks(game: str) -> list[Puzzle]:
    """Some of each theme. A puzzle that is found for two themes is kept once."""
    themes = [*FORKS, *patterns_in(GAMES[game])]
    mined = (mine(GAMES[game], SEED + at, theme) for at, theme in enumerate(themes, 1))
    found = (each for puzzles in mined for each in itertools.islice(puzzles, FORKS_OF_A_THEME))
    return list(dict.fromkeys(found))


def write(game: str, counted: Iterable[Puzzle]) -> None:
    puzzles = sorted([*counted, *forks(game)], key=lambda puzzle: puzzle.difficulty)
    lines = (
        [board_code(each.position), f"{each.goal[0]}{each.column_moves}", str(each.difficulty)]
        + ([each.pattern] if each.pattern else [])
        for each in puzzles
    )
    file_of(game).write_text("".join(" ".join(line) + "\n" for line in lines))


def check(game: str) -> int:
    puzzles = shipped(game)
    faults = {name: fault for name, each in puzzles.items() if (fault := fault_of(each))}
    for name, fault in faults.items():
        print(f"{game} {name}: {fault}")
    goals = Counter(theme for each in puzzles.values() for theme in {each.goal, each.theme})
    lengths = Counter(puzzle.column_moves for puzzle in puzzles.values())
    tries = sorted(2 ** (puzzle.difficulty / 10) for puzzle in puzzles.values())
    spread = [tries[0], *statistics.quantiles(tries), tries[-1]]
    print(f"{game}: {len(puzzles)} puzzles, {len(faults)} faulty; {dict(goals)}")
    print(f"  by moves: {dict(sorted(lengths.items()))}")
    print("  a casual player's tries, by quartile:", ", ".join(f"{n:,.0f}" for n in spread))
    return len(faults)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=PUZZLE_GAMES)
    parser.add_argument("--mine", action="store_true")
    arguments = parser.parse_args()
    faults = 0
    for game in arguments.games:
        started = time.process_time()
        if arguments.mine:
            write(game, itertools.islice(mine(GAMES[game], SEED), COUNT))
        else:
            faults += check(game)
        print(f"  {game} took {time.process_time() - started:.0f} s of CPU", flush=True)
    sys.exit(faults > 0)


if __name__ == "__main__":
    main()
