"""Write the proof of a loss: every position that the checker's own moves lead to.

So a proof meets the file's rules whatever cuts the kernels make. The kernels only say beforehand
which kind of proof will do, since listing positions is far slower than searching them.
"""

import heapq
from collections.abc import Iterator

from faceup.formats.proofs import (
    MOST_POSITIONS,
    PROOF_LIMIT,
    SUIT_BLIND,
    Header,
    Layout,
    layout_of,
    write_proof,
)
from faceup.problems import InputError
from faceup.proof import Moves
from faceup.rules import RANKS, Position
from faceup.solver import checkpoint
from faceup.solver.reach import RELAXED_SIGHTS, exact_set_fits, relaxed_set_may_fit

_TURN = 256
_EXACT_UP_TO = 250_000
"""In positions. A larger exact set is listed only if no suit-blind one will do."""


def proof_of_loss(position: Position, exact_up_to: int = _EXACT_UP_TO) -> str:
    """The text of a proof, for a position that the solver has found lost."""
    for header, most in _attempts(position, exact_up_to):
        layouts = _closure(position, header, most)
        if layouts and len(text := write_proof(header, layouts)) <= PROOF_LIMIT:
            return text
    raise InputError("no_proof_fits", mib=PROOF_LIMIT >> 20, positions=MOST_POSITIONS)


def _attempts(position: Position, exact_up_to: int) -> Iterator[tuple[Header, int]]:
    """The kinds of proof that are worth trying, each with the most positions that it may take."""
    exact = Header(position.variant, "exact", base=position.base)
    if exact_set_fits(position, exact_up_to):
        # The kernels leave out more moves than a proof may, so theirs can be the smaller set.
        yield exact, exact_up_to
    if position.variant in SUIT_BLIND:
        lowest = min(position.aces)
        for sight in RELAXED_SIGHTS:
            if relaxed_set_may_fit(position, sight, MOST_POSITIONS):
                keeps_suit = RANKS[lowest + 1 : lowest + 1 + sight]
                yield Header(position.variant, "suit-blind", keeps_suit), MOST_POSITIONS
    if exact_set_fits(position, MOST_POSITIONS):
        yield exact, MOST_POSITIONS


def _closure(position: Position, header: Header, most: int) -> list[Layout] | None:
    """All that the start leads to, or None if that holds a win or more than `most` positions."""
    moves = Moves(header)
    found = dict.fromkeys(moves.settled(layout_of(position)))
    queue = [(0, 0, layout) for layout in found]
    expanded = 0
    while queue:
        *_, layout = heapq.heappop(queue)
        if not layout.piles or len(found) > most:
            return None
        if not expanded % _TURN:
            checkpoint.get()()
        expanded += 1
        for _, moved in moves.from_(layout):
            for reached in moves.settled(moved):
                if reached not in found:
                    found[reached] = None
                    # Those with the most cards home or loose go first, to find any win early.
                    progress = (reached.home | reached.loose).bit_count() + reached.home.bit_count()
                    heapq.heappush(queue, (-progress, len(found), reached))
    return list(found)
