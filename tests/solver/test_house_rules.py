"""Under any rules at all, the solver agrees with a search that makes every move."""

import random
from collections import Counter
from functools import partial

import pytest

from faceup import rules
from faceup.coach.proving import proof_of_loss
from faceup.proof import check_proof
from faceup.solver import Budget, length, reach, shortest, solve
from faceup.solver.kernels.general import GeneralSearch
from faceup.solver.kernels.weights import Weights
from tests.positions import random_rules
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
