"""The puzzles that come with the package: a file for each game, and a line for each puzzle."""

import hashlib
from functools import cache
from pathlib import Path

from faceup.coach.losses.patterns import patterns_in
from faceup.coach.puzzles.puzzle import Goal, Puzzle
from faceup.formats import read_code
from faceup.rules import GAMES, variant_named

PUZZLE_GAMES = ("bisley", "castle", "streets", "freecell")

_GOALS: dict[str, Goal] = {"w": "win", "e": "empty-column", "o": "only-move", "l": "losing-move"}


@cache
def shipped(game: str) -> dict[str, Puzzle]:
    """A game's puzzles by their ids. An id comes from the puzzle itself, so its link lasts."""
    puzzles = {}
    for line in file_of(game).read_text(encoding="ascii").splitlines():
        code, task, difficulty, *pattern = line.split()
        name = hashlib.sha256(f"{game} {code} {task}".encode()).hexdigest()[:8]
        position = read_code(GAMES[game], code)
        puzzles[name] = Puzzle(position, _GOALS[task[0]], int(task[1:]), int(difficulty), *pattern)
    return puzzles


def puzzle_game_for(pattern: str, game: str) -> str:
    """Pick a game with puzzles of a pattern: the given one, or else one of its family, or any."""
    variant = variant_named(game)
    having = [name for name in PUZZLE_GAMES if pattern in patterns_in(GAMES[name])]
    return max(having, key=lambda name: (name == game, GAMES[name].family == variant.family))


def file_of(game: str) -> Path:
    return Path(__file__).with_name("shipped") / f"{game}.txt"
