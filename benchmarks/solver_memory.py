"""The peak memory of `faceup solve`, on Linux: python -m benchmarks.solver_memory

The peer is the same command on a deal that needs almost no search.
"""

import json
import os
import subprocess
import sys

from benchmarks.timing import FACEUP

HARD_DEAL = 305138
TRIVIAL_DEAL = 1
EASY_DEAL = 2


def solved(deal, *options):
    """The positions stored, and the process's peak in bytes."""
    command = [*FACEUP, "solve", "castle", str(deal), "--json", *map(str, options)]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        answer = json.load(process.stdout)
        usage = os.wait4(process.pid, 0)[2]
    return answer["states"], usage.ru_maxrss * 1024


def main():
    states, base = solved(TRIVIAL_DEAL)
    print(f"a deal lost in {states} positions: {base / 2**20:.1f} MB")
    states, peak = solved(EASY_DEAL)
    print(f"a deal won in {states:,} positions, line shortened: {peak / 2**20:.1f} MB")
    met = True
    for seconds in (1, 1.5, 2, 3, 5):
        states, peak = solved(HARD_DEAL, "--seconds", seconds, "--memory", 4096)
        print(f"--seconds {seconds}: {states:,} positions, {(peak - base) / states:.1f} bytes each")
        met &= peak - base <= 48 * states
    for memory in (48, 64, 128, 256, 512):
        _, peak = solved(HARD_DEAL, "--seconds", 600, "--memory", memory)
        print(f"--memory {memory}: {peak / 2**20:.0f} MB")
        met &= peak <= memory * 2**20
    sys.exit(not met)


if __name__ == "__main__":
    main()
