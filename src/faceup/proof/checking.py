"""A proof of a loss is a set of positions that holds the start and no win, and no move leaves."""

from faceup.formats.proofs import ProofError, layout_of, layout_text, read_header, read_layouts
from faceup.proof.moves import Moves
from faceup.rules import Position


def check_proof(position: Position, content: bytes) -> int:
    """Raise `ProofError` unless the file proves the position lost. Give its count of positions."""
    header = read_header(content)
    if header.variant != position.variant:
        raise ProofError(
            "proof_of_other_game", title=header.variant.title, expected=position.variant.title
        )
    listed = read_layouts(content, header)
    if not listed:
        raise ProofError("proof_cut_short", number=2)
    moves = Moves(header)
    if header.base != position.base or not all(
        start in listed for start in moves.settled(layout_of(position))
    ):
        raise ProofError("proof_of_other_board")
    for layout, line in listed.items():
        if not layout.piles:
            raise ProofError("proof_holds_a_win", line=line)
        for card, moved in moves.from_(layout):
            for reached in moves.settled(moved):
                if reached in listed:
                    continue
                if not reached.piles:
                    raise ProofError("proof_misses_a_win", line=line, card=card)
                missing = layout_text(header, reached)
                raise ProofError("proof_has_a_gap", line=line, card=card, missing=missing)
    return len(listed)
