"""What the solver does for a player: hints, winnable and graded deals, and the review."""

from faceup.coach.budgets import DEAL_SECONDS
from faceup.coach.dealing import daily_deal, random_deal, winnable_deal
from faceup.coach.grading import grade_of
from faceup.coach.hints import advise, plan_from_line
from faceup.coach.losses.explanations import explain, whole_argument
from faceup.coach.questions import Json, ask
from faceup.coach.review import review_positions
