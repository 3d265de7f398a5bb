"""The solver beside Freecell Solver: python -m benchmarks.solver_speed [DEALS [GAME...]]

Both get deals 1 to 1,000, one core and 2 s a deal. In FreeCell, both get 32 times as many deals,
and the peer runs in one process. All the games take about 20 minutes, nearly all of it the peer's.
"""

import compileall
import re
import resource
import shutil
import sys
from pathlib import Path

import faceup
from benchmarks.timing import timed, timed_survey
from faceup.rules import GAMES

SECONDS = 2
BUILDS = {"any": "rank", "alternate": "alternate_color", "suit": "suit"}
PEER_GAMES = [
    game.name
    for game in GAMES.values()
    if game.build in BUILDS
    and game.columns <= 10
    and not (game.wrap or game.reserve or game.foundations == "hole")
]
PRESETS = {
    "simple-simon": ["the-last-mohican"],
    "castle": ["fools-gold"],
    "streets": ["fools-gold"],
}
USUAL_PRESETS = ["fools-gold", "looking-glass", "amateur-star"]
"""The peer gets the one that is fastest on a few other deals."""
TIMES_LESS_CPU = {"castle": 250, "streets": 200, "freecell": 1}
"""The targets. In any other game it is 5."""


def limit_cpu():
    resource.setrlimit(resource.RLIMIT_CPU, (SECONDS, SECONDS))


def peer(game, preset, deal):
    """Its verdict and its CPU time. Only `fools-gold` proves a loss, and only with no groups."""
    rules = GAMES[game]
    options = ["--freecells-num", rules.cells, "--stacks-num", rules.columns]
    options += ["--sequences-are-built-by", BUILDS[rules.build]]
    options += ["--empty-stacks-filled-by", rules.fill]
    options += ["--sequence-move", "limited" if rules.groups == "one" else "unlimited"]
    if rules.foundations == "whole":
        options = ["--game", "simple_simon"]
    board = faceup.write_board(faceup.deal(game, deal))
    run = timed(["fc-solve", *options, "-l", preset, "-m"], input=board, preexec_fn=limit_cpu)
    if "This game is solveable" in run.output:
        return "winnable", run.cpu
    makes_every_move = preset == "fools-gold" and rules.groups == "one"
    exhausted = makes_every_move and "I could not solve this game" in run.output
    return "lost" if exhausted else "unknown", run.cpu


def fastest_preset(game):
    presets = PRESETS.get(game, USUAL_PRESETS)
    if GAMES[game].fill == "kings":  # that preset puts any card in an empty column, and so wins
        presets = [preset for preset in presets if preset != "looking-glass"]
    trial = range(5001, 5013) if presets[1:] else ()
    return min(presets, key=lambda preset: sum(peer(game, preset, deal)[1] for deal in trial))


def compare(game, deals):
    """Print one game's figures, and say whether they meet the target."""
    if game == "freecell":
        deals, preset = deals * 32, "looking-glass"
        run = timed(["freecell-solver-range-parallel-solve", 1, deals, deals, "-l", preset])
        unsolved = re.findall(r"Board No\. (\d+)", re.sub(r"Reached Board.*", "", run.output))
        theirs = [
            "unknown" if str(deal) in unsolved else "winnable" for deal in range(1, deals + 1)
        ]
        peer_cpu = run.cpu
    else:
        preset = fastest_preset(game)
        theirs, times = zip(
            *(peer(game, preset, deal) for deal in range(1, deals + 1)), strict=True
        )
        peer_cpu = sum(times)
    # Our runs are so short that one alone is at the mercy of the machine's other work.
    runs = [timed_survey(game, deals, seconds=SECONDS) for _ in range(5)]
    ours, run = sorted(runs, key=lambda each: each[1].cpu)[2]
    clashes = sum({a, b} == {"winnable", "lost"} for a, b in zip(ours, theirs, strict=True))
    print(
        f"{game} 1-{deals}: Face Up {run.cpu:.2f} s, {ours.count('unknown')} undecided; "
        f"{preset} {peer_cpu:.2f} s, {theirs.count('unknown')} undecided; "
        f"ratio {peer_cpu / run.cpu:.2f}; {clashes} verdicts disagree",
        flush=True,
    )
    fast = run.cpu * TIMES_LESS_CPU.get(game, 5) <= peer_cpu
    return fast and not clashes and ours.count("unknown") <= theirs.count("unknown")


def main():
    if not shutil.which("fc-solve"):
        sys.exit("This needs Freecell Solver; on Debian: apt-get install freecell-solver-bin")
    compileall.compile_dir(Path(faceup.__file__).parent, quiet=1)  # as an install does
    deals = int(sys.argv[1]) if len(sys.argv) > 1 else 1000
    met = [compare(game, deals) for game in sys.argv[2:] or PEER_GAMES]
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
