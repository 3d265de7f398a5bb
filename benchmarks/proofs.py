"""Write and check every lost deal's proof: python -m benchmarks.proofs [DEALS [GAME ...]]"""

import json
import sys
import time
from collections import Counter

from faceup import rules
from faceup.coach.losses.proving import proof_of_loss
from faceup.problems import InputError
from faceup.proof import check_proof
from faceup.solver import Budget, solve

BUDGET = Budget(seconds=None, states=5_000_000)


def row(game: str, deals: int) -> list[object]:
    counts: Counter[str] = Counter()
    sizes, writing, checking = [], 0.0, 0.0
    for number in range(1, deals + 1):
        position = rules.deal(rules.variant_named(game), number)
        verdict = solve(position, BUDGET).verdict
        counts[verdict] += 1
        if verdict != "lost":
            continue
        started = time.process_time()
        try:
            proof = proof_of_loss(position).encode()
        except InputError as refusal:
            print(f"{game} {number}: {refusal}", file=sys.stderr)
            continue
        written = time.process_time()
        sizes.append(check_proof(position, proof))
        writing += written - started
        checking += time.process_time() - written
        counts[json.loads(proof[: proof.index(b"\n")])["kind"]] += 1
    sizes = sorted(sizes) or [0]
    return [
        game,
        *(counts[key] for key in ("unknown", "lost", "exact", "suit-blind")),
        *(f"{size:,}" for size in (sizes[len(sizes) // 2], sizes[-1], sum(sizes))),
        f"{writing:.0f} s",
        f"{checking:.0f} s",
    ]


def main() -> None:
    deals = int(sys.argv[1]) if len(sys.argv) > 1 else 1000
    print(
        "Game | Undecided | Lost | Exact | Suit-blind | Median | Largest | All | Writing | Checking"
    )
    for game in sys.argv[2:] or rules.GAMES:
        print(*row(game, deals), sep=" | ", flush=True)


if __name__ == "__main__":
    main()
