"""Sum up and plot surveys: python -m benchmarks.winnability SURVEY.jsonl..."""

import json
import sys
from collections import Counter
from pathlib import Path

import matplotlib.pyplot as plt

from faceup.rules import GAMES
from faceup.surveys.shares import percent, winnable_interval

PLOT = Path("docs/images/winnability.png")


def main():
    figure, axes = plt.subplots(figsize=(8, 4.2), layout="constrained")
    for path in sys.argv[1:]:
        verdicts, points, seconds = Counter(), [], 0
        with Path(path).open() as survey:
            for count, row in enumerate(map(json.loads, survey), 1):
                verdicts[row["verdict"]] += 1
                seconds += row["seconds"]
                if count >= 100 and count % 10 ** (len(str(count)) - 2) == 0:
                    points.append(
                        (count, verdicts["winnable"] / count, *winnable_interval(verdicts))
                    )
        title, share = GAMES[row["game"]].title, verdicts["winnable"] / count
        low, high = map(percent, winnable_interval(verdicts))
        print(f"{title}: {dict(verdicts)}, {percent(share)} ({low} to {high}), {seconds:.0f} s")
        counts, shares, lows, highs = zip(*points, strict=True)
        (line,) = axes.plot(counts, shares)
        axes.fill_between(counts, lows, highs, color=line.get_color(), alpha=0.2, linewidth=0)
        label = f"{title}: {share:.1%}"
        axes.text(count, share + 0.015, label, color=line.get_color(), ha="right", weight="bold")
    axes.set(xscale="log", xlabel="Deals surveyed", ylabel="Share that can be won")
    axes.set_title("The share of winnable deals, with its 95% interval")
    axes.xaxis.set_major_formatter("{x:,.0f}")
    axes.yaxis.set_major_formatter("{x:.0%}")
    axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(PLOT, dpi=110)


if __name__ == "__main__":
    main()
