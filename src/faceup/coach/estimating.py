"""Estimate how many deals of any rules can be won, and how hard they are, a batch at a time."""

from faceup.coach.grading import casual_share
from faceup.rules import Variant, deal
from faceup.rules.figures import Figures
from faceup.solver import Budget, solve

MOST_DEALS = 400
_BATCH_STATES = 300_000
_STATES_FOR_A_DEAL = 12_000
"""What the casual player's try counts as. Where there are many moves, it outlasts the solver."""


def with_next_batch(variant: Variant, so_far: Figures, budget: Budget) -> Figures:
    """Add the next numbered deals to the figures. `budget` is for each of them."""
    deals, winnable, lost, _, casual = so_far
    casual_sum, spent = casual * winnable, 0
    while deals < MOST_DEALS and spent < _BATCH_STATES:
        deals += 1
        position = deal(variant, deals)
        result = solve(position, budget)
        spent += result.states + _STATES_FOR_A_DEAL
        lost += result.verdict == "lost"
        if result.verdict == "winnable":
            winnable += 1
            casual_sum += casual_share(position, tries=1)
    casual = round(casual_sum / winnable, 6) if winnable else 0
    return Figures(deals, winnable, lost, deals - winnable - lost, casual)
