"""Say why a position is lost, and check the proof of a loss."""

from dataclasses import dataclass
from itertools import chain

from faceup import rules
from faceup.formats.proofs import ProofError
from faceup.library.budgets import MEMORY, budget, warn_if_slow
from faceup.proof import check_proof
from faceup.rules import Position
from faceup.solver import Verdict
from faceup.text import sentence


@dataclass(frozen=True, slots=True)
class Explanation:
    """Only what is proved. Unless `complete`, the lists may lack cards, and None is "not known"."""

    verdict: Verdict
    complete: bool
    most_home: int | None
    """The most cards that any line gets home, counting those that are there now."""
    never_move: tuple[str, ...]
    never_home: tuple[str, ...]
    empty_column: bool | None
    """Is a column empty now, or in any line?"""
    text: str
    """The reason, in a form that can be checked against the cards."""
    cards: tuple[str, ...]
    """Those that `text` speaks of."""
    goal: str | None
    """If lost, and `most_home` is known, a sentence that says it."""
    moves: tuple[str, ...]
    """A line that reaches the goal."""
    knot: tuple[str, ...] | None = None
    """Cards of which none can be the first to move, and none can be left out."""


@dataclass(frozen=True, slots=True)
class ProofCheck:
    """True, as a condition, only if the proof holds."""

    holds: bool
    reason: str

    def __bool__(self) -> bool:
        return self.holds


def explain(
    position: Position,
    *,
    seconds: float | None = None,
    memory: int = MEMORY,
    states: int | None = None,
) -> Explanation:
    """Give a verdict, and for a lost position the reason and what holds in every line."""
    from faceup import coach

    limits = budget(seconds, states, memory)
    warn_if_slow()
    position = rules.normalised(position)
    found = coach.explain(position, limits)
    argument = found.argument
    tries = argument.refutation.tries if argument.refutation else ()
    reasons = coach.whole_argument(position, argument)
    return Explanation(
        verdict=found.verdict,
        complete=found.complete,
        most_home=found.most_home,
        never_move=tuple(sorted(found.never_move)),
        never_home=tuple(sorted(found.never_home)),
        empty_column=found.empty_column,
        text=" ".join(sentence(code, **values) for code, values in reasons),
        cards=tuple(dict.fromkeys(chain(*argument.marks, (each.move.card for each in tries)))),
        goal=sentence(found.goal.code, **found.goal.values) if found.goal else None,
        moves=tuple(map(str, found.line)),
        knot=argument.knot.cards if argument.knot else None,
    )


def verify_proof(position: Position, proof: str | bytes) -> ProofCheck:
    """Check that the content of a proof's file proves the position lost."""
    content = proof.encode(errors="replace") if isinstance(proof, str) else proof
    try:
        count = check_proof(rules.normalised(position), content)
    except ProofError as error:
        return ProofCheck(False, str(error))
    return ProofCheck(True, sentence("proof_holds", count=count))
