"""The hardest deals: python -m benchmarks.solver_tail [GAME...]

Lists the deals that stay undecided, and compares the verdicts with another solver's, where
`tests/data/verdicts` has them. All the games take about ten minutes.
"""

import sys
from pathlib import Path

from benchmarks.timing import timed_survey
from faceup.rules import GAMES

TARGETS = dict.fromkeys(list(GAMES)[11:], (1000, 2, 3)) | {
    "bisley": (100_000, 10, 0),
    "castle": (100_000, 10, 0),
    "streets": (100_000, 10, 0),
    "freecell:cells=2": (32_000, 10, 10),
}
"""How many deals, the seconds for each, and how many may stay undecided."""


def main():
    met = True
    for game in sys.argv[1:] or TARGETS:
        deals, seconds, most = TARGETS[game]
        verdicts, run = timed_survey(game, deals, seconds=seconds)
        undecided = [deal for deal, verdict in enumerate(verdicts, 1) if verdict == "unknown"]
        known = Path(f"tests/data/verdicts/{game}.tsv")
        rows = map(str.split, known.read_text().splitlines()[1:]) if known.exists() else ()
        pairs = [{verdicts[int(deal) - 1], other} for deal, other in rows if int(deal) <= deals]
        clashes = pairs.count({"winnable", "lost"})
        print(
            f"{game} 1-{deals:,}: {run.cpu:.1f} s of CPU, undecided {undecided}; "
            f"{clashes} of {len(pairs):,} other verdicts contradicted",
            flush=True,
        )
        met &= len(undecided) <= most and not clashes
    sys.exit(not met)


if __name__ == "__main__":
    main()
