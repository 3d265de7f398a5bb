"""The weights of each search. They change how soon an answer comes, never the answer."""

from faceup.rules import GAMES, Rules
from faceup.solver.kernels.weights import Weights

# `python -m benchmarks.tune` fits a row, on deals numbered above 200,000.
_TABLE = """
search  game          family likeness card cell digging burial blocker misplaced fixed pinned disorder column low_base run unsuited emptied strain cramped
any     castle             5      367   11   16       5      0       0         8     3      4        5     18        4   0        0       0      0       0
any     bakers-dozen      11      300    6    8       4      2       0        14     1     12        1      0        3   0        0       3      0       0
any     flower-garden      5      443    6   20       2      8       0         5     5      3        8     10        9   0        0       0      0       0
bisley  bisley             9        0    6    6       3      0       0         0     4     29        0      0        0   8        0       0      0       0
general bisley             9        0    6    6       3      0       0         0     4     29        0      0        0   8        0       0      0       0
general castle             4      400   15    9       4      1       0         4     1      9        1      9        2   0        0       0      0       9
general bakers-dozen      11      300    6    8       4      2       0        14     1     12        1      0        3   0        0       3      0       0
general freecell           1      260    6    5       4      7       0        15    11      8        7      0       28   0        0       0      0      14
general bakers-game        4        0    6    4       8      3      11         7     4      5        3      2        7   0        0       0      0      12
general fortress           4        0    6    4       8      3      11         7     4      5        3      2        7   0        0       0      0      12
general black-hole         0        0    4    6       0      0       0         0     0      0        0      1        0   0        0       0      0       0
general simple-simon       2      107   10    2       0      0       0         1    17      2        2      4        7   0       28       0      0       0
general shamrocks          6      294   19   13       4      2       1        19     2      7        2      1        3   0        3       6      0       0
general box-fan           16      465   10    1       0     23       1        62     1     10        5      1        9   0       10       2      0       0
general bath               1      237    2    4       9     16       0        24     9      6        0      0       37   3        2       0      0      16
general flower-garden      5      443    6   40       1      8       0         5     5      1        8      8        9   0        1       0      0       0
general portuguese        11      109   11    2       3     10       1        28     1      3        1     13        3   0        1       4      0       3
general king-albert        3      281   15   30       4     10       3         2     3      6        0      2        3   0        0       0      0      15
general penelopes-web     27       92   19    2       1      1       6         0     2      6        2     16        2   1        1       2      0      68
general lucky-piles        0        0    0   14      22     10       8         0    25      0        2      3       39   1        0       1      0      41
general brigade            2      500   14    2       2     19       2         1     4     12        5      9        0   1        2       1      0       4
general canister          17      167    8   19       2      0       0         0     8      1        8      1       20   0        0       0      0      32
hole    black-hole         2        0   14    6       2      0       0         0     2      0        0      0        0   0        0       0     11       0
hole    worm-hole          0        2    0    2       8      0       0         0     4      0        0      0        0   0        0       0     20       0
sprint  freecell          14        0    0   15       4      5       5         5    20      0        0      0       32  67        0       0      0     157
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
