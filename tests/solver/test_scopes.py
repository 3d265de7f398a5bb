"""Whatever rests on an argument about the rules is right under changed rules, or refuses them."""

import random
from dataclasses import dataclass, fields, replace

import pytest

from faceup import rules
from faceup.checker import Checker, wins
from faceup.coach.losses.knots import KNOTS, has_knot
from faceup.coach.losses.traps import TRAPS
from faceup.coach.novice import Novice
from faceup.formats.proofs import SUIT_BLIND
from faceup.problems import InputError
from faceup.rules import GAMES, OPTIONS, Rules, Scope, description, vary
from faceup.rules.safety import SAFE_CARDS
from faceup.solver.kernels.any_suit import AnySuitSearch
from faceup.solver.kernels.backward import BackwardSearch
from faceup.solver.kernels.bisley import BisleySearch
from faceup.solver.kernels.blind import BlindSearch
from faceup.solver.kernels.census import CensusSearch
from faceup.solver.kernels.digging import DiggingSearch
from faceup.solver.kernels.general import FLIPS, GeneralSearch
from faceup.solver.kernels.hole import HoleSearch
from faceup.solver.kernels.shortest import LONGEST, ShortestSearch
from faceup.solver.kernels.weights import Weights
from faceup.solver.lines import line_of
from tests.solver.plain import every_move, plain_verdict, scattered, searched

CHANGES = {
    "columns": [4, 14],
    "cells": [1],
    "build": OPTIONS["build"],
    "fill": OPTIONS["fill"],
    "groups": ["run", "suit"],
    "wrap": ["yes"],
    "kings": ["yes", "no"],
    "cap": [4],
    "reserve": [5],
}
GAMES_THAT_CHANGE = {
    "foundations": ["black-hole", "worm-hole:cells=3", "simple-simon:columns=4"],
    "any_base": ["penguin:cells=0", "penguin:cells=1"],
}
KERNELS = {
    "general": GeneralSearch,
    "bisley": BisleySearch,
    "any suit": AnySuitSearch,
    "digging": DiggingSearch,
    "backward": BackwardSearch,
    "blind": BlindSearch,
    "hole": HoleSearch,
    "census": CensusSearch,
    "shortest": lambda start, _: ShortestSearch(start, LONGEST, 52),
}


def changed_games(field):
    """A field that is added to `Rules` fails here until it has values to try."""
    if field in GAMES_THAT_CHANGE:
        return [vary(game) for game in GAMES_THAT_CHANGE[field]]
    return [vary(game, **{field: to}) for game in ("streets", "bisley") for to in CHANGES[field]]


def with_safe_cards_forced(position):
    moves = every_move(position)
    return [move for move in moves if move.goes_home and rules.is_safe(position, move)][:1] or moves


@pytest.mark.parametrize("field", [field.name for field in fields(Rules)])
def test_with_one_rule_changed_each_kernel_refuses_or_agrees_with_a_plain_search(field):
    rng, verdicts = random.Random(field), []
    games = changed_games(field)
    for position in (scattered(rng.choice(games), rng, rng.randint(2, 30)) for _ in range(70)):
        if (verdict := plain_verdict(position, most=120)) == "unknown":
            continue
        verdicts.append(verdict)
        assert verdict == "lost" or not has_knot(position), position
        assert plain_verdict(position, with_safe_cards_forced) in (verdict, "unknown"), position
        for name, kernel in KERNELS.items():
            try:
                search = searched(kernel, position, Weights(card=4), most=3000)
            except InputError as refusal:
                assert refusal.code == "rules_not_covered" and name not in (
                    "general",
                    "census",
                    "shortest",
                )
                continue
            if name == "blind" and verdict == "lost":
                continue  # a win in a relaxed game proves nothing
            assert not (search.exhausted if verdict == "winnable" else search.winner), (
                name,
                position,
            )
            if search.winner and name not in ("any suit", "blind"):
                assert wins(position, line_of(position, search.path_to(search.winner)))
    assert {"winnable", "lost"} == set(verdicts)


def test_a_scope_refuses_a_rule_or_a_value_that_it_has_not_heard_of(monkeypatch):
    @dataclass(frozen=True)
    class Later(Rules):
        redeals: int = 0

    monkeypatch.setattr(description, "Rules", Later)
    scope = Scope(columns=[8])
    assert Later(8) in scope
    assert Later(8, redeals=1) not in scope
    kernels = GeneralSearch, BisleySearch, AnySuitSearch, CensusSearch, ShortestSearch, Novice
    arguments = SAFE_CARDS, SUIT_BLIND, KNOTS, TRAPS, FLIPS, DiggingSearch.scope, Checker.scope
    for scope in (*arguments, *(each.scope for each in kernels)):
        known = next(game.rules for game in GAMES.values() if game in scope)
        for field in ("build", "fill", "groups", "foundations"):
            assert replace(known, **{field: "new"}) not in scope
