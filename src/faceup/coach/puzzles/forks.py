"""Puzzles of one move: the only one that keeps the win, or the only one that loses it."""

from bisect import bisect_left
from collections.abc import Iterator
from fractions import Fraction
from random import Random

from faceup.coach.losses.patterns import pattern_of
from faceup.coach.puzzles.casual import casual_game, choices
from faceup.coach.puzzles.examiner import Examiner
from faceup.coach.puzzles.puzzle import Puzzle, after, as_difficulty
from faceup.rules import Move, Position, legal_moves, unordered

_CASUAL_MOVES = 15
_NARROW_MOVES = 15
_FEWEST_CHOICES = 3
_MOST_CHOICES = 12
"""With more, finding the one that loses is a chore."""


def last_winnable(start: Position, rng: Random, examiner: Examiner) -> Position | None:
    """Let the casual player play a winnable position, and find where it goes wrong."""
    positions, _ = casual_game(start, rng, _CASUAL_MOVES)
    if examiner.is_winnable(positions[-1]):
        return None
    first_lost = bisect_left(positions, True, key=lambda at: not examiner.is_winnable(at))
    return positions[first_lost - 1]


def narrow_way(start: Position, examiner: Examiner) -> Iterator[Position]:
    """Play on from a winnable position, always to the winnable one that has the fewest moves."""
    position, seen = start, {unordered(start)}
    while len(seen) < _NARROW_MOVES:
        children = [choice.position for choice in choices("win", position)]
        children.sort(key=lambda child: len(legal_moves(child, runs=False)))
        fresh = (child for child in children if unordered(child) not in seen)
        if (onward := next(filter(examiner.is_winnable, fresh), None)) is None:
            return
        position = onward
        seen.add(unordered(position))
        yield position


def fork_at(position: Position, examiner: Examiner, theme: str | None = None) -> Puzzle | None:
    """Make a puzzle of a position in which just one legal move differs from all the others."""
    offered = choices("win", position)
    if len(offered) < _FEWEST_CHOICES:
        return None
    keeping: list[Move] = []
    losing: list[Move] = []
    for move in legal_moves(position, runs=False):
        (keeping if examiner.is_winnable(after(position, move)) else losing).append(move)
        if len(keeping) > 1 and (len(losing) > 1 or theme == "only-move"):
            return None
    tempting = (pattern_of(position, choice.move) for choice in offered if choice.move in losing)
    pattern = next((seen.pattern for seen in tempting if seen), None)
    if len(losing) == 1 and len(offered) <= _MOST_CHOICES:
        return Puzzle(position, "losing-move", 1, as_difficulty(Fraction(len(offered))), pattern)
    appeals = {choice.move: choice.appeal for choice in offered}
    right = appeals.pop(keeping[0], 0) if len(keeping) == 1 else 0
    if not 0 < right <= max(appeals.values()):  # the obvious move must not be the answer
        return None
    tries = Fraction(right + sum(appeals.values()), right)
    return Puzzle(position, "only-move", 1, as_difficulty(tries), pattern)


def is_the_move(puzzle: Puzzle, move: Move, examiner: Examiner) -> bool:
    return examiner.is_winnable(after(puzzle.position, move)) == (puzzle.goal == "only-move")
