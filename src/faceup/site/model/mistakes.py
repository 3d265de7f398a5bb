"""A position in which the player lost a game. It comes back as practice until it is solved."""

import hashlib
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from faceup.rules import Move, Position, read_move
from faceup.site.model.days import DAY

_AFTER_A_MISS = 600
_AFTER_RESCUES = (DAY, 4 * DAY)
"""The wait after the first and the second rescue in a row. The third solves it for good."""
_LATEST = 50
_MOST_WEAKNESSES = 3


@dataclass(frozen=True, slots=True)
class Mistake:
    id: str
    position: Position
    played: str
    better: str
    made: float
    due: float | None
    """None once it is solved."""
    rescues: int = 0
    """How many times in a row the player has kept the win at the first try."""

    def is_due(self, now: float) -> bool:
        return self.due is not None and self.due <= now


def new_mistake(position: Position, played: str, better: str, now: float) -> Mistake:
    """Its id comes from the position, so a second review keeps no second copy."""
    name = hashlib.sha256(f"{position.game}\n{position}".encode()).hexdigest()[:12]
    return Mistake(name, position, played, better, made=now, due=now)


def practised(mistake: Mistake, now: float, *, rescued: bool) -> Mistake:
    """Only the first try counts, since after it the mistake is no longer due."""
    if not mistake.is_due(now):
        return mistake
    if not rescued:
        return replace(mistake, rescues=0, due=now + _AFTER_A_MISS)
    waits = _AFTER_RESCUES[mistake.rescues :]
    return replace(mistake, rescues=mistake.rescues + 1, due=now + waits[0] if waits else None)


def weaknesses(
    mistakes: Iterable[Mistake], game: str, pattern_of: Callable[[Position, Move], str | None]
) -> tuple[list[tuple[str, int]], int]:
    """Count the commonest patterns in a game's latest mistakes, and say how many those are."""
    own = sorted((each for each in mistakes if each.position.game == game), key=lambda it: it.made)
    patterns = [pattern_of(each.position, read_move(each.played)) for each in own[-_LATEST:]]
    # Of two that are as common, the one that was met last comes first.
    return Counter(filter(None, patterns[::-1])).most_common(_MOST_WEAKNESSES), len(patterns)
