"""Find the move that lost a game.

A lost position stays lost, so a game is winnable up to some step and lost from the next,
and a few searches find that step.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from faceup.coach.budgets import QUICK, REVIEW
from faceup.rules import Move, Position
from faceup.solver import Budget, RunningBudget, Verdict, solve

_MOST_UNDECIDED_PROBES = 8


@dataclass
class Timeline:
    """What is proved about steps 0 to `last` of a game."""

    last: int
    winnable_to: int
    """-1 if no step is known to be winnable."""
    lost_from: int
    """Past `last` if no step is known to be lost."""
    saving_line: tuple[Move, ...] = ()
    """Wins from step `winnable_to`, in the bare rules."""

    def verdict(self, step: int) -> Verdict:
        if step <= self.winnable_to:
            return "winnable"
        return "lost" if step >= self.lost_from else "unknown"

    @property
    def losing_move(self) -> int | None:
        exact = self.lost_from == self.winnable_to + 1
        return self.lost_from if exact and 1 <= self.lost_from <= self.last else None

    @property
    def losing_range(self) -> tuple[int, int] | None:
        """The first and last moves that may have lost the game; None if none can have."""
        first, last = max(self.winnable_to + 1, 1), min(self.lost_from, self.last)
        return (first, last) if first <= last else None


def review_positions(positions: Sequence[Position], budget: Budget = REVIEW) -> Timeline:
    """The searches share the budget's seconds, and each may store all its states."""
    running = RunningBudget(budget)
    timeline = Timeline(last=len(positions) - 1, winnable_to=-1, lost_from=len(positions))
    # Quick searches close in first, so that long ones are spent only where they matter.
    _narrow(timeline, positions, running, lambda: running.part(1, QUICK.states))
    _narrow(timeline, positions, running, lambda: running.one_of(2))
    if timeline.losing_move is not None:
        # The first move of a short line teaches more than that of the first line found.
        shorter = solve(positions[timeline.winnable_to], running.one_of(1), shorten=True)
        timeline.saving_line = shorter.line or timeline.saving_line
    return timeline


def _narrow(
    timeline: Timeline,
    positions: Sequence[Position],
    running: RunningBudget,
    budget: Callable[[], Budget],
) -> None:
    undecided: set[Position] = set()
    while len(undecided) < _MOST_UNDECIDED_PROBES:
        between = range(timeline.winnable_to + 1, timeline.lost_from)
        candidates = [step for step in between if positions[step] not in undecided]
        if not candidates:
            return
        ends = (step for step in (timeline.last, 0) if step in candidates)
        step = next(ends, candidates[len(candidates) // 2])
        result = solve(positions[step], budget())
        if result.verdict == "winnable":
            timeline.winnable_to, timeline.saving_line = step, result.line
        elif result.verdict == "lost":
            timeline.lost_from = step
        else:
            undecided.add(positions[step])
        if running.spent:
            return
