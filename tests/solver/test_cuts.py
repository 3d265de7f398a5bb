"""Each cut, and each kernel, beside a plain search that makes every move."""

import random
from functools import partial

import pytest

from faceup import rules
from faceup.problems import InputError
from faceup.rules import CELL, GAMES, column_of, unordered, variant_named
from faceup.solver import Budget, solve
from faceup.solver.kernels.any_suit import AnySuitSearch
from faceup.solver.kernels.bisley import BisleySearch
from faceup.solver.kernels.digging import DiggingSearch
from faceup.solver.kernels.general import GeneralSearch
from faceup.solver.kernels.numbered import numbered
from faceup.solver.kernels.weights import Weights
from faceup.solver.portfolios import portfolio_for
from tests.positions import CLASSIC_GAMES, wander
from tests.solver.plain import (
    VARIANTS,
    every_move,
    plain_verdict,
    reference,
    scattered,
    searched,
    small_positions,
    without_knots,
)


def searches(game):
    return portfolio_for(variant_named(game)).searches


def relaxed_searches(game):
    return [spec for spec in searches(game)[1:] if not spec.most]


def exact_kernels(game):
    return {searches(game)[0].kernel, GeneralSearch}


def is_forced(position, move):
    """With King foundations, the kernels send up more cards than the table does."""
    variant = position.variant
    if not move.goes_home:
        return False
    if variant.build in ("suit", "both") or not variant.kings:
        return rules.is_safe(position, move)
    needed = {card for pile in rules.foundations(position) for card in pile.needs}
    in_play = rules.cards_in_play(position)

    def useless(card, depth):
        riders = [other for other in in_play if variant.builds(other, card)]
        return all(depth and rider in needed and useless(rider, depth - 1) for rider in riders)

    return useless(move.card, 2)


def is_alone(position, move):
    source = column_of(position, move.card)
    return source is not None and position.columns[source] == (move.card,)


def forcing_cards_home(position):
    moves = every_move(position)
    return [move for move in moves if is_forced(position, move)][:1] or moves


def using_one_empty_column(position):
    spare = [index for index, column in enumerate(position.columns) if not column][1:]
    return [move for move in every_move(position) if move.place not in spare]


def leaving_lone_cards(position):
    """Where empty columns can be filled, a lone card may still go on a card or to a cell."""
    refills = position.variant.fill != "none"
    return [
        move
        for move in every_move(position)
        if move.goes_home
        or not is_alone(position, move)
        or (refills and (move.place == CELL or position.columns[move.place]))
    ]


@pytest.mark.parametrize("game", VARIANTS)
def test_no_cut_changes_a_verdict(game):
    for cut in forcing_cards_home, using_one_empty_column, leaving_lone_cards:
        undecided = 0
        for position, verdict in small_positions(game):
            with_cut = plain_verdict(position, cut, most=500)
            assert with_cut in (verdict, "unknown"), (cut, position)
            undecided += with_cut == "unknown"
        assert undecided * 8 < len(small_positions(game))


@pytest.mark.parametrize("game", VARIANTS)
def test_the_solver_and_each_exact_kernel_agree_with_the_plain_search(game):
    for position, verdict in small_positions(game):
        assert solve(position, shorten=True).verdict == verdict, position
        for kernel in exact_kernels(game):
            won = searched(kernel, position, searches(game)[0].weights).winner
            assert bool(won) == (verdict == "winnable"), position


def settled(position):
    while forced := [move for move in rules.home_moves(position) if is_forced(position, move)]:
        position = rules.play(position, forced[0])
    return position


def count_reachable(start, moves, after):
    stack = [after(start)]
    seen = {unordered(stack[0])}
    while stack:
        position = stack.pop()
        for move in moves(position):
            child = after(rules.play(position, move))
            if (key := unordered(child)) not in seen:
                seen.add(key)
                stack.append(child)
    return len(seen)


