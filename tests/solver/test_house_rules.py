"""Under any rules at all, the solver agrees with a search that makes every move."""

import random
from collections import Counter
from functools import partial

import pytest

from faceup import rules
from faceup.checker import wins
from faceup.coach.losses.proving import proof_of_loss
from faceup.proof import check_proof
from faceup.solver import Budget, length, reach, shortest, solve
from faceup.solver.kernels.backward import BackwardSearch
from faceup.solver.kernels.blind import BlindSearch
from faceup.solver.kernels.blind_backward import BlindBackwardSearch
from faceup.solver.kernels.digging import DiggingSearch
from faceup.solver.kernels.general import GeneralSearch
from faceup.solver.kernels.weights import Weights
from faceup.solver.lines import line_of
from tests.positions import random_rules, wander
from tests.solver.plain import every_position, plain_length, scattered, searched

UNCUT = partial(GeneralSearch, cuts=False)


def random_positions(seed, count):
    rng = random.Random(seed)
    return (scattered(random_rules(rng), rng, rng.randint(4, 34)) for _ in range(count))


@pytest.mark.parametrize("seed", range(4))
def test_no_cut_changes_a_verdict_under_a_thousand_rule_sets(seed):
    compared = Counter()
    for position in random_positions(seed, 1000):
        uncut = searched(UNCUT, position, Weights(card=4), most=5000)
        if uncut.winner or uncut.exhausted:
            verdict = solve(position, Budget(None, states=1_000_000)).verdict
            assert verdict == ("winnable" if uncut.winner else "lost"), position
            compared[verdict] += uncut.nodes.count > 5
    assert min(compared["winnable"], compared["lost"]) > 80


@pytest.mark.parametrize("game", ["black-hole", "worm-hole", "worm-hole:cells=3,columns=6"])
def test_no_cut_changes_a_verdict_in_a_game_with_a_hole(game):
    """Scattered cards seldom fit a hole, so these endings come from real deals."""
    rng, compared = random.Random(game), Counter()
    for number in range(1, 121):
        start = rules.deal(rules.variant_named(game), number)
        route = rules.replay(start, solve(start, Budget(None, states=5000)).line)
        for at in route[-34:-8:5]:
            position = wander(at, rng, rng.randint(1, 3))[0][-1]
            uncut = searched(UNCUT, position, Weights(card=4), most=5000)
            if uncut.winner or uncut.exhausted:
                verdict = solve(position).verdict
                assert verdict == ("winnable" if uncut.winner else "lost"), position
                compared[verdict] += 1
    assert min(compared["winnable"], compared["lost"]) > 40


@pytest.mark.parametrize(
    "game",
    ["fan", "box-fan", "lucky-piles", "penelopes-web", "flower-garden", "queen-victoria", "bath"],
)
def test_no_cut_loses_a_win_near_a_real_line(game):
    """Knots and idle cards of the reserve matter in full, crowded positions."""
    rng, compared = random.Random(game), Counter()
    for number in range(1, 41):
        start = rules.deal(rules.GAMES[game], number)
        for at in rules.replay(start, solve(start, Budget(None, states=5000)).line)[:60:6]:
            position = wander(at, rng, rng.randint(1, 8))[0][-1]
            if solve(position, Budget(None, states=2000)).verdict == "lost":
                uncut = searched(UNCUT, position, Weights(card=4, fixed=4, family=2), most=5000)
                assert not uncut.winner, position
                compared[uncut.exhausted] += 1
    assert compared[True] > 3


def positions_within(scope, count):
    rng = random.Random(count)
    games = [game for game in (random_rules(rng) for _ in range(1500)) if game in scope]
    return (scattered(rng.choice(games), rng, rng.randint(6, 40)) for _ in range(count))


def test_the_search_from_the_win_backwards_agrees_with_the_search_forwards():
    compared = Counter()
    for position in positions_within(BackwardSearch.scope, 900):
        verdict = solve(position, Budget(None, states=3000)).verdict
        search = searched(BackwardSearch, position, Weights(card=4, run=3, family=2), most=3000)
        if search.winner:
            assert wins(position, line_of(position, search.path_to(search.winner))), position
        assert not (search.exhausted and verdict == "winnable"), position
        compared[bool(search.winner), search.exhausted] += search.nodes.count > 20
    assert min(compared[True, False], compared[False, True]) > 20


