"""Solving many deals or boards, on every core or on a cluster."""

from faceup.surveys.batches import Entry, Settings, Study, SurveyRow, entry_of
from faceup.surveys.stream import check_workers, deal_range, solve_all

__all__ = [
    "Entry",
    "Settings",
    "Study",
    "SurveyRow",
    "check_workers",
    "deal_range",
    "entry_of",
    "solve_all",
]
