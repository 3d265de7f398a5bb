"""How many deals of each named game can be won, and how hard they are, as surveys measured it."""

import csv
import math
from pathlib import Path
from typing import Any, Literal, NamedTuple, TypeAlias

Difficulty: TypeAlias = Literal["easy", "medium", "hard"]

Z = 1.959964
"""Standard deviations that hold 95% of a normal distribution."""


class Figures(NamedTuple):
    deals: int
    winnable: int
    lost: int
    undecided: int
    casual: float
    """The share of its tries at winnable deals that the model of a casual player wins."""

    @property
    def percent(self) -> float:
        """The deals that the solver won. It comes out as 100 only if it won them all."""
        exact = 100 * self.winnable / self.deals
        if exact <= 99 or exact == 100:
            return round(exact)
        return round(exact, 1) if exact <= 99.9 else min(round(exact, 2), 99.99)

    @property
    def difficulty(self) -> Difficulty | None:
        """How hard the winnable deals are, if there are any."""
        if not self.winnable:
            return None
        return "easy" if self.casual >= 0.45 else "medium" if self.casual >= 0.15 else "hard"

    def as_json(self) -> dict[str, Any]:
        low, high = interval(self.deals, self.winnable, self.undecided)
        return self._asdict() | {"low": low, "high": high, "difficulty": self.difficulty}


def interval(deals: int, winnable: int, undecided: int) -> tuple[float, float]:
    """Wilson's 95% interval, from all the undecided deals being lost to all being winnable."""
    return _wilson(winnable, deals, -Z), _wilson(winnable + undecided, deals, Z)


def _wilson(won: int, deals: int, z: float) -> float:
    spread = math.sqrt(won * (deals - won) / deals + z * z / 4)
    return min(1.0, max(0.0, (won + z * z / 2 + z * spread) / (deals + z * z)))


def _read() -> dict[str, Figures]:
    with Path(__file__).with_name("figures.tsv").open(encoding="utf-8") as file:
        _header, *rows = csv.reader(file, delimiter="\t")
    return {
        game: Figures(int(deals), int(winnable), int(lost), int(undecided), float(casual))
        for game, deals, winnable, lost, undecided, casual in rows
    }


FIGURES = _read()