def test_the_digging_search_agrees_with_one_that_makes_every_move():
    compared = Counter()
    for position in positions_within(DiggingSearch.scope, 1500):
        uncut = searched(UNCUT, position, Weights(card=4), most=3000)
        if uncut.winner or uncut.exhausted:
            search = searched(DiggingSearch, position, Weights(card=4, fixed=2, family=2))
            assert search.exhausted == uncut.exhausted, position
            if search.winner:
                assert wins(position, line_of(position, search.path_to(search.winner))), position
            compared[search.exhausted] += search.nodes.count > 10
    assert min(compared[True], compared[False]) > 40


def test_the_any_suit_search_agrees_with_the_general_one_where_there_is_a_reserve():
    rng, compared = random.Random(5), Counter()
    for _ in range(900):
        options = {"columns": rng.randint(4, 7), "cells": rng.choice([0, 0, 0, 1])}
        game = rules.vary(
            "flower-garden", fill=rng.choice(["any", "any", "kings", "none"]), **options
        )
        position = scattered(game, rng, rng.randint(15, 52))
        general = searched(GeneralSearch, position, Weights(card=4, fixed=2, family=2), most=3000)
        if general.winner or general.exhausted:
            verdict = solve(position, Budget(None, states=1_000_000)).verdict
            assert verdict == ("winnable" if general.winner else "lost"), position
            compared[verdict] += general.nodes.count > 30
    assert min(compared["winnable"], compared["lost"]) > 40


def test_the_blind_search_calls_only_lost_positions_lost():
    compared = Counter()
    for position in positions_within(BlindSearch.scope, 1200):
        verdict = solve(position, Budget(None, states=4000)).verdict
        search = searched(BlindSearch, position, Weights(card=4, family=2), most=3000)
        assert not (search.exhausted and verdict == "winnable"), position
        compared[verdict, search.exhausted] += search.nodes.count > 20
    assert min(compared["winnable", False], compared["lost", True]) > 40


def test_the_blind_search_backwards_calls_only_lost_positions_lost():
    rng, compared = random.Random(3), Counter()
    for _ in range(500):
        game = rules.vary("shamrocks", columns=rng.randint(5, 18), cap=rng.choice([2, 3, 3, 4]))
        position = scattered(game, rng, rng.randint(6, 2 * game.columns + 6))
        won = searched(GeneralSearch, position, Weights(card=4, blocker=8), most=2000).winner
        search = searched(BlindBackwardSearch, position, Weights(), most=2000)
        assert not (won and search.exhausted), position
        compared[bool(won), search.exhausted] += search.nodes.count > 20
    assert min(compared[True, False], compared[False, True]) > 10


def test_a_beam_can_follow_and_shorten_any_kernels_win():
    rng, gained = random.Random(2), 0
    deals = [rules.deal(rules.GAMES[game], n) for game in ("brigade", "raglan") for n in (1, 2, 3)]
    endings = [scattered(random_rules(rng), rng, rng.randint(4, 20)) for _ in range(150)]
    for position in deals + endings:
        found, short = (
            solve(position, Budget(None, states=5000), shorten=s) for s in (False, True)
        )
        gained += length(short.line) < length(found.line) and position in deals
    assert gained >= 4


def small_losses(seed):
    for position in random_positions(seed, 700):
        uncut = searched(UNCUT, position, Weights(), most=150)
        if uncut.exhausted and uncut.nodes.count > 2:
            yield position, uncut.nodes.count


def test_the_search_with_no_cuts_stores_just_the_positions_that_the_rules_reach():
    losses = list(small_losses("stored"))
    assert len(losses) > 60
    for position, stored in losses:
        assert len(every_position(position)) == stored, position


def test_every_loss_has_true_facts_and_a_proof():
    for position, _ in small_losses("facts"):
        reached, facts = every_position(position), reach(position, Budget(None, states=100_000))
        assert facts.most_home == max(52 - each.cards_left for each in reached), position
        in_play = [set(rules.cards_in_play(each)) for each in reached]
        assert set(facts.never_home) == set.intersection(*in_play), position
        for each in reached:
            for move in rules.legal_moves(each, runs=False):
                assert move.card not in facts.never_move, position
        assert check_proof(position, proof_of_loss(position).encode())


def test_a_win_that_is_called_shortest_is_shortest():
    compared = 0
    for position in random_positions("shortest", 500):
        found = shortest(position, Budget(None, states=3000)) if position.cards_left < 14 else None
        if found and found.result.line and (fewest := plain_length(position)) is not None:
            assert found.lower_bound <= fewest <= length(found.result.line), position
            compared += fewest > 0 and found.lower_bound == fewest
    assert compared > 15
