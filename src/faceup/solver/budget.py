"""What a search may spend."""

import sys
import time
from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass, replace

from faceup.problems import InputError

_LEAST_SECONDS = 0.001

checkpoint: ContextVar[Callable[[], None]] = ContextVar("checkpoint", default=lambda: None)
"""Called every few milliseconds of a search. A caller stops the search by raising from it."""


def is_count(value: object) -> bool:
    return isinstance(value, int) and not isinstance(value, bool) and value > 0


def _is_duration(value: object) -> bool:
    if isinstance(value, bool) or not isinstance(value, int | float):
        return False
    return 0 < value <= sys.float_info.max


@dataclass(frozen=True, slots=True)
class Budget:
    """With `seconds=None` the answer is the same on every machine, compiled or not."""

    seconds: float | None = 10
    memory: int = 512
    """In MB, for the whole process if it runs one search."""
    states: int | None = None
    """How many positions may be stored."""

    def __post_init__(self) -> None:
        if self.seconds is not None and not _is_duration(self.seconds):
            raise InputError("bad_seconds")
        if not is_count(self.memory):
            raise InputError("bad_memory")
        if self.states is not None and not is_count(self.states):
            raise InputError("bad_states")


class RunningBudget:
    """A budget that several searches spend in turn. Its clock starts when it is made."""

    def __init__(self, whole: Budget) -> None:
        self.whole = whole
        self.states = 0
        """A job whose searches share the positions too adds here what each has stored."""
        self._started = time.perf_counter()

    @property
    def seconds(self) -> float:
        return time.perf_counter() - self._started

    @property
    def spent(self) -> bool:
        seconds, states = self.whole.seconds, self.whole.states
        return bool(seconds and self.seconds >= seconds) or bool(states and self.states >= states)

    def part(self, share: float = 1, most_states: int | None = None) -> Budget:
        """A share of the time and the positions that are left."""
        seconds, states = self.whole.seconds, self.whole.states
        if seconds:
            seconds = max((seconds - self.seconds) * share, _LEAST_SECONDS)
        if states:
            states = max(int((states - self.states) * share), 1)
        states = min(filter(None, (states, most_states)), default=None)
        return replace(self.whole, seconds=seconds, states=states)

    def one_of(self, searches: int) -> Budget:
        """An equal share of the time that is left, and all the positions."""
        return replace(self.part(1 / searches), states=self.whole.states)
