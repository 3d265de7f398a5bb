import csv
import itertools
import random
from collections import Counter
from pathlib import Path

import pytest

import faceup
from faceup import rules
from faceup.coach.losses.knots import has_knot, minimal_knot
from faceup.coach.losses.refutations import refutation, tried
from faceup.play import send_safe_home
from faceup.rules import GAMES, RANK, SUIT, Position, cards_in_play, unordered
from faceup.solver import Budget, solve
from tests.positions import random_rules, wander
from tests.solver.plain import every_move, scattered

with (Path(__file__).parents[1] / "data/knots.tsv").open() as file:
    REFERENCE = list(csv.DictReader(file, delimiter="\t"))


def board(game, text):
    """The columns given, with every other card at home."""
    columns = tuple(tuple(column.split()) for column in text.split("|"))
    left = [[RANK[c] for column in columns for c in column if SUIT[c] == s] for s in range(4)]
    aces = tuple(min(ranks, default=14) - 1 for ranks in left)
    kings = tuple(13 - max(ranks, default=13) for ranks in left)
    spare = ((),) * (GAMES[game].columns - len(columns))
    return rules.normalised(Position(game, columns + spare, aces, kings))


def is_knot(position, cards):
    """The definition, word for word, for single moves and no cells."""
    variant, in_play = position.variant, set(cards_in_play(position))
    pinned = {
        under
        for column in position.columns
        for depth, card in enumerate(column)
        for under in column[:depth] * (card in cards)
    }
    for card in cards:
        ranks = [RANK[each] for each in {*pinned, *cards} if SUIT[each] == SUIT[card]]
        if min(ranks) == RANK[card] or (variant.kings and max(ranks) == RANK[card]):
            return False
        if not pinned >= in_play.intersection(variant.bases[card]):
            return False
    return variant.fill == "none" or all(set(cards) & set(column) for column in position.columns)


def test_a_knot_is_found_wherever_another_program_found_one_and_is_as_small():
    for row in REFERENCE:
        position, theirs = board(row["game"], row["columns"]), row["knot"].split()
        knot = minimal_knot(position)
        assert has_knot(position) == bool(knot) == bool(theirs)
        if knot:
            assert is_knot(position, knot.cards) and len(knot.cards) <= len(theirs)
            fewer = (itertools.combinations(knot.cards, n) for n in range(1, len(knot.cards)))
            assert not any(is_knot(position, cards) for cards in itertools.chain(*fewer))


def test_most_losses_have_a_knot_or_a_refutation():
    rows, argued = Counter(), Counter()
    for row in REFERENCE:
        position = board(row["game"], row["columns"])
        rows[row["game"] == "bisley"] += 1
        argued[row["game"] == "bisley"] += refutation(position) is not None
    assert argued[True] >= 0.9 * rows[True]
    assert argued[False] >= 0.7 * rows[False]


def samples(seed, count):
    """Under random rules: any layout at all, and what random play makes of a deal."""
    rng = random.Random(seed)
    for variant in [*GAMES.values(), *(random_rules(rng) for _ in range(count))]:
        for _ in range(3):
            yield scattered(variant, rng, rng.randint(5, 48))
        yield wander(rules.deal(variant, rng.randint(1, 9999)), rng, rng.randint(0, 30))[0][-1]


def test_no_card_of_a_knot_ever_moves_and_the_solver_finds_no_win():
    rng, met = random.Random(1), Counter()
    for position in samples(2, 500):
        if not (knot := minimal_knot(position)):
            continue
        variant = position.variant
        met.update([variant.foundations, variant.groups, f"fill {variant.fill}"])
        met.update(name for name in ("cells", "cap", "reserve", "wrap") if getattr(variant, name))
        assert solve(position, Budget(None, states=1000)).verdict != "winnable", position
        stuck = {*knot.cards, *knot.pinned}
        for reached in wander(position, rng, 15, runs=False)[0]:
            assert stuck.isdisjoint(move.card for move in every_move(reached)), position
        for wait in knot.waits:
            assert stuck >= {*wait.home_after, *wait.places}
            assert {*wait.places} >= {*variant.bases[wait.card]} & {*cards_in_play(position)}
        said = faceup.explain(position, states=1)
        assert (said.verdict, said.knot) == ("lost", knot.cards)
    assert len(met) == 12 and min(met.values()) >= 10, met


def test_a_refuted_position_is_lost_and_its_tries_are_all_that_there_is():
    refuted = 0
    for position in samples(3, 100):
        if has_knot(position) or not (found := refutation(position, most=12)):
            continue
        refuted += 1
        assert solve(position, Budget(None, states=2000)).verdict != "winnable", position
        first = send_safe_home(position)[0]
        if not has_knot(first):
            others = {unordered(tried(first, move)) for move in every_move(first)}
            listed = [unordered(tried(first, move)) for move, _ in found.tries]
            assert Counter(listed) == Counter(others - {unordered(first)})
        for move, knot_in in found.tries:
            assert has_knot(tried(first, move)) == (knot_in == 0)
    assert refuted > 10


@pytest.mark.parametrize(
    ("columns", "said"),
    [
        (
            "TD KS 8D 9D",
            "The 9 of diamonds waits for the 8 of diamonds or 10 of diamonds. All that the 9 of "
            "diamonds waits for lies under it.",
        ),
        (
            "4H 6H 9D | 8D TD 5H",
            "The 9 of diamonds waits for the 8 of diamonds or 10 of diamonds. The 5 of hearts "
            "waits for the 4 of hearts or 6 of hearts. 2 cards form a knot: all that they wait for "
            "is in the knot or under it, so none can be the first to move.",
        ),
    ],
)
def test_a_knot_is_argued_with_no_search(columns, said):
    found = faceup.explain(board("bisley", columns), states=1)
    assert (found.verdict, found.text) == ("lost", said)
