"""The weights of each search. They change how soon an answer comes, never the answer."""

from faceup.rules import GAMES, Rules
from faceup.solver.kernels.weights import Weights

# `python -m benchmarks.tune` fits a row, on deals numbered above 200,000.
_TABLE = """
search   game          family likeness card cell digging burial blocker misplaced fixed pinned disorder column low_base run unsuited emptied strain cramped mobile
any      castle             7      367   11   16       5      0       0         8     3      4        5     18        4   0        0       0      0       0      0
any      bakers-dozen       5      300    6    8       4      2       0        14     1     12        1      0        3   0        0       3      0       0      0
any      flower-garden     10      244   19   15       2     10       0         0     1      8        1      0       12   0        0       3      0      12      0
backward shamrocks         61       10   24    0       0      0      52        33     1      0        0     19        0   1        0       0      0       0      0
bisley   bisley             9        0    6    6       3      0       0         0     4     29        0      0        0   8        0       0      0       0      0
digging  freecell           0      500    1    4       4      8       2        25    20      1        6      0       19   0        0       0      0      40      0
digging  bakers-game        2        0    4    1       7     11      16         7     0      1       22      4        2   2        0       0      0      72      0
digging  bath              44      331    3   25       4     17       3        30     0      4        7     18       22   3        0      30      0      29      0
digging  forecell           0      500    0   22       1     18       0        13     8      2        5      5       22   1        0       0      0      33      0
digging  seven-by-four      2      475    3   23       6      9       1        14    14      2        5      3       33   0        0       0      0      10      0
general  bisley             9        0    6    6       3      0       0         0     4     29        0      0        0   8        0       0      0       0      0
general  castle             4      400   15    9       4      1       0         4     1      9        1      9        2   0        0       0      0       9      0
general  bakers-dozen      11      300    6    8       4      2       0        14     1     12        1      0        3   0        0       3      0       0      0
general  freecell           1      260    6    5       4      7       0        15    11      8        7      0       28   0        0       0      0      14      0
general  fortress           4        0    6    4       8      3      11         7     4      5        3      2        7   0        0       0      0      12      0
general  black-hole         0        0    4    6       0      0       0         0     0      0        0      1        0   0        0       0      0       0      0
general  simple-simon       7      466    1    1       1      1       1         0    24      2        1      9        7   0       48       0      0      20      0
general  shamrocks          6      294   19   13       4      2       1        19     2      7        2      1        3   0        3       6      0       0      0
general  box-fan           16      465   10    1       0     23       1        62     1     10        5      1        9   0       10       2      0       0      0
general  flower-garden      5      443    6   40       1      8       0         5     5      1        8      8        9   0        1       0      0       0      0
general  portuguese        11      109   11    2       3     10       1        28     1      3        1     13        3   0        1       4      0       3      0
general  king-albert        3      281   15   30       4     10       3         2     3      6        0      2        3   0        0       0      0      15      0
general  penelopes-web     27       92   19    2       1      1       6         0     2      6        2     16        2   1        1       2      0      68      0
general  lucky-piles        0        0    0   14      22     10       8         0    25      0        2      3       39   1        0       1      0      41      0
general  brigade            2      500   14    2       2     19       2         1     4     12        5      9        0   1        2       1      0       4      0
general  canister          17      167    8   19       2      0       0         0     8      1        8      1       20   0        0       0      0      32      0
hole     black-hole         2        0   14    6       2      0       0         0     2      0        0      0        0   0        0       0     11       0      0
hole     worm-hole          0        2    0    2       8      0       0         0     4      0        0      0        0   0        0       0     20       0      0
sprint   freecell           1        0    3   15       4      4      41         2    18      0        0      0       54  36        0       0      0     138     27
sprint   castle            14        0   17  276       4     10      21         1     1      0        0      0       27  31        0       0      0     168     43
"""  # noqa: E501
_HEAD, *_ROWS = map(str.split, _TABLE.strip().splitlines())
_IMPORTANCE = {
    "foundations": 64,
    "in_suit": 16,
    "both_ways": 8,
    "kings": 8,
    "fill": 6,
    "build": 4,
    "reserve": 4,
    "cap": 2,
    "groups": 2,
    "cells": 2,
}


def weights_for(search: str, rules: Rules) -> Weights:
    """Those that were fitted on the game whose rules are most like these."""

    def distance(row: list[str]) -> float:
        other, total = GAMES[row[1]], 0.0
        for name, importance in _IMPORTANCE.items():
            ours, theirs = getattr(rules, name), getattr(other, name)
            total += importance * (ours != theirs) * (1 if bool(ours) == bool(theirs) else 2)
        return total + abs(rules.columns - other.columns) / 4

    nearest = min((row for row in _ROWS if row[0] == search), key=distance)
    return Weights(**dict(zip(_HEAD[2:], map(int, nearest[2:]), strict=True)))


def sprints_for(rules: Rules) -> tuple[tuple[Weights, int], ...]:
    """The weights and the size of each sprint."""
    first = weights_for("sprint", rules)
    if not rules.cells:
        return ((first, 1000),)
    return (first, 200), (first._replace(misplaced=14, cell=20), 600)


def beams_for(rules: Rules) -> tuple[tuple[Weights, int], ...]:
    """The weights and the width of each pass that shortens a line."""
    if rules.foundations != "suit":
        return () if rules.foundations == "hole" else ((_WHOLE_SUITS, 300),)
    if rules.kings and rules.in_suit:
        return ((Weights(card=2, fixed=2), 300),)
    # Where wins are few, the other beams find none of their own, so the second keeps near the line.
    return (_NARROW, 100), (_NARROW._replace(straying=400), 500), (_WIDE, 1500)


# fmt: off
_NARROW = Weights(
    family=7, likeness=146, card=9, cell=20, digging=4, burial=6, blocker=17, misplaced=4, fixed=3,
    pinned=16, disorder=4, column=2, low_base=27, cramped=37, straying=16,
)
_WIDE = Weights(
    family=12, likeness=60, card=4, cell=12, digging=1, burial=2, blocker=20, misplaced=4, fixed=3,
    pinned=9, disorder=4, column=2, low_base=16, cramped=26, straying=2,
)
# fmt: on
_WHOLE_SUITS = Weights(family=2, card=4, fixed=8, unsuited=6, column=4, straying=16)
