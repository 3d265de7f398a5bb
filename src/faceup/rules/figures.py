"""How many deals of each named game can be won, and how hard they are, as surveys measured it."""

import csv
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

Difficulty: TypeAlias = Literal["easy", "medium", "hard"]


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


def difficulty(casual: float) -> Difficulty:
    """Say how hard a game's winnable deals are, by the share that a casual player wins."""
    return "easy" if casual >= 0.45 else "medium" if casual >= 0.15 else "hard"


def _read() -> dict[str, Figures]:
    with Path(__file__).with_name("figures.tsv").open(encoding="utf-8") as file:
        _header, *rows = csv.reader(file, delimiter="\t")
    return {
        game: Figures(int(deals), int(winnable), int(lost), int(undecided), float(casual))
        for game, deals, winnable, lost, undecided, casual in rows
    }


FIGURES = _read()
