"""What the solver does for a player: hints, winnable and graded deals, and the review."""

from faceup.coach.aims import purpose
from faceup.coach.budgets import DEAL_SECONDS, MEMORY
from faceup.coach.dealing import daily_deal, proved_grade, random_deal, winnable_deal
from faceup.coach.grading import Grade, grade_of
from faceup.coach.hints import Advice, advise, live_verdict, move_verdicts, unproved_move
from faceup.coach.losses.explanations import (
    Explanation,
    Marks,
    Statement,
    explain,
    explain_move,
    goal_moves,
    whole_argument,
)
from faceup.coach.par import Par, par
from faceup.coach.plans import plan_from_line
from faceup.coach.questions import Json, ask
from faceup.coach.review import Timeline, review_positions

__all__ = [
    "DEAL_SECONDS",
    "MEMORY",
    "Advice",
    "Explanation",
    "Grade",
    "Json",
    "Marks",
    "Par",
    "Statement",
    "Timeline",
    "advise",
    "ask",
    "daily_deal",
    "explain",
    "explain_move",
    "goal_moves",
    "grade_of",
    "live_verdict",
    "move_verdicts",
    "par",
    "plan_from_line",
    "proved_grade",
    "purpose",
    "random_deal",
    "review_positions",
    "unproved_move",
    "whole_argument",
    "winnable_deal",
]
