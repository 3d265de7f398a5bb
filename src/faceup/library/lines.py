"""Verify a line, and find the move of one that lost the game."""

from collections.abc import Iterable
from dataclasses import dataclass

from faceup import formats, rules
from faceup.formats.lines import Replay
from faceup.library.budgets import budget, warn_if_slow
from faceup.problems import IllegalMoveError
from faceup.rules import Position
from faceup.solver import Verdict
from faceup.text import sentence


@dataclass(frozen=True, slots=True)
class Verification:
    """True, as a condition, only if the line wins."""

    wins: bool
    reason: str

    def __bool__(self) -> bool:
        return self.wins


@dataclass(frozen=True, slots=True)
class Review:
    deal_verdict: Verdict
    verdict: Verdict
    losing_move: int | None
    """Counted from 1. None if no move lost the game, or if it is only known to be in `range`."""
    better: str | None
    range: tuple[int, int] | None
    """The first and last moves that may have lost the game; None if none can have."""


def verify(position: Position, moves: Iterable[str] | str | bytes) -> Verification:
    """Replay a line, given move by move or as the content of a file."""
    try:
        line, positions = _replay(position, moves)
    except IllegalMoveError as error:
        return Verification(False, str(error))
    left = rules.cards_in_play(positions[-1])
    if not left:
        return Verification(True, sentence("line_wins", count=len(line)))
    return Verification(False, sentence("line_falls_short", count=len(left), cards=" ".join(left)))


def review(
    position: Position,
    moves: Iterable[str] | str | bytes,
    *,
    seconds: float | None = None,
    states: int | None = None,
) -> Review:
    """Find the move of a line that made a winnable game lost."""
    from faceup import coach

    limits = budget(seconds, states)
    positions = _replay(position, moves).positions
    warn_if_slow()
    timeline = coach.review_positions(positions, limits)
    return Review(
        deal_verdict=timeline.verdict(0),
        verdict=timeline.verdict(timeline.last),
        losing_move=timeline.losing_move,
        better=str(timeline.saving_line[0]) if timeline.losing_move else None,
        range=timeline.losing_range,
    )


def _replay(position: Position, moves: Iterable[str] | str | bytes) -> Replay:
    start = rules.normalised(position)
    if isinstance(moves, str | bytes):
        return formats.replay_file(start, moves)
    line = [rules.read_move(move) for move in moves]
    return Replay(line, rules.replay(start, line))
