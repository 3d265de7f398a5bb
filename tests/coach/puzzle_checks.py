"""What must be true of a puzzle. The tests check a few, and a benchmark checks every one."""

from collections import deque

from faceup.coach.puzzles import Puzzle, answer, single_moves
from faceup.coach.puzzles.examiner import Examiner, UndecidedError
from faceup.coach.puzzles.forks import fork_at
from faceup.coach.puzzles.puzzle import FORKS
from faceup.coach.puzzles.solutions import difficulty, obvious_move_fails
from faceup.play import send_safe_home
from faceup.rules import legal_moves, play, replay, unordered
from faceup.solver import Budget, solve

_BUDGET = Budget(seconds=None, states=2_000_000)


def fault_of(puzzle: Puzzle) -> str | None:
    examiner = Examiner(puzzle.goal)
    if puzzle.goal in FORKS:
        return _fault_of_fork(puzzle, examiner)
    if send_safe_home(puzzle.position)[1] or not 2 <= puzzle.column_moves <= 10:
        return "it is not set up as a puzzle"
    try:
        if examiner.distance(puzzle.position, 10) != puzzle.column_moves:
            return "its number of moves is not the least"
        line = single_moves(puzzle, answer(puzzle, examiner))
        if sum(not move.goes_home for move in line) != puzzle.column_moves:
            return "its answer has another length"
        if not _is_goal(puzzle, replay(puzzle.position, line)[-1]):
            return "its answer misses the goal"
        if not obvious_move_fails(puzzle, examiner):
            return "the obvious moves solve it"
        if difficulty(puzzle, examiner) != puzzle.difficulty:
            return "its difficulty is not the measured one"
    except UndecidedError:
        return "a move is not decided"
    return None


def _fault_of_fork(puzzle: Puzzle, examiner: Examiner) -> str | None:
    position = puzzle.position
    moves = legal_moves(position, runs=False)
    verdicts = {move: solve(play(position, move), _BUDGET).verdict for move in moves}
    if "unknown" in verdicts.values():
        return "a move is not decided"
    wanted = "winnable" if puzzle.goal == "only-move" else "lost"
    if [move for move in moves if verdicts[move] == wanted] != answer(puzzle, examiner):
        return "its answer is not the only one"
    if send_safe_home(position)[1] or fork_at(position, examiner) != puzzle:
        return "its difficulty or its pattern is not the measured one"
    return None


def plain_distance(puzzle: Puzzle, position, most: int) -> int | None:
    """The fewest moves to the goal, by trying every line in the bare rules, with no cut."""
    waiting, seen = deque([(position, 0)]), set()
    while waiting:
        position, moves = waiting.popleft()
        if unordered(position) in seen:
            continue
        seen.add(unordered(position))
        if _is_goal(puzzle, position):
            return moves
        for move in legal_moves(position, runs=False):
            if move.goes_home:
                waiting.appendleft((play(position, move), moves))
            elif moves < most:
                waiting.append((play(position, move), moves + 1))
    return None


def _is_goal(puzzle: Puzzle, position) -> bool:
    if puzzle.goal == "win":
        return position.won
    return () in position.columns and solve(position, _BUDGET).verdict == "winnable"
