"""What the solver does for a player: hints, winnable and graded deals, and the review."""

from faceup.coach.aims import purpose
from faceup.coach.budgets import DEAL_SECONDS
from faceup.coach.dealing import daily_deal, random_deal, winnable_deal
from faceup.coach.grading import grade_of
from faceup.coach.hints import Advice, advise, move_verdicts, plan_from_line, unproved_move
from faceup.coach.losses.explanations import Marks, explain, explain_move, whole_argument
from faceup.coach.par import Par, par
from faceup.coach.questions import Json, ask
from faceup.coach.review import review_positions
