"""Find puzzles along the winning lines of random deals."""

import hashlib
import itertools
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from random import Random

from faceup.coach.budgets import MEMORY
from faceup.coach.losses.patterns import patterns_in
from faceup.coach.puzzles.examiner import Examiner, UndecidedError
from faceup.coach.puzzles.forks import fork_at, last_winnable, narrow_way
from faceup.coach.puzzles.puzzle import FEWEST_MOVES, FORKS, MOST_MOVES, Goal, Puzzle
from faceup.coach.puzzles.solutions import difficulty, obvious_move_fails
from faceup.play import send_safe_home
from faceup.problems import InputError, excerpt
from faceup.rules import Position, Variant, deal, replay
from faceup.solver import Budget, solve

_FOR_THE_DEAL = Budget(None, MEMORY, 10_000)
_FOR_A_FORKS_DEAL = Budget(None, MEMORY, 100_000)
_FOR_A_SEARCH = 30_000
_FOR_A_PUZZLE = 200_000
_GAMES_FROM_A_DEAL = 4
_SCARCE = 100
_MOST_BARREN_DEALS = 2_000
_DEALS = 999_999_999


def themes_in(variant: Variant) -> list[str]:
    """The goals that puzzles of these rules can have, and then their patterns."""
    return [*_counted_goals(variant), *FORKS, *patterns_in(variant)]


def theme_named(variant: Variant, name: str) -> str:
    """Find a theme by its name, in any case and with spaces for its hyphens."""
    theme, themes = "-".join(name.lower().replace("_", " ").split()), themes_in(variant)
    if theme not in themes:
        raise InputError("no_such_theme", title=variant.title, name=excerpt(name), choices=themes)
    return theme


def mine(variant: Variant, seed: int, theme: str | None = None) -> Iterator[Puzzle]:
    """Puzzles without end, one at most from a deal. The same seed always gives the same ones.

    With no theme, their goals count moves, unless such puzzles are too scarce in these rules.
    """
    goals = [goal for goal in _counted_goals(variant) if theme in (None, goal)]
    lengths = range(FEWEST_MOVES, MOST_MOVES + 1)
    found = barren = 0
    for counter in itertools.count():
        drawn = int.from_bytes(hashlib.sha256(f"{seed}\n{counter}".encode()).digest())
        drawn, number = divmod(drawn, _DEALS)
        dealt = deal(variant, 1 + number)
        if goals and (theme or barren < _SCARCE * len(goals)):
            # The goals take turns, unless one of them is scarce.
            goal = goals[(found + barren // _SCARCE) % len(goals)]
            puzzle = _from_deal(dealt, goal, lengths[drawn % len(lengths)])
        else:
            puzzle = _fork_from_deal(dealt, Random(drawn), theme)
        if puzzle:
            found, barren = found + 1, 0
            yield puzzle
        elif (barren := barren + 1) == _MOST_BARREN_DEALS:
            raise InputError("no_puzzles_found", title=variant.title, count=barren)


def _counted_goals(variant: Variant) -> tuple[Goal, ...]:
    """Moves into a hole are free, and the shortest way to whole suits is too slow to prove."""
    if variant.foundations != "suit":
        return ()
    return ("win",) if variant.fill == "none" else ("win", "empty-column")


def _fork_from_deal(dealt: Position, rng: Random, theme: str | None) -> Puzzle | None:
    """Look for an only move where there is least room, and else where the casual player loses."""
    line = solve(dealt, _FOR_A_FORKS_DEAL).line
    route = replay(dealt, line)[: len(line) * 2 // 3]
    examiner = Examiner("win", _FOR_A_SEARCH, _FOR_A_PUZZLE)
    places: Iterator[Position]
    if theme == "only-move":
        places = narrow_way(dealt, examiner) if line else iter(())
    else:
        starts = rng.sample(route, min(len(route), _GAMES_FROM_A_DEAL))
        places = filter(None, (last_winnable(start, rng, examiner) for start in starts))
    with suppress(UndecidedError):
        forks = (fork_at(position, examiner, theme) for position in places)
        return next((fork for fork in forks if fork and fork.has_theme(theme)), None)
    return None


def _from_deal(dealt: Position, goal: Goal, wanted: int) -> Puzzle | None:
    line = solve(dealt, _FOR_THE_DEAL).line
    if not line:
        return None
    route = replay(dealt, line)
    # Before each move that counts, up to the first empty column if that is the goal.
    starts = [at for at, move in zip(route, line, strict=False) if not move.goes_home]
    if goal == "empty-column":
        starts = list(itertools.takewhile(lambda at: () not in at.columns, starts))
    examiner = Examiner(goal, _FOR_A_SEARCH, _FOR_A_PUZZLE)
    with suppress(UndecidedError):
        puzzle = _going_back(starts, examiner, wanted)
        if puzzle and obvious_move_fails(puzzle, examiner):
            return replace(puzzle, difficulty=difficulty(puzzle, examiner))
    return None


def _going_back(starts: list[Position], examiner: Examiner, wanted: int) -> Puzzle | None:
    """The last of the positions that is `wanted` moves from the goal, or else the furthest."""
    furthest = None
    index = len(starts) - wanted
    while index >= 0:
        position = send_safe_home(starts[index])[0]
        moves = examiner.distance(position, MOST_MOVES)
        if moves is None:
            break
        if moves >= (furthest.column_moves if furthest else FEWEST_MOVES):
            furthest = Puzzle(position, examiner.goal, moves)
        if moves >= wanted:
            break
        index -= wanted - moves  # one move back adds one to the distance at most
    return furthest
