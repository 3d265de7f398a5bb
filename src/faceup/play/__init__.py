"""A game in progress, for every variant alike."""

from faceup.play.history import MOVE_LIMIT, History
from faceup.play.outlook import Status, outlook, tap_order
from faceup.play.plan import Plan
from faceup.play.steps import (
    FINISH,
    Played,
    Step,
    after,
    first_step,
    next_step,
    send_all_home,
    send_safe_home,
    settle,
)
