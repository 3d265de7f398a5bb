"""The weights for each kind of rules. They change how soon an answer comes, never the answer.

They were fitted by stochastic search, on deals numbered above 200,000.
"""

from typing import NamedTuple

from faceup.rules import Rules
from faceup.solver.kernels.weights import Weights

# fmt: off
_NARROW_BEAM = Weights(
    family=7, likeness=146, card=9, cell=20, digging=4, burial=6, blocker=17, misplaced=4, fixed=3,
    pinned=16, disorder=4, column=2, low_base=27, cramped=37, straying=16,
)
_WIDE_BEAM = Weights(
    family=12, likeness=60, card=4, cell=12, digging=1, burial=2, blocker=20, misplaced=4, fixed=3,
    pinned=9, disorder=4, column=2, low_base=16, cramped=26, straying=2,
)
# fmt: on
_CLOSE_BEAM = _NARROW_BEAM._replace(straying=400)
"""Where wins are few, the other beams find none of their own, so this one keeps near the line."""
_BEAMS = (_NARROW_BEAM, 100), (_CLOSE_BEAM, 500), (_WIDE_BEAM, 1500)


class Tuning(NamedTuple):
    exact: Weights
    any_suit: Weights | None = None
    """For the kernel of that name, which takes the place of `exact` where it can."""
    beams: tuple[tuple[Weights, int], ...] = _BEAMS
    """The weights and the width of each pass that shortens a line."""


def tuning_for(rules: Rules) -> Tuning:
    if rules.foundations != "suit":
        return _HOLE if rules.foundations == "hole" else _WHOLE
    if rules.build in ("any", "both-any"):
        return _ANY_SUIT_UNFILLED if rules.fill == "none" else _ANY_SUIT
    if rules.build in ("alternate", "other"):
        return _ALTERNATE
    return _TWO_WAY if rules.kings else _IN_SUIT


# fmt: off
_TWO_WAY = Tuning(
    exact=Weights(family=9, card=6, cell=6, digging=3, fixed=4, pinned=29, run=8),
    beams=((Weights(card=2, fixed=2), 300),),
)
_ANY_SUIT = Tuning(
    exact=Weights(
        family=4, likeness=400, card=15, cell=9, digging=4, burial=1, misplaced=4, fixed=1,
        pinned=9, disorder=1, column=9, low_base=2, cramped=9,
    ),
    any_suit=Weights(
        family=5, likeness=367, card=11, cell=16, digging=5, misplaced=8, fixed=3, pinned=4,
        disorder=5, column=18, low_base=4,
    ),
)
_UNFILLED = Weights(
    family=11, card=6, cell=8, digging=4, burial=2, misplaced=14, fixed=1, pinned=12, disorder=1,
    low_base=3, emptied=3,
)
_ANY_SUIT_UNFILLED = Tuning(
    exact=_UNFILLED._replace(likeness=300),
    any_suit=_UNFILLED._replace(likeness=300),
)
_ALTERNATE = Tuning(
    exact=Weights(
        family=1, likeness=260, card=6, cell=5, digging=4, burial=7, misplaced=15, fixed=11,
        pinned=8, disorder=7, low_base=28, cramped=14,
    ),
)
_HOLE = Tuning(exact=Weights(card=4, cell=6, column=1), beams=())
_WHOLE = Tuning(
    exact=Weights(family=3, likeness=100, card=4, fixed=8, unsuited=6, column=4, cramped=8),
    beams=((Weights(family=2, card=4, fixed=8, unsuited=6, column=4, straying=16), 300),),
)
_IN_SUIT = Tuning(
    exact=Weights(
        family=4, card=6, cell=4, digging=8, burial=3, blocker=11, misplaced=7, fixed=4, pinned=5,
        disorder=3, column=2, low_base=7, cramped=12,
    ),
)
# fmt: on