@pytest.mark.parametrize("game", VARIANTS)
def test_a_kernel_stores_exactly_the_positions_that_the_cuts_leave(game):
    """So its key neither merges two positions nor tells one from itself."""
    starts = [position for position, verdict in small_positions(game) if verdict == "lost"]
    if game in GAMES:
        lost = [deal for deal, verdict in reference(game).items() if verdict == "lost"]
        starts += [rules.deal(GAMES[game], deal) for deal in lost[:30]]
    else:
        rng = random.Random(game)
        starts += [scattered(game, rng, 40) for _ in range(12)]
    compared = 0
    for start in starts:
        kernels = [without_knots(each) for each in exact_kernels(game)]
        found = [searched(kernel, start, Weights(), most=600) for kernel in kernels]
        found = [
            search for search in found if not isinstance(search, AnySuitSearch | DiggingSearch)
        ]
        if all(search.exhausted for search in found):
            count = count_reachable(start, leaving_lone_cards, settled)
            assert {search.nodes.count for search in found} == {count}, start
            compared += count
    assert compared > 60


@pytest.mark.parametrize("game", VARIANTS)
def test_without_cuts_the_general_kernel_stores_every_position(game):
    for start, verdict in small_positions(game):
        if verdict == "lost":
            search = searched(partial(GeneralSearch, cuts=False), start, Weights())
            assert search.nodes.count == count_reachable(start, every_move, lambda p: p), start


@pytest.mark.parametrize("game", VARIANTS)
def test_a_relaxed_search_calls_only_lost_positions_lost(game):
    for spec in relaxed_searches(game)[:3]:
        proved = 0
        for position, verdict in small_positions(game):
            if searched(spec.kernel, position, spec.weights).exhausted:
                assert verdict == "lost", position
                proved += 1
        assert proved * 3 > len(small_positions(game))


@pytest.mark.parametrize(
    "game",
    [game for game in CLASSIC_GAMES if GAMES[game].build == "any"]
    + ["freecell:cells=2", "flower-garden", "raglan"],
)
def test_a_relaxed_search_wins_whatever_a_line_was_replayed_for(game):
    """Whole deals and middle games, where a win is often narrow."""
    rng, won = random.Random(1), 0
    for deal in range(1001, 1101):
        position = wander(rules.deal(variant_named(game), deal), rng, rng.choice([0, 8, 30]))[0][-1]
        if solve(position, Budget(None, states=100_000)).verdict == "winnable":
            won += 1
            for spec in relaxed_searches(game)[::5]:
                assert not searched(spec.kernel, position, spec.weights).exhausted
    assert won > 15


@pytest.mark.parametrize(
    "game",
    ["castle:columns=10", "castle:cells=1", "castle:fill=kings", "castle:build=suit"],
)
def test_a_special_kernel_refuses_rules_that_it_does_not_implement(game):
    start = numbered(rules.deal(variant_named(game), 1))
    with pytest.raises(InputError, match="under these rules"):
        BisleySearch(start, Weights())


@pytest.mark.parametrize("game", ["freecell", "bisley:build=any", "stronghold:columns=13,cells=4"])
def test_the_any_suit_kernel_refuses_rules_that_it_does_not_implement(game):
    with pytest.raises(InputError, match="under these rules"):
        AnySuitSearch(numbered(rules.deal(variant_named(game), 1)), Weights())


def test_castle_with_ten_columns_uses_the_last_two():
    start = rules.deal(GAMES["castle"], 1)
    wider = rules.Position("castle:columns=10", (*start.columns, (), ()), start.aces)
    assert (solve(start).verdict, solve(wider).verdict) == ("lost", "winnable")


@pytest.mark.parametrize(
    ("game", "like"),
    [("citadel", "castle"), ("stronghold:cells=0", "castle"), ("bisley:columns=9", "bisley")],
)
def test_a_special_kernel_is_used_wherever_it_applies(game, like):
    assert searches(game) == searches(like)
    assert searches(game)[0].kernel is not GeneralSearch
