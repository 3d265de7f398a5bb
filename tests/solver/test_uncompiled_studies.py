import shutil
import subprocess
import sys
from pathlib import Path

import faceup

SCRIPT = """
from faceup import rules
from faceup.solver import COMPILED, Budget, reach
from faceup.solver.kernels.census import relaxed_census
from faceup.solver.kernels.numbered import numbered
from faceup.solver.kernels.shortest import LONGEST, ShortestSearch
from faceup.solver.reach import relaxed_search

print(COMPILED)
for game, deal in ("bisley", 21), ("castle", 1), ("stronghold", 18):
    start = rules.deal(rules.GAMES[game], deal)
    print(reach(start, Budget(None)))
    if relaxed := relaxed_search(start, 0):
        relaxed.run(2000)
        print(relaxed.exhausted, relaxed_census(relaxed, numbered(start)))
for variant in rules.GAMES.values():
    search = ShortestSearch(numbered(rules.deal(variant, 3)), LONGEST)
    search.run(400)
    print(search.nodes.count, search.lower_bound, search.winner and search.path_to(search.winner))
"""


def test_the_census_and_the_shortest_win_are_the_same_uncompiled(tmp_path):
    no_binaries = shutil.ignore_patterns("*.so", "*.pyd", "web", "client", "__pycache__")
    shutil.copytree(Path(faceup.__file__).parent, tmp_path / "faceup", ignore=no_binaries)
    command = [sys.executable, "-c", SCRIPT]
    compiled = subprocess.check_output(command, text=True).splitlines()
    uncompiled = subprocess.check_output(command, text=True, cwd=tmp_path).splitlines()
    assert (compiled[0], uncompiled[0]) == ("True", "False")
    assert uncompiled[1:] == compiled[1:]
