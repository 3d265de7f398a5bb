"""Face Up: Bisley, Beleaguered Castle, FreeCell and other open solitaires, with an exact solver.

The names in `__all__` are the whole public library. Subpackages are private and may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from faceup.problems import InputError
from faceup.rules import Position

if TYPE_CHECKING:
    from faceup.library.boards import deal, find_deal, read_board, variant, write_board
    from faceup.library.lines import Review, Verification, review, verify
    from faceup.library.losses import Explanation, ProofCheck, explain, verify_proof
    from faceup.library.mining import Puzzle, puzzles
    from faceup.library.solving import Analysis, Solution, analyse, grade, solve
    from faceup.library.surveying import Comparison, compare, survey, survey_list
    from faceup.serving import serve
    from faceup.surveys import SurveyRow
else:
    _MODULES = (
        "serving",
        "library.boards",
        "library.solving",
        "library.lines",
        "library.losses",
        "library.mining",
        "library.surveying",
    )

    def __getattr__(name):
        """Import on first use, so that a command such as `backup` loads no solver."""
        if name not in __all__:
            raise AttributeError(f"module 'faceup' has no attribute {name!r}")
        modules = (vars(import_module(f"faceup.{module}")) for module in _MODULES)
        return globals().setdefault(name, next(each[name] for each in modules if name in each))

    def __dir__():
        return [*__all__, *(name for name in globals() if name.startswith("__"))]


__all__ = [
    "Analysis",
    "Comparison",
    "Explanation",
    "InputError",
    "Position",
    "ProofCheck",
    "Puzzle",
    "Review",
    "Solution",
    "SurveyRow",
    "Verification",
    "analyse",
    "compare",
    "deal",
    "explain",
    "find_deal",
    "grade",
    "puzzles",
    "read_board",
    "review",
    "serve",
    "solve",
    "survey",
    "survey_list",
    "variant",
    "verify",
    "verify_proof",
    "write_board",
]
