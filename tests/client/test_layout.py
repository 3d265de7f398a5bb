"""The table's geometry, for every game and for house rules."""

import random
from dataclasses import replace
from itertools import combinations

import pytest

from faceup.rules import GAMES, deal, position_json, variant_named
from tests.client.node import run_script
from tests.positions import random_rules

# What the bars leave of a small phone: upright, with a long message, and on its side. Then a
# square window, a tablet and a desktop.
SIZES = [(360, 510), (360, 440), (580, 330), (560, 560), (768, 930), (1440, 810)]
EXTREMES = [
    f"streets:columns={columns},cells={cells},kings={kings},reserve={reserve}"
    for columns in (4, 10, 11, 14, 15, 18)
    for cells, kings in ((0, "no"), (4, "no"), (8, "yes"))
    for reserve in (0, 1, 10, 24)
]


def laid_out(positions):
    """Each position's name, a size, and its layout at that size."""
    asked = [
        {"variant": each.variant.as_json(), "position": position_json(each), "sizes": SIZES}
        for each in positions
    ]
    for position, layouts in zip(positions, run_script("layouts.js", asked), strict=True):
        for size, layout in zip(SIZES, layouts, strict=True):
            yield position.game, size, layout


def heaped(position, height):
    """With cards taken from the other columns until the first is that tall."""
    first, *others = map(list, position.columns)
    while len(first) < height:
        first.append(max(others, key=len).pop())
    return replace(position, columns=tuple(map(tuple, (first, *others))))


def overlap(one, other):
    return all(
        min(one[at] + one[length], other[at] + other[length]) > max(one[at], other[at]) + 0.01
        for at, length in (("x", "width"), ("y", "height"))
    )


def test_no_pile_overlaps_another_or_leaves_the_table():
    rng = random.Random(1)
    house = [*map(variant_named, EXTREMES), *(random_rules(rng) for _ in range(40))]
    dealt = [deal(variant, 1) for variant in (*GAMES.values(), *house)]
    for game, (width, height), layout in laid_out([*dealt, *(heaped(each, 19) for each in dealt)]):
        zones = [pile["zone"] for pile in layout["piles"]]
        assert not any(overlap(*pair) for pair in combinations(zones, 2)), (game, width, height)
        for zone in zones:
            assert 0 <= zone["x"] <= width - zone["width"], (game, width, height)
            assert 0 <= zone["y"] <= height - zone["height"], (game, width, height)


@pytest.mark.parametrize(("games", "narrowest"), [(list(GAMES), 32), (EXTREMES, 20)])
def test_a_deal_is_large_enough_to_read(games, narrowest):
    for game, size, layout in laid_out([deal(variant_named(game), 1) for game in games]):
        scale = min(pile["slot"]["scale"] for pile in layout["piles"])
        assert layout["cardWidth"] * scale >= narrowest, (game, size)
        assert not any(pile["cramped"] for pile in layout["piles"]), (game, size)


def test_simple_simons_long_columns_fit_a_phone():
    for _, size, layout in laid_out([heaped(deal(GAMES["simple-simon"], 1), 26)]):
        first, second = layout["piles"][0]["spots"][:2]
        assert second["y"] - first["y"] >= (10 if size == (580, 330) else 12), size
