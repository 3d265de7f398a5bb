import shutil
import subprocess
import sys
from pathlib import Path

import faceup

SCRIPT = """
from faceup import rules
from faceup.coach.grading import grade_of
from faceup.rules import GAMES
from faceup.solver import COMPILED, Budget, solve
from faceup.solver.kernels.numbered import numbered
from faceup.solver.portfolios import portfolio_for

print(COMPILED)
for game, deal in ("bisley", 1), ("bisley", 3), ("castle", 1), ("castle", 2), ("streets", 4):
    start = rules.deal(GAMES[game], deal)
    result = solve(start, Budget(None, states=8000), shorten=game == "bisley")
    print(result.verdict, result.states, *result.line, *result.promising)
for game in "freecell", "forecell", "relaxed-freecell", "siegecraft", "seahaven", "brigade":
    result = solve(rules.deal(GAMES[game], 3), Budget(None, states=2000))
    print(result.verdict, result.states, *result.line)
games = "bisley castle freecell seahaven fortress canister penguin flower-garden raglan fan"
for game in *games.split(), "shamrocks", "worm-hole", "simple-simon", "lucky-piles":
    for spec in {spec.kernel: spec for spec in portfolio_for(GAMES[game]).searches[:9]}.values():
        search = spec.kernel(numbered(rules.deal(GAMES[game], 2)), spec.weights)
        search.run(400)
        print(game, search.nodes.count, search.best)
print([grade_of(rules.deal(GAMES["bisley"], deal)) for deal in range(1, 9)])
"""


def test_the_kernels_give_the_same_answers_uncompiled(tmp_path):
    no_binaries = shutil.ignore_patterns("*.so", "*.pyd", "web", "__pycache__")
    shutil.copytree(Path(faceup.__file__).parent, tmp_path / "faceup", ignore=no_binaries)
    command = [sys.executable, "-c", SCRIPT]
    compiled = subprocess.check_output(command, text=True).splitlines()
    uncompiled = subprocess.check_output(command, text=True, cwd=tmp_path).splitlines()
    assert (compiled[0], uncompiled[0]) == ("True", "False")
    assert uncompiled[1:] == compiled[1:]
