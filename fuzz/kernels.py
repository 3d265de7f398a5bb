"""Fuzz the kernels with bounds checks on: python -m fuzz.kernels [SECONDS] [SEED]

Builds a copy with Cython's bounds checks, traps on C arrays' bounds and on undefined behaviour,
and the plain C that stands in for GCC's built-ins. Random layouts then go to that copy and to
the usual build, whose answers must be the same. Needs GCC or Clang.
"""

import faulthandler
import multiprocessing
import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from faceup import rules
from faceup.coach.grading import grade_of
from faceup.solver import Budget, solve
from faceup.solver.kernels import nodes
from faceup.solver.portfolios import portfolio_for
from tests.positions import wander
from tests.solver.plain import VARIANTS, scattered, searched

ROOT = Path(__file__).parents[1]
CHECKS = "-fsanitize=undefined -fsanitize-undefined-trap-on-error -DFACEUP_PLAIN_C"
BUILD = """
import setup
setup.DIRECTIVES.update(boundscheck=True, initializedcheck=True)
setup.setup(ext_modules=setup.kernels(), cmdclass={"build_ext": setup.BuildKernels})
"""


def build_checked(folder):
    no_binaries = shutil.ignore_patterns("*.so", "__pycache__", "web")
    shutil.copytree(ROOT / "src/faceup", folder / "src/faceup", ignore=no_binaries)
    for name in ("setup.py", "pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, folder)
    (folder / "checked.py").write_text(BUILD)
    command = [sys.executable, "checked.py", "--quiet", "build_ext", "--inplace"]
    subprocess.run(command, cwd=folder, env=os.environ | {"CFLAGS": CHECKS}, check=True)


def die_loudly():
    """A kernel can't raise without the GIL, so a failed check would only be printed."""
    faulthandler.enable()
    sys.unraisablehook = lambda failure: (sys.__unraisablehook__(failure), os.abort())


def kernel_file():
    return Path(nodes.__file__)


def answers(seed):
    rng = random.Random(seed)
    variant = rules.variant_named(rng.choice(rng.choice([VARIANTS, list(rules.GAMES)])))
    if rng.random() < 0.7:
        position = scattered(
            variant, rng, rng.randint(0, 48 + 4 * (variant.deal.start_home != "aces"))
        )
    else:
        start = rules.deal(variant, rng.randint(1, 10**9))
        position = wander(start, rng, rng.randint(0, 60))[0][-1]
    budget = Budget(None, rng.choice([1, 8, 512]), rng.choice([1, 100, 5000, 200_000]))
    result = solve(position, budget, shorten=rng.random() < 0.5)
    specs = portfolio_for(variant).searches[:12]
    alone = [searched(spec.kernel, position, spec.weights, most=2000) for spec in specs]
    assert not (result.line and any(search.exhausted for search in alone)), position
    grade = grade_of(position) if rng.random() < 0.1 else None
    counts = [search.nodes.count for search in alone]
    return result.verdict, result.states, result.line, result.promising, counts, grade


def main():
    seconds = float(sys.argv[1]) if len(sys.argv) > 1 else 180
    first = seed = int(sys.argv[2]) if len(sys.argv) > 2 else random.randrange(10**9)
    with tempfile.TemporaryDirectory() as folder:
        build_checked(Path(folder))
        sys.path.insert(0, f"{folder}/src")  # for the new process: this one has its kernels
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), die_loudly) as checked:
            built = checked.submit(kernel_file).result()
            assert built.is_relative_to(folder) and built.suffix != ".py", built
            deadline = time.monotonic() + seconds
            try:
                while time.monotonic() < deadline:
                    assert checked.submit(answers, seed).result() == answers(seed)
                    seed += 1
            except Exception:
                print(f"Failed on seed {seed}.", file=sys.stderr)
                raise
    print(f"{seed - first:,} positions from seed {first}: no fault.")


if __name__ == "__main__":
    main()
