"""All the right ways through a puzzle, and what they show of its difficulty."""

from collections.abc import Hashable, Iterator, Sequence
from fractions import Fraction

from faceup.coach.puzzles.casual import Choice, choices
from faceup.coach.puzzles.examiner import Examiner, UndecidedError
from faceup.coach.puzzles.forks import is_the_move
from faceup.coach.puzzles.puzzle import FORKS, Puzzle, as_difficulty, cost, is_done
from faceup.play import send_all_home, send_safe_home
from faceup.rules import Move, Position, legal_moves, play, unordered

_MOST_POSITIONS = 24
"""A puzzle with more positions on its right ways has too many answers to be worth working out."""


def is_right(examiner: Examiner, choice: Choice, left: int) -> bool:
    return examiner.distance(choice.position, left - cost(choice.move)) is not None


def answer(puzzle: Puzzle, examiner: Examiner | None = None) -> list[Move]:
    """One solution as a player makes it, with the most natural right move at each turn."""
    examiner = examiner or Examiner(puzzle.goal)
    if puzzle.goal in FORKS:
        moves = legal_moves(puzzle.position, runs=False)
        return [next(move for move in moves if is_the_move(puzzle, move, examiner))]
    return [choice.move for choice, _ in _walk(puzzle, examiner)]


def obvious_move_fails(puzzle: Puzzle, examiner: Examiner) -> bool:
    return any(not obvious for _, obvious in _walk(puzzle, examiner))


def _walk(puzzle: Puzzle, examiner: Examiner) -> Iterator[tuple[Choice, bool]]:
    """Each move of the answer, and whether it is the obvious one."""
    position, left = puzzle.position, puzzle.column_moves
    while left or not is_done(puzzle.goal, position):
        offered = choices(puzzle.goal, position)
        choice = next(choice for choice in offered if is_right(examiner, choice, left))
        yield choice, choice.appeal == offered[0].appeal
        position, left = choice.position, left - cost(choice.move)


def single_moves(puzzle: Puzzle, moves: Sequence[Move]) -> list[Move]:
    """A solution in the bare rules: with each card that goes home, and no move past the goal."""
    if puzzle.goal in FORKS:
        return list(moves)
    position, line = puzzle.position, []
    for move in moves:
        position, followers = send_safe_home(play(position, move))
        line += [move, *followers]
    if puzzle.goal == "win":
        return [*line, *send_all_home(position)[1]]
    position = puzzle.position
    for count, move in enumerate(line, 1):
        position = play(position, move)
        if () in position.columns:
            return line[:count]
    return line


def difficulty(puzzle: Puzzle, examiner: Examiner) -> int:
    """Try every move in every position on a right way, and measure a casual player's chance.

    It raises `UndecidedError` unless each move is proved to be right, too slow or losing.
    """
    chances: dict[Hashable, Fraction] = {}
    wrong: list[Position] = []

    def chance(position: Position, left: int) -> Fraction:
        key = unordered(position)
        if key in chances:
            return chances[key]
        if not left and is_done(puzzle.goal, position):
            return Fraction(1)
        chances[key] = solving = Fraction(0)
        if len(chances) > _MOST_POSITIONS:
            raise UndecidedError
        offered = choices(puzzle.goal, position)
        for choice in offered:
            if is_right(examiner, choice, left):
                solving += choice.appeal * chance(choice.position, left - cost(choice.move))
            else:
                wrong.append(choice.position)
        chances[key] = solving / sum(choice.appeal for choice in offered)
        return chances[key]

    tries = 1 / chance(puzzle.position, puzzle.column_moves)
    for position in wrong:
        examiner.is_winnable(position)
    return as_difficulty(tries)
