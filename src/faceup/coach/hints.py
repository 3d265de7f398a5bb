"""Hints, live verdicts and the verdict of each legal move."""

from bisect import bisect_left
from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from itertools import pairwise

from faceup.coach.budgets import HINT, LIVE, OPTIONS, QUICK
from faceup.coach.losses.knots import has_knot
from faceup.play import Plan, after, send_all_home, settle, tap_order
from faceup.rules import RANK, Move, Position, legal_moves, replay, unordered
from faceup.solver import Budget, RunningBudget, Verdict, solve


@dataclass(frozen=True, slots=True)
class Advice:
    verdict: Verdict
    plan: Plan | None
    """Set when the verdict is "winnable"."""
    promising: tuple[Move, ...] = ()

    @property
    def moves(self) -> tuple[Move, ...]:
        return self.plan.moves if self.plan else ()


def advise(position: Position, budget: Budget = HINT, *, alone: bool = False) -> Advice:
    if has_knot(position):
        return Advice("lost", None)
    result = solve(position, budget, shorten=True)
    if result.verdict != "winnable":
        return Advice(result.verdict, None, result.promising)
    return Advice("winnable", plan_from_line(position, result.line, alone=alone))


def plan_from_line(start: Position, line: tuple[Move, ...], *, alone: bool = False) -> Plan:
    """Turn single moves into a plan, by always taking the table move that lands furthest along.

    That joins a run's single moves into one, and skips detours and automatic moves.
    """
    route, finish = _route(start, line)
    progress = {unordered(settle(at, alone=alone)[0]): index for index, at in enumerate(route)}
    position, moves = start, []
    while not position.won:
        reached = progress.get(unordered(position), 0)  # the start may have cards still to follow
        children = {
            move: after(position, move, alone=alone)
            for move in legal_moves(position, runs=reached < finish)
            if move.goes_home or reached < finish
        }
        gains = {move: progress.get(unordered(child), -1) for move, child in children.items()}
        move = min(gains, key=lambda move: (-gains[move], tap_order(position, move)))
        if gains[move] <= reached:
            raise AssertionError("no table move follows the line")
        moves.append(move)
        position = children[move]
    return Plan(start, tuple(moves), alone)


def _route(start: Position, line: tuple[Move, ...]) -> tuple[list[Position], int]:
    """The line's positions, going straight home as soon as that wins; and the index of that one."""
    route = replay(start, line)
    index = bisect_left(route, True, key=lambda position: send_all_home(position)[0].won)
    return route[:index] + replay(route[index], send_all_home(route[index])[1]), index


def unproved_move(position: Position, advice: Advice, visited: Iterable[Position]) -> Move | None:
    """The most promising move to a position that the game has not been in."""
    seen = {unordered(settle(earlier)[0]) for earlier in visited}
    children = _children(position)

    def promise(move: Move) -> tuple[object, ...]:
        child = children[move]
        disorder = sum(RANK[a] < RANK[b] for column in child.columns for a, b in pairwise(column))
        return (
            (move,) != advice.promising[:1],
            child.cards_left,
            disorder,
            tap_order(position, move),
        )

    fresh = (move for move, child in children.items() if unordered(child) not in seen)
    return min(fresh, key=promise, default=None)


def live_verdict(position: Position, budget: Budget = LIVE) -> Verdict:
    return "lost" if has_knot(position) else solve(position, budget).verdict


def move_verdicts(position: Position, budget: Budget = OPTIONS) -> dict[Move, Verdict]:
    """Say whether each move on the table keeps the win."""
    children = _children(position)
    knotted = filter(has_knot, (position, *children.values()))
    return verdicts_after(position, children, budget, knotted)[1]


def verdicts_after(
    start: Position, children: dict[Move, Position], budget: Budget, lost: Iterable[Position] = ()
) -> tuple[Verdict, dict[Move, Verdict]]:
    """Judge a position and all that its moves lead to, of which some may be known to be `lost`."""
    running, first = RunningBudget(budget), unordered(start)
    undecided = {unordered(each): each for each in (start, *children.values())}
    verdicts: dict[Hashable, Verdict] = dict.fromkeys(undecided, "unknown")

    def note(position: Position, verdict: Verdict, line: tuple[Move, ...] = ()) -> None:
        if verdict == "lost":  # and so is all that follows it
            settled = list(undecided) if unordered(position) == first else [unordered(position)]
        else:  # and so is the start, and the next position of the line
            settled = [first, *map(unordered, replay(position, line[:1]))]
        for key in settled:
            if undecided.pop(key, None):
                verdicts[key] = verdict

    for position in lost:
        note(position, "lost")
    # Quick searches come first, so that a hard move takes no time from the easy ones.
    for thorough in (False, True):
        waiting = list(undecided)
        for done, key in enumerate(waiting):
            if key in undecided and not running.spent:
                parts = 2 if key == first else len(waiting) - done
                share = running.one_of(parts) if thorough else running.part(1, QUICK.states)
                if (result := solve(undecided[key], share)).verdict != "unknown":
                    note(undecided[key], result.verdict, result.line)
    moves = {move: verdicts[unordered(child)] for move, child in children.items()}
    return "lost" if set(moves.values()) == {"lost"} else verdicts[first], moves


def _children(position: Position) -> dict[Move, Position]:
    return {move: after(position, move) for move in legal_moves(position)}
